#include "common/plot/draw.hpp"

#include "common/plot/chart.hpp"
#include "common/system/files.hpp"

namespace nn::plot {

namespace {

namespace fs = std::filesystem;

fs::path append_extension(fs::path stem, const std::string& extension) { return stem += extension; }

// Returns the image, in which all frames have the same height. The script is saved first, so that
// it can be inspected if gnuplot fails. When a user runs it, it writes the image file itself.
std::string render_frames(const std::vector<Figure>& frames, Device device,
                          const std::string& terminal, const fs::path& stem) {
  const bool is_gif = device == Device::gif;
  Script script;
  script.add("unset key; unset tics; unset border; unset colorbox; set clip two; set minussign");
  script.add("set style textbox opaque fc 'white' noborder");
  script.add("shape(k) = int(word('7 5 9 13 2 3 6', k))");
  double height = 0;
  for (const Figure& figure : frames) height = std::max(height, draw_page(figure, device, script));
  // Without the ./ a name that starts with | would be run as a command.
  const auto file = quote_lines({"./" + stem.filename().string() + (is_gif ? ".gif" : ".svg")});
  script.preamble += format_text(
      "unset table; set terminal {0} size {1}, {2} enhanced background '#ffffff'\n"
      "dot = {3}; tic_lift = {4}  # in units that depend on the terminal\n"
      "X(pixels) = pixels / {1:.1f}; Y(pixels) = 1 - pixels / {2:.1f}  # from the top left\n"
      "if (!exists('piped')) {{ set output {5} }}\n",
      terminal, page_width, height, is_gif ? 1.3 : 0.6, is_gif ? 0.1 : 0.45, file);
  const std::string text = script.serialize();
  write_atomically(append_extension(stem, ".gp"), text);
  return run_gnuplot(text, is_gif ? ";" : "</svg>");
}

}  // namespace

void save_svg(const Figure& figure, const fs::path& stem) {
  std::string svg =
      render_frames({figure}, Device::svg, "svg dynamic rounded font 'sans-serif,19'", stem);
  // gnuplot's titles would be tooltips that say "gnuplot_plot_1".
  svg = replace_all(replace_all(svg, "<title>", "<desc>"), "</title>", "</desc>");
  const auto needs_smoothing = [](const Chart& chart) {
    return chart.colours.palette == Palette::regions;
  };
  const auto* pixelated_tag =
      "<image image-rendering='optimizeSpeed' style='image-rendering:pixelated' ";
  if (std::ranges::none_of(make_charts(figure), needs_smoothing))
    svg = replace_all(svg, "<image ", pixelated_tag);
  write_atomically(append_extension(stem, ".svg"), replace_all(svg, "\t", ""));
}

void save_gif(const std::vector<Figure>& frames, double seconds_per_frame, const fs::path& stem) {
  if (frames.empty()) return;
  std::vector<Figure> padded_frames = frames;
  padded_frames.insert(padded_frames.end(), 6, frames.back());
  const auto terminal = format_text("gif animate optimize delay {} font 'Sans,19' fontscale 0.72",
                                    std::max(2L, std::lround(100 * seconds_per_frame)));
  write_atomically(append_extension(stem, ".gif"),
                   render_frames(padded_frames, Device::gif, terminal, stem));
}

void save_data(const Figure& figure, const fs::path& stem) {
  const auto format_cell = [](double x) { return std::isnan(x) ? "," : format_text(",{:.8g}", x); };
  constexpr std::array kinds{"line",  "contour", "reference", "point",  "bar",
                             "arrow", "text",    "cell",      "outside"};
  std::string csv = "panel,title,mark,kind,label,x,y,low,high,value\n";
  for (Count panel = 1; const Chart& chart : make_charts(figure)) {
    for (Count mark = 1; const Series& series : chart.series) {
      auto row_prefix =
          format_csv_line({std::to_string(panel), chart.panel.title, std::to_string(mark++),
                           kinds.at(static_cast<Count>(series.kind)), series.label});
      row_prefix.pop_back();
      for (const auto& [x, y, low, high, value] : series.samples) {
        if (chart.image_grid_width > 0 && series.kind == SeriesKind::cell && std::isnan(value))
          continue;
        csv += row_prefix + format_cell(x) + format_cell(y) + format_cell(low) + format_cell(high) +
               format_cell(value) + '\n';
      }
    }
    ++panel;
  }
  write_atomically(append_extension(stem, ".data.csv"), csv);
}

std::string render_as_text(const Figure& figure) {
  const auto charts = make_charts(figure);
  Script script;
  script.add("unset table; set terminal dumb noenhanced size 79, 26; set tics nomirror scale 0");
  script.add("set key below Left reverse; set border 3; set tmargin 3; set clip two");
  script.add("shape(k) = 'o#^%x*O'[k:k]; dot = 1");
  for (const Chart& chart : std::span(charts).first(std::min<Count>(3, charts.size()))) {
    const auto& [title, x, y, equal_scale, marks] = chart.panel;
    script.add("unset label; unset colorbox; set title {}; set xlabel {}", quote_lines({title}),
               quote_lines({x.label}));
    script.add("set label {} at screen 0.02, graph 1 offset 0, 1", quote_lines({y.label}));
    script.add("set xtics {}", lay_out_x_ticks(x, chart.x, 660, 18).settings);
    script.add("set ytics {}", lay_out_y_ticks(y, chart.y, 250, 18).settings);
    script.add("set format '{}'", chart.image_grid_width > 0 ? "" : "%g");
    plot_chart(chart, {400, 400}, Device::terminal, script);
  }
  const auto truncation_note = format_text("\nThe SVG file has all {} panels.", charts.size());
  const auto panels =
      charts.empty() ? "" : replace_all(run_gnuplot(script.serialize(), ""), "\f", "\n");
  return sanitize_line(figure.title) + panels + (charts.size() > 3 ? truncation_note : "");
}

}  // namespace nn::plot
