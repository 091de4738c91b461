#pragma once

#include "common/layers/layer.hpp"
#include "common/layers/shape_checks.hpp"

namespace nn {

// Each struct has an activation function f: value(a) is f(a), and slope(a) is its derivative.

// [relu]
struct ReluFunction {
  static constexpr auto name = "ReLU";
  static auto value(auto a) { return a < 0 ? 0 : a; }
  static auto slope(auto a) { return a > 0 ? 1.0F : 0.0F; }
};
// [/relu]

// [sigmoid]
struct SigmoidFunction {
  static constexpr auto name = "Sigmoid";
  static auto value(auto a) { return 1 / (1 + std::exp(-a)); }
  static auto slope(auto a) { return value(a) * (1 - value(a)); }
};
// [/sigmoid]

// [tanh]
struct TanhFunction {
  static constexpr auto name = "Tanh";
  static auto value(auto a) { return std::tanh(a); }
  static auto slope(auto a) { return 1 - value(a) * value(a); }
};
// [/tanh]

// A layer that applies one function to each number separately. A new activation is a struct like
// those above, in any file; it needs the `name` only to be saved.
template <typename Real, typename Function>
class Elementwise final : public Layer<Real> {
 public:
  Matrix<Real> forward(const Matrix<Real>& x, Inference) const override;
  Matrix<Real> forward(Matrix<Real> x, Training) override;
  Matrix<Real> backward(Matrix<Real> upstream) override;

  Description describe() const override {
    Description description{.keeps_shape = true};
    if constexpr (requires { Function::name; }) description.type = Function::name;  // if it has one
    return description;
  }

 private:
  Matrix<Real> input_;  // the last input in training mode
};

template <typename Real, typename Function>
Matrix<Real> Elementwise<Real, Function>::forward(const Matrix<Real>& x, Inference) const {
  Matrix<Real> y(arma::size(x), arma::fill::none);
  // [forward]
  for (Count i = 0; i < x.n_elem; ++i) y[i] = Function::value(x[i]);
  // [/forward]
  return y;
}

template <typename Real, typename Function>
Matrix<Real> Elementwise<Real, Function>::forward(Matrix<Real> x, Training) {
  input_ = std::move(x);
  return forward(input_, Inference{});
}

template <typename Real, typename Function>
Matrix<Real> Elementwise<Real, Function>::backward(Matrix<Real> upstream) {
  check_upstream(arma::size(upstream), arma::size(input_));
  // [backward]
  for (Count i = 0; i < upstream.n_elem; ++i) upstream[i] *= Function::slope(input_[i]);
  // [/backward]
  return upstream;
}

template <typename Real>
using ReLU = Elementwise<Real, ReluFunction>;
template <typename Real>
using Sigmoid = Elementwise<Real, SigmoidFunction>;
template <typename Real>
using Tanh = Elementwise<Real, TanhFunction>;

// The library compiles these once, with all its optimisations.
extern template class Elementwise<float, ReluFunction>;
extern template class Elementwise<double, ReluFunction>;
extern template class Elementwise<float, SigmoidFunction>;
extern template class Elementwise<double, SigmoidFunction>;
extern template class Elementwise<float, TanhFunction>;
extern template class Elementwise<double, TanhFunction>;

}  // namespace nn
