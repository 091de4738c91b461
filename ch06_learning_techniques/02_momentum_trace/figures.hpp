// The figures of section 6.2.
#pragma once

#include "ch06_learning_techniques/valley_figures.hpp"
#include "common/format.hpp"

namespace figures {

inline plot::Figure plot_paths(const valley::Valley& landscape, const nn::History& sgd_path,
                               const nn::History& momentum_path, double learning_rate,
                               double alpha) {
  const std::string sgd_title = nn::format_text("SGD, η = {:g}", learning_rate);
  const std::string momentum_title =
      nn::format_text("Momentum, η = {:g}, α = {:g}", learning_rate, alpha);
  return {.panels = {make_contour_panel(landscape, sgd_path, sgd_title, sgd_colour),
                     make_contour_panel(landscape, momentum_path, momentum_title, momentum_colour)},
          .columns = 1};
}

// Row i of `steps` has the momentum i * spacing, and column j the learning rate (j + 1) * spacing.
inline plot::Figure plot_grid_search(const arma::mat& steps, double spacing, double best_rate,
                                     double best_alpha) {
  const plot::Panel panel{
      .x = {.label = "learning rate η"},
      .y = {.label = "momentum α"},
      .marks = {plot::HeatMap{.cells = steps,
                              .x = {0.5 * spacing, (steps.n_cols + 0.5) * spacing},
                              .y = {-0.5 * spacing, (steps.n_rows - 0.5) * spacing},
                              .scale = {.label = "steps to arrive", .log = true}},
                plot::Points{.x = {best_rate},
                             .y = {best_alpha},
                             .label = "fewest steps",
                             .colour = plot::vermilion,
                             .size = 1.3}}};
  return {.panels = {panel}, .aspect = 0.55};
}

}  // namespace figures
