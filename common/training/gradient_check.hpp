// Backpropagation checked against central differences. This needs float64: in float32, rounding
// errors exceed the difference of two nearly equal losses.
#pragma once

#include <functional>

#include "common/layers/losses.hpp"
#include "common/layers/network.hpp"

namespace nn {

// The derivative of loss() with respect to each element of `values`, which loss() must read.
Matrix<double> numerical_gradient(const std::function<double()>& loss, Matrix<double>& values,
                                  double step = 1e-5);

// The largest difference, as a share of the largest element. Below `floor`, elements count as
// being that large, because a true gradient of 0 leaves nothing but rounding to compare.
double relative_error(const Matrix<double>& a, const Matrix<double>& b, double floor = 1e-3);

struct GradientErrors {
  double input;
  std::vector<double> parameters;  // in the order of Network::parameters()

  double worst() const;
};

// Checks a network in training mode on the batch `x`.
GradientErrors check_gradients(Network<double> network, Matrix<double> x,
                               const std::function<Loss<double>(const Matrix<double>&)>& loss,
                               double step = 1e-5);

}  // namespace nn
