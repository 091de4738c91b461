#pragma once

#include "common/program/runs.hpp"

namespace figures {

namespace plot = nn::plot;

struct DepthSweep {
  std::string name;
  std::vector<nn::Runs> runs{};  // one element for each block count
};

inline plot::Figure plot_accuracy_by_depth(const std::vector<nn::Count>& block_counts,
                                           const std::vector<DepthSweep>& sweeps) {
  const std::string metric = "training accuracy";
  const std::vector<double> x(block_counts.begin(), block_counts.end());
  plot::Panel panel{.x = {.label = "blocks of two layers"},
                    .y = {.label = metric, .range = {plot::none, 1}}};
  for (const auto& [name, runs] : sweeps) {
    panel.marks.push_back(nn::across(runs, metric, {.x = x, .label = name}));
  }
  return {.title = "Each network, at its best learning rate", .panels = {panel}, .aspect = 0.5};
}

}  // namespace figures
