#include "common/kernels/columns.hpp"

#include "common/check.hpp"
#include "common/kernels/multiply.hpp"

namespace nn {

namespace {

constexpr Count work_per_element = 8;  // one that is not in the cache, in multiply-adds

// How many columns the inner loops treat as one, so that they fill several vectors.
Count get_group_size(Count row_count) {
  return std::max<Count>(1, 128 / std::max<Count>(row_count, 1));
}

// Calls visit(index in the matrix, index in the group) for each element of these columns.
template <typename Visit>
void for_each_element(Count row_count, Count first_column, Count end_column, Visit visit) {
  const Count group_length = row_count * get_group_size(row_count);
  const Count end = end_column * row_count;
  for (Count first = first_column * row_count; first < end; first += group_length) {
    const Count length = std::min(group_length, end - first);
    for (Count i = 0; i < length; ++i) visit(first + i, i);
  }
}

// Calls visit(index, the element of `column` in that row) for each element of a matrix.
template <typename Real, typename Visit>
void broadcast_column(arma::SizeMat size, const Matrix<Real>& column, Visit visit) {
  check_argument(column.n_elem == size.n_rows,
                 "each_column: the column has {} elements, expected {}", column.n_elem,
                 size.n_rows);
  const Matrix<Real> repeated = arma::repmat(column, 1, get_group_size(size.n_rows));
  const Count work = work_per_element * size.n_rows * size.n_cols;
  parallel_for_range(size.n_cols, work, [&](Count first, Count end) {
    for_each_element(
        size.n_rows, first, end,
        [visit, values = repeated.memptr()](Count index, Count i) { visit(index, values[i]); });
  });
}

template <typename Real, typename GetElement>
Matrix<Real> sum_elements_by_row(arma::SizeMat size, GetElement get_element) {
  const Count work = work_per_element * size.n_rows * size.n_cols;
  return sum_over_chunks<Real>(size.n_cols, 1024, work, [&](Chunk chunk) {
    Matrix<Real> sums(size.n_rows, get_group_size(size.n_rows));
    for_each_element(size.n_rows, chunk.first, chunk.first + chunk.size,
                     [get_element, values = sums.memptr()](Count index, Count i) {
                       values[i] += get_element(index);
                     });
    return Matrix<Real>(arma::sum(sums, 1));
  });
}

}  // namespace

template <typename Real>
Matrix<Real> sum_over_chunks(Count count, Count chunk_size, Count work,
                             const std::function<Matrix<Real>(Chunk)>& compute_term) {
  if (count <= chunk_size) return compute_term({0, count});
  std::vector<Matrix<Real>> terms(kernels::divide_round_up(count, chunk_size));
  parallel_for_chunks(count, chunk_size, work,
                      [&](Chunk chunk) { terms[chunk.first / chunk_size] = compute_term(chunk); });
  for (Count i = 1; i < terms.size(); ++i) terms[0] += terms[i];
  return std::move(terms[0]);
}

template <typename Real>
Matrix<Real> sum_columns(const Matrix<Real>& matrix) {
  return sum_elements_by_row<Real>(arma::size(matrix),
                                   [a = matrix.memptr()](Count i) { return a[i]; });
}

template <typename Real>
Matrix<Real> sum_columns(
    const arma::eGlue<Matrix<Real>, Matrix<Real>, arma::eglue_schur>& product) {
  const Real* a = product.P1.Q.memptr();
  const Real* b = product.P2.Q.memptr();
  return sum_elements_by_row<Real>(arma::size(product.P1.Q),
                                   [a, b](Count i) { return a[i] * b[i]; });
}

template <typename Real>
ScaledColumns<Real>::operator Matrix<Real>() const {
  Matrix<Real> result(arma::size(matrix), arma::fill::none);
  broadcast_column(
      arma::size(matrix), factors,
      [y = result.memptr(), x = matrix.memptr()](Count i, Real factor) { y[i] = x[i] * factor; });
  return result;
}

template <typename Real>
void ScaledColumns<Real>::subtract_from(Matrix<Real>& target) const {
  check_argument(arma::size(target) == arma::size(matrix), "cannot subtract {} x {} from {} x {}",
                 matrix.n_rows, matrix.n_cols, target.n_rows, target.n_cols);
  broadcast_column(
      arma::size(matrix), factors,
      [y = target.memptr(), x = matrix.memptr()](Count i, Real factor) { y[i] -= x[i] * factor; });
}

template <typename Real>
void EachColumn<Real>::operator+=(const Matrix<Real>& column) const {
  broadcast_column(arma::size(matrix), column,
                   [x = matrix.memptr()](Count i, Real term) { x[i] += term; });
}

template <typename Real>
void EachColumn<Real>::operator%=(const Matrix<Real>& column) const {
  broadcast_column(arma::size(matrix), column,
                   [x = matrix.memptr()](Count i, Real factor) { x[i] *= factor; });
}

template struct ScaledColumns<float>;
template struct EachColumn<float>;
template Matrix<float> sum_columns(const Matrix<float>&);
template Matrix<float> sum_columns(
    const arma::eGlue<Matrix<float>, Matrix<float>, arma::eglue_schur>&);
template Matrix<float> sum_over_chunks(Count, Count, Count,
                                       const std::function<Matrix<float>(Chunk)>&);

template struct ScaledColumns<double>;
template struct EachColumn<double>;
template Matrix<double> sum_columns(const Matrix<double>&);
template Matrix<double> sum_columns(
    const arma::eGlue<Matrix<double>, Matrix<double>, arma::eglue_schur>&);
template Matrix<double> sum_over_chunks(Count, Count, Count,
                                        const std::function<Matrix<double>(Chunk)>&);

}  // namespace nn
