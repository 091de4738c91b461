// The figures of section 6.1.
#pragma once

#include "ch06_learning_techniques/valley_figures.hpp"
#include "ch06_learning_techniques/valley_sweep.hpp"

namespace figures {

// The path, with equally long arrows along the negative gradient and towards the minimum.
inline plot::Figure plot_path(const valley::Valley& landscape, const nn::History& path,
                              double learning_rate) {
  const valley::Point& start = landscape.start;
  const auto make_arrow = [&](const valley::Point& direction, const char* label,
                              plot::Colour colour) {
    const valley::Point tip = start + 2 * arma::normalise(direction);
    return plot::Arrow{{start(0), start(1)}, {tip(0), tip(1)}, label, colour};
  };
  plot::Panel panel = make_contour_panel(
      landscape, path, nn::format_text("SGD, η = {:g}", learning_rate), sgd_colour);
  panel.marks.push_back(
      make_arrow(-landscape.compute_gradient(start), "steepest way down", plot::orange));
  panel.marks.push_back(make_arrow(-start, "way to the minimum", plot::green));
  return {.panels = {panel}};
}

inline plot::Panel make_rate_panel(const valley::Valley& landscape, const nn::History& path,
                                   double learning_rate) {
  return make_contour_panel(landscape, path, nn::format_text("η = {:g}", learning_rate),
                            sgd_colour);
}

// The convergence step against the learning rate.
inline plot::Figure plot_sweep(const valley::Sweep& sweep, double overshoot_rate,
                               double divergence_rate) {
  const plot::Panel panel{
      .x = {.label = "learning rate η", .range = {0, 1.1}},
      .y = {.label = "steps to arrive", .range = {0, 1000}},
      .marks = {plot::VerticalLine{overshoot_rate, "the zigzag begins", plot::orange},
                plot::VerticalLine{divergence_rate, "stability ends", plot::black},
                plot::Line{.x = sweep.rates, .y = sweep.convergence_steps, .colour = sgd_colour},
                plot::Points{.x = {sweep.best_rate},
                             .y = {valley::find_convergence_step(sweep.best_path)},
                             .label = "best rate",
                             .colour = plot::green,
                             .size = 1.5}}};
  return {.panels = {panel}, .aspect = 0.45};
}

}  // namespace figures
