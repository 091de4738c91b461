#include "common/optimizers/rules.hpp"

namespace nn {

template <typename Real>
void Sgd<Real>::update(Matrix<Real>& weights, const Matrix<Real>& gradient) {
  // [sgd]
  weights -= learning_rate * gradient;
  // [/sgd]
}

template <typename Real>
void Momentum<Real>::update(Matrix<Real>& weights, const Matrix<Real>& gradient) {
  // [momentum]
  if (velocity.is_empty()) velocity.zeros(arma::size(weights));
  velocity = momentum * velocity - learning_rate * gradient;
  weights += velocity;
  // [/momentum]
}

template <typename Real>
void Nesterov<Real>::update(Matrix<Real>& weights, const Matrix<Real>& gradient) {
  if (velocity.is_empty()) velocity.zeros(arma::size(weights));
  // [nesterov]
  velocity = momentum * velocity - learning_rate * gradient;
  weights += momentum * velocity - learning_rate * gradient;  // one step further ahead
  // [/nesterov]
}

template <typename Real>
void AdaGrad<Real>::update(Matrix<Real>& weights, const Matrix<Real>& gradient) {
  if (sum_of_squares.is_empty()) sum_of_squares.zeros(arma::size(weights));
  // [adagrad]
  sum_of_squares += arma::square(gradient);
  weights -= learning_rate * gradient / (arma::sqrt(sum_of_squares) + epsilon);
  // [/adagrad]
}

template <typename Real>
void RmsProp<Real>::update(Matrix<Real>& weights, const Matrix<Real>& gradient) {
  if (mean_square.is_empty()) mean_square.zeros(arma::size(weights));
  // [rmsprop]
  mean_square = rho * mean_square + (1 - rho) * arma::square(gradient);
  weights -= learning_rate * gradient / (arma::sqrt(mean_square) + epsilon);
  // [/rmsprop]
}

template <typename Real>
void Adam<Real>::update(Matrix<Real>& weights, const Matrix<Real>& gradient) {
  if (t == 0) {
    m.zeros(arma::size(weights));
    v.zeros(arma::size(weights));
  }
  // [adam]
  t += 1;
  m = beta1 * m + (1 - beta1) * gradient;
  v = beta2 * v + (1 - beta2) * arma::square(gradient);
  const Real correct_m = 1 / (1 - std::pow(beta1, t));  // both averages started at 0
  const Real correct_v = 1 / (1 - std::pow(beta2, t));
  weights -= learning_rate * correct_m * m / (arma::sqrt(correct_v * v) + epsilon);
  // [/adam]
}

// [adamw]
template <typename Real>
void AdamW<Real>::decay(Matrix<Real>& weights, Matrix<Real>& /*gradient*/, Real lambda) {
  weights *= 1 - learning_rate * lambda;  // directly, so that Adam cannot rescale it
}
// [/adamw]

// Compiles each rule for both precisions.
template struct Sgd<float>;
template struct Sgd<double>;
template struct Momentum<float>;
template struct Momentum<double>;
template struct Nesterov<float>;
template struct Nesterov<double>;
template struct AdaGrad<float>;
template struct AdaGrad<double>;
template struct RmsProp<float>;
template struct RmsProp<double>;
template struct Adam<float>;
template struct Adam<double>;
template struct AdamW<float>;
template struct AdamW<double>;

}  // namespace nn
