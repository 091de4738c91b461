#include "datasets/synthetic.hpp"

#include <numbers>

namespace nn {

Dataset make_xor_corners() { return make_noisy_xor(4, 0, 0); }

Dataset make_noisy_xor(Count samples, Seed seed, double noise) {
  Dataset data{Random(seed).normal_matrix<float>(2, samples), Labels(samples)};
  for (Count i = 0; i < samples; ++i) {
    const Count a = i / 2 % 2;
    const Count b = i % 2;
    data.inputs(0, i) = a + noise * data.inputs(0, i);
    data.inputs(1, i) = b + noise * data.inputs(1, i);
    data.labels(i) = a ^ b;
  }
  return data;
}

Dataset spirals(Count samples, Seed seed, double noise) {
  Random random(seed);
  Dataset data{random.normal_matrix<float>(2, samples), Labels(samples)};
  for (Count i = 0; i < samples; ++i) {
    const Count arm = i % 2;
    const double position = random.uniform(0.1, 1);
    const double radius = 2 * position;
    const double angle = std::numbers::pi * (3 * position + arm);
    data.inputs(0, i) = radius * std::cos(angle) + noise * data.inputs(0, i);
    data.inputs(1, i) = radius * std::sin(angle) + noise * data.inputs(1, i);
    data.labels(i) = arm;
  }
  return data;
}

}  // namespace nn
