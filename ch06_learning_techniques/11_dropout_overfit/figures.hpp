#pragma once

#include "common/program/runs.hpp"

namespace figures {

namespace plot = nn::plot;

inline plot::Figure plot_accuracy_curves(const std::vector<nn::Runs>& results) {
  plot::Figure figure{.title = "Accuracy under each remedy", .aspect = 1};
  for (const std::string metric : {"validation accuracy", "training accuracy"}) {
    plot::Panel panel{.x = {.label = "epoch"}, .y = {.label = metric}};
    for (const nn::Runs& runs : results) {
      panel.marks.emplace_back(runs.curve(metric, {.x = runs.curve("epoch").y}));
    }
    figure.panels.push_back(panel);
  }
  return figure;
}

}  // namespace figures
