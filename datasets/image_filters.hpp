// Operations on one channel of a picture.
#pragma once

#include <algorithm>
#include <vector>

#include "common/matrix.hpp"

namespace nn {

// Entry (y, x) is y pixels from the top and x pixels from the left.
using Image = Matrix<float>;

// `fraction` is at least 0 and below 1.
inline float compute_quantile(const Image& image, double fraction) {
  std::vector<float> values(image.begin(), image.end());
  const auto quantile = values.begin() + static_cast<Count>(fraction * values.size());
  std::ranges::nth_element(values, quantile);
  return *quantile;
}

inline float compute_median(const Image& image) { return compute_quantile(image, 0.5); }

// Each output column is the mean of the input columns that it overlaps, weighted by the overlap.
inline Image resize_width(const Image& image, Count width) {
  Image resized(image.n_rows, width);
  const double step = static_cast<double>(image.n_cols) / width;
  const double radius = std::max(step, 1.0) / 2;
  for (Count x = 0; x < width; ++x) {
    const double begin = std::max((x + 0.5) * step - radius, 0.0);
    const double end = std::min<double>((x + 0.5) * step + radius, image.n_cols);
    for (Count source = begin; source < end; ++source) {
      const double overlap = std::min(end, source + 1.0) - std::max<double>(begin, source);
      resized.col(x) += static_cast<float>(overlap / (end - begin)) * image.col(source);
    }
  }
  return resized;
}

inline Image resize_image(const Image& image, Count height, Count width) {
  return resize_width(resize_width(image, width).t(), height).t();
}

// Adds `margin` pixels on each side, which repeat the outermost pixels.
inline Image pad_by_replication(Image image, Count margin) {
  for (int axis = 0; axis < 2; ++axis) {
    Image padded(image.n_rows, image.n_cols + 2 * margin);
    for (Count x = 0; x < padded.n_cols; ++x) {
      padded.col(x) = image.col(std::clamp(x, margin, margin + image.n_cols - 1) - margin);
    }
    image = padded.t();
  }
  return image;
}

inline Image pad_with_zeros(const Image& image, Count margin) {
  Image padded(image.n_rows + 2 * margin, image.n_cols + 2 * margin);
  padded(margin, margin, arma::size(image)) = image;
  return padded;
}

// The maximum within `radius` of each pixel. The result is `radius` pixels smaller on each side.
inline Image dilate_image(Image image, Count radius) {
  for (int axis = 0; axis < 2; ++axis) {
    for (Count window = 1; window <= 2 * radius;) {
      const Count shift = std::min(window, 2 * radius + 1 - window);
      const Count width = image.n_cols - shift;
      image = arma::max(image.head_cols(width), image.tail_cols(width)).eval();
      window += shift;
    }
    arma::inplace_trans(image);
  }
  return image;
}

// The same with the minimum.
inline Image erode_image(const Image& image, Count radius) { return -dilate_image(-image, radius); }

// The mean of the 3 x 3 pixels around each pixel.
inline Image blur_image(const Image& image) {
  const Image padded = pad_by_replication(image, 1);
  Image blurred(arma::size(image));
  for (Count i = 0; i < 9; ++i) blurred += padded(i / 3, i % 3, arma::size(image)) / 9;
  return blurred;
}

}  // namespace nn
