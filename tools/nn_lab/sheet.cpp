#include "tools/nn_lab/sheet.hpp"

#include <complex>
#include <numbers>

#include "tools/nn_lab/components.hpp"

namespace nn::lab {

namespace {

constexpr Count detection_size = 320;  // the longer side of the picture that is searched, in pixels
constexpr double min_sheet_size = 20;  // the shorter side of a sheet in that picture

using Point = std::complex<double>;  // x + iy

struct Quadrilateral {
  std::array<Point, 4> corners;  // clockwise from the top left

  double width() const { return std::abs(corners[1] - corners[0] + corners[2] - corners[3]) / 2; }
  double height() const { return std::abs(corners[3] - corners[0] + corners[2] - corners[1]) / 2; }
  double area() const {
    return std::imag(std::conj(corners[2] - corners[0]) * (corners[3] - corners[1])) / 2;
  }

  // `u` runs from 0 at the left side to 1 at the right, and `v` from the top to the bottom.
  Point interpolate_point(double u, double v) const {
    return (1 - v) * ((1 - u) * corners[0] + u * corners[1]) +
           v * ((1 - u) * corners[3] + u * corners[2]);
  }
};

// The four pixels of `region` that enclose the largest area, among its extremes in four
// perpendicular directions.
Quadrilateral fit_quadrilateral(const Component& region) {
  // Only the first and last pixel of a row can be extreme.
  std::vector<Pixel> row_ends;
  for (int y = region.top; y <= region.bottom; ++y) {
    row_ends.insert(row_ends.end(), {{y, region.right}, {y, region.left}});
  }
  for (const auto [y, x] : region.pixels) {
    Pixel* ends = &row_ends[2 * (y - region.top)];
    ends[0].x = std::min(ends[0].x, x);
    ends[1].x = std::max(ends[1].x, x);
  }

  Quadrilateral best{};
  for (int degrees = 0; degrees < 90; degrees += 10) {
    Quadrilateral candidate{};
    for (int i = 0; i < 4; ++i) {
      const Point direction = std::polar(1.0, (degrees + 90 * i) * std::numbers::pi / 180);
      const auto [y, x] = std::ranges::max(row_ends, {}, [&](Pixel pixel) {
        return pixel.x * direction.real() + pixel.y * direction.imag();
      });
      candidate.corners[i] = Point(x + 0.5, y + 0.5);
    }
    if (candidate.area() > best.area()) best = candidate;
  }
  // The top side is the one that runs most nearly from left to right.
  const auto& corners = best.corners;
  const int top_left = std::ranges::min({0, 1, 2, 3}, {}, [&](int i) {
    return std::abs(std::arg(corners[(i + 1) % 4] - corners[i]));
  });
  std::ranges::rotate(best.corners, best.corners.begin() + top_left);
  return best;
}

// Resamples the inside of `outline` as a rectangle. `inset` is the fraction of its size that is
// omitted on each side; a negative one includes the surroundings.
Image warp_to_rectangle(const Image& image, const Quadrilateral& outline, double inset) {
  Image warped(std::lround(outline.height()), std::lround(outline.width()));
  for (Count x = 0; x < warped.n_cols; ++x) {
    for (Count y = 0; y < warped.n_rows; ++y) {
      const Point source =
          outline.interpolate_point(std::lerp(inset, 1 - inset, (x + 0.5) / warped.n_cols),
                                    std::lerp(inset, 1 - inset, (y + 0.5) / warped.n_rows));
      warped(y, x) = image(std::clamp(source.imag(), 0.0, image.n_rows - 1.0),
                           std::clamp(source.real(), 0.0, image.n_cols - 1.0));
    }
  }
  return warped;
}

// The outermost pixels, as one column.
Image extract_border(const Image& image) {
  return arma::join_cols(image.head_cols(1), image.tail_cols(1), image.head_rows(1).t(),
                         image.tail_rows(1).t());
}

// How a picture differs from one estimate of the desk's colour.
struct DeskModel {
  // The colour is the given quantile of the picture's border.
  DeskModel(const Picture& picture, double quantile)
      : distance(arma::size(picture[0])), brightening(arma::size(picture[0])) {
    for (const Image& channel : picture) {
      const float level = compute_quantile(extract_border(channel), quantile);
      distance += arma::square(channel - level) / 3;
      brightening += (channel - level) / 3;
      brightness += level / 3;
    }
    distance = arma::sqrt(distance);
  }

