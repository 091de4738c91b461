// The quadratic loss on which sections 6.1 to 6.5 compare optimizers, and the descent loop.
#pragma once

#include <numbers>

#include "common/optimizers/optimizer.hpp"
#include "common/training/history.hpp"

namespace valley {

using nn::Count;
using Point = arma::vec;  // (x, y): a model with only two weights

// Rotates anticlockwise about the origin.
inline Point rotate_point(const Point& point, double degrees) {
  const double radians = degrees * std::numbers::pi / 180;
  const double cosine = std::cos(radians), sine = std::sin(radians);
  return {cosine * point(0) - sine * point(1), sine * point(0) + cosine * point(1)};
}

// f(x, y) = x² / condition_number + y², rotated about its minimum at the origin.
struct Valley {
  double condition_number = 20;  // the curvature along y divided by the curvature along x
  double rotation_degrees = 0;   // applies to the loss and to `start`
  Point start{-7, 2};            // before the rotation

  double compute_loss(const Point& position) const {
    const Point aligned = rotate_point(position, -rotation_degrees);
    return aligned(0) * aligned(0) / condition_number + aligned(1) * aligned(1);
  }

  Point compute_gradient(const Point& position) const {
    const Point aligned = rotate_point(position, -rotation_degrees);
    return rotate_point({2 * aligned(0) / condition_number, 2 * aligned(1)}, rotation_degrees);
  }
};

// Records the loss and the curves "x" and "y" at every step; index 0 is the start. `optimizer` is
// passed by value, so one run's state never reaches the next.
inline nn::History run_descent(const Valley& landscape, nn::AnyOptimizer<double> optimizer,
                               Count step_count) {
  Point position = rotate_point(landscape.start, landscape.rotation_degrees);
  nn::History path;
  for (Count step = 0; step <= step_count && !path.diverged(); ++step) {
    path.add_loss(landscape.compute_loss(position));
    path.record("x", position(0));
    path.record("y", position(1));
    optimizer->update(position, landscape.compute_gradient(position));
  }
  return path;
}

inline constexpr double loss_tolerance = 1e-6;
inline constexpr Count max_steps = 2000;  // of a run that tests for convergence

// The step from which the loss stays below `loss_tolerance`, or NaN. It must lie in the first half
// of the path, so that passing through the minimum does not count as convergence.
inline double find_convergence_step(const nn::History& path) {
  Count step = path.losses.size();
  while (step > 0 && path.losses[step - 1] < loss_tolerance) --step;
  const bool converged = !path.diverged() && 2 * step < path.losses.size();
  return converged ? step : arma::datum::nan;
}

}  // namespace valley
