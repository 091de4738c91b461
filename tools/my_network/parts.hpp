// The student's answers, as the network calls them. A function is null unless its answer has
// passed.
#pragma once

#include <functional>
#include <map>

#include "common/nn.hpp"

namespace nn::my_network {

struct LayerGradients {
  arma::mat weights, bias, x;  // for batch norm, the first two are those of γ and β
};

struct RunningStatistics {
  arma::vec mean, variance;
};

// The three functions share one object of the student's struct, which holds the mask.
struct DropoutFunctions {
  std::function<arma::mat(const arma::mat& x, Random& random)> train;
  std::function<arma::mat(const arma::mat& upstream)> backward;
  std::function<arma::mat(const arma::mat& x)> infer;
};

// It holds an object of the student's struct by value, so a copy has its own state.
using UpdateFunction = std::function<void(arma::mat& weights, const arma::mat& gradient)>;

struct Parts {
  arma::mat (*affine_forward)(const arma::mat& weights, const arma::vec& bias, const arma::mat& x);
  LayerGradients (*affine_backward)(const arma::mat& weights, const arma::mat& x,
                                    const arma::mat& upstream);
  arma::mat (*relu_forward)(const arma::mat& x);
  arma::mat (*relu_backward)(const arma::mat& x, const arma::mat& upstream);
  Loss<double> (*cross_entropy)(const arma::mat& scores, const arma::uvec& labels);
  arma::mat (*he)(Count output_count, Count input_count, Random& random);
  arma::mat (*xavier)(Count output_count, Count input_count, Random& random);
  std::map<OptimizerKind, UpdateFunction (*)(double learning_rate)> optimizer_factories;
  arma::mat (*batch_norm_forward)(const arma::mat& x, const arma::vec& gamma,
                                  const arma::vec& beta);
  LayerGradients (*batch_norm_backward)(const arma::mat& x, const arma::vec& gamma,
                                        const arma::mat& upstream);
  void (*batch_norm_observe)(RunningStatistics& statistics, const arma::mat& x);
  arma::mat (*batch_norm_infer)(const RunningStatistics& statistics, const arma::mat& x,
                                const arma::vec& gamma, const arma::vec& beta);
  DropoutFunctions (*make_dropout)(double ratio);
  arma::mat (*convolve)(const arma::mat& image, const arma::mat& filter, double bias);
  arma::mat (*pool_backward)(const arma::mat& x, const arma::mat& upstream);
};

// Each answer's module defines this, and sets the members that the answer provides.
extern "C" [[gnu::visibility("default")]] void nn_register_part(Parts& parts);

}  // namespace nn::my_network
