#include "common/kernels/parallel.hpp"

#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "common/check.hpp"

#ifdef __linux__
#include <sched.h>
#endif
#ifdef __SSE__
#include <xmmintrin.h>
#endif

extern "C" void openblas_set_num_threads(int count);
#ifdef __linux__  // macOS's linker refuses a weak name that no library has
// NOLINTNEXTLINE(readability-identifier-naming): OpenBLAS's name. Its serial build lacks it.
extern "C" [[gnu::weak]] int blas_thread_shutdown_();
#endif

namespace nn {

namespace {

#ifdef __SSE__
constexpr unsigned flush_bits = 0x8040;
unsigned get_float_mode() { return _mm_getcsr(); }
void set_float_mode(unsigned mode) { _mm_setcsr(mode); }
void pause_processor() { _mm_pause(); }
#else  // other processors handle denormals at full speed
constexpr unsigned flush_bits = 0;
unsigned get_float_mode() { return 0; }
void set_float_mode(unsigned /*mode*/) {}
void pause_processor() {}
#endif

Count count_usable_processors() {
#ifdef __linux__
  if (cpu_set_t set; sched_getaffinity(0, sizeof set, &set) == 0) return CPU_COUNT(&set);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

// Waits until `value` satisfies `predicate`. The next loop of a training step is due in
// microseconds, so it spins first; it yields meanwhile to any other program, and sleeps after 2,000
// iterations.
template <typename Predicate>
void wait_until(const std::atomic<int>& value, const Predicate& predicate) {
  for (int iteration = 0;; ++iteration) {
    const int current = value.load(std::memory_order_acquire);
    if (predicate(current)) return;
    if (iteration < 64) {
      pause_processor();
    } else if (iteration < 2000) {
      std::this_thread::yield();
    } else {
      value.wait(current);
    }
  }
}

// A work-stealing pool. Each worker starts with its own range of the tasks, so that it reads the
// same weights at every step and finds them in its cache. It then steals from the other queues, so
// a loop does not wait for a thread that the system has preempted.
class ThreadPool {
 public:
  explicit ThreadPool(Count size) : queues_(size) {
    for (Count worker_index = 1; worker_index < size; ++worker_index) {
      try {
        workers_.emplace_back([this, worker_index] { run_worker(worker_index); });
      } catch (const std::system_error&) {
        break;  // the system allows no more threads, so the other workers steal those queues
      }
    }
  }

  ~ThreadPool() {
    generation_ = shutdown;
    generation_.notify_all();
    for (std::thread& worker : workers_) worker.join();
  }

  Count size() const { return queues_.size(); }
  bool is_busy() const { return busy_.load(std::memory_order_relaxed); }

  // Returns false, having done nothing, if the pool is running another loop.
  bool try_run(Count count, const std::function<void(Count)>& task) {
    if (busy_.exchange(true)) return false;
    task_ = &task;
    float_mode_ = get_float_mode();
    unfinished_ = static_cast<int>(count);
    for (Count worker_index = 0; worker_index < size(); ++worker_index) {
      queues_[worker_index].tasks.store(
          {static_cast<std::uint32_t>(count * worker_index / size()),
           static_cast<std::uint32_t>(count * (worker_index + 1) / size())},
          std::memory_order_release);
    }
    generation_ = (generation_ + 1) % 0x10000000;
    generation_.notify_all();
    run_tasks(0);
    wait_until(unfinished_, [](int remaining) { return remaining == 0; });
    const std::exception_ptr failure = std::exchange(failure_, nullptr);
    busy_ = false;
    if (failure) std::rethrow_exception(failure);
    return true;
  }

 private:
  static constexpr int shutdown = -1;

  struct alignas(8) Range {
    std::uint32_t first, end;
  };
  struct alignas(64) WorkQueue {  // on a cache line of its own
    std::atomic<Range> tasks{};

    // The owner takes tasks from the front, and other workers steal from the back.
    std::optional<Count> pop_task(bool is_owner) {
      Range current = tasks.load(std::memory_order_relaxed);
      while (current.first < current.end) {
        const Range rest{current.first + (is_owner ? 1 : 0), current.end - (is_owner ? 0 : 1)};
        if (tasks.compare_exchange_weak(current, rest)) return is_owner ? current.first : rest.end;
      }
      return std::nullopt;
    }
  };

  void run_worker(Count worker_index) {
    for (int last = 0; last != shutdown;) {
      wait_until(generation_,
                 [&](int generation) { return generation != std::exchange(last, generation); });
      run_tasks(worker_index);
    }
  }

  void run_tasks(Count worker_index) {
    int finished = 0;
    for (Count offset = 0; offset < size(); ++offset) {
      while (const auto index = queues_[(worker_index + offset) % size()].pop_task(offset == 0)) {
        if (finished++ == 0 && worker_index > 0) set_float_mode(float_mode_);
        run_task(*index);
      }
    }
    if (finished > 0 && unfinished_.fetch_sub(finished) == finished) unfinished_.notify_all();
  }

  void run_task(Count index) {
    try {
      (*task_)(index);
    } catch (...) {
      const std::scoped_lock lock(failure_mutex_);
      if (failure_ && failed_index_ < index) return;
      failure_ = std::current_exception();
      failed_index_ = index;
    }
  }

  alignas(64) std::atomic<int> generation_ = 0;  // changes when there is new work
  const std::function<void(Count)>* task_ = nullptr;
  unsigned float_mode_ = 0;
  alignas(64) std::atomic<int> unfinished_ = 0;
  alignas(64) std::atomic<bool> busy_ = false;
  std::vector<WorkQueue> queues_;
  std::vector<std::thread> workers_;
  std::mutex failure_mutex_;
  std::exception_ptr failure_;
  Count failed_index_ = 0;
};

std::unique_ptr<ThreadPool>& get_pool() {
  static auto instance = [] {
    // OpenBLAS's own threads would make results depend on their number, and they spin while idle.
    openblas_set_num_threads(1);
#ifdef __linux__
    if (blas_thread_shutdown_ != nullptr) blas_thread_shutdown_();
#endif
    return std::make_unique<ThreadPool>(count_usable_processors());
  }();
  return instance;
}

}  // namespace

Count get_thread_count() { return get_pool()->size(); }

void set_thread_count(Count count) {
  check_argument(count > 0, "set_thread_count: count ({}) must be at least 1", count);
  if (count != get_thread_count()) get_pool() = std::make_unique<ThreadPool>(count);
}

Count get_worker_count(Count work) {
  constexpr Count work_per_thread = 500'000;  // about what waking one more thread costs
  return get_pool()->is_busy() ? 1 : std::min(get_thread_count(), 1 + work / work_per_thread);
}

void parallel_for(Count count, Count work, const std::function<void(Count)>& task) {
  if (count > 1 && get_worker_count(work) > 1 && get_pool()->try_run(count, task)) return;
  for (Count index = 0; index < count; ++index) task(index);
}

FlushDenormals::FlushDenormals() : previous_mode_(get_float_mode()) {
  set_float_mode(previous_mode_ | flush_bits);
}

FlushDenormals::~FlushDenormals() { set_float_mode(previous_mode_); }

}  // namespace nn
