#pragma once

#include "common/layers/dropout.hpp"
#include "common/layers/initialisers.hpp"
#include "common/layers/network.hpp"

namespace nn {

enum class Activation { identity, relu, sigmoid, tanh };

// The sizes and options of a multilayer perceptron.
struct Mlp {
  Count inputs = 0;
  std::vector<Count> hidden{};  // the width of each hidden layer
  Count outputs = 0;
  Activation activation = Activation::relu;
  Initialiser initialiser = Initialiser::he();
  bool batch_norm = false;
  double dropout = 0;
  DropoutForm dropout_form = DropoutForm::classic;
};

// The same sizes and seed draw the same random numbers, whatever the other options are.
template <typename Real = float>
Network<Real> build(const Mlp& plan, Seed seed);

}  // namespace nn
