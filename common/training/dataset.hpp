#pragma once

#include <string>
#include <vector>

#include "common/layers/random.hpp"

namespace nn {

// Samples with their classes.
struct Dataset {
  Matrix<float> inputs;  // features x samples
  Labels labels;         // one for each column of `inputs`

  Count size() const { return inputs.n_cols; }
  Count features() const { return inputs.n_rows; }

  void check_sizes() const;  // throws unless there is one label for each sample

  Dataset select(const Indices& samples) const;
  // These return the whole data set if it has fewer than `count` samples.
  Dataset first(Count count) const;
  Dataset sample(Count count, Random& random) const;  // at random, without replacement
};

// Data in three parts: for training, for choosing settings, and for the final evaluation.
struct Splits {
  Dataset train{}, validation{}, test{};
  std::vector<std::string> class_names{};  // label 0 stands for class_names[0], and so on
  Count height = 0, width = 0;             // of an image, whose pixels are stored row after row
  std::string method{};                    // how the parts were made, in words

  Count classes() const { return class_names.size(); }
  Count features() const { return train.features(); }
};

}  // namespace nn
