#pragma once

#include "common/format.hpp"
#include "common/plot/figure.hpp"

namespace figures {

namespace plot = nn::plot;

struct Score {
  std::string name;
  double accuracy;
};

// A bar for each score's error. Bars above 2.5 times the middle row's are truncated, and are grey.
inline plot::Figure plot_errors(const std::vector<Score>& scores) {
  const double length_limit = std::fmax(1, 250 * (1 - scores[scores.size() / 2].accuracy));
  plot::Panel panel{
      .x = {.label = "wrong answers on the validation images (%)", .range = {0, plot::none}},
      .y = {.range = {scores.size() - 0.4, -0.6}}};
  double max_length = 1;
  for (const auto& [name, accuracy] : scores) {
    const double row = panel.y.ticks.size();
    const double error = 100 * (1 - accuracy);
    panel.y.ticks.push_back({row, name});
    if (std::isnan(error)) {
      panel.marks.push_back(plot::Text{.at = {0, row}, .text = "diverged"});
      continue;
    }
    const bool is_truncated = error > length_limit;
    const double length = std::min(error, length_limit);
    const plot::Colour colour = is_truncated ? plot::grey : plot::blue;
    panel.marks.push_back(
        plot::Line{.x = {0, length}, .y = {row, row}, .colour = colour, .width = 8});
    panel.marks.push_back(plot::Text{
        .at = {length, row}, .text = nn::format_text("{}{:.1f}", is_truncated ? "… " : "", error)});
    max_length = std::max(max_length, length);
  }
  panel.x.range.high = 1.2 * max_length;
  return {.panels = {panel}, .aspect = 0.6};
}

}  // namespace figures
