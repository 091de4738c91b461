#include "common/optimizers/schedules.hpp"

#include <numbers>

#include "common/check.hpp"

namespace nn {

Schedule constant_schedule() {
  return [](Count, Count) { return 1.0; };
}

Schedule step_schedule(Count period, double factor) {
  check_argument(period > 0, "step_schedule: period ({}) must be at least 1", period);
  return [=](Count step, Count) {
    const Count finished_periods = step / period;
    return std::pow(factor, finished_periods);
  };
}

Schedule cosine_schedule() {
  return
      [](Count step, Count steps) { return (1 + std::cos(std::numbers::pi * step / steps)) / 2; };
}

Schedule warmup_schedule(Count warmup_steps, Schedule after) {
  return [warmup_steps, after = std::move(after)](Count step, Count steps) {
    if (step < warmup_steps) return (step + 1.0) / warmup_steps;
    return after(step - warmup_steps, steps - warmup_steps);
  };
}

}  // namespace nn
