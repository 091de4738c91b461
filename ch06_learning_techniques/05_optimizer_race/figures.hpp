// The figures of section 6.5.
#pragma once

#include "ch06_learning_techniques/valley_figures.hpp"
#include "common/format.hpp"
#include "common/program/runs.hpp"

namespace figures {

// The first six candidates have the colours of the library's optimizers. Later ones skip black,
// which marks the minimum.
inline plot::Colour get_candidate_colour(nn::Count index) {
  return index < 6 ? plot::get_colour(nn::all_optimizers[index]) : plot::get_colour(index + 1);
}

struct NamedPath {
  std::string name;
  nn::History path;
};

// The step that each frame shows. The stride grows, and the last frame is repeated as a pause.
inline std::vector<double> choose_frame_steps(const std::vector<NamedPath>& paths) {
  double last_step = 30;
  for (const auto& [name, path] : paths) {
    last_step = std::fmax(last_step, valley::find_convergence_step(path));  // fmax ignores NaN
  }
  std::vector<double> steps{0};
  while (steps.back() < last_step) {
    steps.push_back(std::min(last_step, std::floor(steps.back() * 7 / 6) + 1));
  }
  steps.resize(steps.size() + 4, last_step);
  return steps;
}

// Each frame has a contour panel for each optimizer, with its path up to that frame's step.
inline std::vector<plot::Figure> animate_paths(const valley::Valley& landscape,
                                               const std::vector<NamedPath>& paths) {
  std::vector<plot::Figure> frames;
  for (const double step : choose_frame_steps(paths)) {
    plot::Figure frame{.title = nn::format_text("step {}", step), .columns = 2};
    for (auto [name, path] : paths) {
      const double convergence_step = valley::find_convergence_step(path);
      const std::string title =
          convergence_step <= step ? nn::format_text("{} ✓ {}", name, convergence_step) : name;
      for (auto& [axis, coordinates] : path.curves) {
        coordinates.resize(std::min<double>(coordinates.size(), step + 1));
      }
      const plot::Colour colour = get_candidate_colour(frame.panels.size());
      frame.panels.push_back(make_contour_panel(landscape, path, title, colour));
    }
    frames.push_back(frame);
  }
  return frames;
}

struct RateSweep {
  std::string name;
  std::vector<double> rates{};
  std::vector<nn::Spread> accuracies{};  // for each rate
};

// The mean accuracy and its range, at the rates where no seed diverged.
inline plot::Line make_accuracy_line(const RateSweep& sweep, plot::Colour colour) {
  plot::Line line{.colour = colour, .dots = true};
  for (nn::Count i = 0; i < sweep.rates.size(); ++i) {
    const nn::Spread& accuracy = sweep.accuracies[i];
    if (accuracy.diverged > 0) continue;
    line.x.push_back(sweep.rates[i]);
    line.y.push_back(accuracy.mean);
    line.band.low.push_back(accuracy.min);
    line.band.high.push_back(accuracy.max);
  }
  return line;
}

// A cross just above the x axis at each rate where a seed diverged.
inline plot::Points make_divergence_points(const RateSweep& sweep) {
  plot::Points points{.label = "diverged", .colour = plot::black, .shape = plot::Shape::cross};
  for (nn::Count i = 0; i < sweep.rates.size(); ++i) {
    if (sweep.accuracies[i].diverged == 0) continue;
    points.x.push_back(sweep.rates[i]);
    points.y.push_back(0.04);
  }
  return points;
}

// A panel for each optimizer, with the first optimizer's curve behind it as a baseline.
inline plot::Figure plot_sweeps(const std::vector<RateSweep>& sweeps) {
  plot::Range rate_range;
  for (const RateSweep& sweep : sweeps) {
    rate_range.low = std::fmin(rate_range.low, sweep.rates.front() / 2);
    rate_range.high = std::fmax(rate_range.high, sweep.rates.back() * 2);
  }
  const plot::Line first_line = make_accuracy_line(sweeps.front(), plot::grey);
  const plot::Line baseline{.x = first_line.x,
                            .y = first_line.y,
                            .label = sweeps.front().name + ", for comparison",
                            .colour = plot::grey,
                            .width = 1};

  plot::Figure figure{.columns = 2, .aspect = 0.55};
  for (const RateSweep& sweep : sweeps) {
    const plot::Colour colour = get_candidate_colour(figure.panels.size());
    figure.panels.push_back(
        {.title = sweep.name,
         .x = {.label = "learning rate η", .range = rate_range, .log = true},
         .y = {.label = "accuracy", .range = {0, 1}},
         .marks = {baseline, make_accuracy_line(sweep, colour), make_divergence_points(sweep)}});
  }
  return figure;
}

}  // namespace figures
