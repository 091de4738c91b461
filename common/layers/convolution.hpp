#pragma once

#include "common/layers/layer.hpp"

namespace nn {

struct ConvolutionSettings {
  Count stride = 1;   // how many pixels the filter moves at a time
  Count padding = 0;  // pixels of 0 that are added on each side of the image
  bool has_bias = true;
  Count extra_padding = 0;  // at the bottom and right; 1 lets an even filter keep the image's size
};

// An Affine layer that is applied to every patch of an image, with the same weights everywhere.
// Each row of the weights is one square filter, and makes one channel of the output.
template <typename Real>
class Convolution final : public Layer<Real> {
 public:
  // It starts with He's weights and a bias of 0.
  Convolution(ImageShape input_shape, Count filter_count, Count filter_size, Random& random,
              ConvolutionSettings settings = {});

  Matrix<Real> forward(const Matrix<Real>& x, Inference) const override;
  Matrix<Real> forward(Matrix<Real> x, Training) override;
  Matrix<Real> backward(Matrix<Real> upstream) override;

  State<Real> state() override;
  Description describe() const override;

  const Window window;
  const ImageShape input;
  const ImageShape output;
  const bool has_bias;      // if not, the bias is no parameter, and stays 0
  Parameter<Real> weights;  // filters x (size * size * channels); a row is ordered as in ImageShape
  Parameter<Real> bias;     // filters x 1

 private:
  Matrix<Real> images_;  // the last input in training mode
};

extern template class Convolution<float>;
extern template class Convolution<double>;

}  // namespace nn
