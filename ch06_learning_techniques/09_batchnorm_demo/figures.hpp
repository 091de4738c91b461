#pragma once

#include "common/program/runs.hpp"

namespace figures {

namespace plot = nn::plot;

// `normalised` and `plain` have one element for each of `values`.
inline plot::Figure plot_sweep(const std::string& x_label, const std::vector<double>& values,
                               const std::vector<nn::Runs>& normalised,
                               const std::vector<nn::Runs>& plain) {
  const std::string metric = "validation accuracy";
  plot::Points diverged{
      .label = "diverged", .colour = plot::vermilion, .shape = plot::Shape::cross};
  for (nn::Count i = 0; i < values.size(); ++i) {
    if (plain[i].last(metric).diverged == 0) continue;
    diverged.x.push_back(values[i]);
    diverged.y.push_back(0.03);
  }
  const plot::Panel panel{
      .x = {.label = x_label, .log = true},
      .y = {.label = metric, .range = {0, 1}},
      .marks = {
          nn::across(normalised, metric,
                     {.x = values, .label = "with batch norm", .colour = plot::blue}),
          nn::across(plain, metric, {.x = values, .label = "without", .colour = plot::vermilion}),
          diverged}};
  return {.panels = {panel}, .aspect = 0.5};
}

// The name of each argument is its learning rate.
inline plot::Figure plot_loss_curves(const nn::Runs& normalised, const nn::Runs& plain) {
  const std::string metric = "training loss";
  const plot::Panel panel{
      .x = {.label = "epoch"},
      .y = {.label = metric, .range = {0, plot::none}},
      .marks = {normalised.curve(metric, {.label = "with batch norm, η = " + normalised.name,
                                          .colour = plot::blue,
                                          .dots = true}),
                plain.curve(metric, {.label = "without, η = " + plain.name,
                                     .colour = plot::vermilion,
                                     .dots = true})}};
  return {.title = "Each network, at its best learning rate", .panels = {panel}, .aspect = 0.5};
}

}  // namespace figures
