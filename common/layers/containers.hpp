// Layers that are made of other layers.
#pragma once

#include "common/layers/network.hpp"

namespace nn {

// y = f(x), where f is a whole network. Network::add makes one of these from a network.
template <typename Real>
struct Sequential final : Layer<Real> {
  explicit Sequential(Network<Real> f) : body(std::move(f)) {}

  Matrix<Real> forward(const Matrix<Real>& x, Inference) const override;
  Matrix<Real> forward(Matrix<Real> x, Training mode) override;
  Matrix<Real> backward(Matrix<Real> upstream) override;

  State<Real> state() override { return body.state(); }
  Description describe() const override { return {"Sequential"}; }

  Network<Real> body;
};

// The residual block (He and others, 2016): y = f(x) + x, where f is the network `body`. If f
// changes the shape, a second network projects x to the new shape: y = f(x) + shortcut(x).
template <typename Real>
struct Residual final : Layer<Real> {
  explicit Residual(Network<Real> f, Network<Real> projection = {})
      : body(std::move(f)), shortcut(std::move(projection)) {}

  Matrix<Real> forward(const Matrix<Real>& x, Inference) const override;
  Matrix<Real> forward(Matrix<Real> x, Training mode) override;
  Matrix<Real> backward(Matrix<Real> upstream) override;

  State<Real> state() override { return {{"body", body}, {"shortcut", shortcut}}; }
  Description describe() const override {
    return {.type = "Residual", .keeps_shape = shortcut.size() == 0};
  }

  Network<Real> body;
  Network<Real> shortcut;  // with no layers, it passes x on unchanged
};

extern template struct Sequential<float>;
extern template struct Sequential<double>;
extern template struct Residual<float>;
extern template struct Residual<double>;

}  // namespace nn
