// What every exercise includes: Armadillo, the workbook's library, and two ways to say "not yet".
// The guard is a macro because a student's copy of this file must count as the same header.
#ifndef NN_EXERCISE_HPP
#define NN_EXERCISE_HPP

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>
#include <source_location>
#include <utility>
#include <vector>

#include "common/nn.hpp"

struct NotImplementedError : std::exception {
  explicit NotImplementedError(unsigned todo_line) : line(todo_line) {}
  const char* what() const noexcept override { return "an exercise still has a todo()"; }
  unsigned line;
};

// Stands for code that you have still to write. Delete it when you have.
[[noreturn]] inline void todo(std::source_location location = std::source_location::current()) {
  throw NotImplementedError(location.line());
}

// Stands for a number or a letter that you have still to find.
inline constexpr struct Unknown {
  static constexpr std::uint64_t bits = 0x7ff8'0000'0000'0bad;  // a NaN that no sum produces
  constexpr operator double() const { return std::bit_cast<double>(bits); }
  constexpr operator char() const { return '?'; }
} unknown;

#endif
