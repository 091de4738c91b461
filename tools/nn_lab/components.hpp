// Connected components: the sets of adjacent pixels that reach a threshold.
#pragma once

#include <limits>
#include <utility>

#include "datasets/image_filters.hpp"

namespace nn::lab {

struct Pixel {
  int y, x;
};

struct Component {
  std::vector<Pixel> pixels;
  // The bounding box, whose ends are inclusive.
  int top = std::numeric_limits<int>::max(), bottom = 0;
  int left = std::numeric_limits<int>::max(), right = 0;
  double mass = 0;  // the sum of the pixels' values
  float peak = 0;   // their maximum

  int height() const { return bottom - top + 1; }
  int width() const { return right - left + 1; }

  void add_pixel(Pixel pixel, float value) {
    pixels.push_back(pixel);
    top = std::min(top, pixel.y);
    bottom = std::max(bottom, pixel.y);
    left = std::min(left, pixel.x);
    right = std::max(right, pixel.x);
    mass += value;
    peak = std::max(peak, value);
  }

  // From 0 to 4.
  int count_touched_borders(const Image& image) const {
    return (top == 0) + (left == 0) + std::cmp_equal(bottom + 1, image.n_rows) +
           std::cmp_equal(right + 1, image.n_cols);
  }
};

// Diagonal neighbours are adjacent. `threshold` must be above 0. The largest mass comes first.
inline std::vector<Component> find_components(Image image, float threshold) {
  std::vector<Component> components;
  const auto visit_pixel = [&](int y, int x) {
    if (!image.in_range(y, x) || image.at(y, x) < threshold) return;
    components.back().add_pixel({y, x}, std::exchange(image.at(y, x), 0));
  };
  for (Count start = 0; start < image.n_elem; ++start) {
    if (image[start] < threshold) continue;
    const std::vector<Pixel>& queue = components.emplace_back().pixels;
    visit_pixel(start % image.n_rows, start / image.n_rows);
    for (Count next = 0; next < queue.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
      const auto [y, x] = queue[next];
      for (int i = 0; i < 9; ++i) visit_pixel(y + i / 3 - 1, x + i % 3 - 1);
    }
  }
  std::ranges::stable_sort(components, std::greater{}, &Component::mass);
  return components;
}

}  // namespace nn::lab
