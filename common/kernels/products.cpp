#include "common/kernels/products.hpp"

#include "common/check.hpp"
#include "common/kernels/multiply.hpp"
#include "common/kernels/parallel.hpp"

namespace nn::kernels {

namespace {

Operand make_operand(Factor factor) {
  return {factor.matrix.memptr(), factor.matrix.n_rows, factor.transposed};
}

constexpr Count max_tile_width = 1024;  // columns of a tile, whose sums should stay in the L2 cache

// Splits products of equal size into tiles, at least one for each thread, and multiplies those.
void multiply_in_parallel(std::initializer_list<Product> products) {
  const Product& shape = *products.begin();
  if (shape.rows == 0 || shape.columns == 0) return;
  check_argument(shape.depth > 0, "matrix product: the factors are {} x 0 and 0 x {}", shape.rows,
                 shape.columns);
  const Count work = products.size() * shape.rows * shape.depth * shape.columns;
  const Count threads = divide_round_up(get_worker_count(work), products.size());
  if (products.size() == 1 && threads == 1 && shape.columns <= max_tile_width)
    return multiply(shape);

  // Each tile reads its own rows of a and columns of b, so the longer side is the one to split. A
  // gradient is always split by columns, like the update that follows.
  const bool split_rows = shape.rows > shape.columns && !shape.b.transposed;
  const Count height = 64 * divide_round_up(shape.rows, 64 * (split_rows ? threads : 1));
  const Count row_tile_count = divide_round_up(shape.rows, height);
  const Count column_tile_count =
      std::min<Count>(shape.columns, divide_round_up(threads, row_tile_count) *
                                         divide_round_up(shape.columns, max_tile_width));

  parallel_for(products.size() * row_tile_count * column_tile_count, work, [&](Count index) {
    Product tile = products.begin()[index / (row_tile_count * column_tile_count)];
    const Count top = index % row_tile_count * height;
    const Count strip = index / row_tile_count % column_tile_count;
    const Count left = tile.columns * strip / column_tile_count;
    multiply(tile.select_tile(top, std::min<Count>(height, tile.rows - top), left,
                              tile.columns * (strip + 1) / column_tile_count - left));
  });
}

Product make_product(Operand a, Operand b, Count depth, Matrix<float>& c,
                     const float* bias = nullptr) {
  return {c.n_rows, depth, c.n_cols, a, b, bias, c.memptr(), c.n_rows};
}

}  // namespace

void evaluate_product(Factor a, Factor b, const Matrix<float>* plus, Matrix<float>& result) {
  const Count depth = a.column_count();
  check_argument(depth == b.row_count(), "matrix product: cannot multiply {} x {} by {} x {}",
                 a.row_count(), depth, b.row_count(), b.column_count());
  if (plus != nullptr) {
    check_argument(plus->n_elem == a.row_count(),
                   "matrix product: plus has {} elements, expected {}", plus->n_elem,
                   a.row_count());
  }
  if (&result == &a.matrix || &result == &b.matrix || &result == plus) {
    Matrix<float> unaliased;
    evaluate_product(a, b, plus, unaliased);
    result = std::move(unaliased);
    return;
  }
  const float* bias = plus == nullptr ? nullptr : plus->memptr();
  result.set_size(a.row_count(), b.column_count());

  if (a.transposed && !b.transposed && b.column_count() == 1 && a.matrix.n_elem < 1'000'000) {
    result = a.matrix.t() * b.matrix;  // faster than packing a transposed a
    if (plus != nullptr) result += *plus;
  } else if (plus == nullptr || depth < 256 || a.matrix.n_elem < 150'000 || result.is_empty()) {
    multiply_in_parallel({make_product(make_operand(a), make_operand(b), depth, result, bias)});
  } else {
    // A large layer is summed in two halves, so that a thread reads only the weights whose
    // gradient and update it computes too. One thread sums the same halves, and so gets the same
    // bits.
    const Count half = divide_round_up(depth / 64, 2) * 64;
    Matrix<float> second_half(arma::size(result), arma::fill::none);
    multiply_in_parallel(
        {make_product(make_operand(a), make_operand(b), half, result, bias),
         make_product(make_operand(a).offset_by(0, half), make_operand(b).offset_by(half, 0),
                      depth - half, second_half)});
    result += second_half;
  }
}

}  // namespace nn::kernels
