#pragma once

#include "common/program/runs.hpp"

namespace figures {

namespace plot = nn::plot;

// The sigmoid, with a point for each of the first 80 sums that is inside the x range.
inline plot::Panel make_sigmoid_panel(const std::string& title, const arma::fvec& sums) {
  const arma::fvec a = arma::linspace<arma::fvec>(-20, 20, 200);
  arma::fvec sample = sums.head(std::min<nn::Count>(sums.n_elem, 80));
  sample = sample(arma::find(arma::abs(sample) < 20));
  return {
      .title = title,
      .x = {.label = "weighted sum a",
            .range = {-20, 20},
            .ticks = {{-10, "−10"}, {0, "0"}, {10, "10"}}},
      .y = {.range = {-0.05, 1.05}},
      .marks = {plot::Line{a, 1 / (1 + arma::exp(-a)), "sigmoid", plot::grey},
                plot::Points{sample, 1 / (1 + arma::exp(-sample)), "neurons", plot::vermilion}}};
}

inline plot::Figure plot_sums_on_sigmoid(const arma::fvec& large_sums, const arma::fvec& small_sums,
                                         const arma::fvec& xavier_sums) {
  return {.title = "Where the weighted sums land on the sigmoid",
          .panels = {make_sigmoid_panel("std(w) = 1", large_sums),
                     make_sigmoid_panel("std(w) = 0.01", small_sums),
                     make_sigmoid_panel("Xavier", xavier_sums)},
          .aspect = 1.1};
}

inline plot::Figure plot_rms_by_layer(const std::vector<nn::Runs>& results) {
  plot::Panel panel{.x = {.label = "layer"}, .y = {.label = "rms of the activations", .log = true}};
  for (const nn::Runs& runs : results) panel.marks.emplace_back(runs.curve("size"));
  return {.title = "Only He's scale keeps the signal through ReLU layers", .panels = {panel}};
}

}  // namespace figures
