#include "common/program/runs.hpp"

#include "common/program/progress.hpp"
#include "common/training/parallel.hpp"

namespace nn {

Spread Runs::last(const std::string& measure) const {
  std::vector<double> values;
  Count step = 0;
  for (const History& history : histories) {
    values.push_back(history.last(measure));
    step = std::max(step, history.diverged_at.value_or(0));
  }
  Spread result = spread(values);
  result.diverged_by = step;
  return result;
}

plot::Line Runs::curve(const std::string& measure, plot::Line line) const {
  std::vector<std::vector<double>> curves;
  curves.reserve(histories.size());
  for (const History& history : histories) curves.push_back(history.curve(measure));
  if (line.label.empty()) line.label = name;
  return over_seeds(curves, std::move(line));
}

std::vector<Runs> compare_by_index(const std::vector<std::string>& names, Seed parent_seed,
                                   Count seed_count,
                                   const std::function<History(Count, Seed)>& run) {
  const std::vector<Seed> run_seeds = derive_seeds(parent_seed, seed_count);
  Progress progress("training", names.size() * seed_count);
  std::vector<History> histories = in_parallel(names.size() * seed_count, [&](Count index) {
    History history = run(index / seed_count, run_seeds[index % seed_count]);
    progress.step();
    return history;
  });
  std::vector<Runs> all_runs(names.size());
  for (Count i = 0; i < histories.size(); ++i) {
    all_runs[i / seed_count].name = names[i / seed_count];
    all_runs[i / seed_count].histories.push_back(std::move(histories[i]));
  }
  return all_runs;
}

Runs repeat(const std::string& name, Seed parent_seed, Count seed_count,
            const std::function<History(Seed)>& run) {
  return compare_by_index({name}, parent_seed, seed_count,
                          [&](Count, Seed seed) { return run(seed); })[0];
}

Table summary(const std::string& heading, const std::vector<Runs>& all_runs,
              const std::vector<std::string>& measures) {
  std::vector<std::string> headings{heading};
  headings.insert(headings.end(), measures.begin(), measures.end());
  Table table(headings);
  for (const Runs& runs : all_runs) {
    std::vector<Cell> cells{runs.name};
    for (const std::string& measure : measures) {
      const Spread values = runs.last(measure);
      cells.push_back(cells.size() == 1 ? Cell(values) : fixed(values.mean));
    }
    table.row(cells);
  }
  return table;
}

plot::Line across(const std::vector<Runs>& all_runs, const std::string& measure, plot::Line line) {
  std::vector<std::vector<double>> by_seed(all_runs.at(0).histories.size());
  for (const Runs& runs : all_runs) {
    for (Count i = 0; i < by_seed.size(); ++i) {
      by_seed[i].push_back(runs.histories.at(i).last(measure));
    }
  }
  line.dots = true;
  return over_seeds(by_seed, std::move(line));
}

std::vector<double> make_log_space(double low, double high, Count count) {
  std::vector<double> numbers(count, low);
  for (Count i = 1; i < count; ++i) numbers[i] = low * std::pow(high / low, i / (count - 1.0));
  return numbers;
}

}  // namespace nn
