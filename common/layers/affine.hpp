#pragma once

#include "common/layers/initialisers.hpp"
#include "common/layers/layer.hpp"

namespace nn {

// y = Wx + b. Row i of W holds the weights of output unit i.
template <typename Real>
class Affine final : public Layer<Real> {
 public:
  // Unless it is given, the bias starts at 0.
  Affine(Count input_count, Count output_count, Random& random,
         Initialiser initialiser = Initialiser::he());
  explicit Affine(const Matrix<Real>& initial_weights);
  Affine(Matrix<Real> initial_weights, Matrix<Real> initial_bias);

  Matrix<Real> forward(const Matrix<Real>& x, Inference) const override;
  Matrix<Real> forward(Matrix<Real> x, Training) override;
  Matrix<Real> backward(Matrix<Real> upstream) override;

  State<Real> state() override { return {{"weight", weights}, {"bias", bias}}; }
  Description describe() const override;

  Parameter<Real> weights;  // outputs x inputs
  Parameter<Real> bias;     // outputs x 1

 private:
  Matrix<Real> input_;  // the last input in training mode, which backward() needs
};

extern template class Affine<float>;
extern template class Affine<double>;

}  // namespace nn
