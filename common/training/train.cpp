#include "common/training/train.hpp"

#include "common/check.hpp"
#include "common/kernels/memory.hpp"
#include "common/training/batches.hpp"
#include "common/training/updater.hpp"

namespace nn {

namespace {

using LossFunction = Loss<float> (*)(const Matrix<float>&, const Matrix<float>&);

Task make_target_task(Matrix<float> inputs, Matrix<float> targets, LossFunction loss) {
  check_argument(targets.n_cols == inputs.n_cols,
                 "targets.n_cols ({}) must equal inputs.n_cols ({})", targets.n_cols,
                 inputs.n_cols);
  const auto owned = std::make_shared<const std::pair<Matrix<float>, Matrix<float>>>(
      std::move(inputs), std::move(targets));
  const auto compute_batch_loss = [owned, loss](const Matrix<float>& outputs,
                                                const Indices& batch) {
    return loss(outputs, owned->second.cols(batch));
  };
  return {owned->first, compute_batch_loss, owned};
}

// The loss of one more batch, on a copy, so that batch norm's statistics stay as they are.
double compute_final_loss(Network<float> network, const Task& task, Count batch_size,
                          Random& random) {
  const Indices batch = batches(task.inputs.n_cols, batch_size, random).front();
  return task.loss(network.forward(gather_columns(task.inputs, batch), Training{random}), batch)
      .value;
}

}  // namespace

Task classification(const Dataset& data) {
  data.check_sizes();
  return {data.inputs, [&data](const Matrix<float>& scores, const Indices& batch) {
            return softmax_cross_entropy(scores, data.labels.elem(batch));
          }};
}

Task classification(Dataset&& data) {
  const auto owned = std::make_shared<const Dataset>(std::move(data));
  return {owned->inputs, classification(*owned).loss, owned};
}

Task binary_classification(Matrix<float> inputs, Matrix<float> targets) {
  return make_target_task(std::move(inputs), std::move(targets), sigmoid_cross_entropy<float>);
}

Task regression(Matrix<float> inputs, Matrix<float> targets) {
  return make_target_task(std::move(inputs), std::move(targets), squared_error<float>);
}

History train(Network<float>& network, const AnyOptimizer<>& optimizer, const Task& task,
              const TrainingSettings& settings, const AfterEpoch& after_epoch) {
  // Masks have their own generator, so that adding dropout leaves the batches as they were.
  const std::vector<Seed> seeds = derive_seeds(settings.seed, 2);
  Random shuffling(seeds[0]);
  Random masks(seeds[1]);
  Updater<float> updater(network, optimizer, settings.weight_decay);
  History history;

  // [loop]
  for (Count epoch = 1; epoch <= settings.epochs; ++epoch) {
    const std::vector<Indices> epoch_batches =
        batches(task.inputs.n_cols, settings.batch_size, shuffling);
    for (const Indices& batch : epoch_batches) {
      const double factor =
          settings.schedule(history.losses.size(), settings.epochs * epoch_batches.size());
      const Matrix<float> outputs =
          network.forward(gather_columns(task.inputs, batch), Training{masks});
      const Loss<float> loss = task.loss(outputs, batch);
      history.add_loss(loss.value);
      if (history.diverged()) return history;
      network.backward(loss.gradient);
      if (settings.max_gradient_norm) clip_gradients(network, *settings.max_gradient_norm);
      updater.step(factor * optimizer->learning_rate);
    }
    if (after_epoch) after_epoch(epoch);
    if (settings.stop_when && settings.stop_when()) break;
  }
  // [/loop]

  // The last update may have caused divergence, which no loss so far would show.
  if (history.is_divergent(compute_final_loss(network, task, settings.batch_size, masks))) {
    history.diverged_at = history.losses.size();
  }
  return history;
}

}  // namespace nn
