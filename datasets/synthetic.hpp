// Small two-dimensional data sets, with classes 0 and 1, that are not linearly separable.
#pragma once

#include "common/layers/random.hpp"
#include "common/training/dataset.hpp"

namespace nn {

// The corners (0, 0), (0, 1), (1, 0) and (1, 1). Class 1 is where the two inputs differ.
Dataset make_xor_corners();

// Those corners in turn, each moved by normal noise with the standard deviation `noise`.
Dataset make_noisy_xor(Count samples, Seed seed, double noise = 0.1);

// Two interleaved spirals, out to a radius of 2. The classes alternate.
Dataset spirals(Count samples, Seed seed, double noise = 0.04);

}  // namespace nn
