// Each mark as series of samples, with the gnuplot style that draws them.
#include <map>

#include "common/plot/chart.hpp"

namespace nn::plot {

namespace {

// An empty x counts up from `first_x`. The other lists are empty or as long as y.
std::vector<Sample> zip_samples(const Values& x, const Values& y, double first_x,
                                const Band& band = {}, const Values& values = {}) {
  const auto get_element = [&](const Values& list, Count i, double fallback = none) {
    if (list.empty() || list.size() == y.size()) return list.empty() ? fallback : list[i];
    throw std::invalid_argument(format_text(
        "a mark has {} y values, but another of its lists has {}", y.size(), list.size()));
  };
  std::vector<Sample> samples(y.size());
  for (Count i = 0; i < y.size(); ++i) {
    samples[i] = {get_element(x, i, first_x + i), y[i], get_element(band.low, i),
                  get_element(band.high, i), get_element(values, i)};
  }
  return samples;
}

// The script defines `shape` and `dot`, because devices differ in their points.
std::string format_point_style(Shape shape, double size, const char* with = "points lw 2") {
  return format_text("with {} pt shape({}) ps {:g}*dot", with, static_cast<int>(shape) + 1, size);
}

// Unpacks red, green and blue from gnuplot's third column. NaN, which is unequal to itself, is
// transparent.
std::string format_rgb_style() {
  std::string style;
  for (const int divisor : {rgb_level_count * rgb_level_count, rgb_level_count, 1}) {
    style += format_text("($3 == $3 ? int($3) / {} % {} * 255 / {} : 255):", divisor,
                         rgb_level_count, rgb_level_count - 1);
  }
  return style + "($3 == $3 ? 255 : 0) with rgbalpha";
}

// Visits the marks of one panel, and adds their series to its chart.
struct SeriesBuilder {
  void operator()(const Line& line) {
    const bool dotted = line.dots || line.y.size() == 1;
    auto style = dotted ? format_point_style(Shape::circle, 0.4 + line.width / 5, "linespoints")
                        : "with lines";
    style += format_text(" lw {}{}", line.width, line.dashed ? " dt (6, 8)" : "");
    add_series(SeriesKind::line, zip_samples(line.x, line.y, 1, line.band), line.label, line.colour,
               style);
  }
  void operator()(const HorizontalLine& line) {
    add_series(SeriesKind::reference, {{.y = line.y}}, line.label, line.colour,
               "with lines lw 1.5 dt (6, 8)");
  }
  void operator()(const VerticalLine& line) {
    add_series(SeriesKind::reference, {{.x = line.x}}, line.label, line.colour,
               "with lines lw 1.5 dt (6, 8)");
  }
  void operator()(const Points& mark) {
    add_series(SeriesKind::point, zip_samples(mark.x, mark.y, 1), mark.label, mark.colour,
               format_point_style(mark.shape, mark.size));
  }
  void operator()(const ClassPoints& points) {
    std::map<Count, std::vector<Sample>> classes;
    for (const Sample& at : zip_samples(points.x, points.y, 1, {}, points.classes)) {
      classes[at.value > 0 ? std::lround(at.value) : 0].push_back({at.x, at.y});
    }
    for (const auto& [k, samples] : classes) {
      const std::string name = k < points.names.size() ? points.names[k] : "";
      add_series(SeriesKind::point, samples, name, get_colour(k),
                 format_point_style(static_cast<Shape>(k % 4), points.size));
    }
  }
  void operator()(const ValuePoints& points) {
    auto known = zip_samples(points.x, points.y, 1, {}, points.values), unknown = known;
    std::erase_if(known, [](Sample at) { return std::isnan(at.value); });
    std::erase_if(unknown, [](Sample at) { return !std::isnan(at.value); });
    add_series(SeriesKind::point, unknown, "", grey, format_point_style(Shape::cross, points.size));
    const auto discs =
        "using 1:2:5 " + format_point_style(Shape::circle, points.size) + " lc palette notitle";
    add_series(SeriesKind::point, known, "", grey,
               discs + ", '' " + format_point_style(Shape::ring, points.size));
    chart.colours = points.scale;
  }
  void operator()(const Contours& mark) {
    const auto interpolate_axis = [](const Axis& axis, double fraction) {
      const auto [low, high] = axis.range;
      if (std::isnan(low + high)) throw std::invalid_argument("contours need a range on both axes");
      return axis.log ? low * std::pow(high / low, fraction) : std::lerp(low, high, fraction);
    };
    Rows grid{{81}};  // the first row has each x, and the first column each y
    for (int k = 0; k <= 80; ++k) grid[0].push_back(interpolate_axis(chart.panel.x, k / 80.0));
    Range span;
    for (int k = 0; k <= 80; ++k) {
      auto& row = grid.emplace_back(1, interpolate_axis(chart.panel.y, k / 80.0));
      while (row.size() < grid[0].size()) {
        const double height = mark.height(grid[0][row.size()], row[0]);
        row.push_back(std::isfinite(height) ? height : none);
        span = {std::fmin(span.low, row.back()), std::fmax(span.high, row.back())};
      }
    }
    std::vector<Sample> levels;  // by default, those of evenly spaced circles on a paraboloid
    for (Count k = 1; k <= (mark.levels.empty() ? 9 : mark.levels.size()); ++k) {
      const double ring = std::lerp(span.low, span.high, k * k / 100.0);
      const double level = mark.levels.empty() ? ring : mark.levels[k - 1];
      if (level > span.low && level < span.high) levels.push_back({.value = level});
    }
    const std::string style = format_text("with lines lw {}", mark.width);
    add_series(SeriesKind::contour, levels, mark.label, mark.colour, style).heights = grid;
  }
  void operator()(const Arrow& arrow) {
    add_series(SeriesKind::arrow, {{arrow.from.x, arrow.from.y}, {arrow.to.x, arrow.to.y}},
               arrow.label, arrow.colour,
               "with vectors head filled size screen 0.016, 22 fixed lw 2.5");
  }
  void operator()(const Text& text) { chart.series.push_back(make_text_series(text, font)); }
  void operator()(const Bars& bars) {
    auto samples = zip_samples(bars.x, bars.y, 0, bars.band);
    double spacing = none;
    for (Count i = 1; i < samples.size(); ++i) {
      spacing = std::fmin(spacing, std::abs(samples[i].x - samples[i - 1].x));
    }
    const double width = 0.76 * (std::isfinite(spacing) ? spacing : 1) / bar_group_count;
    for (Sample& sample : samples)
      sample.x += (bar_group_index - (bar_group_count - 1) / 2.0) * width;
    ++bar_group_index;
    add_bars(samples, bars.label, bars.colour, width);
  }
  void operator()(const Histogram& histogram) {
    const Scale scale = fit_scale(histogram.range, false, histogram.values, 0);
    const Scale axis = fit_scale(chart.panel.x.range, false, {scale.low, scale.high}, 0);
    const Count bins = std::max<Count>(1, histogram.bins);
    const double width = (scale.high - scale.low) / bins;
    std::vector<Sample> samples(bins);
    for (Count bin = 0; bin < bins; ++bin) samples[bin] = {scale.low + (bin + 0.5) * width, 0};
    std::map<double, double> outside;  // fractions, by the bound that they exceed
    for (const double value : histogram.values) {
      const double clamped = std::isnan(value) ? arma::datum::inf : axis.clamp(scale.clamp(value));
      const double bin = std::min(bins - 1.0, scale.normalize_value(scale.clamp(clamped)) * bins);
      const bool is_in_range = clamped == value && clamped == scale.clamp(clamped);
      (is_in_range ? samples[bin].y : outside[clamped]) += 1.0 / histogram.values.size();
    }
    const Colour bar_colour = add_bars(samples, histogram.label, histogram.colour, std::abs(width));
    for (const auto& [end, fraction] : outside) {
      const char side = end > axis.clamp(scale.low / 2 + scale.high / 2) ? '>' : '<';
      const auto where = std::isinf(end) ? "NaN" : format_text("{} {:.3g}", side, end);
      const auto text = format_text("{:.3g}% {}", 100 * fraction, replace_all(where, " -", " −"));
      const auto at =
          format_text("at graph 1, 1 off 0, {} right boxed font ',{}'", --note_offset, font);
      chart.series.push_back({SeriesKind::outside,
                              {{.value = fraction}},
                              text,
                              mix_colours(bar_colour, black, 0.5),
                              at});
    }
  }
  void operator()(const HeatMap& map) {
    const Grid& grid = map.cells;
    const Range x = std::isnan(map.x.low) ? Range{-0.5, grid.columns - 0.5} : map.x;
    const Range y = std::isnan(map.y.low) ? Range{-0.5, grid.rows - 0.5} : map.y;
    const Point half{(x.high - x.low) / grid.columns / 2, (y.high - y.low) / grid.rows / 2};
    Series& series = chart.series.emplace_back(Series{.kind = SeriesKind::cell, .half_size = half});
    for (Count k = 0; k < grid.cells.size(); ++k) {
      const Count row = k / grid.columns, column = k % grid.columns;
      const Point at{x.low + (2 * column + 1) * half.x, y.low + (2 * row + 1) * half.y};
      series.samples.push_back({at.x, at.y, none, none, grid(row, column)});
    }
    // Some viewers blur an enlarged bitmap, and gnuplot's needs two rows and two columns.
    const bool is_bitmap =
        chart.is_rgb || (grid.cells.size() > 200 && grid.rows > 1 && grid.columns > 1);
    if (is_bitmap) {
      series.columns = grid.columns;
      series.style = format_text("matrix using ({2}+(2*$1+1)*{0}):({3}+(2*$2+1)*{1}):", half.x,
                                 half.y, x.low, y.low);
      series.style += chart.is_rgb ? format_rgb_style() : "3 with image";
    } else {
      series.style = format_text(
          "using 1:2:({}):({}):5 with boxxy fs solid border lw 0.6 lc palette", half.x, half.y);
    }
    chart.colours = map.scale;
    chart.numbers = map.numbers;
  }
  void operator()(const Images& images) {
    (*this)(lay_out_images(images, image_grid_width, font, chart));
  }

