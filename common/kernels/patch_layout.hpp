// Where the patches of some images lie, once those are padded.
#pragma once

#include <cstdint>
#include <vector>

#include "common/image_shape.hpp"
#include "common/kernels/parallel.hpp"

namespace nn::kernels {

// Element k of patch j is at element_offsets[k] + patch_offsets[j] in a chunk of padded images.
struct PatchLayout {
  PatchLayout(ImageShape image_shape, Window patch_window);

  Count get_patch_size() const { return element_offsets.size(); }
  Count get_row_length() const { return window.size * image.channels; }  // of one row of a patch

  // The columns of the patch matrix that belong to these images.
  Chunk get_columns(Chunk images) const {
    return {images.first * patches_per_image, images.size * patches_per_image};
  }

  // Calls visit(offset in the images, offset in the padded images, length) for each image row.
  void for_each_image_row(Count image_count, auto visit) const {
    for (Count i = 0; i < image_count; ++i) {
      for (Count row = 0; row < image.height; ++row) {
        visit(i * image.size() + image.index(row, 0),
              i * padded.size() + padded.index(row + window.padding, window.padding),
              image.index(1, 0));
      }
    }
  }

  ImageShape image;
  Window window;
  ImageShape padded;
  Count patches_per_image;
  Count chunk_size;  // the images that one task takes
  std::vector<std::uint32_t> element_offsets, patch_offsets;
};

}  // namespace nn::kernels
