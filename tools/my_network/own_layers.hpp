// Layers and an optimizer that call the student's answers. Those work in double, and the network in
// float. Where an answer covers only part of a layer, the library's layer does the rest.
#pragma once

#include "tools/my_network/parts.hpp"

namespace nn::my_network {

inline arma::mat to_double(const arma::fmat& matrix) {
  return arma::conv_to<arma::mat>::from(matrix);
}
inline arma::fmat to_float(const arma::mat& matrix) {
  return arma::conv_to<arma::fmat>::from(matrix);
}

// One channel of an image that is stored as ImageShape describes, as a height x width matrix.
inline arma::mat read_channel(const float* image, ImageShape shape, Count channel) {
  arma::mat pixels(shape.height, shape.width, arma::fill::none);
  for (Count row = 0; row < shape.height; ++row) {
    for (Count column = 0; column < shape.width; ++column) {
      pixels.at(row, column) = image[shape.index(row, column) + channel];
    }
  }
  return pixels;
}

inline void write_channel(const arma::mat& pixels, float* image, ImageShape shape, Count channel) {
  for (Count row = 0; row < shape.height; ++row) {
    for (Count column = 0; column < shape.width; ++column) {
      image[shape.index(row, column) + channel] = pixels(row, column);
    }
  }
}

// Keeps its parameters in a layer of the library, and behaves like that layer unless overridden.
template <template <typename> typename LibraryLayer>
struct OwnLayer : Layer<float> {
  OwnLayer(LibraryLayer<float> layer, const Parts& own_parts)
      : library(std::move(layer)), parts(own_parts) {}

  arma::fmat forward(const arma::fmat& x, Inference) const override {
    return library.forward(x, Inference{});
  }
  arma::fmat backward(arma::fmat upstream) override {
    library.needs_input_gradient = needs_input_gradient;
    return library.backward(std::move(upstream));
  }
  using Layer::forward;
  State<float> state() override { return library.state(); }

  LibraryLayer<float> library;
  const Parts& parts;
  arma::fmat input;  // the last one in training mode
};

struct OwnAffine : OwnLayer<Affine> {
  using OwnLayer::OwnLayer;

  arma::fmat forward(const arma::fmat& x, Inference) const override {
    return to_float(parts.affine_forward(to_double(library.weights.value),
                                         to_double(library.bias.value), to_double(x)));
  }
  arma::fmat forward(arma::fmat x, Training) override {
    input = std::move(x);
    return forward(input, Inference{});
  }
  arma::fmat backward(arma::fmat upstream) override {
    const LayerGradients gradients = parts.affine_backward(to_double(library.weights.value),
                                                           to_double(input), to_double(upstream));
    library.weights.gradient = to_float(gradients.weights);
    library.bias.gradient = to_float(gradients.bias);
    return to_float(gradients.x);
  }
};

struct OwnReLU : OwnLayer<ReLU> {
  using OwnLayer::OwnLayer;

  arma::fmat forward(const arma::fmat& x, Inference) const override {
    return to_float(parts.relu_forward(to_double(x)));
  }
  arma::fmat forward(arma::fmat x, Training) override {
    input = std::move(x);
    return forward(input, Inference{});
  }
  arma::fmat backward(arma::fmat upstream) override {
    return to_float(parts.relu_backward(to_double(input), to_double(upstream)));
  }
};

// Batch norm is three exercises, and any of them may be missing.
struct OwnBatchNorm : OwnLayer<BatchNorm> {
  using OwnLayer::OwnLayer;

