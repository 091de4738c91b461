// The root mean square, with which sections 6.7 and 6.8 measure the size of a matrix's elements.
#pragma once

#include "common/matrix.hpp"

inline double compute_rms(const arma::fmat& values) {
  return arma::norm(values, "fro") / std::sqrt(values.n_elem);
}
