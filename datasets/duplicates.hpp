// Finds the samples that show the same picture.
#pragma once

#include "common/image_shape.hpp"

namespace nn {

// For each column of `samples`, the index of the one that represents its group of copies. A sample
// with no copy has its own index. Copies may differ a little, as after resizing or recompression.
// A sample is stored channel by channel.
Indices find_originals(const Matrix<float>& samples, ImageShape shape);

}  // namespace nn
