#pragma once

#include "common/layers/layer.hpp"

namespace nn {

// Batch normalisation (Ioffe and Szegedy, 2015), with PyTorch's running statistics. It gives each
// feature mean 0 and variance 1 over the batch, and then scales it by gamma and shifts it by beta.
template <typename Real>
class BatchNorm final : public Layer<Real> {
 public:
  static constexpr double default_epsilon = 1e-5;
  static constexpr Real running_rate = 0.9;  // the share of the old statistics that a step keeps

  explicit BatchNorm(Count feature_count);

  Matrix<Real> forward(const Matrix<Real>& x, Inference) const override;
  Matrix<Real> forward(Matrix<Real> x, Training) override;
  Matrix<Real> backward(Matrix<Real> upstream) override;

  State<Real> state() override;
  Description describe() const override;

  double epsilon = default_epsilon;  // added to the variance, so that nothing is divided by 0

  // Each is features x 1.
  Parameter<Real> gamma;
  Parameter<Real> beta;
  Matrix<Real> running_mean;
  Matrix<Real> running_variance;

 private:
  Matrix<Real> normalised_;  // features x batch
  Matrix<Real> deviation_;   // features x 1
};

// Batch normalisation of images. Each channel is one feature, and every pixel of every image is one
// sample, so this is BatchNorm between two reshapes.
template <typename Real>
struct ChannelBatchNorm final : Layer<Real> {
  explicit ChannelBatchNorm(ImageShape shape) : input(shape), output(shape), norm(shape.channels) {}

  Matrix<Real> forward(const Matrix<Real>& x, Inference) const override;
  Matrix<Real> forward(Matrix<Real> x, Training mode) override;
  Matrix<Real> backward(Matrix<Real> upstream) override;

  State<Real> state() override { return norm.state(); }
  Description describe() const override {
    return {"BatchNorm2d", norm.describe().arguments, input, output};
  }

  const ImageShape input;
  const ImageShape output;
  BatchNorm<Real> norm;
};

extern template class BatchNorm<float>;
extern template class BatchNorm<double>;
extern template struct ChannelBatchNorm<float>;
extern template struct ChannelBatchNorm<double>;

}  // namespace nn
