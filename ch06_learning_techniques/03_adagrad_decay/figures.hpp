// The figures of section 6.3.
#pragma once

#include "ch06_learning_techniques/valley_figures.hpp"
#include "common/program/runs.hpp"

namespace figures {

inline plot::Figure plot_step_lengths(const std::vector<double>& adagrad_lengths,
                                      const std::vector<double>& rmsprop_lengths) {
  const plot::Panel panel{
      .x = {.label = "step t", .log = true},
      .y = {.label = "length of the step", .log = true},
      .marks = {plot::VerticalLine{100, "g drops from 2 to 0.2"},
                plot::Line{.y = adagrad_lengths, .label = "AdaGrad", .colour = adagrad_colour},
                plot::Line{.y = rmsprop_lengths, .label = "RMSProp", .colour = rmsprop_colour}}};
  return {.panels = {panel}, .aspect = 0.5};
}

// The contour panels of a nearly horizontal valley are wide, so they go in one column.
inline plot::Figure arrange_panels(const std::vector<plot::Panel>& panels,
                                   double rotation_degrees) {
  return {.panels = panels, .columns = rotation_degrees < 20 ? 1U : 2U};
}

inline plot::Panel make_third_weight_panel(const std::string& title,
                                           const std::vector<nn::Runs>& results,
                                           const std::vector<plot::Colour>& colours) {
  plot::Panel panel{.title = title,
                    .x = {.label = "step"},
                    .y = {.label = "weight / true weight", .range = {-0.25, 1.25}},
                    .marks = {plot::HorizontalLine{.y = 1}}};
  for (nn::Count i = 0; i < results.size(); ++i) {
    panel.marks.push_back(results[i].curve("third weight", {.colour = colours[i]}));
  }
  return panel;
}

// All three lists have an element for each optimizer.
inline plot::Figure plot_third_weight(const std::vector<nn::Runs>& small_results,
                                      const std::vector<nn::Runs>& rare_results,
                                      const std::vector<plot::Colour>& colours) {
  return {.panels = {make_third_weight_panel("a small feature", small_results, colours),
                     make_third_weight_panel("a rare feature", rare_results, colours)}};
}

}  // namespace figures
