#pragma once

#include <optional>
#include <type_traits>
#include <vector>

#include "common/kernels/parallel.hpp"

namespace nn {

// Returns {run(0), run(1), ..., run(count - 1)}, computed in parallel. Each run must make its own
// network and Random, and may only read what it shares with the others.
template <typename Run>
auto in_parallel(Count count, const Run& run) {
  using Result = std::invoke_result_t<Run, Count>;
  std::vector<std::optional<Result>> slots(count);
  parallel_for(count, large_work, [&](Count index) { slots[index].emplace(run(index)); });
  std::vector<Result> results;
  results.reserve(count);
  for (auto& slot : slots) {
    if (slot) results.push_back(std::move(*slot));
  }
  return results;
}

}  // namespace nn
