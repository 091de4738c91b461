// Figures that between them use every mark.
#pragma once

#include "common/layers/random.hpp"
#include "common/program/seeds.hpp"

namespace gallery {

using namespace nn::plot;

inline Panel make_valley_panel(double rate, int steps = 30) {
  Line path{.label = "SGD", .colour = get_colour(nn::OptimizerKind::sgd), .dots = true};
  for (int step = 0; step <= steps; ++step) {
    path.x.push_back(-7 * std::pow(1 - rate / 10, step));
    path.y.push_back(2 * std::pow(1 - 2 * rate, step));
  }
  return {.title = "η = " + std::to_string(rate).substr(0, 4),
          .x = {.label = "x", .range = {-10, 10}},
          .y = {.label = "y", .range = {-4, 4}},
          .equal_scale = true,
          .marks = {Contours{.height = [](double x, double y) { return x * x / 20 + y * y; }}, path,
                    Arrow{.from = {-7, 2}, .to = {0, 0}, .label = "towards the minimum"},
                    Points{.x = {0},
                           .y = {0},
                           .label = "minimum",
                           .colour = black,
                           .shape = Shape::star,
                           .size = 2},
                    Text{.at = {-7, 2.5}, .text = "start (−7, 2)"}}};
}

inline Figure make_curves_figure() {
  nn::Random random(1);
  Panel loss{.title = "Training", .x = {.label = "step"}, .y = {.label = "loss", .log = true}};
  Panel bars{.title = "Validation",
             .x = {.ticks = named_ticks({"small rate", "usual rate", "100%"})},
             .y = {.label = "accuracy"}};
  double speed = 0;
  for (const auto kind : nn::all_optimizers) {
    speed += 0.01;
    std::vector<std::vector<double>> runs(3);
    for (auto& run : runs) {
      const double decay_rate = speed * random.uniform(0.9, 1.1);
      for (int step = 0; step < 200; ++step) run.push_back(2 * std::exp(-decay_rate * step));
    }
    loss.marks.emplace_back(
        nn::over_seeds(runs, {.label = nn::get_name(kind), .colour = get_colour(kind)}));
  }
  loss.marks.emplace_back(HorizontalLine{.y = 1e-3, .label = "goal"});
  loss.marks.emplace_back(VerticalLine{.x = 50});
  loss.marks.emplace_back(
      Line{.x = {0, 50, 100, 150, 200}, .y = {1, 3, none, 3, 1}, .dots = true, .dashed = true});
  bars.marks = {
      Bars{.y = {0.5, 0.9, 0.2}, .label = "SGD", .band = {{0.4, 0.85, 0.1}, {0.6, 0.95, 0.3}}},
      Bars{.y = {0.7, 0.95, none}, .label = "Adam"}};
  return {.title = "Seven optimizers, with their spread over seeds", .panels = {loss, bars}};
}

inline Figure make_histograms_figure() {
  nn::Random random(2);
  Figure figure{.title = "Activations by layer", .columns = 5};
  for (int i = 0; i < 10; ++i) {
    const arma::mat values = arma::tanh(random.normal_matrix<double>(500, 1) * (10 - i) / 4);
    figure.panels.push_back({.title = "layer " + std::to_string(i % 5 + 1),
                             .x = {.label = "activation"},
                             .y = {.label = i % 5 == 0 ? "share" : "", .range = {0, 0.35}},
                             .marks = {Histogram{.values = values, .range = {-1, 1}}}});
  }
  return figure;
}

inline Panel make_regions_panel(double tilt) {
  const Range range{-0.5, 1.5};
  const arma::fmat at = cell_centres(range, range, 60);
  const arma::fmat score = arma::tanh(8 * (at.row(0) - 0.5F) % (tilt - at.row(1)));
  return {.title = "decision regions",
          .x = {.label = "x₁"},
          .y = {.label = "x₂"},
          .equal_scale = true,
          .marks = {HeatMap{.cells = arma::reshape(score, 60, 60),
                            .x = range,
                            .y = range,
                            .scale = {.palette = Palette::regions, .range = {-1, 1}}},
                    ClassPoints{.x = {0, 0, 1, 1},
                                .y = {0, 1, 0, 1},
                                .classes = {0, 1, 1, 0},
                                .names = {"XOR = 0", "XOR = 1"},
                                .size = 2}}};
}

inline Figure make_maps_figure() {
  const Panel search{.title = "random search",
                     .x = {.label = "η", .log = true},
                     .y = {.label = "λ", .log = true},
                     .marks = {ValuePoints{.x = {1e-4, 1e-3, 0.02, 1},
                                           .y = {1e-8, 1e-3, 1e-5, 1e-6},
                                           .values = {0.2, 0.6, 0.9, none},
                                           .scale = {.label = "accuracy"}}}};
  const Panel steps{.title = "steps needed",
                    .x = {.label = "η"},
                    .y = {.label = "α"},
                    .marks = {HeatMap{.cells = arma::mat{{700, 75, none}, {146, 23, 40}},
                                      .x = {0, 1.5},
                                      .y = {0, 1},
                                      .scale = {.label = "steps", .log = true},
                                      .numbers = "{:.0f}"}}};
  const Panel row{.title = "one row",
                  .marks = {HeatMap{.cells = arma::mat{-1, 0, 2},
                                    .scale = {.label = "weight", .palette = Palette::diverging}}}};
  return {.panels = {make_regions_panel(0.5), search, steps, row}};
}

inline Figure make_images_figure() {
  arma::mat letters(28 * 28, 10, arma::fill::zeros);  // an F, so that a flip shows
  for (int k = 0; k < 16; ++k) {
    for (const int pixel : {(6 + k) * 28 + 8, 6 * 28 + 8 + k, 13 * 28 + 8 + k / 2})
      letters.row(pixel).fill(1);
  }
  const arma::mat weights = nn::Random(3).normal_matrix<double>(28 * 28, 10) + 6 * letters;
  return {.panels =
              {{.title = "mistakes",
                .marks = {Images{.pixels = letters,
                                 .captions = std::vector<std::string>(10, "4 as 9 (99%)")}}},
               {.title = "weights",
                .marks = {Images{.pixels = weights, .columns = 10, .palette = Palette::diverging}}},
               {.title = "colour",
                .marks = {Images{.pixels = arma::join_cols(letters, 0.5 * letters, 1 - letters)}}}},
          .columns = 1};
}

inline Figure make_confusion_figure() {
  const arma::mat counts =
      arma::floor(arma::pow(nn::Random(4).uniform_matrix<double>(10, 10), 5) * 40) +
      950 * arma::eye(10, 10);
  return confusion_figure(counts, {"T-shirt/top", "Trouser", "Pullover", "Dress", "Coat", "Sandal",
                                   "Shirt", "Sneaker", "Bag", "Ankle boot"});
}

inline std::vector<std::pair<std::string, Figure>> make_figures() {
  return {{"valley", {.title = "The valley", .panels = {make_valley_panel(0.9)}}},
          {"rates",
           {.panels = {make_valley_panel(0.1), make_valley_panel(0.5), make_valley_panel(0.95),
                       make_valley_panel(3, 500)}}},
          {"curves", make_curves_figure()},
          {"histograms", make_histograms_figure()},
          {"maps", make_maps_figure()},
          {"pictures", make_images_figure()},
          {"confusion", make_confusion_figure()}};
}

}  // namespace gallery
