// One run proves little, so the lessons repeat each with several seeds and show the spread.
#pragma once

#include "common/plot/figure.hpp"

namespace nn {

struct Spread {
  double mean = plot::none;
  double min = plot::none;
  double max = plot::none;
  Count runs = 0;
  Count diverged = 0;     // runs whose value is not finite; the mean, min and max exclude them
  Count diverged_by = 0;  // the step at which the last of those diverged, if it is known

  // "0.912 (0.905-0.918)", "0.912 (0.905-0.918), 1 of 5 diverged" or "diverged".
  std::string format_summary(int decimals = 3) const;
};

Spread spread(const plot::Values& sample);

// Fills in the line's y with the mean of the curves, one from each seed, and its band with their
// minimum and maximum. At each x, curves that have ended or are not finite are excluded.
plot::Line over_seeds(const std::vector<std::vector<double>>& curves, plot::Line line = {});

// Each value becomes the mean of the last `window` values, or of as many as there have been.
std::vector<double> moving_average(const plot::Values& values, Count window);

}  // namespace nn
