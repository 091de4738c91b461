// Divides the ink of a page into digits.
#pragma once

#include "datasets/image_filters.hpp"

namespace nn::lab {

// The ink of each digit, cropped, in reading order: by row from the top, then from the left.
// `ink` runs from 0 to 1. Specks and objects at the border are omitted.
std::vector<Image> segment_digits(const Image& ink);

}  // namespace nn::lab
