#include "common/layers/containers.hpp"

#include "common/check.hpp"

namespace nn {

template <typename Real>
Matrix<Real> Sequential<Real>::forward(const Matrix<Real>& x, Inference) const {
  return body.forward(x, Inference{});
}

template <typename Real>
Matrix<Real> Sequential<Real>::forward(Matrix<Real> x, Training mode) {
  return body.forward(std::move(x), mode);
}

template <typename Real>
Matrix<Real> Sequential<Real>::backward(Matrix<Real> upstream) {
  if (this->needs_input_gradient) return body.backward_to_input(std::move(upstream));
  body.backward(std::move(upstream));
  return {};
}

namespace {

template <typename Real>
Matrix<Real> add_branches(Matrix<Real> body_output, const Matrix<Real>& shortcut_output) {
  check_argument(body_output.n_rows == shortcut_output.n_rows,
                 "the body's output has {} rows, but the shortcut's has {}", body_output.n_rows,
                 shortcut_output.n_rows);
  body_output += shortcut_output;
  return body_output;
}

}  // namespace

template <typename Real>
Matrix<Real> Residual<Real>::forward(const Matrix<Real>& x, Inference) const {
  return add_branches(body.forward(x, Inference{}), shortcut.forward(x, Inference{}));
}

template <typename Real>
Matrix<Real> Residual<Real>::forward(Matrix<Real> x, Training mode) {
  Matrix<Real> body_output = body.forward(x, mode);  // first, so that masks are drawn in this order
  return add_branches(std::move(body_output), shortcut.forward(std::move(x), mode));
}

template <typename Real>
Matrix<Real> Residual<Real>::backward(Matrix<Real> upstream) {
  // [residual_backward]
  // x is used twice, so its gradient is the sum over both branches.
  Matrix<Real> gradient = body.backward_to_input(upstream);
  gradient += shortcut.backward_to_input(std::move(upstream));
  return gradient;
  // [/residual_backward]
}

template struct Sequential<float>;
template struct Sequential<double>;
template struct Residual<float>;
template struct Residual<double>;

}  // namespace nn
