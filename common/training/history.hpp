#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/training/evaluate.hpp"

namespace nn {

// What was measured during one run of training, and whether it diverged. A run has diverged when a
// loss is not finite, or has passed 1,000 times the first loss (or 1,000, if that is more). From
// then on nothing more is kept, and every last() is NaN, so that it is not mistaken for a result.
struct History {
  void add_loss(double loss);  // of one step's batch

  // Appends to the curve with this name.
  void record(const std::string& name, double value);
  // record("validation", score) appends to "validation accuracy" and "validation loss".
  void record(const std::string& part, const Score& score);

  std::vector<double> curve(const std::string& name) const;  // "batch loss" gives `losses`
  double last(const std::string& name) const;

  bool diverged() const { return diverged_at.has_value(); }
  bool is_divergent(double loss) const;

  std::vector<double> losses{};        // each step's batch loss, without the decay penalty
  std::optional<Count> diverged_at{};  // the step, counted from 1
  std::map<std::string, std::vector<double>> curves{};
};

}  // namespace nn
