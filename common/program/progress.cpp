#include "common/program/progress.hpp"

#include <unistd.h>

#include <atomic>

#include "common/format.hpp"

namespace nn {

namespace {
std::atomic<bool> is_bar_visible = false;
}  // namespace

Progress::Progress(std::string label, Count step_count)
    : label_(std::move(label)), step_count_(step_count) {}

Progress::~Progress() { clear_line(); }

void Progress::step() {
  using namespace std::chrono_literals;
  static const bool is_terminal = isatty(STDERR_FILENO) == 1;
  if (!is_terminal) return;
  const std::scoped_lock lock(mutex_);
  if (++completed_steps_ >= step_count_) return clear_line();
  const auto now = Clock::now();
  if (is_bar_visible && now - last_draw_time_ < 100ms) return;
  last_draw_time_ = now;

  constexpr Count width = 24;
  const double fraction = static_cast<double>(completed_steps_) / step_count_;
  const double remaining_seconds =
      std::chrono::duration<double>(now - start_time_).count() * (1 - fraction) / fraction;
  const auto bar = format_text("\r{:.30} [{:{}}] {:3.0f}%, {:.0f} s left\x1b[K", label_,
                               std::string(width * completed_steps_ / step_count_, '#'), width,
                               100 * fraction, std::ceil(remaining_seconds));
  std::fputs(bar.c_str(), stderr);
  is_bar_visible = true;
}

void Progress::clear_line() {
  if (is_bar_visible.exchange(false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace nn
