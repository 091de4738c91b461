// Back through a residual block (section 6.15, about 15 minutes)
//
//   ./workbook check residual_backward
//   ./workbook hint residual_backward
//
// The backward pass of a residual block with no biases:
//
//   y = x + w2 * relu(w1 * x)
//
// x has one sample in each column, and `upstream` is the gradient of the loss for y. The slope of
// ReLU at 0 is 0.

#include "tools/exercises/exercise.hpp"

namespace residual_backward {

// Return the gradient of the loss for x.
arma::mat compute_input_gradient(const arma::mat& x, const arma::mat& w1, const arma::mat& w2,
                                 const arma::mat& upstream) {
  todo();  // your code goes here
}

}  // namespace residual_backward
