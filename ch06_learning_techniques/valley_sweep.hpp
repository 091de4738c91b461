// Learning-rate sweeps on the valley, so that optimizers are compared at their own best rates.
#pragma once

#include "ch06_learning_techniques/valley.hpp"
#include "common/format.hpp"
#include "common/program/table.hpp"

namespace valley {

struct Sweep {
  std::vector<double> rates;
  std::vector<double> convergence_steps;  // for each rate; NaN if it did not converge
  double best_rate = arma::datum::nan;
  nn::History best_path;
};

// Ranks a run; lower is better. Converged runs come first, by step, then the others, by final loss.
inline double compute_run_cost(const nn::History& path) {
  if (path.diverged()) return arma::datum::inf;
  const double step = find_convergence_step(path);
  return std::isnan(step) ? max_steps + path.losses.back() : step;
}

// Tries the learning rates spacing, 2 * spacing, ..., rate_count * spacing.
inline Sweep sweep_learning_rates(const Valley& landscape, nn::AnyOptimizer<double> optimizer,
                                  double spacing, Count rate_count) {
  Sweep sweep;
  for (Count i = 1; i <= rate_count; ++i) {
    const double rate = i * spacing;
    optimizer->learning_rate = rate;
    const nn::History path = run_descent(landscape, optimizer, max_steps);
    sweep.rates.push_back(rate);
    sweep.convergence_steps.push_back(find_convergence_step(path));
    if (i == 1 || compute_run_cost(path) < compute_run_cost(sweep.best_path)) {
      sweep.best_rate = rate;
      sweep.best_path = path;
    }
  }
  return sweep;
}

// A table cell with the convergence step, or with the reason why there is none.
inline nn::Cell format_convergence_step(const nn::History& path) {
  const double step = find_convergence_step(path);
  if (path.diverged()) return {step, "diverged"};
  if (std::isnan(step)) return {step, nn::format_text("not in {}", max_steps / 2)};
  return step;
}

}  // namespace valley
