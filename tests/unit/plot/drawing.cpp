#include <sys/resource.h>

#include <csignal>
#include <sstream>

#include "common/plot/draw.hpp"
#include "common/plot/gnuplot.hpp"
#include "common/system/process.hpp"
#include "common/system/text.hpp"
#include "tests/catch.hpp"
#include "tests/scratch.hpp"
#include "tests/unit/plot/gallery.hpp"

using namespace nn::plot;
using Catch::Matchers::ContainsSubstring;

namespace {

std::size_t count_occurrences(const std::string& text, const std::string& substring) {
  return (text.size() - nn::replace_all(text, substring, "").size()) / substring.size();
}

}  // namespace

TEST_CASE("Every mark gives a small SVG on white, and its script draws it again") {
  const Scratch scratch;
  for (const auto& [name, figure] : gallery::make_figures()) {
    INFO(name);
    save_svg(figure, scratch.path / name);
    const std::string svg = scratch.read(name + ".svg");
    CHECK(svg.size() < 150'000);
    CHECK(count_occurrences(svg, "fill=\"#ffffff\"/>") == 1);
    CHECK(count_occurrences(svg, "<g ") + count_occurrences(svg, "<g>") ==
          count_occurrences(svg, "</g>"));

    std::filesystem::remove(scratch.path / (name + ".svg"));
    CHECK(nn::run_process({.arguments = {"gnuplot", name + ".gp"}, .directory = scratch.path})
              .status == 0);
    CHECK(count_occurrences(scratch.read(name + ".svg"), "<text") ==
          count_occurrences(svg, "<text"));
    CHECK(count_occurrences(render_as_text(figure), "\n") > 10);
  }
}

TEST_CASE("The contour of x² + y² = 4 is a circle of radius 2") {
  const Scratch scratch;
  const Contours circle{.height = [](double x, double y) { return x * x + y * y; }, .levels = {4}};
  save_svg({.panels = {{.x = {.range = {-3, 3}}, .y = {.range = {-3, 4}}, .marks = {circle}}}},
           scratch.path / "c");
  const std::string script = scratch.read("c.gp");
  const auto start = script.find("set table ") + 10;
  const std::string lines = script.substr(start, script.find(';', start) - start);
  std::istringstream table(run_gnuplot(
      script.substr(0, script.find("set terminal")) + "set print '-'; print " + lines + "\n", ""));
  double length = 0;
  std::optional<Point> previous_point;
  for (std::string line; std::getline(table, line);) {
    Point point;
    const bool found = static_cast<bool>(std::istringstream(line) >> point.x >> point.y);
    if (found) CHECK(std::hypot(point.x, point.y) == Approx(2).margin(2e-3));
    if (found && previous_point)
      length += std::hypot(point.x - previous_point->x, point.y - previous_point->y);
    previous_point = found ? std::optional(point) : std::nullopt;
  }
  CHECK(length == Approx(4 * arma::datum::pi).epsilon(1e-3));
}

TEST_CASE("A legend is in reading order, and takes no more rows than it needs") {
  const Scratch scratch;
  const auto [labels, rows] = GENERATE(table<std::vector<std::string>, std::vector<int>>(
      {{{"a", "the longest label by a long way", "b"}, {0, 0, 0}},
       {{"first", "SGD", "Momentum", "AdaGrad", "RMSProp", "Adam"}, {0, 0, 0, 0, 1, 1}}}));
  Panel panel;
  for (const auto& label : labels) panel.marks.emplace_back(Line{.y = {1, 2}, .label = label});
  save_svg({.panels = {panel}}, scratch.path / "key");
  const std::string svg = scratch.read("key.svg");
  Point previous_point;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    INFO(labels[i]);
    Point point;
    char comma = 0;
    const auto index = svg.rfind("translate(", svg.find(">" + labels[i] + "</t"));
    std::istringstream(svg.substr(index + 10, 20)) >> point.x >> comma >> point.y;
    const bool new_row = i == 0 || rows[i] > rows[i - 1];
    CHECK((new_row ? point.y > previous_point.y
                   : point.y == previous_point.y && point.x > previous_point.x));
    previous_point = point;
  }
}

