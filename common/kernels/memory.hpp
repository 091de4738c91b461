// Access to parts of a matrix, without Armadillo's copies or on several threads.
#pragma once

#include "common/kernels/parallel.hpp"

namespace nn {

// A matrix that aliases the elements of `source` from index `first` on. Writing to it changes them.
template <typename Real>
Matrix<Real> view_elements(Matrix<Real>& source, Count first, Count row_count, Count column_count) {
  return {source.memptr() + first, row_count, column_count, /*copy_aux_mem=*/false,
          /*strict=*/true};
}

// A read-only alias of consecutive columns of `source`.
template <typename Real>
struct ColumnView {
  // Armadillo can only alias mutable memory. `matrix` is const, so nothing writes to it.
  ColumnView(const Matrix<Real>& source, Chunk columns)
      : matrix(const_cast<Real*>(source.colptr(columns.first)), source.n_rows, columns.size,
               /*copy_aux_mem=*/false, /*strict=*/true) {}

  const Matrix<Real> matrix;
};

// source.cols(indices), on the thread pool.
Matrix<float> gather_columns(const Matrix<float>& source, const Indices& indices);

}  // namespace nn
