// The figures of section 6.6.
#pragma once

#include "common/program/runs.hpp"

namespace figures {

namespace plot = nn::plot;

// The batch loss, averaged over the seeds and over a window of 20 batches. A baseline is dashed.
inline plot::Line make_loss_line(const nn::Runs& runs, bool is_baseline) {
  return {.y = nn::moving_average(runs.curve("batch loss").y, 20),
          .label = runs.name,
          .dashed = is_baseline};
}

inline plot::Figure plot_losses(const std::vector<plot::Line>& lines) {
  plot::Panel panel{.x = {.label = "step"},
                    .y = {.label = "loss, mean of 20 batches", .range = {0, plot::none}}};
  for (const plot::Line& line : lines) panel.marks.push_back(line);
  return {.title = "Only the random start uses all its neurons", .panels = {panel}, .aspect = 0.5};
}

// Draws the first eight rows of `weights`, which is neurons x pixels, as images.
inline plot::Panel make_weights_panel(const std::string& title, const arma::fmat& weights,
                                      nn::Count image_width) {
  const arma::fmat pixels = weights.head_rows(std::min<nn::Count>(weights.n_rows, 8)).t();
  const plot::Images images{
      .pixels = pixels, .width = image_width, .palette = plot::Palette::diverging};
  return {.title = title, .marks = {images}};
}

inline plot::Figure plot_hidden_weights(const arma::fmat& from_constant,
                                        const arma::fmat& from_random, nn::Count image_width) {
  return {.panels = {make_weights_panel("from a constant start", from_constant, image_width),
                     make_weights_panel("from a random start", from_random, image_width)},
          .columns = 1};
}

}  // namespace figures
