#include "common/image_shape.hpp"

#include "common/check.hpp"

namespace nn {

std::string to_string(ImageShape shape) {
  return format_text("{} x {} x {}", shape.channels, shape.height, shape.width);
}

ImageShape compute_output_shape(ImageShape input, Window window, Count channels) {
  check_argument(
      input.size() > 0 && channels > 0 && window.size > 0 && window.stride > 0,
      "the input shape ({}), output channels ({}), window size ({}) and stride ({}) must "
      "all be at least 1",
      to_string(input), channels, window.size, window.stride);
  const Count padded_height = input.height + 2 * window.padding + window.extra_padding;
  const Count padded_width = input.width + 2 * window.padding + window.extra_padding;
  check_argument(window.size <= padded_height && window.size <= padded_width,
                 "a window of {0} x {0} does not fit an input of {1} with padding {2}", window.size,
                 to_string(input), window.padding);
  return {channels, (padded_height - window.size) / window.stride + 1,
          (padded_width - window.size) / window.stride + 1};
}

}  // namespace nn
