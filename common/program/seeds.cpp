#include "common/program/seeds.hpp"

#include <algorithm>
#include <numeric>

#include "common/format.hpp"

namespace nn {

std::string Spread::format_summary(int decimals) const {
  const std::string step_suffix = diverged_by == 0 ? "" : format_text(" by step {}", diverged_by);
  if (diverged == runs) return runs == 0 ? "no runs" : "diverged" + step_suffix;
  std::string text = format_text("{:.{}f}", mean, decimals);
  if (runs - diverged > 1) {
    text += format_text(" ({0:.{3}f}{1}{2:.{3}f})", min, min < 0 ? " to " : "-", max, decimals);
  }
  if (diverged > 0) text += format_text(", {} of {} diverged{}", diverged, runs, step_suffix);
  return text;
}

Spread spread(const plot::Values& sample) {
  Spread result{.runs = sample.size()};
  double sum = 0;
  for (const double value : sample) {
    if (std::isfinite(value)) {
      sum += value;
      result.min = std::fmin(result.min, value);
      result.max = std::fmax(result.max, value);
    } else {
      ++result.diverged;
    }
  }
  if (result.diverged < result.runs) result.mean = sum / (result.runs - result.diverged);
  return result;
}

plot::Line over_seeds(const std::vector<std::vector<double>>& curves, plot::Line line) {
  Count length = line.x.size();
  for (const auto& curve : curves) length = std::max<Count>(length, curve.size());
  line.y = {};
  line.band = {};
  for (Count i = 0; i < length; ++i) {
    plot::Values sample;
    for (const auto& curve : curves) {
      if (i < curve.size()) sample.push_back(curve[i]);
    }
    const Spread point_spread = spread(sample);
    line.y.push_back(point_spread.mean);
    line.band.low.push_back(point_spread.min);
    line.band.high.push_back(point_spread.max);
  }
  return line;
}

std::vector<double> moving_average(const plot::Values& values, Count window) {
  std::vector<double> averages;
  for (Count end = 1; end <= values.size(); ++end) {
    const Count count = std::clamp<Count>(window, 1, end);
    averages.push_back(std::accumulate(values.data() + end - count, values.data() + end, 0.0) /
                       count);
  }
  return averages;
}

}  // namespace nn
