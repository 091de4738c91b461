#include "common/plot/chart.hpp"
#include "tests/catch.hpp"
#include "tests/unit/plot/gallery.hpp"

using namespace nn::plot;

TEST_CASE("Ticks are round numbers, and fewer in a small panel") {
  CHECK(lay_out_x_ticks({}, {0, 100}, 600, 18).settings == "format '%g' 20");
  CHECK(lay_out_x_ticks({}, {0, 100}, 150, 18).settings == "format '%g' 50");
  CHECK(lay_out_y_ticks({}, {1e-12, 1, true}, 110, 18).settings == "format '10^{%T}' 1e5");
  CHECK(lay_out_y_ticks({}, {0.1, 2, true}, 400, 18).settings ==
        "format '%g' (0.1, 0.2, 0.5, 1, 2)");
}

TEST_CASE("A fitted scale holds its values and has at least two ticks") {
  nn::Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const bool log = trial % 2 == 1;
    const double first = std::pow(10, random.uniform(-30, 30)) * (trial % 4 == 0 ? -1 : 1);
    const double second = first + std::abs(first) * std::pow(10, random.uniform(-18, 6));
    const Scale scale = fit_scale({}, log, {first, none, second}, 0.05);
    const std::string ticks = lay_out_y_ticks({}, scale, random.uniform(50, 400), 18).settings;
    CAPTURE(first, second, log, ticks);
    REQUIRE(scale.normalize_value(first) > 0);
    REQUIRE(scale.normalize_value(second) < 1);
    if (ticks.ends_with(')')) {
      REQUIRE(ticks.find(',') != std::string::npos);
    } else {
      const double step = scale.transform_value(std::stod(ticks.substr(ticks.rfind(' '))));
      REQUIRE(std::floor(scale.transform_value(scale.high) / step + 1e-6) >
              std::ceil(scale.transform_value(scale.low) / step - 1e-6));
    }
  }
}

TEST_CASE("A histogram shows fractions of all its values, with both ends included") {
  const Figure figure{
      .panels = {
          {.marks = {Histogram{.values = {0, 0.1, 0.6, 1, 7}, .range = {0, 1}, .bins = 4}}}}};
  const auto bars = make_charts(figure)[0].series[0].samples;
  const Values fractions{0.4, 0, 0.2, 0.2};
  REQUIRE(bars.size() == 4);
  for (int bin = 0; bin < 4; ++bin) {
    CHECK(bars[bin].x == Approx(0.125 + bin / 4.0));
    CHECK(bars[bin].y == Approx(fractions[bin]));
  }
}

TEST_CASE("A histogram gives the fractions that lie outside its range or its axis") {
  const Histogram histogram{.values = {-9, -2, 0, 1, 3, 7, arma::datum::inf, none},
                            .range = {-1, 4}};
  const auto collect_notes = [&](Range axis) {
    std::string joined_labels;
    const Figure figure{.panels = {{.x = {.range = axis}, .marks = {histogram}}}};
    const Chart chart = make_charts(figure)[0];
    for (const Series& series : chart.series) joined_labels += series.label + "|";
    return joined_labels;
  };
  CHECK(collect_notes({}) == "|25% < −1|25% > 4|12.5% NaN|");
  CHECK(collect_notes({-5, 2}) == "|25% < −1|37.5% > 2|12.5% NaN|");
  CHECK(make_charts({.panels = {{.marks = {Histogram{.values = {1, 5}}}}}})[0].series.size() == 1);
}

TEST_CASE("A map over cell_centres has each value where it was computed") {
  const arma::fmat centres = cell_centres({0, 4}, {10, 30}, 4);
  const HeatMap map{.cells = arma::reshape(centres.row(0) + 100 * centres.row(1), 4, 4),
                    .x = {0, 4},
                    .y = {10, 30}};
  const Figure figure{.panels = {{.marks = {map}}}};
  const auto cells = make_charts(figure)[0].series[0].samples;
  REQUIRE(cells.size() == 16);
  for (const Sample& cell : cells) CHECK(cell.value == Approx(cell.x + 100 * cell.y));
}

TEST_CASE("An image of three square channels is drawn in colour") {
  // The top row is red and green, and the bottom row is blue and white.
  const arma::vec pixels{1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1};
  const Figure figure{.panels = {{.marks = {Images{.pixels = pixels}}}}};
  const Chart chart = make_charts(figure)[0];
  std::vector<double> colours;
  for (const Sample& cell : chart.series[0].samples) {
    if (!std::isnan(cell.value)) colours.push_back(cell.value);
  }
  CHECK(colours == std::vector<double>{127 << 14, 127 << 7, 127, (1 << 21) - 1});
  CHECK(chart.series[0].style.ends_with("with rgbalpha"));
}

TEST_CASE("A confusion matrix has the true classes downwards") {
  const Figure figure = confusion_figure(arma::umat{{5, 1}, {2, 7}}, {"cat", "dog"});
  const Chart chart = make_charts(figure)[0];
  const Sample cat_as_dog = chart.series[0].samples[1];
  CHECK(cat_as_dog.value == 1);
  CHECK(chart.x.normalize_value(cat_as_dog.x) == 0.75);
  CHECK(chart.y.normalize_value(cat_as_dog.y) == 0.75);
}

TEST_CASE("A label keeps its colour across panels, and appears once in the legend") {
  const Line a{.y = {1, 2}, .label = "a"};
  const Line b{.y = {2, 1}, .label = "b"};
  const Figure figure{.panels = {{.marks = {a}}, {.marks = {b, a}}}};
  const auto charts = make_charts(figure);
  CHECK(charts[1].series[1].colour == charts[0].series[0].colour);
  CHECK(charts[1].series[0].colour != charts[1].series[1].colour);
  Script script;
  draw_page(figure, Device::svg, script);
  CHECK(script.commands.find("title 'a'") == script.commands.rfind("title 'a'"));
  CHECK(script.commands.find("title 'a'") < script.commands.find("title 'b'"));
}

TEST_CASE("Panels stay on the page, and equal scales are equal") {
  for (const auto& [name, figure] : gallery::make_figures()) {
    INFO(name);
    Script script;
    const double height = draw_page(figure, Device::svg, script);
    std::size_t offset = 0;
    for (const Chart& chart : make_charts(figure)) {
      offset = script.commands.find("set margins", offset + 1);
      double left = 0, right = 0, bottom = 0, top = 0;
      const char* pattern =
          "set margins screen X(%lf), screen X(%lf), screen Y(%lf), screen Y(%lf)";
      REQUIRE(std::sscanf(&script.commands.at(offset), pattern, &left, &right, &bottom, &top) ==
              4);  // NOLINT
      CHECK((left > 0 && right < page_width && top > 0 && bottom < height));
      if (!chart.panel.equal_scale) continue;
      CHECK((right - left) / chart.x.span() ==
            Approx((bottom - top) / chart.y.span()).epsilon(1e-4));
    }
  }
}

TEST_CASE("Invalid marks are rejected") {
  const auto resolve_mark = [](const Mark& mark) { make_charts({.panels = {{.marks = {mark}}}}); };
  CHECK_THROWS_WITH(resolve_mark(Line{.x = {1, 2}, .y = {1, 2, 3}}),
                    "a mark has 3 y values, but another of its lists has 2");
  CHECK_THROWS_AS(resolve_mark(Contours{}), std::invalid_argument);
  CHECK_THROWS_AS(resolve_mark(Images{.pixels = arma::ones(10, 1)}), std::invalid_argument);
}
