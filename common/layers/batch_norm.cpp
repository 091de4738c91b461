#include "common/layers/batch_norm.hpp"

#include "common/check.hpp"
#include "common/kernels/columns.hpp"
#include "common/layers/shape_checks.hpp"

namespace nn {

template <typename Real>
BatchNorm<Real>::BatchNorm(Count feature_count)
    : gamma(Matrix<Real>(feature_count, 1, arma::fill::ones), Decay::spared),
      beta(Matrix<Real>(feature_count, 1), Decay::spared),
      running_mean(feature_count, 1),
      running_variance(feature_count, 1, arma::fill::ones) {}

// sum_columns(x) means arma::sum(x, 1), and each_column(x) means x.each_col(). They are only
// faster.
template <typename Real>
Matrix<Real> BatchNorm<Real>::forward(Matrix<Real> x, Training) {
  check_input(arma::size(x), gamma.value.n_rows);
  check_argument(x.n_cols >= 2, "training needs a batch of at least 2 samples, not {}", x.n_cols);
  // [training]
  const Real n = x.n_cols;
  const Matrix<Real> mean = sum_columns(x) / n;  // one for each feature
  each_column(x) -= mean;
  const Matrix<Real> variance = sum_columns(arma::square(x)) / n;
  deviation_ = arma::sqrt(variance + epsilon);
  each_column(x) %= 1 / deviation_;
  normalised_ = std::move(x);

  Matrix<Real> y = each_column(normalised_) % gamma.value;
  each_column(y) += beta.value;
  // [/training]

  // The factor n / (n - 1) makes the batch's variance an unbiased estimate of the data's.
  // [running]
  running_mean = running_rate * running_mean + (1 - running_rate) * mean;
  running_variance = running_rate * running_variance + (1 - running_rate) * variance * n / (n - 1);
  // [/running]
  return y;
}

template <typename Real>
Matrix<Real> BatchNorm<Real>::forward(const Matrix<Real>& x, Inference) const {
  check_input(arma::size(x), gamma.value.n_rows);
  // [inference]
  Matrix<Real> y = x.each_col() - running_mean;
  y.each_col() %= gamma.value / arma::sqrt(running_variance + epsilon);
  y.each_col() += beta.value;
  // [/inference]
  return y;
}

template <typename Real>
Matrix<Real> BatchNorm<Real>::backward(Matrix<Real> upstream) {
  check_upstream(arma::size(upstream), arma::size(normalised_));
  // [backward]
  gamma.gradient = sum_columns(upstream % normalised_);
  beta.gradient = sum_columns(upstream);

  // dL/dx = gamma / deviation * (upstream - mean(upstream) - normalised * mean(upstream *
  // normalised)). Those two means are the gradients above, divided by n.
  const Real n = upstream.n_cols;
  each_column(upstream) -= beta.gradient / n;                   // the path through the mean
  upstream -= each_column(normalised_) % (gamma.gradient / n);  // the path through the variance
  each_column(upstream) %= gamma.value / deviation_;
  return upstream;
  // [/backward]
}

template <typename Real>
State<Real> BatchNorm<Real>::state() {
  return {{"weight", gamma},
          {"bias", beta},
          {"running_mean", running_mean},
          {"running_var", running_variance}};
}

template <typename Real>
Description BatchNorm<Real>::describe() const {
  Description description{"BatchNorm1d", {{"num_features", gamma.value.n_rows}}};
  if (epsilon != default_epsilon) description.arguments["eps"] = epsilon;
  return description;
}

namespace {

// The same numbers in the same order, in columns of another length. The channels of one pixel are
// side by side in an image, so a column of `channels` numbers is one pixel.
template <typename Real>
Matrix<Real> reshape_columns(Matrix<Real> matrix, Count row_count) {
  matrix.reshape(row_count, matrix.n_elem / row_count);
  return matrix;
}

}  // namespace

template <typename Real>
Matrix<Real> ChannelBatchNorm<Real>::forward(const Matrix<Real>& x, Inference) const {
  check_input(arma::size(x), input);
  const Matrix<Real> pixels = reshape_columns(x, input.channels);
  return reshape_columns(norm.forward(pixels, Inference{}), output.size());
}

template <typename Real>
Matrix<Real> ChannelBatchNorm<Real>::forward(Matrix<Real> x, Training mode) {
  check_input(arma::size(x), input);
  Matrix<Real> pixels = reshape_columns(std::move(x), input.channels);
  return reshape_columns(norm.forward(std::move(pixels), mode), output.size());
}

template <typename Real>
Matrix<Real> ChannelBatchNorm<Real>::backward(Matrix<Real> upstream) {
  check_upstream(arma::size(upstream), arma::size(output.size(), upstream.n_cols));
  Matrix<Real> pixels = reshape_columns(std::move(upstream), output.channels);
  return reshape_columns(norm.backward(std::move(pixels)), input.size());
}

template class BatchNorm<float>;
template class BatchNorm<double>;
template struct ChannelBatchNorm<float>;
template struct ChannelBatchNorm<double>;

}  // namespace nn
