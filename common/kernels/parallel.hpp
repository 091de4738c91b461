// Parallel loops on one thread pool, which independent runs and the work inside a run both use.
#pragma once

#include <functional>
#include <limits>

#include "common/matrix.hpp"

namespace nn {

// Initially, one thread for each processor that this process may use.
Count get_thread_count();
void set_thread_count(Count count);  // not while a parallel loop is running

// `work` estimates a whole loop's cost in multiply-adds. With this value, it uses every thread.
inline constexpr Count large_work = std::numeric_limits<Count>::max();

// How many threads a loop would use: 1 if `work` is small, or if the pool is busy.
Count get_worker_count(Count work);

// Calls task(0), ..., task(count - 1), and returns when all have finished. If tasks throw, the
// exception of the one with the lowest index is rethrown.
void parallel_for(Count count, Count work, const std::function<void(Count)>& task);

// Splits 0, ..., count - 1 into one range for each worker, and calls task(first, end) for each.
void parallel_for_range(Count count, Count work, const std::function<void(Count, Count)>& task);

struct Chunk {
  Count first, size;
};

// Splits 0, ..., count - 1 into chunks of `chunk_size`, which do not depend on the thread count.
void parallel_for_chunks(Count count, Count chunk_size, Count work,
                         const std::function<void(Chunk)>& task);

// During this object's lifetime, floats below 1e-38 count as 0 on this thread and in its parallel
// loops. Decaying averages reach that range, where some processors are a hundred times slower.
class FlushDenormals {
 public:
  FlushDenormals();
  ~FlushDenormals();
  FlushDenormals(const FlushDenormals&) = delete;
  FlushDenormals& operator=(const FlushDenormals&) = delete;

 private:
  unsigned previous_mode_;
};

}  // namespace nn
