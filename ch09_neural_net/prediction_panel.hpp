// The plot that sections 9.1 and 9.2 share: a classifier's prediction at every point of a square.
// The network has two inputs, and either one logit or a logit for each of two classes.
#pragma once

#include "common/nn.hpp"
#include "common/plot/figure.hpp"

namespace figures {

// For each column of `x`, the logit of class 1 relative to class 0.
inline arma::fmat compute_log_odds(const nn::Network<float>& network, const arma::fmat& x) {
  const arma::fmat logits = network.forward(x, nn::Inference{});
  return logits.n_rows == 1 ? logits : arma::fmat(arma::diff(logits));
}

// A heat map of the probability of class 1. `axis` gives the range and ticks of both axes.
inline nn::plot::Panel make_prediction_panel(const std::string& title,
                                             const nn::Network<float>& network,
                                             const nn::plot::Axis& axis) {
  const nn::Count resolution = 100;
  const arma::fmat z =
      compute_log_odds(network, nn::plot::cell_centres(axis.range, axis.range, resolution));
  const nn::plot::HeatMap probabilities{
      .cells = arma::reshape(1 / (1 + arma::exp(-z)), resolution, resolution),
      .x = axis.range,
      .y = axis.range,
      .scale = {.palette = nn::plot::Palette::regions, .range = {0, 1}}};
  return {.title = title,
          .x = {.label = "x₁", .range = axis.range, .ticks = axis.ticks},
          .y = {.label = "x₂", .range = axis.range, .ticks = axis.ticks},
          .equal_scale = true,
          .marks = {probabilities}};
}

// The contour on which both classes have the probability 0.5.
inline nn::plot::Contours make_decision_boundary(const nn::Network<float>& network) {
  const auto log_odds = [network](float x1, float x2) {
    return compute_log_odds(network, arma::fvec{x1, x2})(0);
  };
  return {.height = log_odds,
          .levels = {0},
          .label = "boundary",
          .colour = nn::plot::black,
          .width = 2};
}

}  // namespace figures
