// Layers that make an image smaller. Each treats every channel separately.
#pragma once

#include "common/layers/layer.hpp"

namespace nn {

// Keeps the largest number of each size x size window. The stride is the size, unless it is given.
// Rows and columns that are left over at the edge are dropped.
template <typename Real>
class MaxPool final : public Layer<Real> {
 public:
  explicit MaxPool(ImageShape input_shape, Count size = 2, std::optional<Count> stride = {});

  Matrix<Real> forward(const Matrix<Real>& x, Inference) const override;
  Matrix<Real> forward(Matrix<Real> x, Training) override;
  Matrix<Real> backward(Matrix<Real> upstream) override;

  Description describe() const override;

  const Window window;
  const ImageShape input;
  const ImageShape output;

 private:
  arma::Mat<unsigned> max_indices_;  // for each output, the row of x that it came from
};

// The same, with the mean of each window.
template <typename Real>
class AveragePool final : public Layer<Real> {
 public:
  explicit AveragePool(ImageShape input_shape, Count size = 2, std::optional<Count> stride = {});

  Matrix<Real> forward(const Matrix<Real>& x, Inference) const override;
  Matrix<Real> forward(Matrix<Real> x, Training) override { return forward(x, Inference{}); }
  Matrix<Real> backward(Matrix<Real> upstream) override;

  Description describe() const override;

  const Window window;
  const ImageShape input;
  const ImageShape output;
};

// The mean of each channel over the whole image, which leaves an image of one pixel.
template <typename Real>
class GlobalAveragePool final : public Layer<Real> {
 public:
  explicit GlobalAveragePool(ImageShape input_shape)
      : input(input_shape), output{input.channels, 1, 1} {}

  Matrix<Real> forward(const Matrix<Real>& x, Inference) const override;
  Matrix<Real> forward(Matrix<Real> x, Training) override { return forward(x, Inference{}); }
  Matrix<Real> backward(Matrix<Real> upstream) override;

  Description describe() const override {
    return {"AdaptiveAvgPool2d", {{"output_size", Count{1}}}, input, output};
  }

  const ImageShape input;
  const ImageShape output;
};

extern template class MaxPool<float>;
extern template class MaxPool<double>;
extern template class AveragePool<float>;
extern template class AveragePool<double>;
extern template class GlobalAveragePool<float>;
extern template class GlobalAveragePool<double>;

}  // namespace nn
