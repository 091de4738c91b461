// Label noise for sections 6.10 and 6.11. A network can fit a wrong label only by memorising it.
#pragma once

#include "common/format.hpp"
#include "common/training/dataset.hpp"

// Gives a random `fraction` of the samples the label of another class, chosen uniformly.
inline nn::Dataset corrupt_labels(nn::Dataset data, double fraction, nn::Count class_count,
                                  nn::Random& random) {
  if (class_count < 2) {
    throw std::invalid_argument(
        nn::format_text("corrupt_labels: class_count ({}) must be at least 2", class_count));
  }
  const nn::Indices corrupted_indices =
      random.permutation(data.size()).head(std::lround(fraction * data.size()));
  for (const nn::Count i : corrupted_indices) {
    data.labels(i) = (data.labels(i) + 1 + random.below(class_count - 1)) % class_count;
  }
  return data;
}
