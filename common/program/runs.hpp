// Training runs that are repeated over seeds, in parallel and with a progress bar.
#pragma once

#include <functional>

#include "common/program/table.hpp"
#include "common/training/history.hpp"

namespace nn {

// One setting, run once for each seed. A `measure` is a name that the runs recorded.
struct Runs {
  std::string name;
  std::vector<History> histories;

  Spread last(const std::string& measure) const;

  // The mean of the curves, with their range as a band. The label is `name`, unless one is given.
  plot::Line curve(const std::string& measure, plot::Line line = {}) const;
};

// Calls run(setting, seed) for each name's index and each of `seed_count` seeds that are derived
// from `parent_seed`. Every setting gets the same seeds, so the settings differ in nothing else.
std::vector<Runs> compare_by_index(const std::vector<std::string>& names, Seed parent_seed,
                                   Count seed_count,
                                   const std::function<History(Count setting, Seed seed)>& run);

Runs repeat(const std::string& name, Seed parent_seed, Count seed_count,
            const std::function<History(Seed seed)>& run);

// The same for a list of settings: numbers, or structs that have a `name`.
template <typename Setting, typename Function>
std::vector<Runs> compare(const std::vector<Setting>& settings, Seed parent_seed, Count seed_count,
                          const Function& run) {
  std::vector<std::string> names;
  for (const Setting& setting : settings) {
    if constexpr (std::is_arithmetic_v<Setting>) {
      names.push_back(Cell(setting).text);
    } else {
      names.push_back(setting.name);
    }
  }
  return compare_by_index(names, parent_seed, seed_count,
                          [&](Count index, Seed seed) { return run(settings[index], seed); });
}

// A row for each setting, with its last values. The first measure is shown with its range.
Table summary(const std::string& heading, const std::vector<Runs>& all_runs,
              const std::vector<std::string>& measures);

// The last value of each setting, against the x values that `line` already has.
plot::Line across(const std::vector<Runs>& all_runs, const std::string& measure, plot::Line line);

// `count` numbers from `low` to `high`, evenly spaced on a logarithmic scale.
std::vector<double> make_log_space(double low, double high, Count count);

}  // namespace nn
