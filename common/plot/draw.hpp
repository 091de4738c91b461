// Turns figures into files. `stem` is a path without an extension, in an existing directory. If
// gnuplot is missing or fails, these throw, and an existing image file is unchanged.
#pragma once

#include <filesystem>

#include "common/plot/figure.hpp"

namespace nn::plot {

// STEM.svg, and STEM.gp, a script that draws it again.
void save_svg(const Figure& figure, const std::filesystem::path& stem);

// STEM.data.csv, with a row for each point of each mark.
void save_data(const Figure& figure, const std::filesystem::path& stem);

// STEM.gif and STEM.gp. It loops, and pauses on the last frame.
void save_gif(const std::vector<Figure>& frames, double seconds_per_frame,
              const std::filesystem::path& stem);

// The figure in characters, for a terminal.
std::string render_as_text(const Figure& figure);

}  // namespace nn::plot