TEST_CASE("Text rendering draws contours as dots, and each arrow with its own character") {
  Panel panel{.x = {.range = {-3, 3}}, .y = {.range = {-3, 3}}};
  CHECK(count_occurrences(render_as_text({.panels = {panel}}), ".") == 0);
  panel.marks = {Arrow{{0, 0}, {2, 0}}, Arrow{{0, 1}, {2, 1}},
                 Contours{[](double x, double y) { return x * x + y * y; }, {6}}};
  const std::string text = render_as_text({.panels = {panel}});
  CHECK(count_occurrences(text, ".") > 50);
  CHECK_THAT(text, ContainsSubstring("**********") && ContainsSubstring("##########"));
}

TEST_CASE(
    "The fraction outside a histogram's range is in its SVG, its text rendering and its data") {
  const Scratch scratch;
  const Figure figure{.panels = {{.marks = {Histogram{.values = {0, 1, 1, 7}, .range = {0, 2}}}}}};
  save_svg(figure, scratch.path / "h");
  save_data(figure, scratch.path / "h");
  CHECK_THAT(scratch.read("h.svg"), ContainsSubstring("25% > 2"));
  CHECK_THAT(render_as_text(figure), ContainsSubstring("25% > 2"));
  CHECK_THAT(scratch.read("h.data.csv"), ContainsSubstring("outside,25% > 2,,,,,0.25\n"));
}

TEST_CASE("gnuplot's settings in the environment do not change a figure") {
  const Scratch scratch;
  const Figure figure{.title = "고양이 η", .panels = {gallery::make_valley_panel(0.9)}};
  save_svg(figure, scratch.path / "plain");
  const std::string text = render_as_text(figure);
  const auto [name, value] =
      GENERATE(table<const char*, const char*>({{"GNUTERM", "qt"},
                                                {"GNUTERM", "svg size 9,9"},
                                                {"GNUPLOT_LIB", "/nowhere"},
                                                {"GNUPLOT_DEFAULT_GDFONT", "none"},
                                                {"LC_ALL", "C"}}));
  setenv(name, value, 1);
  CHECK_NOTHROW(save_svg(figure, scratch.path / "other"));
  CHECK(render_as_text(figure) == text);
  unsetenv(name);
  CHECK(scratch.read("other.svg") == scratch.read("plain.svg"));
}

TEST_CASE("Special characters are escaped in every element of a figure") {
  const std::string name = GENERATE(
      as<std::string>{}, "고양이 η", "it's", "''", "`date`", "a'`date`'", "\"`date`\"", "\\'`date`",
      "a_b^{c}", "<cat", "|cat", "=1+1", "50%s", "@name #1; x", "C:\\new\\", "R&D", "$data0");
  INFO(name);
  const Scratch scratch;
  const Axis axis{.label = name, .ticks = {{-1, name}}};
  const Figure figure{.title = name,
                      .panels = {{.title = name,
                                  .x = axis,
                                  .y = axis,
                                  .marks = {Line{.x = {-2, 0}, .y = {-2, 0}, .label = name},
                                            Text{.at = {-1, -1}, .text = name}}}}};
  save_svg(figure, scratch.path / "|names");
  const auto escaped = nn::replace_all(nn::replace_all(name, "&", "&amp;"), "<", "&lt;");
  CHECK(count_occurrences(scratch.read("|names.svg"), ">" + escaped + "</t") ==
        8);  // text or tspan
  CHECK_THAT(render_as_text(figure), ContainsSubstring("* " + name));
}

