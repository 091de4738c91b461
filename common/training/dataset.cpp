#include "common/training/dataset.hpp"

#include "common/check.hpp"
#include "common/kernels/memory.hpp"

namespace nn {

void Dataset::check_sizes() const {
  check_argument(labels.n_elem == inputs.n_cols,
                 "Dataset: labels.n_elem ({}) must equal inputs.n_cols ({})", labels.n_elem,
                 inputs.n_cols);
}

Dataset Dataset::select(const Indices& samples) const {
  check_sizes();
  return {gather_columns(inputs, samples), labels.elem(samples)};
}

Dataset Dataset::first(Count count) const {
  check_sizes();
  count = std::min(count, size());
  return {inputs.head_cols(count), labels.head(count)};
}

Dataset Dataset::sample(Count count, Random& random) const {
  return select(random.permutation(size()).head(std::min(count, size())));
}

}  // namespace nn
