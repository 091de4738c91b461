// The values that a check compares, without Armadillo, which the runner does not compile.
#pragma once

#include <string>
#include <vector>

namespace nn::exercises {

struct Array {
  static constexpr std::size_t max_printed_size = 36;

  std::size_t row_count = 0, column_count = 0;
  std::vector<double> values{};  // column-major

  std::string format() const;  // the values of a small array, and the shape of a large one
  std::string format_shape() const;
};

// An element may differ by `absolute`, plus `relative` times the largest expected magnitude. The
// defaults allow for another order of operations, and for single precision.
struct Tolerance {
  double absolute = 1e-6;
  double relative = 1e-4;
};

}  // namespace nn::exercises
