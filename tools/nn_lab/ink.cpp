#include "tools/nn_lab/ink.hpp"

#include <optional>

#include "tools/nn_lab/components.hpp"

namespace nn::lab {

namespace {

bool has_dark_ink(const Picture& picture) {
  // A light region that is a third of the picture across is paper, even on a dark desk.
  const Image brightness = picture[0] + picture[1] + picture[2];
  const Image region_minima = erode_image(resize_image(brightness, 15, 15), 2);
  if (region_minima.max() > (brightness.min() + brightness.max()) / 2) return true;

  // Otherwise, the ink is on the side where pixels deviate furthest from the local mean.
  double skewness = 0;
  for (const Image& channel : picture) {
    const Image mean = resize_image(resize_image(channel, 4, 4), channel.n_rows, channel.n_cols);
    const Image deviation = channel - mean;
    skewness += arma::accu(arma::square(deviation) % deviation);
  }
  return skewness < 0;
}

// The channel without its dark ink. A morphological closing removes strokes and keeps shadows.
Image estimate_background(const Image& channel) {
  const float median = compute_median(channel);
  const auto is_median = [&](float value) { return std::abs(value - median) < 0.005; };
  const Image corners = channel(Indices{0, channel.n_rows - 1}, Indices{0, channel.n_cols - 1});
  const bool is_uniform = std::ranges::count_if(channel, is_median) > 0.4 * channel.n_elem &&
                          channel.max() < median + 0.1;
  if (is_uniform && arma::accu(corners < median - 0.1F) < 2) {
    return Image(arma::size(channel)).fill(median);  // a drawing or a scan, perhaps cropped tightly
  }
  const Count radius = std::max(channel.n_rows, channel.n_cols) / 6 + 1;
  return erode_image(dilate_image(pad_by_replication(channel, 2 * radius), radius), radius);
}

// How much darker than its background `channel` is, or nullopt if nothing exceeds the noise.
std::optional<Image> measure_contrast(Image channel) {
  for (int attempt = 0; attempt < 2; ++attempt) {
    const Image background = estimate_background(channel);
    Image contrast = (background - channel) / arma::clamp(background, 0.3F, 1.0F);
    const Image centred = contrast - compute_median(contrast);
    if (centred.max() < 0.1F) break;
    if (centred.max() >= 10 * compute_median(arma::abs(centred))) return contrast;
    channel = blur_image(channel);  // attenuates noise more than strokes
  }
  return std::nullopt;
}

// Subtracts whatever is much wider than the widest stroke, such as a small, soft shadow.
Image remove_smudges(const Image& ink) {
  const auto erode_ink = [&](Count radius) {
    return erode_image(pad_by_replication(ink, radius), radius);
  };
  Count radius = 2;
  while (erode_ink(radius / 2).max() > 0.4) radius *= 2;
  return ink - dilate_image(pad_by_replication(erode_ink(2 * radius), 2 * radius), 2 * radius);
}

// Erases thin, straight lines that span the image's width, tilted by up to 14 degrees.
Image remove_horizontal_lines(Image ink) {
  const int height = ink.n_rows, width = ink.n_cols;
  const int max_thickness = std::min(height, width) / 40 + 1;
  const Image padded = pad_by_replication(ink, max_thickness);
  const Image dilated = dilate_image(pad_by_replication(ink, 2), 2);
  for (int middle = 0; middle < height; ++middle) {
    for (int rise = -width / 4; rise <= width / 4; ++rise) {
      const auto get_row = [&](int x) { return middle + rise * (x - width / 2) / width; };
      float sum = 0, length = 0, gap_count = 0;
      for (int x = 0; x < width && 20 * gap_count <= width; ++x) {
        const int y = get_row(x);
        if (!ink.in_range(y, x)) continue;
        sum += dilated(y, x);
        gap_count += dilated(y, x) < 0.1F;
        ++length;
      }
      if (20 * gap_count > width) continue;
      for (int x = 0; x < width; ++x) {
        // Where a stroke meets the line, the ink is darker, or there is more above or below it.
        const int y = get_row(x);
        if (!ink.in_range(y, x) || ink(y, x) > 1.3F * sum / length) continue;
        const float above = padded(y, x + max_thickness);
        const float below = padded(y + 2 * max_thickness, x + max_thickness);
        ink(y, x) = std::min(ink(y, x), std::max(above, below));
      }
    }
  }
  return ink;
}

// Erases the lines of ruled or squared paper.
Image remove_ruling(const Image& ink) {
  Image remainder = remove_horizontal_lines(ink);
  if (arma::accu(remainder != ink) == 0) return ink;  // on plain paper, a vertical line is a 1
  remainder = remove_horizontal_lines(remainder.t()).t();
  const std::vector<Component> components = find_components(remainder, 0.25);
  if (components.empty()) return Image(arma::size(ink));
  // In a tight crop, a line from side to side is part of the digit.
  const Component& largest = components.front();
  const Count margin = std::min<Count>(largest.left, ink.n_cols - 1 - largest.right);
  return 20 * margin < ink.n_cols ? ink : Image(remainder / remainder.max());
}

}  // namespace

Image extract_ink(const Picture& picture) {
  const bool is_dark = has_dark_ink(picture);
  Image ink(arma::size(picture[0]));
  // Each channel is measured separately, because on coloured paper one of them is dark and noisy.
  for (const Image& channel : picture) {
    const std::optional<Image> contrast = measure_contrast(is_dark ? channel : Image(1 - channel));
    if (contrast) ink = arma::max(ink, *contrast);
  }
  ink -= compute_median(ink);
  const float noise_floor = 4 * compute_median(arma::abs(ink));
  if (ink.max() <= noise_floor) return ink.zeros();
  ink.transform([&](float value) { return value < noise_floor ? 0 : value; });
  return remove_ruling(remove_smudges(ink / ink.max()));
}

}  // namespace nn::lab