TEST_CASE("Newlines, invalid bytes and XML syntax leave an SVG well formed") {
  const Scratch scratch;
  save_svg({.title = "one\nquit\x01 \xff &#x0; ]]>", .panels = {{}}}, scratch.path / "odd");
  const std::string svg = scratch.read("odd.svg");
  CHECK_THAT(svg, ContainsSubstring(">one</") && ContainsSubstring(">quit \uFFFD &amp;"));
  CHECK_THAT(svg, !ContainsSubstring("&#x0") && !ContainsSubstring("]]>"));
}

TEST_CASE("Empty, non-finite and extreme values can be drawn") {
  const double infinity = arma::datum::inf;
  const Scratch scratch;
  const bool log = GENERATE(false, true);
  for (const Values& values :
       {Values{}, Values{3}, Values{0, 0}, Values{none, none}, Values{-1, -2}, Values{1, 1 + 1e-15},
        Values{1e-320, 1e308, -1e308, infinity, 1}}) {
    CAPTURE(values, log);
    const Axis axis{.log = log};
    const ColourScale scale{.label = "heat", .log = log};
    const Line line{.x = values, .y = values, .dots = true, .band = {values, values}};
    const Figure figure{
        .panels = {
            {.x = axis, .y = axis, .marks = {line}},
            {.x = {.range = {1, 2}, .log = log},
             .y = {.range = {1, 2}, .log = log},
             .marks = {line}},
            {.equal_scale = true, .marks = {line, Arrow{.to = {none, infinity}}}},
            {.y = axis, .marks = {Bars{.y = values}, HorizontalLine{.y = none}}},
            {.marks = {Histogram{.values = values}}},
            {.marks = {ValuePoints{values, values, values, scale}}},
            {.marks = {HeatMap{.cells = arma::vec(values), .scale = scale, .numbers = "{:.2g}"}}},
            {.marks = {Images{.pixels = arma::vec(values), .width = 1}}}}};
    save_svg(figure, scratch.path / "extreme");
    CHECK_THAT(scratch.read("extreme.svg"), !ContainsSubstring("nan"));
    CHECK_NOTHROW(render_as_text(figure));
  }
}

TEST_CASE("The data file has a row for each point") {
  const Scratch scratch;
  const Line line{.y = {-0.5, none}, .label = "=a,b", .band = {{-1, 0}, {0, 1}}};
  save_data({.panels = {{.title = "η", .marks = {line}}}}, scratch.path / "line");
  CHECK(scratch.read("line.data.csv") ==
        "panel,title,mark,kind,label,x,y,low,high,value\n"
        "1,η,1,line,\"'=a,b\",1,-0.5,-1,0,\n"
        "1,η,1,line,\"'=a,b\",2,,0,1,\n");
}

TEST_CASE("An animation is a GIF with an image for each frame") {
  const Scratch scratch;
  std::vector<Figure> frames;
  frames.reserve(10);
  for (int step = 0; step < 10; ++step)
    frames.push_back({.panels = {gallery::make_valley_panel(0.9, step)}});
  save_gif(frames, 0.25, scratch.path / "descent");
  const std::string gif = scratch.read("descent.gif");
  CHECK(gif.starts_with("GIF89a"));
  CHECK(gif.size() < 50'000);
  CHECK(count_occurrences(gif, "\x21\xf9\x04") >= 10);  // the header of a frame
}

#if __has_include(<gnuplot-iostream.h>)  // without it, a script never passes through a file
TEST_CASE("A full disk is an error, not a truncated script") {
  rlimit original{};
  getrlimit(RLIMIT_FSIZE, &original);
  const rlimit reduced_limit{10, original.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  std::string message;
  setrlimit(RLIMIT_FSIZE, &reduced_limit);
  try {
    Script().serialize();
  } catch (const std::exception& error) {
    message = error.what();
  }
  setrlimit(RLIMIT_FSIZE, &original);
  CHECK_THAT(message, ContainsSubstring("is the disk full?"));
}
#endif
