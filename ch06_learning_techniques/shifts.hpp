// Image translation for sections 6.13 to 6.15. Each column is one image, in row-major order.
#pragma once

#include "common/nn.hpp"

// Translates every image by (`down`, `right`) pixels, and fills the vacated pixels with 0.
inline arma::fmat translate_images(const arma::fmat& images, arma::sword width, arma::sword down,
                                   arma::sword right) {
  const arma::sword height = images.n_rows / width;
  const arma::sword copied_width = width - std::abs(right);
  arma::fmat result(arma::size(images));
  for (nn::Count i = 0; i < images.n_cols && copied_width > 0; ++i) {
    const float* source = images.colptr(i) + (right < 0 ? -right : 0);
    float* destination = result.colptr(i) + (right > 0 ? right : 0);
    for (arma::sword row = 0; row < height; ++row) {
      if (row + down < 0 || row + down >= height) continue;
      std::copy_n(source + row * width, copied_width, destination + (row + down) * width);
    }
  }
  return result;
}

// [shift]
// Translates each image by its own random offset, of up to `max_shift` pixels along each axis.
inline arma::fmat apply_random_shifts(arma::fmat images, nn::Count width, nn::Count max_shift,
                                      nn::Random& random) {
  for (nn::Count i = 0; i < images.n_cols; ++i) {
    const arma::sword down = random.below(2 * max_shift + 1) - max_shift;
    const arma::sword right = random.below(2 * max_shift + 1) - max_shift;
    images.col(i) = translate_images(images.col(i), width, down, right);
  }
  return images;
}
// [/shift]
