#pragma once

#include <functional>

#include "common/layers/losses.hpp"
#include "common/layers/network.hpp"
#include "common/optimizers/optimizer.hpp"
#include "common/optimizers/schedules.hpp"
#include "common/training/dataset.hpp"
#include "common/training/history.hpp"

namespace nn {

// What to learn: the inputs, and how to score the outputs for a batch of them.
struct Task {
  const Matrix<float>& inputs;
  std::function<Loss<float>(const Matrix<float>& outputs, const Indices& batch)> loss;
  std::shared_ptr<const void> owned{};  // keeps `inputs` alive, if they are the task's own
};

// Softmax cross-entropy. A data set in a variable is not copied, and must outlive the task.
Task classification(const Dataset& data);
Task classification(Dataset&& data);
Task binary_classification(Matrix<float> inputs, Matrix<float> targets);  // on logits
Task regression(Matrix<float> inputs, Matrix<float> targets);             // squared error

struct TrainingSettings {
  Count epochs = 1;
  Count batch_size = 100;
  double weight_decay = 0;
  Schedule schedule = constant_schedule();
  Seed seed = 0;                      // decides the batches and the dropout masks
  std::function<bool()> stop_when{};  // called after each epoch; true ends the training early
  std::optional<double> max_gradient_norm{};  // if set, clip_gradients() runs before each update
};

// Called with 1 after the first epoch, 2 after the second, and so on.
using AfterEpoch = std::function<void(Count epoch)>;

// Trains `network` in place. `optimizer` is copied, so it can serve many runs.
// If the history says that the run diverged, the network is unusable.
History train(Network<float>& network, const AnyOptimizer<>& optimizer, const Task& task,
              const TrainingSettings& settings, const AfterEpoch& after_epoch = {});

}  // namespace nn
