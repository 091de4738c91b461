#include "common/plot/colours.hpp"

#include <algorithm>

namespace nn::plot {

Colour get_colour(Count index) {
  // Yellow is hard to see on white, so the last three are Paul Tol's.
  constexpr Colour wine{0x882255}, olive{0x999933}, indigo{0x332288};
  constexpr std::array colours{blue, vermilion, green, orange, purple,
                               sky,  black,     wine,  olive,  indigo};
  return colours[index % colours.size()];
}

Colour get_colour(OptimizerKind kind) {
  constexpr std::array colours{blue, vermilion, orange, green, sky, purple, black};
  static_assert(colours.size() == all_optimizers.size());
  return colours.at(static_cast<Count>(kind));
}

Colour get_shade(double position) {
  return interpolate_colours({{0x8fcbee}, blue, {0x06204a}}, position);
}

Colour mix_colours(Colour from, Colour to, double fraction) {
  Colour mixed;
  for (const int shift : {0, 8, 16}) {
    const double channel = std::lerp(from.rgb >> shift & 255, to.rgb >> shift & 255, fraction);
    mixed.rgb |= std::lround(channel) << shift;
  }
  return mixed;
}

Colour interpolate_colours(const std::vector<Colour>& colours, double position) {
  const double index = (position > 0 ? std::min(position, 1.0) : 0) * (colours.size() - 1);
  return mix_colours(colours[std::floor(index)], colours[std::ceil(index)],
                     index - std::floor(index));
}

}  // namespace nn::plot
