#pragma once

#include <chrono>

namespace bench {

template <typename Work>
double measure_seconds(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// Prints the time of an Affine layer's three products beside plain Armadillo's, on odd, very small
// and very large sizes.
void compare_shapes();

}  // namespace bench
