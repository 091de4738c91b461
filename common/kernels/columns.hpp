// Armadillo's operations on the columns of a matrix, on the thread pool. They are also fast for the
// short columns of image layers, which have one element for each channel.
#pragma once

#include "common/kernels/parallel.hpp"

namespace nn {

// arma::sum(matrix, 1)
template <typename Real>
Matrix<Real> sum_columns(const Matrix<Real>& matrix);

// arma::sum(a % b, 1)
template <typename Real>
Matrix<Real> sum_columns(const arma::eGlue<Matrix<Real>, Matrix<Real>, arma::eglue_schur>& product);

// arma::sum(arma::square(a), 1)
template <typename Real>
Matrix<Real> sum_columns(const arma::eOp<Matrix<Real>, arma::eop_square>& square) {
  const Matrix<Real>& a = square.P.Q;
  return sum_columns(a % a);  // NOLINT(misc-redundant-expression): % multiplies
}

// The unevaluated each_column(matrix) % factors.
template <typename Real>
struct ScaledColumns {
  operator Matrix<Real>() const;
  void subtract_from(Matrix<Real>& target) const;

  const Matrix<Real>& matrix;
  const Matrix<Real>& factors;
};

template <typename Real>
void operator-=(Matrix<Real>& target, const ScaledColumns<Real>& scaled) {
  scaled.subtract_from(target);
}

// Each operator combines every column of `matrix` with one column, element by element.
template <typename Real>
struct EachColumn {
  void operator+=(const Matrix<Real>& column) const;
  void operator-=(const Matrix<Real>& column) const { *this += -column; }
  void operator%=(const Matrix<Real>& column) const;
  ScaledColumns<Real> operator%(const Matrix<Real>& column) const { return {matrix, column}; }

  Matrix<Real>& matrix;
};

// matrix.each_col()
template <typename Real>
EachColumn<Real> each_column(Matrix<Real>& matrix) {
  return {matrix};
}

// The sum of compute_term(chunk) over all chunks, in an order that no thread count changes.
template <typename Real>
Matrix<Real> sum_over_chunks(Count count, Count chunk_size, Count work,
                             const std::function<Matrix<Real>(Chunk)>& compute_term);

}  // namespace nn
