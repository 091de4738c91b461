#include "common/training/gradient_check.hpp"

namespace nn {

// [numerical]
Matrix<double> numerical_gradient(const std::function<double()>& loss, Matrix<double>& values,
                                  double step) {
  Matrix<double> gradient(arma::size(values));
  for (Count i = 0; i < values.n_elem; ++i) {
    const double original = values(i);
    values(i) = original + step;
    const double above = loss();
    values(i) = original - step;
    const double below = loss();
    values(i) = original;
    gradient(i) = (above - below) / (2 * step);
  }
  return gradient;
}
// [/numerical]

double relative_error(const Matrix<double>& a, const Matrix<double>& b, double floor) {
  if (!a.is_finite() || !b.is_finite()) return arma::datum::inf;  // max() would ignore a NaN
  // [error]
  return arma::abs(a - b).max() / std::max({arma::abs(a).max(), arma::abs(b).max(), floor});
  // [/error]
}

double GradientErrors::worst() const {
  double largest = input;
  for (const double error : parameters) largest = std::max(largest, error);
  return largest;
}

GradientErrors check_gradients(Network<double> network, Matrix<double> x,
                               const std::function<Loss<double>(const Matrix<double>&)>& loss,
                               double step) {
  // Non-zero gradients, as after an earlier step, expose a layer that adds to them by mistake.
  for (Parameter<double>* parameter : network.parameters()) parameter->gradient.ones();
  // [check]
  const auto forward = [&] {
    Random masks(0);  // the same dropout masks every time
    return loss(network.forward(x, Training{masks}));
  };
  const auto compute_error = [&](const Matrix<double>& gradient, Matrix<double>& values) {
    return relative_error(gradient,
                          numerical_gradient([&] { return forward().value; }, values, step));
  };
  GradientErrors errors{compute_error(network.backward_to_input(forward().gradient), x), {}};
  for (Parameter<double>* parameter : network.parameters()) {
    errors.parameters.push_back(compute_error(parameter->gradient, parameter->value));
  }
  // [/check]
  return errors;
}

}  // namespace nn
