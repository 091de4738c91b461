#include "common/training/updater.hpp"

#include "common/check.hpp"
#include "common/kernels/memory.hpp"

namespace nn {

template <typename Real>
Updater<Real>::Updater(Network<Real>& network,
                       const AnyOptimizer<std::type_identity_t<Real>>& optimizer,
                       double weight_decay)
    : network_(network.get_handle()),
      learning_rate_(optimizer->learning_rate),
      weight_decay_(weight_decay) {
  constexpr Count block_size = 4096;  // 16 KB of floats, so a rule's later passes hit the cache
  for (const Parameter<Real>* parameter : network.parameters()) {
    const Matrix<Real>& value = parameter->value;
    std::vector<Block> blocks;
    if (optimizer->is_elementwise()) {
      for (Count first = 0; first < value.n_elem; first += block_size) {
        blocks.push_back({first, std::min(block_size, value.n_elem - first), 1, optimizer});
      }
    } else {
      blocks.push_back({0, value.n_rows, value.n_cols, optimizer});
    }
    parameter_blocks_.push_back({value.n_rows, value.n_cols, std::move(blocks)});
  }
}

template <typename Real>
void Updater<Real>::check_shapes(const std::vector<Parameter<Real>*>& parameters) const {
  check_argument(parameters.size() == parameter_blocks_.size(),
                 "Updater: the network has {} parameter matrices, but had {} when the updater was "
                 "constructed",
                 parameters.size(), parameter_blocks_.size());
  for (Count i = 0; i < parameters.size(); ++i) {
    const auto& [value, gradient, decay] = *parameters[i];
    const auto& [row_count, column_count, blocks] = parameter_blocks_[i];
    check_argument(
        value.n_rows == row_count && value.n_cols == column_count,
        "Updater: parameter {} is {} x {}, but was {} x {} when the updater was constructed", i,
        value.n_rows, value.n_cols, row_count, column_count);
    check_argument(arma::size(gradient) == arma::size(value),
                   "Updater: the gradient of parameter {} is {} x {}, expected {} x {}", i,
                   gradient.n_rows, gradient.n_cols, value.n_rows, value.n_cols);
  }
}

template <typename Real>
void Updater<Real>::update_block(Parameter<Real>& parameter, Block& block,
                                 double learning_rate) const {
  Matrix<Real> weights =
      view_elements(parameter.value, block.first, block.row_count, block.column_count);
  Matrix<Real> gradient =
      view_elements(parameter.gradient, block.first, block.row_count, block.column_count);
  Optimizer<Real>& optimizer = *block.optimizer;
  // [step]
  optimizer.learning_rate = learning_rate;
  if (weight_decay_ > 0 && parameter.decay == Decay::applies) {
    optimizer.decay(weights, gradient, weight_decay_);
  }
  optimizer.update(weights, gradient);
  // [/step]
}

template <typename Real>
void Updater<Real>::step(double learning_rate) {
  const FlushDenormals flush_denormals;
  check_argument(*network_ != nullptr, "Updater: its network has been destroyed");
  const std::vector<Parameter<Real>*> parameters =
      static_cast<Network<Real>*>(*network_)->parameters();
  check_shapes(parameters);
  for (Count index = 0; index < parameters.size(); ++index) {
    Parameter<Real>& parameter = *parameters[index];
    std::vector<Block>& blocks = parameter_blocks_[index].blocks;
    parallel_for_range(blocks.size(), 16 * parameter.value.n_elem, [&](Count first, Count end) {
      // In reverse, because the end of the gradient was written last and is still in the cache.
      for (Count i = end; i-- > first;) update_block(parameter, blocks[i], learning_rate);
    });
  }
}

template <typename Real>
double clip_gradients(Network<Real>& network, double max_norm) {
  check_argument(max_norm > 0, "clip_gradients: max_norm ({:g}) must be above 0", max_norm);
  double norm = 0;
  for (const Parameter<Real>* parameter : network.parameters()) {
    norm = std::hypot(norm, arma::norm(parameter->gradient, "fro"));
  }
  if (norm > max_norm) {
    for (Parameter<Real>* parameter : network.parameters()) parameter->gradient *= max_norm / norm;
  }
  return norm;
}

template class Updater<float>;
template class Updater<double>;
template double clip_gradients(Network<float>&, double);
template double clip_gradients(Network<double>&, double);

}  // namespace nn
