#include "common/layers/affine.hpp"

#include "common/check.hpp"
#include "common/kernels/products.hpp"
#include "common/layers/shape_checks.hpp"

namespace nn {

template <typename Real>
Affine<Real>::Affine(Count input_count, Count output_count, Random& random, Initialiser initialiser)
    : Affine(initialiser.weights<Real>(output_count, input_count, random)) {}

template <typename Real>
Affine<Real>::Affine(const Matrix<Real>& initial_weights)
    : Affine(initial_weights, Matrix<Real>(initial_weights.n_rows, 1)) {}

template <typename Real>
Affine<Real>::Affine(Matrix<Real> initial_weights, Matrix<Real> initial_bias)
    : weights(std::move(initial_weights), Decay::applies),
      bias(std::move(initial_bias), Decay::spared) {
  check_argument(arma::size(bias.value) == arma::size(weights.value.n_rows, 1),
                 "Affine: the bias is {} x {}, expected {} x 1", bias.value.n_rows,
                 bias.value.n_cols, weights.value.n_rows);
}

// fast(a * b) means a * b, and fast(a * b, plus) also adds `plus` to each column of that.
// fast_into(c) = a * b means c = a * b. These only compute it faster.
template <typename Real>
Matrix<Real> Affine<Real>::forward(const Matrix<Real>& x, Inference) const {
  check_input(arma::size(x), weights.value.n_cols);
  // [forward]
  return fast(weights.value * x, /*plus=*/bias.value);
  // [/forward]
}

template <typename Real>
Matrix<Real> Affine<Real>::forward(Matrix<Real> x, Training) {
  input_ = std::move(x);
  return forward(input_, Inference{});
}

template <typename Real>
Matrix<Real> Affine<Real>::backward(Matrix<Real> upstream) {
  check_upstream(arma::size(upstream), arma::size(weights.value.n_rows, input_.n_cols));
  // [backward]
  fast_into(weights.gradient) = upstream * input_.t();
  bias.gradient = arma::sum(upstream, 1);      // summed over the batch
  if (!this->needs_input_gradient) return {};  // in the first layer, nothing would read it
  return fast(weights.value.t() * upstream);
  // [/backward]
}

template <typename Real>
Description Affine<Real>::describe() const {
  return {"Linear",
          {{"in_features", weights.value.n_cols}, {"out_features", weights.value.n_rows}}};
}

template class Affine<float>;
template class Affine<double>;

}  // namespace nn
