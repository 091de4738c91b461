// The commands for what is inside a panel, on any device.
#include "common/plot/chart.hpp"

namespace nn::plot {

namespace {

constexpr int gif_levels = 21;  // of a palette, since a GIF has only 256 colours in all

std::vector<Colour> get_palette(const Chart& chart) {
  const std::vector<std::vector<Colour>> palettes{
      {{0x440154}, {0x3b528b}, {0x21918c}, {0x5ec962}, {0xfde725}},  // viridis, by Smith et al.
      {white, {0xb5dcf4}, sky, blue, {0x06305e}},
      {{0x064a7c}, {0x4ba3d8}, {0xf5f5f5}, {0xee9550}, {0x9c3a00}},
      {mix_colours(blue, white, 0.62), white, mix_colours(vermilion, white, 0.62)},
      {{0xf2f2f2}, black}};
  return palettes.at(static_cast<Count>(chart.colours.palette));
}

// gnuplot overflows on points far outside the panel, as a diverging run has, so they are clamped.
double clamp_coordinate(const Scale& scale, double value) {
  if (!std::isfinite(value) || (scale.log && value <= 0)) return none;
  const double max_distance = 1000 * (scale.high - scale.low);
  return (scale.log ? Scale{1e-300, 1e300}
                    : Scale{scale.low - max_distance, scale.low + max_distance})
      .clamp(value);
}

// The first columns of the samples, or with 0 columns, their values as a matrix.
Rows make_data_rows(const Series& series, const Chart& chart, Count columns) {
  Rows rows;
  for (Count cell = 0; const auto& [x, y, low, high, value] : series.samples) {
    if (columns == 0) {
      if (cell++ % series.columns == 0) rows.emplace_back();
      rows.back().push_back(chart.colour_axis.clamp(value));
    } else if (columns < 5 || !std::isnan(value)) {
      const double clamped = chart.colour_axis.clamp(value);
      rows.push_back(
          {clamp_coordinate(chart.x, x), clamp_coordinate(chart.y, y), chart.y.clamp(low),
           chart.y.clamp(high), clamped,
           1 + std::floor(4.99 * chart.colour_axis.normalize_value(clamped))});  // and its shade
      rows.back().resize(columns);
    }
  }
  const bool vector =
      series.kind == SeriesKind::arrow && columns == 4;  // its start, and its extent
  if (series.kind != SeriesKind::reference && !vector) return rows;
  const double x = rows[0][0], y = rows[0][1];
  if (vector) return {{x, y, rows[1][0] - x, rows[1][1] - y}};
  if (std::isnan(x)) return {{chart.x.low, y}, {chart.x.high, y}};
  return {{x, chart.y.low}, {x, chart.y.high}};
}

void write_text(const Series& text, const Chart& chart, Script& script) {
  const Sample& at = text.samples[0];  // gnuplot does not clip labels
  if (text.kind == SeriesKind::text &&
      !(chart.x.contains_value(at.x, 0.05) && chart.y.contains_value(at.y, 0.05)))
    return;
  const auto quoted = quote_lines({text.label});
  script.add("set label {} {} front noenhanced tc '#{:06x}'", quoted, text.style, text.colour.rgb);
}

void write_numbers(const Series& map, const Chart& chart, Point size, Script& script) {
  const auto text = [&](Sample at) {
    return vformat_text(chart.numbers, std::make_format_args(at.value));
  };
  const double width = size.x * 2 * std::abs(map.half_size.x) / chart.x.span();
  double font = std::min(20.0, size.y * 1.6 * std::abs(map.half_size.y) / chart.y.span());
  for (const Sample& at : map.samples)
    font = std::min(font, width / (estimate_text_width(text(at)) + 0.3));
  for (const Sample& at : map.samples) {
    if (std::isnan(at.value) || font < 7) continue;
    const Colour background =
        interpolate_colours(get_palette(chart), chart.colour_axis.normalize_value(at.value));
    const bool is_dark = (background.rgb >> 16) + 2 * (background.rgb >> 8 & 255) < 380;
    const Colour text_colour = is_dark ? white : at.value == 0 ? grey : black;
    write_text(make_text_series({{at.x, at.y}, text(at), text_colour, Align::centre}, font), chart,
               script);
  }
}

// gnuplot finds the lines before anything is drawn, and keeps them in a datablock.
std::string find_contours(const Series& series, Script& script) {
  std::string levels;
  for (const Sample& level : series.samples) levels += format_text(", {}", level.value);
  const std::string grid = script.add_datablock(series.heights);
  std::string name = format_text("{}_contours{}_", grid, std::hash<std::string>()(levels));
  if (script.preamble.contains(name)) return name;
  script.preamble += "set contour; unset surface; set cntrparam levels discrete" + levels.substr(1);
  script.preamble += "\nset table " + name + "; splot " + grid + " nonuniform matrix w l\n";
  return name;
}

// A series' part of `plot`. A terminal gets no bands, every third contour, and shades for colours.
std::string format_plot_clauses(const Series& series, const Chart& chart, Device device,
                                Script& script, std::string& background_clauses) {
  const bool is_coloured = series.kind == SeriesKind::cell || !std::isnan(series.samples[0].value);
  const auto format_clause = [&](Count columns, const std::string& style,
                                 const std::string& title = "") {
    const auto data = series.kind == SeriesKind::contour
                          ? find_contours(series, script)
                          : script.add_datablock(make_data_rows(series, chart, columns));
    return format_text("{} {} title {}, \\\n  ", data, style, quote_lines({title}));
  };
  if (device == Device::terminal) {
    const std::string label = series.label.empty() ? "" : " " + series.label;
    if (series.kind == SeriesKind::contour)
      return format_clause(2, "index 0:99:3 with dots", label);
    if (series.kind == SeriesKind::arrow)
      return format_clause(2, "with lines", label);  // vectors look alike
    if (!is_coloured) return format_clause(2, series.style, label);
    if (chart.colours.palette == Palette::regions || !chart.numbers.empty()) return "";
    const auto title =
        format_text(".:+%# from {:.3g} to {:.3g}", chart.colour_axis.low, chart.colour_axis.high);
    return format_clause(6, "using 1:2:('.:+%#'[int($6):int($6)]) with labels", title);
  }
  if (series.kind == SeriesKind::arrow) return format_clause(4, series.style);
  std::string mark = format_clause(series.columns > 0 ? 0 : is_coloured ? 5 : 2, series.style);
  if (std::ranges::none_of(series.samples, [](Sample at) { return at.low < at.high; })) return mark;
  if (series.kind == SeriesKind::bar)
    return mark + format_clause(4, "using 1:3:(0):($4-$3) w vec nohead lc -1");
  const bool is_gif =
      device == Device::gif;  // which has no transparency, so bands go under the rest
  const auto fill =
      format_text("{} noborder lc '#{:06x}'", is_gif ? "solid" : "transparent solid .18",
                  mix_colours(white, series.colour, is_gif ? 0.18 : 1).rgb);
  (is_gif ? background_clauses : mark)
      .insert(0, format_clause(4, "using 1:3:4 with filledcurves fs " + fill));
  return mark;
}

}  // namespace

void plot_chart(const Chart& chart, Point size, Device device, Script& script) {
  for (const auto& [axis, scale] :
       {std::pair{"x", chart.x}, {"y", chart.y}, {"cb", chart.colour_axis}}) {
    script.add("set {}range [{:.9g}:{:.9g}]", axis, scale.low, scale.high);
    script.add("{} logscale {}", scale.log ? "set" : "unset", axis);
  }
  std::string stops, background_clauses, plots;
  for (int k = 0; auto [rgb] : get_palette(chart)) stops += format_text(", {} '#{:06x}'", k++, rgb);
  const int levels = device == Device::gif ? gif_levels : 127;
  script.add("set palette maxcolors {} defined ({})", levels, stops.substr(2));
  for (const Series& series : chart.series) {
    const bool text = series.kind == SeriesKind::text || series.kind == SeriesKind::outside;
    const bool has_numbers = series.kind == SeriesKind::cell && !chart.numbers.empty();
    if (text) write_text(series, chart, script);
    if (has_numbers) write_numbers(series, chart, size, script);
    if (!text && !series.samples.empty())
      plots += format_plot_clauses(series, chart, device, script, background_clauses);
  }
  script.add("plot {}{}NaN notitle", background_clauses, plots);
}

// A GIF's palette is allocated in order of use, and antialiased text soon exhausts it. So each
// series and palette colour is first drawn on one pixel, which is then overdrawn in white.
void reserve_gif_colours(const std::vector<Chart>& charts, Script& script) {
  Rows dots;  // in two parts, because a script's numbers have only seven digits
  const auto add = [&](Colour c) { dots.push_back({1.0 * (c.rgb >> 8), 1.0 * (c.rgb & 255)}); };
  for (const Chart& chart : charts) {
    for (const Series& series : chart.series) {
      for (const double strength : {1.0, 0.18}) add(mix_colours(white, series.colour, strength));
    }
    for (int k = 0; k < gif_levels; ++k)
      add(interpolate_colours(get_palette(chart), k / (gif_levels - 1.0)));
  }
  add(white);
  script.add("plot [1:2][1:2] {} using (1):(1):($1*256+$2) w dots lc rgb var",
             script.add_datablock(dots));
}

}  // namespace nn::plot
