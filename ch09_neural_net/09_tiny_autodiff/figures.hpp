// The figure of section 9.9.
#pragma once

#include "common/program/runs.hpp"

namespace figures {

namespace plot = nn::plot;

// A panel for each configuration, with a line for each run.
inline plot::Figure plot_losses(const std::vector<nn::Runs>& results) {
  plot::Figure figure{.title = "Learning XOR with the tape's gradients"};
  for (const nn::Runs& runs : results) {
    plot::Panel panel{.title = runs.name,
                      .x = {.label = "step"},
                      .y = {.label = "loss", .range = {1e-6, 10}, .log = true}};
    const plot::Colour colour = plot::get_colour(figure.panels.size());
    for (const nn::History& history : runs.histories) {
      panel.marks.push_back(plot::Line{.y = history.losses, .colour = colour, .width = 1.2});
    }
    figure.panels.push_back(panel);
  }
  return figure;
}

}  // namespace figures
