#pragma once

#include "common/layers/random.hpp"
#include "common/training/dataset.hpp"

namespace nn {

// Some samples of a data set. They are copied out only when they are asked for.
struct Batch {
  const Dataset* data;
  Indices samples;

  Matrix<float> inputs() const;  // features x samples
  Labels labels() const;
};

// One epoch: the samples in a new random order, split into batches. Samples that are left over
// after the last whole batch are skipped. A size beyond the data's means one batch of everything.
std::vector<Batch> batches(const Dataset& data, Count size, Random& random);
void batches(Dataset&&, Count, Random&) = delete;  // the data must outlive its batches

// The same, for the numbers 0, 1, ..., count - 1.
std::vector<Indices> batches(Count count, Count size, Random& random);

}  // namespace nn
