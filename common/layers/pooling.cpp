#include "common/layers/pooling.hpp"

#include "common/kernels/windows.hpp"
#include "common/layers/shape_checks.hpp"

namespace nn {

namespace {

Description describe_pooling(std::string type, Window window, ImageShape input, ImageShape output) {
  Description description{std::move(type), {{"kernel_size", window.size}}, input, output};
  if (window.stride != window.size) description.arguments["stride"] = window.stride;
  return description;
}

}  // namespace

template <typename Real>
MaxPool<Real>::MaxPool(ImageShape input_shape, Count size, std::optional<Count> stride)
    : window{size, stride.value_or(size)},
      input(input_shape),
      output(compute_output_shape(input, window, input.channels)) {}

template <typename Real>
Matrix<Real> MaxPool<Real>::forward(const Matrix<Real>& x, Inference) const {
  check_input(arma::size(x), input);
  arma::Mat<unsigned> unused_indices;
  return find_window_maxima(x, input, window, unused_indices);
}

template <typename Real>
Matrix<Real> MaxPool<Real>::forward(Matrix<Real> x, Training) {
  check_input(arma::size(x), input);
  return find_window_maxima(x, input, window, max_indices_);  // which also sets max_indices_
}

template <typename Real>
Matrix<Real> MaxPool<Real>::backward(Matrix<Real> upstream) {
  check_upstream(arma::size(upstream), arma::size(max_indices_));
  // [backward]
  // Only the maxima had a part in the loss. So the gradient starts at 0, and for each output i and
  // image j, gradient(max_indices_(i, j), j) += upstream(i, j).
  return scatter_add(upstream, max_indices_, /*row_count=*/input.size());
  // [/backward]
}

template <typename Real>
Description MaxPool<Real>::describe() const {
  return describe_pooling("MaxPool2d", window, input, output);
}

template <typename Real>
AveragePool<Real>::AveragePool(ImageShape input_shape, Count size, std::optional<Count> stride)
    : window{size, stride.value_or(size)},
      input(input_shape),
      output(compute_output_shape(input, window, input.channels)) {}

template <typename Real>
Matrix<Real> AveragePool<Real>::forward(const Matrix<Real>& x, Inference) const {
  check_input(arma::size(x), input);
  const Real area = window.size * window.size;
  return sum_windows(x, input, window) / area;
}

template <typename Real>
Matrix<Real> AveragePool<Real>::backward(Matrix<Real> upstream) {
  check_upstream(arma::size(upstream), arma::size(output.size(), upstream.n_cols));
  upstream /= window.size * window.size;  // each pixel of a window has an equal part in its mean
  return broadcast_to_windows(upstream, input, window);  // adds each to every pixel of its window
}

template <typename Real>
Description AveragePool<Real>::describe() const {
  return describe_pooling("AvgPool2d", window, input, output);
}

template <typename Real>
Matrix<Real> GlobalAveragePool<Real>::forward(const Matrix<Real>& x, Inference) const {
  check_input(arma::size(x), input);
  Matrix<Real> sums(input.channels, x.n_cols);
  for (Count image = 0; image < x.n_cols; ++image) {
    const Matrix<Real> pixels = arma::reshape(x.col(image), input.channels, input.pixels());
    sums.col(image) = arma::sum(pixels, 1);
  }
  return sums / input.pixels();
}

template <typename Real>
Matrix<Real> GlobalAveragePool<Real>::backward(Matrix<Real> upstream) {
  check_upstream(arma::size(upstream), arma::size(output.size(), upstream.n_cols));
  upstream /= input.pixels();
  return arma::repmat(upstream, input.pixels(), 1);  // the same for every pixel
}

template class MaxPool<float>;
template class MaxPool<double>;
template class AveragePool<float>;
template class AveragePool<double>;
template class GlobalAveragePool<float>;
template class GlobalAveragePool<double>;

}  // namespace nn