  Colour add_bars(const std::vector<Sample>& samples, const std::string& label,
                  std::optional<Colour> requested, double width) {
    const auto style = format_text("using 1:2:({}) with boxes fs solid noborder", width);
    add_series(SeriesKind::bar, samples, label, requested, style).half_size.x = width / 2;
    return used_colours.back();
  }

  // A label keeps its colour from panel to panel, because the panels share a legend.
  Series& add_series(SeriesKind kind, std::vector<Sample> samples, const std::string& label,
                     std::optional<Colour> requested, const std::string& style) {
    if (!requested && colours_by_label.contains(label)) requested = colours_by_label[label];
    for (Count k = 0; !requested && k < 10; ++k) {
      bool is_used = std::ranges::contains(used_colours, get_colour(k));
      for (const auto& entry : colours_by_label)
        is_used |= !label.empty() && entry.second == get_colour(k);
      if (!is_used) requested = get_colour(k);
    }
    const Colour series_colour =
        used_colours.emplace_back(requested.value_or(get_colour(chart.series.size())));
    if (!label.empty()) colours_by_label.emplace(label, series_colour);
    const std::string coloured = format_text("{} lc '#{:06x}'", style, series_colour.rgb);
    return chart.series.emplace_back(
        Series{kind, std::move(samples), label, series_colour, coloured});
  }

