// The names for data that the whole library shares.
#pragma once

#include <armadillo>

#include "common/format.hpp"  // it shortens the compile time of every file that includes Armadillo

namespace nn {

// A batch holds one sample in each column, so a layer reads h = f(Wx + b), as it does on paper.
// Real is float for training, and double for hand tables and gradient checks.
template <typename Real>
using Matrix = arma::Mat<Real>;

using Count = arma::uword;
using Indices = arma::uvec;
using Labels = arma::uvec;  // the class of each sample, counted from 0

}  // namespace nn
