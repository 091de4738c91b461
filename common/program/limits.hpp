// The values that a flag accepts: above(0), between(1, 100), at_least(0).below(1).
#pragma once

#include <limits>

namespace nn {

struct Limits {
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
  bool includes_low = false;
  bool includes_high = false;

  Limits below(double limit) const { return {low, limit, includes_low, false}; }
  Limits at_most(double limit) const { return {low, limit, includes_low, true}; }

  bool contains(double value) const {
    return (includes_low ? value >= low : value > low) &&
           (includes_high ? value <= high : value < high);
  }
};

inline Limits any_number() { return {}; }  // but never NaN or infinity
inline Limits above(double limit) { return {.low = limit}; }
inline Limits at_least(double limit) { return {.low = limit, .includes_low = true}; }
inline Limits between(double low, double high) { return at_least(low).at_most(high); }

}  // namespace nn
