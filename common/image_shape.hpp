// The sizes of images, and of the windows that move over them.
#pragma once

#include <string>

#include "common/matrix.hpp"

namespace nn {

// Between an Unflatten layer and a Flatten layer, each column of a batch is an image. It is stored
// row after row, with the channels of one pixel side by side.
struct ImageShape {
  Count channels = 1;
  Count height = 0;
  Count width = 0;

  Count pixels() const { return height * width; }
  Count size() const { return channels * pixels(); }
  // Of the first channel of a pixel, within its image.
  Count index(Count row, Count column) const { return (row * width + column) * channels; }

  bool operator==(const ImageShape&) const = default;
};

std::string to_string(ImageShape shape);  // "channels x height x width"

// A square of size x size pixels that moves over an image, `stride` pixels at a time.
struct Window {
  Count size;
  Count stride = 1;
  Count padding = 0;        // pixels of 0 that are added on each side of the image
  Count extra_padding = 0;  // further ones at the bottom and right only
};

// An image of `channels` channels, with one pixel for each position of `window` in `input`.
ImageShape compute_output_shape(ImageShape input, Window window, Count channels);

}  // namespace nn
