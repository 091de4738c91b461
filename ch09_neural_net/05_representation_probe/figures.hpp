// The figures of section 9.5.
#pragma once

#include <array>

#include "common/format.hpp"
#include "common/program/runs.hpp"
#include "common/system/fail.hpp"

namespace figures {

using namespace nn::plot;

inline std::string format_layer_name(nn::Count layer) {
  return layer == 0 ? "inputs" : nn::format_text("layer {}", layer);
}

// Projects the columns of `h` on to their first two principal components. Returns 2 x samples.
inline arma::fmat project_principal_components(arma::fmat h) {
  h.each_col() -= arma::mean(h, 1);
  arma::fvec eigenvalues;  // in ascending order
  arma::fmat eigenvectors;
  arma::eig_sym(eigenvalues, eigenvectors, h * h.t());
  return arma::resize(arma::fliplr(eigenvectors), h.n_rows, 2).t() * h;
}

// The x coordinate is the probe's margin: its score for class 1 minus that for class 0. The y
// coordinate is the first principal component of the features, once the margin is projected out.
inline Panel make_layer_panel(nn::Count layer, const nn::Dataset& features,
                              const arma::fmat& scores) {
  const arma::frowvec margins = scores.row(1) - scores.row(0);
  const arma::frowvec unit_margins = arma::normalise(margins - arma::mean(margins));
  const arma::fmat residuals = features.inputs - features.inputs * unit_margins.t() * unit_margins;
  const ClassPoints points{.x = margins,
                           .y = project_principal_components(residuals).row(0),
                           .classes = features.labels,
                           .names = {"class 0", "class 1"},
                           .size = 0.6};
  const double accuracy = nn::accuracy(scores, features.labels);
  return {.title = nn::format_text("{}: {:.0f}% right", format_layer_name(layer), 100 * accuracy),
          .x = {"the probe's direction"},
          .y = {"a second direction"},
          .marks = {VerticalLine{.x = 0, .label = "boundary", .colour = black}, points}};
}

// The first result is the trained network. The others are controls, and are dashed.
inline Figure plot_probe_accuracies(const std::vector<nn::Runs>& results,
                                    nn::Count hidden_layer_count) {
  Panel panel{.x = {"where the probe reads"}, .y = {.label = "accuracy", .range = {0.5, 1.02}}};
  for (nn::Count i = 0; i < results.size(); ++i) {
    panel.marks.push_back(
        results[i].curve("probe", {.colour = get_colour(i + 2), .dots = true, .dashed = i > 0}));
  }
  for (nn::Count layer = 0; layer <= hidden_layer_count; ++layer) {
    panel.x.ticks.push_back({layer + 1.0, format_layer_name(layer)});
  }
  return {.title = "What a linear probe can read", .panels = {panel}, .aspect = 0.5};
}

// The samples of `data` that belong to `classes`, along their first two principal components.
inline Panel make_projection_panel(const std::string& title, const nn::Dataset& data,
                                   const std::vector<nn::Count>& classes,
                                   const std::vector<std::string>& class_names) {
  nn::Indices indices;
  for (const nn::Count label : classes) {
    indices = arma::join_cols(indices, arma::find(data.labels == label));
  }
  if (indices.empty()) {
    nn::fail("--classes: no validation image has any of the labels {}", nn::listed(classes));
  }
  const nn::Dataset subset = data.select(indices);
  const arma::fmat projection = project_principal_components(subset.inputs);

  const std::array shapes{Shape::circle, Shape::square, Shape::triangle};
  Panel panel{.title = title, .x = {"first direction"}, .y = {"second direction"}};
  for (nn::Count i = 0; i < classes.size(); ++i) {
    const arma::fmat points = projection.cols(arma::find(subset.labels == classes[i]));
    panel.marks.push_back(Points{.x = points.row(0),
                                 .y = points.row(1),
                                 .label = class_names[classes[i]],
                                 .colour = get_colour(i),
                                 .shape = shapes[i % shapes.size()],
                                 .size = 0.6});
  }
  return panel;
}

inline Figure plot_principal_components(const nn::Dataset& pixels, const nn::Dataset& activations,
                                        const std::vector<nn::Count>& classes,
                                        const std::vector<std::string>& class_names) {
  return {.title = "The same images, before and after one learned layer",
          .panels = {make_projection_panel("pixels", pixels, classes, class_names),
                     make_projection_panel("hidden layer", activations, classes, class_names)},
          .aspect = 0.9};
}

}  // namespace figures
