// Separates handwriting from its background: paper, shadows, noise and ruled lines.
#pragma once

#include "datasets/picture.hpp"

namespace nn::lab {

// From 0 (background) to 1 (the strongest ink), for dark or light ink. All 0 for a blank picture.
Image extract_ink(const Picture& picture);

}  // namespace nn::lab
