// One network and one training schedule, from the student's parts and the library's.
#pragma once

#include "tools/my_network/parts.hpp"

namespace nn::my_network {

inline constexpr ImageShape image_shape{.channels = 1, .height = 28, .width = 28};
inline constexpr Count class_count = 10;
inline constexpr Count batch_size = 50;

struct Stage {
  OptimizerKind optimizer;
  double learning_rate;
};

// The optimizers take turns in the order of chapter 6, so that each of the student's takes part.
inline constexpr std::array stages{
    Stage{OptimizerKind::momentum, 0.05}, Stage{OptimizerKind::nesterov, 0.05},
    Stage{OptimizerKind::adagrad, 0.005}, Stage{OptimizerKind::rmsprop, 0.0003},
    Stage{OptimizerKind::adam, 0.0005}};

// The network refers to `parts`, which must outlive it.
Network<float> build_network(const Parts& parts, Random& random);

// Makes one pass over `data`, an equal share of it in each stage. Calls `after_step` with the
// number of images seen so far. Throws if the loss diverges.
void train_network(Network<float>& network, const Parts& parts, const Dataset& data, Random& random,
                   const std::function<void(Count image_count)>& after_step);

// Unlike nn::evaluate, this runs on one thread, since an answer need not be thread-safe.
double measure_accuracy(const Network<float>& network, const Dataset& data);

// The same function from the library's layers alone, which any program can load from a checkpoint.
Network<float> convert_to_library_layers(Network<float> network, const Parts& parts);

}  // namespace nn::my_network
