// From a picture of handwritten digits to inputs for a network that was trained on MNIST.
#pragma once

#include "datasets/picture.hpp"

namespace nn::lab {

// One column for each digit, in reading order, as prepare_digit returns it. A blank picture has
// none.
Matrix<float> prepare_handwriting(const Picture& picture, Count height, Count width);

}  // namespace nn::lab
