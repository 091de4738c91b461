#include "common/training/batches.hpp"

#include "common/check.hpp"
#include "common/kernels/memory.hpp"

namespace nn {

Matrix<float> Batch::inputs() const { return gather_columns(data->inputs, samples); }

Labels Batch::labels() const { return data->labels.elem(samples); }

std::vector<Indices> batches(Count count, Count size, Random& random) {
  check_argument(count > 0 && size > 0,
                 "batches: the sample count ({}) and the batch size ({}) must be at least 1", count,
                 size);
  size = std::min(size, count);
  const Indices order = random.permutation(count);
  std::vector<Indices> epoch(count / size);
  for (Count i = 0; i < epoch.size(); ++i) epoch[i] = order.subvec(i * size, (i + 1) * size - 1);
  return epoch;
}

std::vector<Batch> batches(const Dataset& data, Count size, Random& random) {
  data.check_sizes();
  std::vector<Batch> epoch;
  for (Indices& samples : batches(data.size(), size, random)) {
    epoch.push_back({&data, std::move(samples)});
  }
  return epoch;
}

}  // namespace nn
