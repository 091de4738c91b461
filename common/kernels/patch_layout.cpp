#include "common/kernels/patch_layout.hpp"

namespace nn::kernels {

PatchLayout::PatchLayout(ImageShape image_shape, Window patch_window)
    : image(image_shape),
      window(patch_window),
      padded{image.channels, image.height + 2 * window.padding + window.extra_padding,
             image.width + 2 * window.padding + window.extra_padding} {
  for (Count row = 0; row < window.size; ++row) {
    for (Count i = 0; i < get_row_length(); ++i)
      element_offsets.push_back(padded.index(row, 0) + i);
  }
  const ImageShape positions = compute_output_shape(image, window, 1);
  patches_per_image = positions.pixels();
  constexpr Count cached_element_count = 128'000;  // a chunk's patches should fit the L2 cache
  chunk_size =
      std::clamp<Count>(cached_element_count / (get_patch_size() * patches_per_image), 1, 4);

  patch_offsets.reserve(chunk_size * patches_per_image);
  for (Count i = 0; i < chunk_size; ++i) {
    for (Count top = 0; top < positions.height; ++top) {
      for (Count left = 0; left < positions.width; ++left) {
        patch_offsets.push_back(i * padded.size() + window.stride * padded.index(top, left));
      }
    }
  }
}

}  // namespace nn::kernels
