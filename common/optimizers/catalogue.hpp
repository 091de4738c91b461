// The optimizers by name, for sweeps and flags.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "common/optimizers/optimizer.hpp"

namespace nn {

enum class OptimizerKind { sgd, momentum, nesterov, adagrad, rmsprop, adam, adamw };

inline constexpr std::array all_optimizers{OptimizerKind::sgd,      OptimizerKind::momentum,
                                           OptimizerKind::nesterov, OptimizerKind::adagrad,
                                           OptimizerKind::rmsprop,  OptimizerKind::adam,
                                           OptimizerKind::adamw};

std::string get_name(OptimizerKind kind);  // as the papers spell it: "SGD", "AdaGrad"

// One of each, in the order of OptimizerKind.
template <typename Real>
const std::vector<AnyOptimizer<Real>>& get_library_rules();

template <typename Real = float>
std::unique_ptr<Optimizer<Real>> make_optimizer(OptimizerKind kind, double learning_rate);

}  // namespace nn
