#pragma once

#include "common/layers/random.hpp"
#include "common/training/dataset.hpp"

namespace nn {

// A random permutation of the sample indices, in which every contiguous range has about the same
// class proportions as `labels`.
Indices interleave_classes(const Labels& labels, Seed seed);

struct SplitIndices {
  std::vector<Count> train, validation, test;
};

// A stratified random split: the given fractions of each class go to validation and test, and the
// rest, which is at least one sample, to training.
SplitIndices split_indices(const Labels& labels, double validation_fraction, double test_fraction,
                           Seed seed);

// The same for the samples themselves. Only `train`, `validation` and `test` are set.
Splits split(const Dataset& data, double validation_fraction, double test_fraction, Seed seed);

}  // namespace nn
