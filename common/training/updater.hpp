#pragma once

#include <type_traits>

#include "common/layers/network.hpp"
#include "common/optimizers/optimizer.hpp"

namespace nn {

// Applies one update rule to a whole network, giving each parameter its own copy of the optimizer.
// If the rule is elementwise, parameters are split into blocks that fit the processor's cache,
// which is faster and changes no result.
//
// It refers to `network`, which must outlive it. That may be moved, or assigned another
// network with parameters of the same shapes; the optimizers then keep their state.
template <typename Real>
class Updater {
 public:
  Updater(Network<Real>& network, const AnyOptimizer<std::type_identity_t<Real>>& optimizer,
          double weight_decay = 0);

  // Updates every parameter, using the gradients of the last backward pass.
  void step() { step(learning_rate_); }
  void step(double learning_rate);  // for a rate that follows a schedule

 private:
  struct Block {
    Count first, row_count, column_count;  // consecutive elements, viewed as a matrix
    AnyOptimizer<Real> optimizer;
  };
  struct ParameterBlocks {
    Count row_count, column_count;
    std::vector<Block> blocks;
  };

  void check_shapes(const std::vector<Parameter<Real>*>& parameters) const;
  void update_block(Parameter<Real>& parameter, Block& block, double learning_rate) const;

  Trackable::Handle network_;
  std::vector<ParameterBlocks> parameter_blocks_;  // in the order of Network::parameters()
  Real learning_rate_;
  Real weight_decay_;
};

extern template class Updater<float>;
extern template class Updater<double>;

// Call it between backward() and step(). If the gradients, taken together as one vector, are longer
// than `max_norm`, this scales them all down to that length. It returns their length before.
template <typename Real>
double clip_gradients(Network<Real>& network, double max_norm);

}  // namespace nn
