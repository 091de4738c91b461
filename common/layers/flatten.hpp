// The two ends of a network's convolutional part. Outside it, an image is stored as PyTorch stores
// it, one whole channel after another. Inside it, the channels of one pixel are side by side. These
// layers only reorder the numbers, so each one's backward pass is the other's forward pass.
#pragma once

#include "common/layers/layer.hpp"
#include "common/layers/shape_checks.hpp"

namespace nn {

// Reads each column as a matrix with `row_count` rows, and transposes that matrix. With 2 rows, the
// column (r1, g1, r2, g2, r3, g3) becomes (r1, r2, r3, g1, g2, g3).
template <typename Real>
Matrix<Real> transpose_each_column(Matrix<Real> batch, Count row_count) {
  if (row_count == 1 || row_count == batch.n_rows) return batch;
  for (Count i = 0; i < batch.n_cols; ++i) {
    batch.col(i) = arma::reshape(batch.col(i), row_count, batch.n_rows / row_count).t().as_col();
  }
  return batch;
}

template <typename Real>
struct Unflatten final : Layer<Real> {
  explicit Unflatten(ImageShape shape) : output(shape) {}

  Matrix<Real> forward(const Matrix<Real>& x, Inference) const override {
    check_input(arma::size(x), output);
    return transpose_each_column(x, output.pixels());
  }
  Matrix<Real> forward(Matrix<Real> x, Training) override { return forward(x, Inference{}); }
  Matrix<Real> backward(Matrix<Real> upstream) override {
    check_upstream(arma::size(upstream), arma::size(output.size(), upstream.n_cols));
    return transpose_each_column(std::move(upstream), output.channels);
  }

  Description describe() const override {
    const Description::Sizes sizes{output.channels, output.height, output.width};
    return {.type = "Unflatten",
            .arguments = {{"dim", Count{1}}, {"unflattened_size", sizes}},
            .output = output};
  }

  const ImageShape output;
};

template <typename Real>
struct Flatten final : Layer<Real> {
  explicit Flatten(ImageShape shape) : input(shape) {}

  Matrix<Real> forward(const Matrix<Real>& x, Inference) const override {
    check_input(arma::size(x), input);
    return transpose_each_column(x, input.channels);
  }
  Matrix<Real> forward(Matrix<Real> x, Training) override { return forward(x, Inference{}); }
  Matrix<Real> backward(Matrix<Real> upstream) override {
    check_upstream(arma::size(upstream), arma::size(input.size(), upstream.n_cols));
    return transpose_each_column(std::move(upstream), input.pixels());
  }

  Description describe() const override { return {.type = "Flatten", .input = input}; }

  const ImageShape input;
};

extern template struct Unflatten<float>;
extern template struct Unflatten<double>;
extern template struct Flatten<float>;
extern template struct Flatten<double>;

}  // namespace nn
