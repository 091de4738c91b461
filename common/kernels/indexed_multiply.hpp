// A dense float32 matrix product that finds the elements of b and c through tables of offsets. It
// lets a convolution read its patches, or add to them, where they lie in the image.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace nn::kernels {

using Offsets = std::span<const std::uint32_t>;

// c += a * b
struct IndexedProduct {
  std::size_t row_count;

  const float* a;  // a(i, k) is a[i + k * a_stride]
  std::size_t a_stride;

  const float* b;  // b(k, j) is b[b_rows[k] + b_columns[j]]
  Offsets b_rows, b_columns;

  float* c;  // c(i, j) is c[i + c_columns[j]]; the columns may overlap
  Offsets c_columns;
};

// Runs on the calling thread. An element's sum does not depend on the other columns.
void multiply_indexed(const IndexedProduct& product);

}  // namespace nn::kernels
