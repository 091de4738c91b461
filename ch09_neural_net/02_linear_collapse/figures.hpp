// The figure of section 9.2.
#pragma once

#include "ch09_neural_net/prediction_panel.hpp"

namespace figures {

using namespace nn::plot;

// The network's predictions and decision boundary, with the samples of `data` on top.
inline Panel make_spirals_panel(const std::string& title, const nn::Network<float>& network,
                                const nn::Dataset& data) {
  Panel panel = make_prediction_panel(title, network, {.range = {-2.2, 2.2}});
  panel.marks.push_back(make_decision_boundary(network));
  panel.marks.push_back(ClassPoints{.x = data.inputs.row(0),
                                    .y = data.inputs.row(1),
                                    .classes = data.labels,
                                    .names = {"class 0", "class 1"},
                                    .size = 0.5});
  return panel;
}

}  // namespace figures
