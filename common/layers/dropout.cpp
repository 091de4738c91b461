#include "common/layers/dropout.hpp"

#include "common/check.hpp"
#include "common/layers/shape_checks.hpp"

namespace nn {

template <typename Real>
Dropout<Real>::Dropout(double drop_ratio, DropoutForm scaling) : ratio(drop_ratio), form(scaling) {
  check_argument(ratio >= 0 && ratio < 1,
                 "Dropout: the ratio ({:g}) must be at least 0 and below 1", drop_ratio);
}

// [forward]
template <typename Real>
Matrix<Real> Dropout<Real>::forward(Matrix<Real> x, Training mode) {
  const Real scale = form == DropoutForm::classic ? 1 : 1 / (1 - ratio);
  mask_ = mode.random.uniform_matrix<Real>(x.n_rows, x.n_cols);
  const Real p = ratio;
  for (Real& draw : mask_) draw = draw < p ? 0 : scale;
  return x % mask_;
}

template <typename Real>
Matrix<Real> Dropout<Real>::forward(const Matrix<Real>& x, Inference) const {
  if (form == DropoutForm::inverted) return x;
  return x * (1 - ratio);  // what training passed on, on average
}
// [/forward]

template <typename Real>
Matrix<Real> Dropout<Real>::backward(Matrix<Real> upstream) {
  check_upstream(arma::size(upstream), arma::size(mask_));
  // [backward]
  return upstream % mask_;  // a dropped unit had no part in the loss
  // [/backward]
}

template class Dropout<float>;
template class Dropout<double>;

}  // namespace nn
