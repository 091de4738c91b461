#pragma once

#include "common/any.hpp"
#include "common/layers/description.hpp"
#include "common/layers/random.hpp"
#include "common/layers/state.hpp"

namespace nn {

// The second argument of forward() selects the mode.
// [modes]
struct Inference {};  // predict, and change nothing
struct Training {     // save what the backward pass needs; dropout draws its masks from `random`
  Random& random;
};
// [/modes]

// One step of a network. `x`, the output and `upstream` each have one column for each sample.
// A function that takes a matrix by value may keep it or overwrite it, which saves a copy.
template <typename Real>
class Layer {
 public:
  virtual ~Layer() = default;

  // [interface]
  virtual Matrix<Real> forward(const Matrix<Real>& x, Inference) const = 0;
  virtual Matrix<Real> forward(Matrix<Real> x, Training) = 0;

  // `upstream` is the gradient of the loss with respect to the last output in training mode. This
  // sets the gradient of each parameter, and returns the gradient with respect to the input.
  virtual Matrix<Real> backward(Matrix<Real> upstream) = 0;
  // [/interface]

  // Lists the members to train and to save: return {{"weight", weights}, {"bias", bias}};
  virtual State<Real> state() { return {}; }
  virtual Description describe() const { return {}; }

  std::vector<Parameter<Real>*> parameters() { return collect_parameters(state()); }

  // Network::backward makes this false for its first layer with parameters, whose result nothing
  // reads. That layer's backward() may then save time by returning an empty matrix.
  bool needs_input_gradient = true;
};

// Holds a copy of a layer of any class.
template <typename Real = float>
using AnyLayer = Any<Layer<Real>>;

}  // namespace nn
