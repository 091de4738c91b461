// Loads a directory of pictures as --data.
#pragma once

#include "tools/nn_lab/data.hpp"

namespace nn::lab {

// Pixels run from 0 to 1. A saved model decides their shape and preparation. Records the split of
// each picture in `model`, so that a later run never tests on a picture that was trained on.
Data load_picture_data(const DataRequest& request, Model& model);

}  // namespace nn::lab
