// The update rules of chapter 6. Their state is public so that a lesson can print it. It takes the
// shape of the weights, filled with zeros, at the first update.
//
// In a template, a `using` line is needed to call a member of the base class by its plain name.
#pragma once

#include "common/optimizers/optimizer.hpp"

namespace nn {

template <typename Real>
struct Sgd : Optimizer<Real> {
  using Optimizer<Real>::learning_rate;
  explicit Sgd(Real rate) : Optimizer<Real>(rate) {}
  void update(Matrix<Real>& weights, const Matrix<Real>& gradient) override;
};

// Polyak, 1964.
template <typename Real>
struct Momentum : Optimizer<Real> {
  using Optimizer<Real>::learning_rate;
  explicit Momentum(Real rate, Real alpha = 0.9) : Optimizer<Real>(rate), momentum(alpha) {}
  void update(Matrix<Real>& weights, const Matrix<Real>& gradient) override;

  Real momentum;
  Matrix<Real> velocity;
};

// Nesterov, 1983, in the form that needs only the gradient at the current weights.
template <typename Real>
struct Nesterov : Momentum<Real> {
  using Momentum<Real>::Momentum;
  using Momentum<Real>::learning_rate, Momentum<Real>::momentum, Momentum<Real>::velocity;
  void update(Matrix<Real>& weights, const Matrix<Real>& gradient) override;
};

// Duchi, Hazan and Singer, 2011.
template <typename Real>
struct AdaGrad : Optimizer<Real> {
  using Optimizer<Real>::learning_rate;
  explicit AdaGrad(Real rate) : Optimizer<Real>(rate) {}
  void update(Matrix<Real>& weights, const Matrix<Real>& gradient) override;

  Real epsilon = 1e-7;
  Matrix<Real> sum_of_squares;
};

// Tieleman and Hinton, 2012.
template <typename Real>
struct RmsProp : Optimizer<Real> {
  using Optimizer<Real>::learning_rate;
  explicit RmsProp(Real rate, Real decay_rate = 0.99) : Optimizer<Real>(rate), rho(decay_rate) {}
  void update(Matrix<Real>& weights, const Matrix<Real>& gradient) override;

  Real rho;
  Real epsilon = 1e-7;
  Matrix<Real> mean_square;
};

// Kingma and Ba, 2015.
template <typename Real>
struct Adam : Optimizer<Real> {
  using Optimizer<Real>::learning_rate;
  explicit Adam(Real rate, Real m_decay_rate = 0.9, Real v_decay_rate = 0.999)
      : Optimizer<Real>(rate), beta1(m_decay_rate), beta2(v_decay_rate) {}
  void update(Matrix<Real>& weights, const Matrix<Real>& gradient) override;

  Real beta1;
  Real beta2;
  Real epsilon = 1e-7;
  Count t = 0;     // updates so far
  Matrix<Real> m;  // the moving average of the gradient
  Matrix<Real> v;  // the moving average of its square
};

// Loshchilov and Hutter, 2019. It differs from Adam only in how it applies weight decay.
template <typename Real>
struct AdamW : Adam<Real> {
  using Adam<Real>::Adam;
  using Adam<Real>::learning_rate;
  void decay(Matrix<Real>& weights, Matrix<Real>& gradient, Real lambda) override;
};

}  // namespace nn
