// The figure of section 9.8.
#pragma once

#include "common/program/runs.hpp"

namespace figures {

namespace plot = nn::plot;

// Every batch's loss, its moving average, and the loss of a uniform prediction.
inline plot::Figure plot_batch_losses(const nn::History& history, nn::Count class_count) {
  const plot::Line batch_losses{
      .y = history.losses, .label = "one batch", .colour = plot::sky, .width = 0.5};
  const plot::Line average{.y = nn::moving_average(history.losses, 50),
                           .label = "mean of the last 50",
                           .colour = plot::black};
  const plot::HorizontalLine uniform_loss{.y = std::log(class_count), .label = "guessing"};
  return {.title = "The loss at every step",
          .panels = {{.x = {.label = "step"},
                      .y = {.label = "loss", .log = true},
                      .marks = {batch_losses, average, uniform_loss}}},
          .aspect = 0.55};
}

}  // namespace figures
