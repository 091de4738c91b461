// The figures of section 9.1. `x` has one corner in each column, and `y` has their classes.
#pragma once

#include <map>
#include <numbers>

#include "ch09_neural_net/prediction_panel.hpp"
#include "common/format.hpp"
#include "common/program/runs.hpp"

namespace figures {

using namespace nn::plot;

// An axis for the integers from 0 to `maximum`, which is at most 2.
inline Axis make_integer_axis(const std::string& label, double maximum) {
  return {.label = label, .range = {-0.5, maximum + 0.5}, .ticks = {{0, "0"}, {1, "1"}, {2, "2"}}};
}

inline ClassPoints make_corner_points(const arma::fmat& x, const arma::fmat& y) {
  return {.x = x.row(0), .y = x.row(1), .classes = y, .names = {"XOR is 0", "XOR is 1"}, .size = 2};
}

// The corners as inputs, as the features OR and AND (`gates`), and as ReLU features (`h`).
inline Figure plot_feature_spaces(const arma::fmat& x, const arma::fmat& gates, const arma::fmat& h,
                                  const arma::fmat& y) {
  const Line gate_boundary{.x = {0, 2}, .y = {-0.5, 1.5}, .label = "output = ½", .colour = black};
  const Line relu_boundary{
      .x = {-0.5, 2.5}, .y = {-0.5, 1}, .label = "output = ½", .colour = black};
  const Panel input_panel{.title = "inputs",
                          .x = make_integer_axis("x₁", 1),
                          .y = make_integer_axis("x₂", 1),
                          .marks = {make_corner_points(x, y)}};
  const Panel gate_panel{.title = "OR and AND",
                         .x = make_integer_axis("OR", 1),
                         .y = make_integer_axis("AND", 1),
                         .marks = {make_corner_points(gates, y), gate_boundary}};
  const Panel relu_panel{.title = "ReLU features",
                         .x = make_integer_axis("h₁", 2),
                         .y = make_integer_axis("h₂", 1),
                         .marks = {make_corner_points(h, y), relu_boundary}};
  return {.title = "The same four points, in three representations",
          .panels = {input_panel, gate_panel, relu_panel},
          .aspect = 1};
}

// `network` has had `step` updates, and losses[step] is its loss.
inline Figure plot_training_frame(const nn::Network<float>& network, const arma::fmat& x,
                                  const arma::fmat& y, const std::vector<double>& losses,
                                  nn::Count step) {
  Panel prediction_panel =
      make_prediction_panel("the network's answers", network, make_integer_axis("", 1));
  prediction_panel.marks.push_back(make_decision_boundary(network));
  prediction_panel.marks.push_back(make_corner_points(x, y));
  const Panel loss_panel{
      .title = "its loss",
      .x = {.label = "step", .log = true},
      .y = {.label = "loss", .range = {0, none}},
      .marks = {HorizontalLine{.y = std::numbers::ln2, .label = "the best line: ln 2"},
                Line{.y = losses, .colour = green},
                Points{.x = {step + 1.0}, .y = {losses[step]}, .colour = black, .size = 1.5}}};
  return {.title = nn::format_text("Step {}", step + 1),
          .panels = {prediction_panel, loss_panel},
          .aspect = 1};
}

inline Figure plot_success_rates(const std::vector<nn::Count>& widths,
                                 const arma::vec& success_rates) {
  Panel panel{.x = {.label = "hidden neurons"},
              .y = {.label = "runs that succeed (%)", .range = {0, 100}},
              .marks = {Bars{.y = 100 * success_rates}}};
  for (nn::Count i = 0; i < widths.size(); ++i) {
    panel.x.ticks.push_back({1.0 * i, std::to_string(widths[i])});
  }
  return {.title = "How often training solves XOR", .panels = {panel}, .aspect = 0.4};
}

// A panel for each network, with its probability beside each corner. No decision boundary is
// drawn, because a failed network can predict 0.5 over a whole region.
inline Figure plot_outcomes(const std::map<nn::Count, nn::Network<float>>& examples,
                            const arma::fmat& x, const arma::fmat& y) {
  Figure figure{.title = "Where two hidden neurons can end"};
  for (const auto& [correct_count, network] : examples) {
    Panel panel = make_prediction_panel(nn::format_text("{} of 4 right", correct_count), network,
                                        make_integer_axis("", 1));
    panel.marks.push_back(make_corner_points(x, y));
    const arma::fmat probabilities = 1 / (1 + arma::exp(-nn::predict(network, x)));
    for (nn::Count i = 0; i < x.n_cols; ++i) {
      const Point position{x(0, i), 1.6 * x(1, i) - 0.3};  // 0.3 below or above the square
      panel.marks.push_back(
          Text{position, nn::fixed(probabilities(i), 2).text, black, Align::centre});
    }
    figure.panels.push_back(panel);
  }
  return figure;
}

}  // namespace figures
