// The float32 matrix product of every Affine and Convolution layer. docs/speed.md explains its
// design.
#pragma once

#include <cstddef>

namespace nn::kernels {

constexpr std::size_t divide_round_up(std::size_t dividend, std::size_t divisor) {
  return (dividend + divisor - 1) / divisor;
}

// A column-major matrix, or the transpose of one.
struct Operand {
  const float* data;
  std::size_t stride;  // from one stored column to the next
  bool transposed;

  // The part that begins at this row and column.
  Operand offset_by(std::size_t row, std::size_t column) const {
    return {data + (transposed ? row * stride + column : column * stride + row), stride,
            transposed};
  }
};

// c = a * b + bias
struct Product {
  std::size_t rows, depth, columns;
  Operand a;          // rows x depth
  Operand b;          // depth x columns; its zeros are skipped
  const float* bias;  // rows, or null
  float* c;           // rows x columns
  std::size_t c_stride;

  // The product that computes one rectangle of c.
  Product select_tile(std::size_t top, std::size_t height, std::size_t left,
                      std::size_t width) const {
    return {height,
            depth,
            width,
            a.offset_by(top, 0),
            b.offset_by(0, left),
            bias == nullptr ? nullptr : bias + top,
            c + left * c_stride + top,
            c_stride};
  }
};

// Runs on the calling thread. Each element is summed in order of depth, so splitting a product by
// rows or columns changes no bit of the result.
void multiply(const Product& product);

}  // namespace nn::kernels