  arma::fmat forward(const arma::fmat& x, Inference) const override {
    if (parts.batch_norm_infer == nullptr) return library.forward(x, Inference{});
    return to_float(parts.batch_norm_infer(get_statistics(), to_double(x),
                                           to_double(library.gamma.value),
                                           to_double(library.beta.value)));
  }
  arma::fmat forward(arma::fmat x, Training mode) override {
    input = x;
    RunningStatistics statistics = get_statistics();
    arma::fmat y = library.forward(std::move(x), mode);
    if (parts.batch_norm_observe != nullptr) {
      parts.batch_norm_observe(statistics, to_double(input));
      library.running_mean = to_float(statistics.mean);
      library.running_variance = to_float(statistics.variance);
    }
    if (parts.batch_norm_forward == nullptr) return y;
    return to_float(parts.batch_norm_forward(to_double(input), to_double(library.gamma.value),
                                             to_double(library.beta.value)));
  }
  arma::fmat backward(arma::fmat upstream) override {
    if (parts.batch_norm_backward == nullptr) return OwnLayer::backward(std::move(upstream));
    const LayerGradients gradients = parts.batch_norm_backward(
        to_double(input), to_double(library.gamma.value), to_double(upstream));
    library.gamma.gradient = to_float(gradients.weights);
    library.beta.gradient = to_float(gradients.bias);
    return to_float(gradients.x);
  }

  RunningStatistics get_statistics() const {
    return {to_double(library.running_mean), to_double(library.running_variance)};
  }
};

// The student's forward pass, for an input of one channel.
struct OwnConvolution : OwnLayer<Convolution> {
  using OwnLayer::OwnLayer;

  arma::fmat forward(const arma::fmat& x, Inference) const override {
    const arma::fmat filters = library.weights.value.t();  // one in each column, like the images
    const ImageShape filter_shape{.height = library.window.size, .width = library.window.size};
    arma::fmat y(library.output.size(), x.n_cols, arma::fill::none);
    for (Count sample = 0; sample < x.n_cols; ++sample) {
      const arma::mat image = read_channel(x.colptr(sample), library.input, 0);
      for (Count channel = 0; channel < filters.n_cols; ++channel) {
        const arma::mat filter = read_channel(filters.colptr(channel), filter_shape, 0);
        write_channel(parts.convolve(image, filter, library.bias.value(channel)), y.colptr(sample),
                      library.output, channel);
      }
    }
    return y;
  }
  arma::fmat forward(arma::fmat x, Training mode) override {
    library.forward(x, mode);  // which saves the input for the library's backward pass
    return forward(x, Inference{});
  }
};

// The student's backward pass.
struct OwnMaxPool : OwnLayer<MaxPool> {
  using OwnLayer::forward;
  using OwnLayer::OwnLayer;

  arma::fmat forward(arma::fmat x, Training) override {
    input = std::move(x);
    return library.forward(input, Inference{});
  }
  arma::fmat backward(arma::fmat upstream) override {
    arma::fmat gradient(arma::size(input), arma::fill::none);
    for (Count sample = 0; sample < input.n_cols; ++sample) {
      for (Count channel = 0; channel < library.input.channels; ++channel) {
        const arma::mat pixels =
            parts.pool_backward(read_channel(input.colptr(sample), library.input, channel),
                                read_channel(upstream.colptr(sample), library.output, channel));
        write_channel(pixels, gradient.colptr(sample), library.input, channel);
      }
    }
    return gradient;
  }
};

struct OwnDropout : Layer<float> {
  explicit OwnDropout(DropoutFunctions own_functions) : functions(std::move(own_functions)) {}

  arma::fmat forward(const arma::fmat& x, Inference) const override {
    return to_float(functions.infer(to_double(x)));
  }
  arma::fmat forward(arma::fmat x, Training mode) override {
    return to_float(functions.train(to_double(x), mode.random));
  }
  arma::fmat backward(arma::fmat upstream) override {
    return to_float(functions.backward(to_double(upstream)));
  }

  DropoutFunctions functions;
};

// The learning rate is fixed when `update_function` is made.
struct OwnOptimizer : Optimizer<float> {
  OwnOptimizer(float rate, UpdateFunction function)
      : Optimizer(rate), update_function(std::move(function)) {}

  void update(arma::fmat& weights, const arma::fmat& gradient) override {
    arma::mat updated_weights = to_double(weights);
    update_function(updated_weights, to_double(gradient));
    weights = to_float(updated_weights);
  }

  UpdateFunction update_function;
};

}  // namespace nn::my_network
