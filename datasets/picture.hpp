// Decodes PNG and JPEG files. Link nn_workbook::pictures.
#pragma once

#include <array>
#include <filesystem>

#include "datasets/image_filters.hpp"

namespace nn {

using Picture = std::array<Image, 3>;  // red, green and blue, from 0 to 1

// Decided by the extension, or else by the first bytes.
bool is_picture(const std::filesystem::path& path);

// The result is upright and opaque, and is downsampled to at most 2,048 pixels a side.
Picture read_picture(const std::filesystem::path& path);

// Keeps the aspect ratio. A picture whose sides are at most `max_size` pixels is unchanged.
Picture shrink_picture(const Picture& picture, Count max_size);

// The whole picture as one column of pixels, by channel and then in row-major order.
// `channel_count` is 1 for greyscale or 3 for colour.
Matrix<float> convert_to_sample(const Picture& picture, Count channel_count, Count height,
                                Count width);

}  // namespace nn
