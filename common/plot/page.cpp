// The grid of panels, their titles and their legend. The margins are measured here because
// gnuplot's own give panels different sizes, and because it does not wrap long titles.
#include "common/plot/chart.hpp"

namespace nn::plot {

namespace {

constexpr double legend_font = 19;    // the terminal's own
constexpr double line_spacing = 1.5;  // gnuplot's, in units of the font size
using Lines = std::vector<std::string>;

// The titles and ticks of a panel of a given size, and the margins that they need.
struct PanelLayout {
  const Chart& chart;
  bool has_y_label;
  Point size;
  double font, line = font * line_spacing;
  double horizontal_capacity = (size.x + 65) / character_width / font,
         vertical_capacity = (size.y / font + 4) / character_width;
  TickLayout x = lay_out_x_ticks(chart.panel.x, chart.x, size.x, font - 2);
  TickLayout y = lay_out_y_ticks(chart.panel.y, chart.y, size.y, font - 2);
  TickLayout colour_axis = lay_out_y_ticks({}, chart.colour_axis, size.y, font - 2);
  Lines title = wrap_text(chart.panel.title, horizontal_capacity),
        x_label = wrap_text(chart.panel.x.label, horizontal_capacity);
  Lines y_label = wrap_text(has_y_label ? chart.panel.y.label : "", vertical_capacity);
  Lines heat_label = wrap_text(chart.colours.label, vertical_capacity);
  double left = chart.image_grid_width > 0 ? 8 : 12 + y.width + y_label.size() * line;
  double overhang = std::clamp(x.width / 2 - 10, 12.0, 30.0);  // of the last tick's label
  double right = heat_label.empty() ? overhang : 40 + colour_axis.width + heat_label.size() * line;
  double top = 8 + title.size() * line;
  double bottom = chart.image_grid_width > 0 ? 0 : 12 + x.height + x_label.size() * line;
};

void draw_axes(const PanelLayout& layout, Script& script) {
  const Chart& chart = layout.chart;
  // The offset is that of the first line, rightwards and downwards.
  const auto write_label = [&](const Lines& lines, const char* anchor, Point offset) {
    if (lines.empty()) return;
    const char* orientation = offset.y == 0 ? "center rotate" : "center";
    script.add(
        "set label {} at graph {} offset screen X({:g}), Y({:g}) - 1 noenhanced {} font ',{}'",
        quote_lines(lines), anchor, offset.x, offset.y, orientation, layout.font);
  };
  const auto set_ticks = [&](const char* axis, const TickLayout& ticks, const char* at) {
    const char* style = "out nomirror scale 0.4, 0 norotate autojustify enhanced tc '#444444'";
    script.add("set {}tics {} offset {} font ',{:g}' {}", axis, style, at, ticks.font,
               ticks.settings);
  };
  const double half = layout.line / 2;
  write_label(layout.title, "0.5, 1", {0, 6 + half - layout.top});
  if (chart.image_grid_width > 0) return;
  write_label(layout.x_label, "0.5, 0", {0, 12 + layout.x.height + half});
  write_label(layout.y_label, "0, 0.5", {half - layout.left, 0});
  write_label(layout.heat_label, "1, 0.5", {40 + layout.colour_axis.width + half, 0});
  set_ticks("x", layout.x, "0, tic_lift");
  set_ticks("y", layout.y, "0.6, 0");
  if (!layout.heat_label.empty()) {
    set_ticks("cb", layout.colour_axis, "-0.4, 0");
    script.add("set colorbox user origin graph 1.025, 0 size screen X(14), graph 1 noborder");
  }
  const bool framed = chart.has_series(SeriesKind::cell) || chart.has_series(SeriesKind::contour);
  script.add("set border {} lc '#666666'", framed ? "15 front" : "3 back");
  if (!framed)
    script.add("set grid {}x y lt 1 lc '#ebebeb'", chart.has_series(SeriesKind::bar) ? "no" : "");
  const char* background =
      "rect from graph 0, 0 to graph 1, 1 behind fc '#dddddd' fs solid noborder";
  if (chart.has_series(SeriesKind::cell)) script.add("set object {}", background);
}

// The panels share a legend, in centred rows. gnuplot would make every column as wide as the
// longest label, so each entry is the key of an empty plot of its own. Returns where the last row
// ends.
double draw_legend(const std::vector<Chart>& charts, double top, Script& script) {
  const auto measure_entry = [](const Series& entry) {
    return legend_font * (estimate_text_width(entry.label) + 3.3);
  };
  std::vector<Series> entries;
  double total = 0;
  for (const Chart& chart : charts) {
    for (const Series& series : chart.series) {
      const bool is_listed = std::ranges::contains(entries, series.label, &Series::label);
      if (is_listed || series.label.empty() || series.style.starts_with("at ")) continue;
      total +=
          measure_entry(entries.emplace_back(Series{.label = series.label, .style = series.style}));
    }
  }
  const double target_row_width =
      total / std::ceil(total / page_width);  // so that no row is nearly empty
  for (auto entry = entries.begin(), end = entry; entry != entries.end();
       top += legend_font * 1.35) {
    double row = measure_entry(*end++);
    while (end != entries.end() && row < target_row_width && row + measure_entry(*end) < page_width)
      row += measure_entry(*end++);
    for (double left = std::max(0.0, page_width - row) / 2; entry != end;
         left += measure_entry(*entry++)) {
      auto style = entry->style.substr(entry->style.find("with "));
      style = replace_all(style, " ps ", " ps 0.6*dot + 0.45*");  // tiny points would be too faint
      script.add("set key at screen X({:g}), Y({:g}) left top Left reverse samplen 1.2", left, top);
      script.add("plot [1:2] [1:2] NaN notitle, keyentry {} title {} noenhanced", style,
                 quote_lines({entry->label}));
    }
  }
  script.add("unset key; plot [1:2] [1:2] NaN; unset multiplot; unset label");
  return top + 4;
}

}  // namespace

double draw_page(const Figure& figure, Device device, Script& script) {
  const std::vector<Chart> charts = make_charts(figure);
  const Count columns = count_panel_columns(figure);
  const double font = choose_font_size(columns);
  const double default_aspect = columns > 1 ? 0.9 : charts.size() > 1 ? 0.38 : 0.58;
  double width = 0.75 * page_width / columns;
  const auto compute_panel_size = [&](const Chart& chart) -> Point {
    if (chart.aspect == 0)
      return {width, width * (figure.aspect > 0 ? figure.aspect : default_aspect)};
    const double max_width =
        chart.image_grid_width > 0 ? chart.image_grid_width : 480 / chart.aspect;
    return {std::min(width, max_width), std::min(width, max_width) * chart.aspect};
  };
  const auto lay_out_panel =
      [&](Count i) {  // a label that repeats its left neighbour's is left out
        const bool has_y_label =
            i % columns == 0 || charts[i].panel.y.label != charts[i - 1].panel.y.label;
        return PanelLayout{charts[i], has_y_label, compute_panel_size(charts[i]), font};
      };
  // Margins depend on the ticks, and ticks on the width between the margins. Two passes converge.
  arma::vec lefts(columns), rights(columns), tops(charts.size() / columns + 1);
  for (int pass = 0; pass < 2; ++pass) {
    for (Count i = 0; i < charts.size(); ++i) {
      const PanelLayout margins = lay_out_panel(i);
      lefts[i % columns] = std::max(lefts[i % columns], margins.left);
      rights[i % columns] = std::max(rights[i % columns], margins.right);
      if (pass > 0) tops[i / columns] = std::max(tops[i / columns], margins.top);
    }
    width = std::max(20.0, (page_width - 10 - arma::accu(lefts + rights)) / columns);
  }

  const auto title = wrap_text(figure.title, 58);
  script.add("set multiplot");
  if (device == Device::gif) reserve_gif_colours(charts, script);
  script.add("set label {} at screen 0.5, Y(20) center noenhanced font '{}Bold,20'",
             quote_lines(title), device == Device::gif ? "Sans:" : "sans-serif ");
  double bottom = std::max(8.0, 4 + title.size() * 20 * line_spacing);
  Point corner;
  for (Count i = 0; i < charts.size(); ++i) {
    if (i % columns == 0) corner = {4, bottom + tops[i / columns] + 2};
    const Point size = compute_panel_size(charts[i]);
    const double left = corner.x + lefts[i % columns] + (width - size.x) / 2;
    script.add("\nset margins screen X({:g}), screen X({:g}), screen Y({:g}), screen Y({:g})", left,
               left + size.x, corner.y + size.y, corner.y);
    draw_axes(lay_out_panel(i), script);
    plot_chart(charts[i], size, device, script);
    script.add("unset label; unset object; unset grid; unset tics; unset border; unset colorbox");
    corner.x += lefts[i % columns] + width + rights[i % columns];
    bottom = std::max(bottom, corner.y + size.y + lay_out_panel(i).bottom);
  }
  return std::ceil(draw_legend(charts, bottom + 4, script));
}

}  // namespace nn::plot
