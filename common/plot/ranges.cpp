// Ranges are fitted here because margins and ticks depend on them, and because gnuplot's autoscale
// fails on the extreme values of a diverged run.
#include "common/plot/chart.hpp"

namespace nn::plot {

Scale fit_scale(Range requested, bool log, const Values& values, double margin) {
  // The work is done on exponents if the scale is logarithmic. Values are clamped against overflow.
  const auto transform_value = [&](double value) {
    if (!std::isfinite(value) || (log && value <= 0)) return none;
    return log ? std::clamp(std::log10(value), -200.0, 200.0) : std::clamp(value, -1e200, 1e200);
  };
  double low = transform_value(requested.low), high = transform_value(requested.high);
  const bool open_low = std::isnan(low), open_high = std::isnan(high);
  if (open_low || open_high) low = high = std::fmin(low, high);
  for (const double value : values) {
    if (open_low) low = std::fmin(low, transform_value(value));
    if (open_high) high = std::fmax(high, transform_value(value));
  }
  if (std::isnan(low)) return log ? Scale{1, 10, true} : Scale{};

  const bool is_constant = std::abs(high - low) <= 1e-4 * (log ? 1 : std::abs(low)) + 1e-200;
  const double constant_padding = log || std::abs(low) < 1e-100 ? 1 : std::abs(low) / 10;
  const double padding = is_constant ? constant_padding : margin * (high - low);
  if (open_low || (is_constant && !open_high)) low -= padding;
  if (open_high || (is_constant && !open_low)) high += padding;
  return log ? Scale{std::pow(10, low), std::pow(10, high), true} : Scale{low, high};
}

void fit_ranges(Chart& chart) {
  Values xs, ys, values;
  for (const Series& series : chart.series) {
    for (const auto& [x, y, low, high, value] : series.samples) {
      xs.insert(xs.end(), {x - series.half_size.x, x + series.half_size.x});
      ys.insert(ys.end(), {y - series.half_size.y, y + series.half_size.y, low, high});
      if (series.kind == SeriesKind::cell || series.kind == SeriesKind::point)
        values.push_back(value);
    }
  }
  const Panel& panel = chart.panel;
  Range y = panel.y.range;
  if (chart.has_series(SeriesKind::bar) &&
      !panel.y.log) {  // a bar's length means something only from 0
    if (std::isnan(y.low) && std::ranges::none_of(ys, [](double at) { return at < 0; })) y.low = 0;
    // A note on values outside a histogram stands above its bars.
    const double max_height = fit_scale(Range{}, false, ys, 0).high;
    ys.insert(ys.end(), {0, chart.has_series(SeriesKind::outside) ? 1.6 * max_height : 0});
  }
  const bool is_heat_map = chart.has_series(SeriesKind::cell);
  chart.x = fit_scale(panel.x.range, panel.x.log, xs, is_heat_map ? 0 : 0.03);
  chart.y = fit_scale(y, panel.y.log, ys, is_heat_map ? 0 : 0.05);
  const ColourScale& colours = chart.colours;
  chart.colour_axis = fit_scale(colours.range, colours.log, values, 0);
  if (colours.palette == Palette::diverging && !colours.log && std::isnan(colours.range.low)) {
    const double magnitude =
        std::max(std::abs(chart.colour_axis.low), std::abs(chart.colour_axis.high));
    chart.colour_axis = {-magnitude, magnitude};
  }
  if (!panel.equal_scale && chart.image_grid_width == 0) return;

  // An axis that is free to grow keeps the aspect ratio moderate.
  const auto widen_scale = [&](Scale& scale, Range requested, double min_span) {
    if (is_heat_map || scale.log || !std::isnan(requested.low) || !std::isnan(requested.high))
      return;
    const double padding = std::max(0.0, min_span - scale.span()) / 2;
    scale = {scale.low - padding, scale.high + padding};
  };
  widen_scale(chart.x, panel.x.range, chart.y.span());
  widen_scale(chart.y, panel.y.range, chart.x.span() / 2);
  chart.aspect = std::clamp(chart.y.span() / chart.x.span(), 0.02, 50.0);
}

}  // namespace nn::plot
