// gnuplot's own step takes no account of a panel's size, so small panels would have ticks that
// collide, and a short logarithmic axis would have one or none. This chooses the step for it.
#include "common/plot/chart.hpp"

namespace nn::plot {

namespace {

// The smallest of ..., 0.5, 1, 2, 5, 10, ... that has at most `max_count` multiples in the range,
// or the one before it if that would leave a single tick.
double choose_round_step(double from, double to, double max_count) {
  double smaller = 0;
  for (double power = std::pow(10, std::floor(std::log10((to - from) / max_count)));; power *= 10) {
    for (const double step : {power, 2 * power, 5 * power}) {
      const double count = std::floor(to / step + 1e-9) - std::ceil(from / step - 1e-9) + 1;
      if (count <= max_count) return count < 2 && smaller > 0 ? smaller : step;
      smaller = step;
    }
  }
}

TickLayout lay_out_numeric_ticks(const Scale& scale, double max_count, double font) {
  const auto [from, to] = std::minmax(scale.low, scale.high);
  const double decades = scale.log ? std::log10(to) - std::log10(from) : 0;
  if (decades >= 2 && 3 * decades > max_count) {
    const double step =
        std::max(1.0, choose_round_step(std::log10(from), std::log10(to), max_count));
    const char* format = from > 1e-4 && to < 1e4 ? "%g" : "10^{%T}";
    return {format_text("format '{}' 1e{}", format, step), font, 2.8 * font, font};
  }
  const double step = choose_round_step(from, to, max_count);
  std::string list;
  double width = 0;
  for (int k = 0; k < 12; ++k) {  // 1, 2, 5, 10, ..., or the multiples of the step
    const double power = std::pow(10, std::floor(std::log10(from)) + std::floor(k / 3.0));
    const double multiple = step * (std::floor(from / step) + k);
    const double at = decades > 0.7 ? power * std::array{1, 2, 5}[k % 3] : multiple;
    if (!scale.contains_value(at, 1e-4) || (k % 3 == 1 && 3 * decades > max_count + 1)) continue;
    list += format_text("{}{:g}", list.empty() ? "" : ", ", at);
    width = std::max(width, font * estimate_text_width(format_text("{:g}", at)));
  }
  const std::string positions = scale.log ? "(" + list + ")" : format_text("{:g}", step);
  return {"format '%g' " + positions, font, width, font};
}

// Names are truncated, wrapped to `label_width` pixels, and subsampled to at most `max_count`.
TickLayout lay_out_named_ticks(const Axis& axis, const Scale& scale, double max_count,
                               double label_width, double font) {
  TickLayout layout{.settings = "noenhanced ('' 1e300",
                    .font = font};  // an empty list would be an error
  const Count stride = std::ceil(axis.ticks.size() / std::max(max_count, 2.0));
  for (Count i = 0; i < axis.ticks.size(); i += stride) {
    auto [at, text] = axis.ticks[i];
    if (!scale.contains_value(at, 1e-4)) continue;
    if (get_display_width(sanitize_line(text)) > 30)
      text = format_text("{:.22}…", sanitize_line(text));
    const auto lines =
        wrap_text(replace_all(text, "%", "%%"), label_width / font / character_width);
    layout.settings += format_text(", {} ({})", quote_lines(lines), at);
    for (const auto& line : lines)
      layout.width = std::max(layout.width, font * estimate_text_width(line));
    layout.height = std::max(layout.height, font * (1.5 * lines.size() - 0.5));
  }
  layout.settings += ')';
  return layout;
}

}  // namespace

double estimate_text_width(const std::string& text) {
  double width = 0.63 * get_display_width(sanitize_line(text));
  for (const char c : text) {
    if (std::string_view("mwMW%=-").contains(c)) width += 0.25;
    if (std::string_view("fijlrt .,()").contains(c)) width -= 0.28;
  }
  return width;
}

TickLayout lay_out_y_ticks(const Axis& axis, const Scale& scale, double height, double font) {
  const double max_count = std::clamp(std::floor(1 + height / font / 1.8), 3.0, 8.0);
  if (axis.ticks.empty()) return lay_out_numeric_ticks(scale, max_count, font);
  return lay_out_named_ticks(axis, scale, height / 9, 999,
                             std::clamp(height / axis.ticks.size(), 9.0, font));
}

TickLayout lay_out_x_ticks(const Axis& axis, const Scale& scale, double width, double font) {
  for (int max_count = 9; axis.ticks.empty(); --max_count) {
    TickLayout layout = lay_out_numeric_ticks(scale, max_count, font);
    if (max_count == 3 || (layout.width + font * 0.6) * (max_count - 0.5) < width) return layout;
  }
  double label_width = width;
  for (Count i = 1; i < axis.ticks.size(); ++i) {
    const double step =
        scale.normalize_value(axis.ticks[i].at) - scale.normalize_value(axis.ticks[i - 1].at);
    label_width = std::fmin(label_width, width * std::abs(step));
  }
  // Names are wrapped, then made smaller, and rotated only if nothing else fits.
  for (const double smaller : {font, font - 2, font - 4}) {
    TickLayout layout = lay_out_named_ticks(axis, scale, width / 11, label_width / 1.1, smaller);
    if (layout.width <= label_width) return layout;
  }
  const TickLayout layout =
      lay_out_named_ticks(axis, scale, width / 11, 999, std::clamp(label_width * 0.8, 9.0, font));
  return {"rotate by 45 right " + layout.settings, layout.font, label_width,
          0.7 * layout.width + font / 2};
}

}  // namespace nn::plot
