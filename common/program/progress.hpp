#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "common/matrix.hpp"

namespace nn {

// A progress bar with the remaining time, on stderr if that is a terminal. The last step clears it.
class Progress {
 public:
  Progress(std::string label, Count step_count);
  ~Progress();

  void step();  // thread-safe

  static void clear_line();  // before other output; the next step draws the bar again

 private:
  using Clock = std::chrono::steady_clock;

  std::string label_;
  Count step_count_;
  Count completed_steps_ = 0;
  Clock::time_point start_time_ = Clock::now();
  Clock::time_point last_draw_time_{};
  std::mutex mutex_;
};

}  // namespace nn
