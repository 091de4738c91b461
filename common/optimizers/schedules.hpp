#pragma once

#include <functional>

#include "common/matrix.hpp"

namespace nn {

// The factor on the learning rate at `step` (counted from 0) in a run of `steps`.
using Schedule = std::function<double(Count step, Count steps)>;

Schedule constant_schedule();
Schedule step_schedule(Count period, double factor);  // multiplies by `factor` every `period` steps
Schedule cosine_schedule();                           // falls from 1 to 0 along half a cosine wave

// Rises in a straight line to 1 over the first `warmup_steps`. `after` has the remaining steps.
Schedule warmup_schedule(Count warmup_steps, Schedule after = constant_schedule());

}  // namespace nn
