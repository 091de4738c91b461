#pragma once

#include <cstdint>
#include <vector>

#include "common/optimizers/catalogue.hpp"

namespace nn::plot {

struct Colour {
  std::uint32_t rgb = 0;
  bool operator==(const Colour&) const = default;
};

// Okabe and Ito's palette, whose colours stay distinct to colour-blind readers, and two neutrals.
inline constexpr Colour blue{0x0072b2}, vermilion{0xd55e00}, green{0x009e73}, orange{0xe69f00},
    purple{0xcc79a7}, sky{0x56b4e9}, black{0x000000}, grey{0x888888}, white{0xffffff};

Colour get_colour(Count index);         // of class or series 0, 1, 2, ...; it repeats after ten
Colour get_colour(OptimizerKind kind);  // the same in every figure
Colour get_shade(double position);      // for ordered series, from 0 (light) to 1 (dark)

Colour mix_colours(Colour from, Colour to, double fraction);  // `from` at 0, and `to` at 1

// `colours` are evenly spaced stops, and `position` is clamped to the range from 0 to 1.
Colour interpolate_colours(const std::vector<Colour>& colours, double position);

}  // namespace nn::plot
