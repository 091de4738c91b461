#include "common/training/early_stopping.hpp"

namespace nn {

EarlyStopping::EarlyStopping(Count epochs_to_wait) : patience(epochs_to_wait) {}

bool EarlyStopping::should_stop(const Network<float>& network, double loss) {
  // [stopping]
  epoch += 1;
  if (loss < best_loss) {
    best = network;
    best_loss = loss;
    best_epoch = epoch;
  }
  return epoch - best_epoch >= patience;
  // [/stopping]
}

}  // namespace nn