  Image distance;     // of each pixel from the desk's colour
  Image brightening;  // each pixel's brightness minus the desk's
  float brightness = 0;
};

// The median change of `image` across `outline`, where that is not the image's own border.
float measure_edge_step(const Image& image, const Quadrilateral& outline) {
  const auto sample_outline = [&](const Image& source, double inset) {
    return extract_border(warp_to_rectangle(source, outline, inset));
  };
  const Image interior = pad_with_zeros(arma::ones<Image>(image.n_rows - 2, image.n_cols - 2), 1);
  const Image steps = sample_outline(image, 0.03) - sample_outline(image, -0.03);
  const Indices visible = arma::find(sample_outline(interior, -0.03));
  return visible.empty() ? 0 : compute_median(steps(visible));
}

// `region` is a component of desk.distance at `threshold`.
bool is_sheet(const Component& region, const Quadrilateral& outline, const DeskModel& desk,
              float threshold) {
  const auto [short_side, long_side] = std::minmax({outline.width(), outline.height()});
  if (short_side < min_sheet_size) return false;

  // A sheet fills its outline and little else, unlike a bold digit.
  const Image inside = warp_to_rectangle(desk.distance, outline, 0.05);
  const double coverage = 1.0 * arma::accu(inside >= threshold) / inside.n_elem;
  if (coverage < 0.8 || region.pixels.size() > 1.15 * coverage * outline.area()) return false;

  // Its edge is sharp, unlike the edge of a patch of light.
  const float step = measure_edge_step(desk.distance, outline);
  if (step < compute_median(inside) / 2) return false;

  // A dark region at the border is a shadow or a hand. A light one at three borders may be the lit
  // part of a page, unless the rest is less than half as bright.
  const bool is_light = compute_median(warp_to_rectangle(desk.brightening, outline, 0)) > 0;
  const int border_count = region.count_touched_borders(desk.distance);
  if (border_count > 0 && !is_light) return false;
  if (border_count > 2 && step < desk.brightness) return false;

  // A rectangle with no writing on it may be a bold 1, or the lit margin of a page.
  const Image centre = warp_to_rectangle(desk.distance, outline, 0.15);
  const bool has_writing = centre.max() - centre.min() > step / 4;
  return has_writing || (border_count == 0 && long_side < 2 * short_side);
}

std::optional<Quadrilateral> find_sheet(const Picture& picture) {
  std::optional<Quadrilateral> largest;
  // The desk is most of the border, or its darkest part. Its contrast with the sheet is unknown.
  for (const double quantile : {0.5, 0.1}) {
    const DeskModel desk(picture, quantile);
    for (const float threshold : {0.5F, 0.35F, 0.25F, 0.17F, 0.12F, 0.08F}) {
      for (const Component& region : find_components(desk.distance, threshold)) {
        if (region.pixels.size() < min_sheet_size * min_sheet_size) continue;
        const Quadrilateral outline = fit_quadrilateral(region);
        // A lower threshold adds the blurred edge to the same sheet, which is no improvement.
        if (largest && outline.area() < 1.2 * largest->area()) continue;
        if (is_sheet(region, outline, desk, threshold)) largest = outline;
      }
    }
  }
  return largest;
}

}  // namespace

std::optional<Picture> extract_sheet(const Picture& picture) {
  const Picture thumbnail = shrink_picture(picture, detection_size);
  std::optional<Quadrilateral> outline = find_sheet(thumbnail);
  if (!outline) return std::nullopt;
  for (Point& corner : outline->corners) {
    corner = {corner.real() * picture[0].n_cols / thumbnail[0].n_cols,
              corner.imag() * picture[0].n_rows / thumbnail[0].n_rows};
  }
  Picture sheet;
  for (Count c = 0; c < sheet.size(); ++c) sheet[c] = warp_to_rectangle(picture[c], *outline, 0.03);
  return sheet;
}

}  // namespace nn::lab
