// The stages that convert a figure to gnuplot commands. Lengths and font sizes are in pixels.
#pragma once

#include <algorithm>

#include "common/plot/figure.hpp"
#include "common/plot/gnuplot.hpp"
#include "common/system/text.hpp"

namespace nn::plot {

inline constexpr double page_width = 720;        // of every figure
inline constexpr double character_width = 0.55;  // the mean, in units of the font size

enum class Device { svg, gif, terminal };
enum class SeriesKind { line, contour, reference, point, bar, arrow, text, cell, outside };

// Maps values to positions along an axis or a colour bar.
struct Scale {
  double transform_value(double value) const { return log ? std::log10(value) : value; }
  double normalize_value(double value) const {
    return (transform_value(value) - transform_value(low)) /
           (transform_value(high) - transform_value(low));
  }
  bool contains_value(double value, double tolerance) const {
    return std::abs(normalize_value(value) - 0.5) < 0.5 + tolerance;
  }
  double span() const { return std::abs(high - low); }
  double clamp(double value) const {
    return std::clamp(value, std::min(low, high), std::max(low, high));
  }

  double low = 0, high = 1;  // `low` is at the left or the bottom, and may be the greater
  bool log = false;
};

struct Sample {
  double x = none, y = none, low = none, high = none, value = none;  // gnuplot's columns 1 to 5
};

struct Series {
  SeriesKind kind = SeriesKind::line;
  std::vector<Sample> samples{};  // a map's cells row after row, or the levels of contours
  std::string label{};            // the legend entry, or the content of a text
  Colour colour = black;
  std::string style{};  // gnuplot syntax: "with lines lw 2", or a text's position
  Point half_size{};    // of a bar or a cell
  Count columns = 0;    // of a map that is drawn as a bitmap
  Rows heights{};       // for contours, as gnuplot's "nonuniform matrix"
};

// A resolved panel: its marks are converted to series, and its ranges are fitted.
struct Chart {
  bool has_series(SeriesKind kind) const {
    return std::ranges::contains(series, kind, &Series::kind);
  }

  const Panel& panel;
  std::vector<Series> series{};
  Scale x{}, y{}, colour_axis{};
  ColourScale colours{};
  std::string numbers{};        // the format of the numbers in its cells
  double aspect = 0;            // the height over the width, if the scales fix it
  double image_grid_width = 0;  // above 0 for an image grid, which has no axes
  bool is_rgb = false;          // whether its cells are packed colours
};

// A cell of a colour image packs red, green and blue into one value, with this many levels each.
// 8 bits each would exceed the seven digits of a script's numbers.
inline constexpr int rgb_level_count = 128;

struct TickLayout {
  std::string settings{};                  // what follows "set xtics"
  double font = 0, width = 0, height = 0;  // of the largest of their labels
};

// These throw std::invalid_argument if a mark is invalid.
std::vector<Chart> make_charts(const Figure& figure);
HeatMap lay_out_images(const Images& images, double width, double font, Chart& chart);
Series make_text_series(const Text& text, double font);

// An end of `requested` that is NaN is fitted to `values`, plus `margin` times their span.
Scale fit_scale(Range requested, bool log, const Values& values, double margin);
void fit_ranges(Chart& chart);
TickLayout lay_out_x_ticks(const Axis& axis, const Scale& scale, double width, double font);
TickLayout lay_out_y_ticks(const Axis& axis, const Scale& scale, double height, double font);
double estimate_text_width(const std::string& text);  // in units of the font size

inline Count count_panel_columns(const Figure& figure) {
  const Count panels = figure.panels.size();
  return figure.columns > 0 ? figure.columns : panels == 4 ? 2 : std::clamp<Count>(panels, 1, 3);
}
inline double choose_font_size(Count columns) { return std::max(14.0, 23 - 1.5 * columns); }
double draw_page(const Figure& figure, Device device, Script& script);  // returns its height
void plot_chart(const Chart& chart, Point size, Device device, Script& script);
void reserve_gif_colours(const std::vector<Chart>& charts, Script& script);

}  // namespace nn::plot