  Chart& chart;
  std::map<std::string, Colour>& colours_by_label;
  double font, image_grid_width, note_offset = 0.4;  // note_offset is in lines from the top
  std::vector<Colour> used_colours{};
  Count bar_group_count = 0, bar_group_index = 0;
};

}  // namespace

Series make_text_series(const Text& text, double font) {
  constexpr std::array alignments{"left offset 0.7", "center", "right offset -0.7"};
  const char* side = alignments.at(static_cast<Count>(text.align));
  const auto position =
      format_text("at {}, {} {} font ',{:.1f}'", text.at.x, text.at.y, side, font);
  return {SeriesKind::text, {{text.at.x, text.at.y}}, text.text, text.colour, position};
}

std::vector<Chart> make_charts(const Figure& figure) {
  std::vector<Chart> charts;
  std::map<std::string, Colour> colours_by_label;
  const double font = choose_font_size(count_panel_columns(figure)) - 2;
  const double image_grid_width = page_width / count_panel_columns(figure) - 24;
  for (const Panel& panel : figure.panels) {
    SeriesBuilder builder{charts.emplace_back(Chart{panel}), colours_by_label, font,
                          image_grid_width};
    const auto prescan_mark = [&]<typename Any>(const Any& mark) {
      if constexpr (requires { *mark.colour; })
        builder.used_colours.push_back(mark.colour.value_or(white));
      builder.bar_group_count += std::is_same_v<Any, Bars>;
    };
    for (const Mark& mark : panel.marks) std::visit(prescan_mark, *mark.content);
    for (const Mark& mark : panel.marks) std::visit(builder, *mark.content);
    fit_ranges(charts.back());
  }
  return charts;
}

}  // namespace nn::plot
