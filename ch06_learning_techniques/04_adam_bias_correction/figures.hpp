// The figures of section 6.4.
#pragma once

#include "ch06_learning_techniques/valley_figures.hpp"

namespace figures {

// The axes for the lines of make_loss_line().
inline plot::Panel make_loss_panel() {
  return {.x = {.label = "step", .range = {0, 1040}},
          .y = {.label = "height f", .range = {1e-8, 10}, .log = true},
          .marks = {plot::HorizontalLine{.y = valley::loss_tolerance, .label = "goal"}}};
}

// The loss at steps 0 to 1,000, or until the run diverged.
inline plot::Line make_loss_line(const nn::History& path, const std::string& label,
                                 plot::Colour colour) {
  plot::Line line{.label = label, .colour = colour};
  for (nn::Count step = 0; step <= 1000 && step < path.losses.size(); ++step) {
    line.x.push_back(step);
    line.y.push_back(path.losses[step]);
  }
  return line;
}

inline plot::Figure plot_step_lengths(const arma::vec& corrected_steps,
                                      const arma::vec& uncorrected_steps) {
  plot::Line corrected{.label = "corrected", .colour = adam_colour};
  plot::Line uncorrected{.label = "uncorrected", .colour = plot::grey};
  // The x axis is logarithmic, so the stride grows with t.
  for (nn::Count t = 1; t <= corrected_steps.n_elem; t += 1 + t / 20) {
    corrected.x.push_back(t);
    corrected.y.push_back(corrected_steps(t - 1));
    uncorrected.x.push_back(t);
    uncorrected.y.push_back(uncorrected_steps(t - 1));
  }
  const plot::Panel panel{.x = {.label = "step t", .log = true},
                          .y = {.label = "length of the step", .range = {0, plot::none}},
                          .marks = {uncorrected, corrected}};
  return {.panels = {panel}, .aspect = 0.45};
}

}  // namespace figures
