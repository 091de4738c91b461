#include "common/layers/convolution.hpp"

#include "common/check.hpp"
#include "common/kernels/columns.hpp"
#include "common/kernels/patches.hpp"
#include "common/layers/initialisers.hpp"
#include "common/layers/shape_checks.hpp"

namespace nn {

template <typename Real>
Convolution<Real>::Convolution(ImageShape input_shape, Count filter_count, Count filter_size,
                               Random& random, ConvolutionSettings settings)
    : window{filter_size, settings.stride, settings.padding, settings.extra_padding},
      input(input_shape),
      output(compute_output_shape(input, window, filter_count)),
      has_bias(settings.has_bias),
      weights(Initialiser::he().weights<Real>(filter_count,
                                              filter_size * filter_size * input.channels, random),
              Decay::applies),
      bias(Matrix<Real>(filter_count, 1), Decay::spared) {
  check_argument(window.extra_padding == 0 || (window.stride == 1 && output.height == input.height),
                 "Convolution: extra_padding ({}) is only for keeping the image's size at stride 1",
                 window.extra_padding);
}

// `patches` is a matrix whose columns hold the pixels under the window, at each of its positions in
// each image. fast() computes a product, as in Affine. A column of that product is the channels of
// one output pixel, which is how an image stores them, so reshape() moves no number.
template <typename Real>
Matrix<Real> Convolution<Real>::forward(const Matrix<Real>& x, Inference) const {
  check_input(arma::size(x), input);
  // [forward]
  const Patches<Real> patches(x, input, window);                        // one column for each patch
  Matrix<Real> y = fast(weights.value * patches, /*plus=*/bias.value);  // one for each output pixel
  y.reshape(output.size(), x.n_cols);                                   // one for each image
  // [/forward]
  return y;
}

template <typename Real>
Matrix<Real> Convolution<Real>::forward(Matrix<Real> x, Training) {
  images_ = std::move(x);
  return forward(images_, Inference{});
}

template <typename Real>
Matrix<Real> Convolution<Real>::backward(Matrix<Real> upstream) {
  check_upstream(arma::size(upstream), arma::size(output.size(), images_.n_cols));
  // [backward]
  const Patches<Real> patches(images_, input, window);
  upstream.reshape(output.channels, output.pixels() * images_.n_cols);  // a column for each patch
  weights.gradient = fast(upstream * patches.t());
  if (has_bias) bias.gradient = sum_columns(upstream);  // arma::sum(upstream, 1)
  if (!this->needs_input_gradient) return {};
  // The product is the gradient of each patch. A pixel lies in several, and gets the sum of theirs.
  return accumulate_patches(weights.value.t() * upstream, input, window);
  // [/backward]
}

template <typename Real>
State<Real> Convolution<Real>::state() {
  if (!has_bias) return {{"weight", weights}};
  return {{"weight", weights}, {"bias", bias}};
}

template <typename Real>
Description Convolution<Real>::describe() const {
  Description description{.type = "Conv2d", .input = input, .output = output};
  description.arguments = {{"in_channels", input.channels},
                           {"out_channels", output.channels},
                           {"kernel_size", window.size}};
  if (window.stride != 1) description.arguments["stride"] = window.stride;
  if (window.padding != 0) description.arguments["padding"] = window.padding;
  if (window.extra_padding != 0) description.arguments["padding"] = "same";
  if (!has_bias) description.arguments["bias"] = false;
  return description;
}

template class Convolution<float>;
template class Convolution<double>;

}  // namespace nn
