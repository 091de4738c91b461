// The figures of section 9.7.
#pragma once

#include "common/program/runs.hpp"

namespace figures {

namespace plot = nn::plot;

inline plot::Figure plot_validation_accuracies(const std::vector<nn::Runs>& results) {
  plot::Panel panel{.x = {.label = "epoch"}, .y = {.label = "validation accuracy"}};
  for (const nn::Runs& runs : results) {
    panel.marks.push_back(runs.curve("validation accuracy", {.dots = true}));
  }
  return {.title = "With and without a hidden layer", .panels = {panel}, .aspect = 0.55};
}

// One learner's loss and accuracy in each epoch, on the training and the validation images.
inline plot::Figure plot_learning_curves(const nn::Runs& runs) {
  plot::Figure figure{.title = runs.name + ": images that it learns from, and others"};
  const plot::Line training{.label = "training images", .colour = plot::orange, .dots = true};
  const plot::Line validation{.label = "validation images", .colour = plot::blue, .dots = true};
  const plot::VerticalLine best_epoch{.x = runs.last("best epoch").mean, .label = "best epoch"};
  for (const std::string metric : {"loss", "accuracy"}) {
    figure.panels.push_back(
        {.x = {.label = "epoch"},
         .y = {.label = metric},
         .marks = {runs.curve("training " + metric, training),
                   runs.curve("validation " + metric, validation), best_epoch}});
  }
  return figure;
}

// The indices of the `max_count` largest values, in descending order of value.
inline nn::Indices find_largest_indices(arma::fvec values, nn::Count max_count) {
  nn::Indices indices(std::min(max_count, values.n_elem));
  for (nn::Count& index : indices) {
    index = values.index_max();
    values(index) = -arma::fdatum::inf;
  }
  return indices;
}

// Draws the 32 hidden neurons with the largest product of incoming and outgoing weight norms.
inline plot::Figure plot_hidden_weights(const arma::fmat& incoming, const arma::fmat& outgoing,
                                        nn::Count image_width) {
  const arma::fvec squared_norms =
      arma::sum(arma::square(incoming), 1) % arma::sum(arma::square(outgoing), 0).t();
  const arma::fmat selected = incoming.rows(find_largest_indices(squared_norms, 32));
  const plot::Images images{
      .pixels = selected.t(), .width = image_width, .palette = plot::Palette::diverging};
  return {.title = "Hidden neurons' weights: orange is positive, blue negative",
          .panels = {{.marks = {images}}}};
}

// Draws the 24 most confident of the test images whose indices are in `mistakes`.
inline plot::Figure plot_mistakes(const nn::Splits& data, const nn::Indices& mistakes,
                                  const nn::Labels& predictions, const arma::frowvec& confidences) {
  const nn::Indices selected = mistakes.elem(find_largest_indices(confidences.elem(mistakes), 24));
  plot::Images images{.pixels = data.test.inputs.cols(selected), .width = data.width};
  for (const nn::Count i : selected) {
    images.captions.push_back(data.class_names[data.test.labels(i)] + " → " +
                              data.class_names[predictions(i)]);
  }
  return {.title = "The most confident mistakes: label → the network's answer",
          .panels = {{.marks = {images}}}};
}

}  // namespace figures
