#pragma once

#include "common/program/runs.hpp"

namespace figures {

namespace plot = nn::plot;

inline plot::Line make_epoch_curve(const nn::Runs& runs, const std::string& metric,
                                   const std::string& label, plot::Colour colour) {
  return runs.curve(metric, {.x = runs.curve("epoch").y, .label = label, .colour = colour});
}

inline plot::Panel make_accuracy_panel(const nn::Runs& runs) {
  return {
      .title = "λ = " + runs.name,
      .x = {.label = "epoch"},
      .y = {.label = "accuracy", .range = {0.4, 1.02}},
      .marks = {make_epoch_curve(runs, "training accuracy", "training images", plot::orange),
                make_epoch_curve(runs, "validation accuracy", "validation images", plot::blue)}};
}

inline plot::Figure plot_accuracy_curves(const nn::Runs& plain, const nn::Runs& decayed) {
  return {.title = "Without and with weight decay",
          .panels = {make_accuracy_panel(plain), make_accuracy_panel(decayed)}};
}

inline plot::Figure plot_norm_curves(const nn::Runs& plain, const nn::Runs& decayed) {
  plot::Figure figure{.title = "Decay keeps the weights small"};
  for (const std::string metric : {"norm", "validation loss"}) {
    figure.panels.push_back(
        {.x = {.label = "epoch"},
         .y = {.label = metric},
         .marks = {make_epoch_curve(plain, metric, "λ = 0", plot::vermilion),
                   make_epoch_curve(decayed, metric, "λ = " + decayed.name, plot::green)}});
  }
  return figure;
}

inline plot::Figure plot_sweep(const std::vector<nn::Runs>& results) {
  std::vector<std::string> names;
  plot::Line training{.label = "training images", .colour = plot::orange};
  for (const nn::Runs& runs : results) {
    training.x.push_back(names.size());
    names.push_back(runs.name);
  }
  const plot::Line validation{.x = training.x, .label = "validation images", .colour = plot::blue};
  const plot::Panel panel{
      .x = {.label = "λ", .range = {-0.2, names.size() - 0.8}, .ticks = plot::named_ticks(names)},
      .y = {.label = "final accuracy", .range = {0, 1.02}},
      .marks = {nn::across(results, "training accuracy", training),
                nn::across(results, "validation accuracy", validation)}};
  return {.title = "The smallest gap is not the best network", .panels = {panel}};
}

}  // namespace figures
