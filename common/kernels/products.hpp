// Evaluates an Armadillo product expression on the thread pool. Either factor may be transposed
// with .t(). float64 is left to Armadillo, so fast(a * b) always equals a * b up to rounding.
#pragma once

#include <type_traits>

#include "common/matrix.hpp"

namespace nn {

// The type of Armadillo's unevaluated a * b.
template <typename Left, typename Right>
using ProductExpression = arma::Glue<Left, Right, arma::glue_times>;

namespace kernels {

struct Factor {
  Factor(const Matrix<float>& plain) : matrix(plain) {}
  Factor(const decltype(Matrix<float>().t())& expression)
      : matrix(expression.m), transposed(true) {}

  Count row_count() const { return transposed ? matrix.n_cols : matrix.n_rows; }
  Count column_count() const { return transposed ? matrix.n_rows : matrix.n_cols; }

  const Matrix<float>& matrix;
  bool transposed = false;
};

void evaluate_product(Factor a, Factor b, const Matrix<float>* plus, Matrix<float>& result);

template <typename Real>
struct Destination {
  template <typename Left, typename Right>
  // NOLINTNEXTLINE(misc-unconventional-assign-operator)
  void operator=(const ProductExpression<Left, Right>& product) const {
    if constexpr (std::is_same_v<Real, float>) {
      evaluate_product(product.A, product.B, plus, result);
    } else {
      result = product;
      if (plus != nullptr) result.each_col() += *plus;
    }
  }

  Matrix<Real>& result;
  const Matrix<Real>* plus = nullptr;
};

}  // namespace kernels

// fast_into(c) = a * b reuses the memory of c.
template <typename Real>
kernels::Destination<Real> fast_into(Matrix<Real>& result) {
  return {result};
}

template <typename Left, typename Right>
Matrix<typename Left::elem_type> fast(const ProductExpression<Left, Right>& product) {
  Matrix<typename Left::elem_type> result;
  fast_into(result) = product;
  return result;
}

// The product, with `plus` added to each of its columns.
template <typename Left, typename Right, typename Real>
Matrix<Real> fast(const ProductExpression<Left, Right>& product, const Matrix<Real>& plus) {
  Matrix<Real> result;
  kernels::Destination<Real>{result, &plus} = product;
  return result;
}

}  // namespace nn
