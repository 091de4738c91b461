// Lays out small images as one heat map, with empty cells between them and under them for captions.
#include "common/plot/chart.hpp"

namespace nn::plot {

namespace {

// Three times a square is never a square, so the number of rows tells colour from grey.
bool has_three_channels(const Images& images) {
  const Count side = std::lround(std::sqrt(images.pixels.rows / 3));
  return images.width == 0 && 3 * side * side == images.pixels.rows;
}

Grid pack_colours(const Grid& channels) {
  Matrix<double> packed(channels.rows / 3, channels.columns);
  for (Count image = 0; image < channels.columns; ++image) {
    for (Count row = 0; row < channels.rows; ++row) {
      const double level = std::fmin(std::fmax(channels(row, image), 0), 1) * (rgb_level_count - 1);
      double& pixel = packed(row % packed.n_rows, image);
      pixel = rgb_level_count * pixel + std::round(level);
    }
  }
  return packed;
}

}  // namespace

HeatMap lay_out_images(const Images& images, double width, double font, Chart& chart) {
  if (images.pixels.cells.empty()) return {};
  chart.is_rgb = has_three_channels(images);
  const Grid pixels = chart.is_rgb ? pack_colours(images.pixels) : images.pixels;
  const Count image_width = images.width > 0 ? images.width : std::lround(std::sqrt(pixels.rows));
  if (pixels.rows % image_width != 0) {
    throw std::invalid_argument(
        format_text("Images: pixels has {} rows, which is not a multiple of width ({})",
                    pixels.rows, image_width));
  }
  const Count image_height = pixels.rows / image_width, gap = image_width / 14 + 1;
  const Count columns = std::clamp<Count>(images.columns, 1, pixels.columns);
  const double cell_width = std::min(width / columns, 170.0);  // in pixels of the page
  const double zoom = cell_width / (image_width + gap);

  // The font shrinks a little to keep captions on one line. Past that, they wrap.
  Count lines = 0;
  for (const auto& caption : images.captions) {
    font = std::min(font, std::max(13.0, 0.9 * cell_width / estimate_text_width(caption)));
    lines = std::max<Count>(lines, wrap_text(caption, cell_width / font / character_width).size());
  }
  const Count row_stride = image_height + gap + std::ceil(lines * 1.3 * font / zoom);

  // y counts upwards, so the rows of the grid are at 0, -1, -2, ...
  const bool diverging = !chart.is_rgb && images.palette == Palette::diverging;
  HeatMap map{.scale = {.palette = images.palette, .range = {diverging ? -1.0 : 0.0, 1}}};
  if (chart.is_rgb) map.scale.range.high = std::pow(rgb_level_count, 3);
  chart.image_grid_width = cell_width * columns;
  Grid& grid = map.cells;
  grid.columns = columns * (image_width + gap) + gap;
  grid.rows = ((pixels.columns - 1) / columns + 1) * row_stride;
  grid.cells.assign(grid.rows * grid.columns, none);
  map.y = {0.5, 0.5 - grid.rows};
  for (Count image = 0; image < pixels.columns; ++image) {
    const Count left = gap + image % columns * (image_width + gap),
                top = image / columns * row_stride;
    const std::span image_pixels(&pixels.cells[image * pixels.rows], pixels.rows);
    double peak = diverging ? 1e-300 : 1;
    for (Count k = 0; diverging && k < image_pixels.size(); ++k)
      peak = std::fmax(peak, std::abs(image_pixels[k]));
    for (Count k = 0; k < image_pixels.size(); ++k) {
      grid.cells[(left + k % image_width) * grid.rows + top + k / image_width] =
          image_pixels[k] / peak;
    }
    if (image >= images.captions.size()) continue;
    Point at{left + (image_width - 1) / 2.0, 0.5 - (top + image_height) - 0.7 * font / zoom};
    for (const auto& line :
         wrap_text(images.captions[image], cell_width / font / character_width)) {
      chart.series.push_back(make_text_series({at, line, black, Align::centre}, font));
      at.y -= 1.2 * font / zoom;
    }
  }
  return map;
}

}  // namespace nn::plot
