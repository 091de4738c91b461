// Replaces common/kernels/thread_pool.cpp, because a file:// page cannot share memory between
// threads. The library's results do not depend on the thread count.
#include "common/kernels/parallel.hpp"

namespace nn {

Count get_worker_count(Count /*work*/) { return 1; }

void parallel_for(Count count, Count /*work*/, const std::function<void(Count)>& task) {
  for (Count index = 0; index < count; ++index) task(index);
}

namespace {

// WebAssembly has only one floating-point mode.
unsigned get_float_mode() { return 0; }
void set_float_mode(unsigned /*mode*/) {}

}  // namespace

FlushDenormals::FlushDenormals() : previous_mode_(get_float_mode()) {}
FlushDenormals::~FlushDenormals() { set_float_mode(previous_mode_); }

}  // namespace nn
