// The figure of section 9.6.
#pragma once

#include "common/program/runs.hpp"

namespace figures {

namespace plot = nn::plot;

// `errors` has the curves "float64" and "float32", each with a value for every element of `steps`.
inline plot::Figure plot_errors_by_step(const std::vector<double>& steps, const nn::Runs& errors) {
  plot::Panel panel{.x = {.label = "step ε", .log = true},
                    .y = {.label = "relative error", .log = true}};
  for (const char* precision : {"float64", "float32"}) {
    panel.marks.push_back(errors.curve(precision, {.x = steps, .label = precision, .dots = true}));
  }
  return {
      .title = "A step can be too small as well as too large", .panels = {panel}, .aspect = 0.55};
}

}  // namespace figures
