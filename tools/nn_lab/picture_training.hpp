// The convolutional layers and the augmentation for a directory of pictures.
#pragma once

#include "common/nn.hpp"

namespace nn::lab {

// Blocks of a 3 x 3 convolution, pooling, batch norm and ReLU, until the image is under 8 pixels
// a side. Each block halves the size, and doubles the number of filters, up to 64.
inline Network<float> build_convolution_blocks(ImageShape shape, Seed seed) {
  Random random(seed);
  Network<float> network;
  network.add(Unflatten<float>(shape));
  for (Count filter_count = 32; std::min(shape.height, shape.width) >= 8;) {
    const Convolution<float> convolution(shape, filter_count, 3, random,
                                         {.padding = 1, .has_bias = false});
    const MaxPool<float> pool(convolution.output);
    shape = pool.output;
    network.add(convolution).add(pool).add(ChannelBatchNorm<float>(shape)).add(ReLU<float>());
    filter_count = std::min<Count>(2 * filter_count, 64);
  }
  network.add(Flatten<float>(shape));
  return network;
}

// Sets each column of `shifted` to that image of `images`, moved at random by up to a tenth of its
// size, with its border pixels repeated. Nothing is mirrored, since that can change the class.
inline void shift_randomly(const Matrix<float>& images, ImageShape shape, Random& random,
                           Matrix<float>& shifted) {
  const auto draw_source_indices = [&](Count size) {
    const Count max_shift = size / 10, offset = random.below(2 * max_shift + 1);
    std::vector<Count> indices(size);
    for (Count i = 0; i < size; ++i)
      indices[i] = std::clamp(i + offset, max_shift, max_shift + size - 1) - max_shift;
    return indices;
  };
  for (Count i = 0, output_index = 0; i < images.n_cols; ++i) {
    const std::vector<Count> rows = draw_source_indices(shape.height);
    const std::vector<Count> columns = draw_source_indices(shape.width);
    for (Count channel = 0; channel < shape.channels; ++channel) {
      for (const Count y : rows) {
        for (const Count x : columns)
          shifted[output_index++] = images.at((channel * shape.height + y) * shape.width + x, i);
      }
    }
  }
}

}  // namespace nn::lab
