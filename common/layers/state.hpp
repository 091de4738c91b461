// The numbers that a layer keeps from one batch to the next.
#pragma once

#include <string>
#include <vector>

#include "common/matrix.hpp"

namespace nn {

// Defined in layer.hpp and network.hpp.
template <typename Real>
class Layer;
template <typename Real>
class Network;

enum class Decay { applies, spared };  // weight decay spares biases, gamma and beta

// Numbers that the optimizer changes, with the gradient of the loss with respect to them.
template <typename Real>
struct Parameter {
  Parameter(Matrix<Real> initial_value, Decay weight_decay)
      : value(std::move(initial_value)), gradient(arma::size(value)), decay(weight_decay) {}

  Matrix<Real> value;
  Matrix<Real> gradient;  // the same shape as `value`; a new matrix is filled with zeros
  Decay decay;
};

// A member of a layer, with the name that a checkpoint gives it. A Parameter is trained and saved.
// A Matrix is only saved. A Layer or a Network contributes its own state.
template <typename Real>
struct StateEntry {
  StateEntry(std::string key, Parameter<Real>& member)
      : name(std::move(key)), parameter(&member), matrix(&member.value) {}
  StateEntry(std::string key, Matrix<Real>& member) : name(std::move(key)), matrix(&member) {}
  StateEntry(std::string key, Layer<Real>& member) : name(std::move(key)), layer(&member) {}
  StateEntry(std::string key, Network<Real>& member) : name(std::move(key)), network(&member) {}

  std::string name;
  // These point to the member, or are null if it is of another kind.
  Parameter<Real>* parameter = nullptr;
  Matrix<Real>* matrix = nullptr;
  Layer<Real>* layer = nullptr;
  Network<Real>* network = nullptr;
};

template <typename Real>
using State = std::vector<StateEntry<Real>>;

// Every entry, followed by those inside it at any depth, which get names such as "body.0.weight".
template <typename Real>
State<Real> expand_state(const State<Real>& state);

// The parameters at any depth, in order.
template <typename Real>
std::vector<Parameter<Real>*> collect_parameters(const State<Real>& state);

}  // namespace nn
