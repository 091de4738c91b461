#pragma once

#include "common/format.hpp"
#include "common/program/runs.hpp"

namespace figures {

namespace plot = nn::plot;
using nn::Count;

// Each member has one element for each layer.
struct LayerStatistics {
  explicit LayerStatistics(Count count)
      : input_rms(count), delta_rms(count), weight_gradient_rms(count) {}

  std::vector<arma::fmat> activations;
  std::vector<double> input_rms;
  std::vector<double> delta_rms;  // δ is the gradient with respect to the weighted sums
  std::vector<double> weight_gradient_rms;
};

struct ScaleResult {
  std::string name;
  nn::Spread accuracy;
  LayerStatistics statistics;
};

struct ActivationResult {
  std::string name;
  arma::fmat output_limits;  // f(-3) and f(3), which set the histograms' range
  std::vector<ScaleResult> by_scale{};
};

inline plot::Figure plot_accuracies(const std::vector<ActivationResult>& results) {
  plot::Panel panel{.y = {.label = "validation accuracy", .range = {0, 1}}};
  for (const ActivationResult& result : results) {
    panel.x.ticks.push_back({1.0 * panel.x.ticks.size(), result.name});
  }
  plot::Points diverged{.label = "diverged", .colour = plot::black, .shape = plot::Shape::cross};
  const Count scale_count = results[0].by_scale.size();
  for (Count i = 0; i < scale_count; ++i) {
    plot::Bars bars{.label = results[0].by_scale[i].name, .colour = plot::get_colour(i)};
    const double bar_offset = 0.8 * ((i + 0.5) / scale_count - 0.5);
    for (const ActivationResult& result : results) {
      const nn::Spread& accuracy = result.by_scale[i].accuracy;
      if (accuracy.diverged == accuracy.runs) {
        diverged.x.push_back(bars.y.size() + bar_offset);
        diverged.y.push_back(0.04);
      }
      bars.y.push_back(accuracy.mean);
      bars.band.low.push_back(accuracy.min);
      bars.band.high.push_back(accuracy.max);
    }
    panel.marks.emplace_back(bars);
  }
  if (!diverged.x.empty()) panel.marks.emplace_back(diverged);
  return {.title = "Each scale, at its best learning rate", .panels = {panel}, .aspect = 0.5};
}

inline plot::Figure plot_gradients(const std::vector<ActivationResult>& results) {
  plot::Figure figure{.title = "The gradient δ on its way back, from right to left", .aspect = 1.3};
  for (const ActivationResult& result : results) {
    plot::Panel panel{.title = result.name, .x = {.label = "layer"}, .y = {.log = true}};
    if (figure.panels.empty()) panel.y.label = "size of the gradient";
    for (const ScaleResult& scale : result.by_scale) {
      std::vector<double> relative_rms = scale.statistics.delta_rms;
      for (double& rms : relative_rms) rms /= scale.statistics.delta_rms.back();
      panel.marks.emplace_back(plot::Line{.y = relative_rms, .label = scale.name, .dots = true});
    }
    figure.panels.push_back(panel);
  }
  return figure;
}

// A row for each scale, and a column for each of at most five evenly spaced layers.
inline plot::Figure plot_histograms(const ActivationResult& result) {
  const Count layer_count = result.by_scale[0].statistics.activations.size();
  const plot::Range range{std::floor(result.output_limits.min()),
                          std::ceil(result.output_limits.max())};
  const plot::Axis x_axis{.range = range,
                          .ticks = {{range.low, nn::format_text("{}", range.low)},
                                    {range.high, nn::format_text("{}", range.high)}}};
  plot::Figure figure{.title = "Activations of " + result.name + " neurons before training",
                      .columns = std::min<Count>(layer_count, 5),
                      .aspect = 0.75};
  for (Count row = 0; row < result.by_scale.size(); ++row) {
    const ScaleResult& scale = result.by_scale[row];
    for (Count column = 0; column < figure.columns; ++column) {
      const Count layer = column * (layer_count - 1) / (figure.columns - 1);
      // Half of a ReLU's outputs are 0, and their bin would dominate the y axis.
      const arma::fvec values = arma::nonzeros(scale.statistics.activations[layer]);
      figure.panels.push_back(
          {.title = row == 0 ? nn::format_text("layer {}", layer + 1) : "",
           .x = x_axis,
           .y = {.label = column == 0 ? scale.name : "", .ticks = {{0, ""}}},
           .marks = {plot::Histogram{values, range, 25, "", plot::get_colour(row)}}});
    }
  }
  return figure;
}

}  // namespace figures
