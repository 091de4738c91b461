#pragma once

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace nn::exercises {

// Calls `report(item, work(item))` for each item in order, while `work` runs on every core.
void run_in_parallel(const auto& items, const auto& work, const auto& report) {
  std::vector<std::packaged_task<decltype(work(items[0]))()>> tasks;
  std::vector<decltype(tasks[0].get_future())> results;
  results.reserve(items.size());
  for (const auto& item : items) {
    results.push_back(tasks.emplace_back([&] { return work(item); }).get_future());
  }
  std::atomic<std::size_t> next_index = 0;
  std::vector<std::jthread> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (std::jthread& worker : workers) {
    worker = std::jthread([&] {
      for (std::size_t i = next_index++; i < tasks.size(); i = next_index++) tasks[i]();
    });
  }
  for (std::size_t i = 0; i < items.size(); ++i) report(items[i], results[i].get());
}

}  // namespace nn::exercises
