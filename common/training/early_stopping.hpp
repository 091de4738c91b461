#pragma once

#include "common/layers/network.hpp"

namespace nn {

// Keeps the best network so far, and says when `patience` epochs have passed without a better one.
struct EarlyStopping {
  explicit EarlyStopping(Count epochs_to_wait);

  // Call it after each epoch, with the validation loss or anything else that should be small.
  bool should_stop(const Network<float>& network, double loss);

  Count patience;
  Count epoch = 0;
  Count best_epoch = 0;  // counted from 1; 0 while no loss has been finite
  double best_loss = arma::datum::inf;
  Network<float> best;
};

}  // namespace nn
