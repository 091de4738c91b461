// Normalises one handwritten digit as MNIST's samples were normalised.
#pragma once

#include "datasets/image_filters.hpp"

namespace nn::lab {

// `ink` runs from 0 (paper) to 1. Fits it into 20/28 of `height` x `width`, and centres it by mass.
// The result is one column of pixels in row-major order, which are all 0 if there is no ink.
Matrix<float> prepare_digit(const Image& ink, Count height, Count width);

}  // namespace nn::lab
