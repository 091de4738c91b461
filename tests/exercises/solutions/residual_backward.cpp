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
  // [answer]
  const arma::mat slope = arma::conv_to<arma::mat>::from(w1 * x > 0);
  const arma::mat hidden_gradient = (w2.t() * upstream) % slope;
  /// The addition passes `upstream` to both branches, and their gradients for x are summed.
  return upstream + w1.t() * hidden_gradient;
  // [/answer]
}

}  // namespace residual_backward
