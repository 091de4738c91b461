// The figures of section 9.3.
#pragma once

#include "common/program/runs.hpp"

namespace figures {

using namespace nn::plot;

// Each weighted hinge, and their sum beside the target `y`. The last row of `h` and the last
// element of `weights` belong to the bias.
inline Figure plot_hinges(const arma::rowvec& x, const arma::rowvec& y, const arma::mat& h,
                          const arma::rowvec& weights) {
  Panel hinge_panel{.title = "each hinge, times its weight", .x = {"x"}, .y = {"ŷ"}};
  Panel sum_panel{
      .title = "their sum",
      .x = {"x"},
      .y = {"ŷ"},
      .marks = {Line{.x = x, .y = y, .label = "target", .colour = {{0xbbbbbb}}, .width = 5},
                Line{.x = x, .y = weights * h, .label = "network", .colour = black, .width = 1.5}}};
  const nn::Count hinge_count = h.n_rows - 1;
  for (nn::Count i = 0; i < hinge_count; ++i) {
    const nn::Count kink_index = i * (x.n_elem - 1) / hinge_count;
    const double kink = x(kink_index);
    hinge_panel.marks.push_back(Line{.x = x, .y = weights(i) * h.row(i), .colour = get_colour(i)});
    hinge_panel.marks.push_back(
        Points{.x = {kink}, .y = {0}, .colour = get_colour(i), .size = 1.3});
    sum_panel.marks.push_back(Points{
        .x = {kink}, .y = weights * h.col(kink_index), .colour = get_colour(i), .size = 1.3});
  }
  return {.title = "A curve from hinges", .panels = {hinge_panel, sum_panel}};
}

// The RMS error of each method against the width, on logarithmic axes.
inline Figure plot_errors(const std::vector<nn::Count>& widths, const Values& interpolation_errors,
                          const Values& least_squares_errors,
                          const std::vector<nn::Runs>& training_results) {
  const Line training =
      nn::across(training_results, "error", {.x = widths, .label = "training", .colour = green});
  const Line interpolation{.x = widths,
                           .y = interpolation_errors,
                           .label = "joining the dots",
                           .colour = vermilion,
                           .dots = true};
  const Line least_squares{.x = widths,
                           .y = least_squares_errors,
                           .label = "least squares",
                           .colour = blue,
                           .dots = true};
  Panel panel{.x = {.label = "hidden neurons", .log = true},
              .y = {.label = "RMS error", .log = true},
              .marks = {training, interpolation, least_squares}};
  for (const nn::Count width : widths) {
    panel.x.ticks.push_back({1.0 * width, std::to_string(width)});
  }
  return {.title = "The error of three methods at each width", .panels = {panel}, .aspect = 0.5};
}

}  // namespace figures
