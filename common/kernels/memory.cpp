#include "common/kernels/memory.hpp"

#include "common/check.hpp"

namespace nn {

Matrix<float> gather_columns(const Matrix<float>& source, const Indices& indices) {
  Matrix<float> batch(source.n_rows, indices.n_elem, arma::fill::none);
  if (batch.is_empty()) return batch;
  const Count largest_index = indices.max();
  check_argument(largest_index < source.n_cols,
                 "gather_columns: index {} is out of range for {} columns", largest_index,
                 source.n_cols);
  // Each thread loads the features whose weights are in its cache. A float from main memory costs
  // as much as about 32 multiply-adds.
  parallel_for_range(source.n_rows, 32 * batch.n_elem, [&](Count top, Count bottom) {
    for (Count j = 0; j < batch.n_cols; ++j) {
      const float* upcoming = source.colptr(indices[std::min(j + 3, batch.n_cols - 1)]);
      for (Count i = top; i < bottom; i += 16) __builtin_prefetch(upcoming + i);
      std::copy_n(source.colptr(indices[j]) + top, bottom - top, batch.colptr(j) + top);
    }
  });
  return batch;
}

}  // namespace nn
