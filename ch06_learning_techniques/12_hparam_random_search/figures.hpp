#pragma once

#include "common/format.hpp"
#include "common/program/runs.hpp"

namespace figures {

namespace plot = nn::plot;

struct TrialPoint {
  double learning_rate;
  double weight_decay;
  double accuracy;  // NaN if the run diverged
};

inline plot::Figure plot_rounds(const std::vector<TrialPoint>& first_round,
                                const std::vector<TrialPoint>& second_round, double baseline_rate,
                                double baseline_accuracy) {
  const plot::Axis y_axis{.label = "validation accuracy", .range = {0, 1}};
  const plot::HorizontalLine baseline{baseline_accuracy, nn::format_text("η = {}", baseline_rate)};
  plot::Panel by_rate{
      .x = {.label = "learning rate η", .log = true}, .y = y_axis, .marks = {baseline}};
  plot::Panel by_decay{
      .x = {.label = "weight decay λ", .log = true}, .y = y_axis, .marks = {baseline}};

  const auto add_round = [&](const std::vector<TrialPoint>& trials, const plot::Points& style) {
    plot::Points rate_points = style;
    plot::Points decay_points = style;
    for (const TrialPoint& trial : trials) {
      rate_points.x.push_back(trial.learning_rate);
      rate_points.y.push_back(trial.accuracy);
      decay_points.x.push_back(trial.weight_decay);
      decay_points.y.push_back(trial.accuracy);
    }
    by_rate.marks.push_back(rate_points);
    by_decay.marks.push_back(decay_points);
  };
  add_round(first_round, {.label = "first round", .colour = plot::orange});
  add_round(second_round,
            {.label = "second round", .colour = plot::blue, .shape = plot::Shape::triangle});
  return {.title = "The search finds a good rate; the decay hardly matters",
          .panels = {by_rate, by_decay}};
}

inline plot::Figure plot_loss_curves(const nn::History& winner, const nn::History& baseline) {
  const plot::Panel panel{
      .x = {.label = "step"},
      .y = {.label = "batch loss"},
      .marks = {plot::Line{.y = baseline.losses, .label = "a guess", .colour = plot::grey},
                plot::Line{.y = winner.losses, .label = "the winner", .colour = plot::blue}}};
  return {.title = "The same network, with a guessed and a searched rate", .panels = {panel}};
}

}  // namespace figures
