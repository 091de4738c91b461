#include "common/kernels/parallel.hpp"

#include "common/kernels/multiply.hpp"

namespace nn {

void parallel_for_range(Count count, Count work, const std::function<void(Count, Count)>& task) {
  const Count range_count = std::min(get_worker_count(work), count);
  parallel_for(range_count, work, [&](Count index) {
    task(count * index / range_count, count * (index + 1) / range_count);
  });
}

void parallel_for_chunks(Count count, Count chunk_size, Count work,
                         const std::function<void(Chunk)>& task) {
  parallel_for(kernels::divide_round_up(count, chunk_size), work, [&](Count index) {
    const Count first = index * chunk_size;
    task({first, std::min(chunk_size, count - first)});
  });
}

}  // namespace nn
