// The data-dependent bias initialisation of sections 9.3 to 9.5.
#pragma once

#include "common/nn.hpp"

// Sets each hidden neuron's bias so that its weighted sum is 0 at one randomly chosen column of
// `inputs`. With the usual biases of 0, every ReLU's kink would start at the origin.
inline void scatter_kinks(nn::Network<float>& network, const arma::fmat& inputs,
                          nn::Random& random) {
  arma::fmat h = inputs;
  for (nn::Count i = 0; i + 1 < network.size(); ++i) {  // the output layer keeps its biases
    const auto parameters = network[i].parameters();    // W and b; an activation has none
    if (!parameters.empty()) {
      const arma::fmat sums = parameters[0]->value * h;
      arma::fmat& bias = parameters[1]->value;
      for (nn::Count neuron = 0; neuron < sums.n_rows; ++neuron) {
        bias(neuron) = -sums(neuron, random.below(sums.n_cols));
      }
    }
    h = network[i].forward(h, nn::Inference{});
  }
}
