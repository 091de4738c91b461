// The figures of section 9.4.
#pragma once

#include "common/format.hpp"
#include "common/plot/figure.hpp"

namespace figures {

using namespace nn::plot;

inline Panel make_sawtooth_panel(nn::Count depth, const Line& sawtooth) {
  return {.title = nn::format_text("depth {}", depth),
          .x = {.label = "x", .range = {0, 1}},
          .y = {.label = "ŷ", .range = {-0.1, 1.1}},
          .marks = {sawtooth}};
}

struct Sawtooth {
  nn::Count depth;
  arma::fmat outputs;
  nn::Count piece_count;
  nn::Count deep_parameter_count;
  nn::Count wide_parameter_count;
};

// A panel for each sawtooth up to depth 3, and one with the parameter counts of all of them.
inline Figure plot_sawteeth(const arma::fmat& x, const std::vector<Sawtooth>& sawteeth) {
  Figure figure{.title = "Each layer of two neurons doubles the pieces", .aspect = 0.6};
  Line deep{.label = "deep network", .colour = blue, .dots = true};
  Line wide{.label = "one wide layer", .colour = vermilion, .dots = true};
  for (const Sawtooth& sawtooth : sawteeth) {
    if (sawtooth.depth <= 3) {
      figure.panels.push_back(make_sawtooth_panel(sawtooth.depth, {.x = x, .y = sawtooth.outputs}));
    }
    deep.x.push_back(sawtooth.piece_count);
    deep.y.push_back(sawtooth.deep_parameter_count);
    wide.x.push_back(sawtooth.piece_count);
    wide.y.push_back(sawtooth.wide_parameter_count);
  }
  figure.panels.push_back(
      {.title = "the cost", .x = {"pieces"}, .y = {"parameters"}, .marks = {wide, deep}});
  return figure;
}

// The target `y` and a trained network's `outputs`, which are empty if every run diverged.
inline Panel make_fit_panel(nn::Count depth, const Values& x, const Values& y,
                            const Values& outputs) {
  Panel panel =
      make_sawtooth_panel(depth, {.x = x, .y = y, .label = "target", .colour = grey, .width = 1});
  if (!outputs.empty()) {
    panel.marks.push_back(
        Line{.x = x, .y = outputs, .label = "trained network", .colour = vermilion});
  }
  return panel;
}

}  // namespace figures
