// Formats a measurement like an example, and compares texts within a numeric tolerance.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "tools/book/support.hpp"

namespace book {

// The groups are the sign, the thousands, the decimals, the exponent and the percent sign.
inline const std::string number_expression =
    R"((-|−)?\d+((?:,\d{3}(?!\d))*)(?:\.(\d+))?(e[-+]?\d+)?(%)?)";
inline const std::regex number_pattern(number_expression);

// Formats `value` with the precision, separators, exponent and percent sign of `example`.
inline std::string format_like_example(const std::string& example, double value) {
  std::smatch style;
  std::regex_match(example, style, number_pattern);
  const double magnitude = std::abs(value) * (style[5].matched ? 100 : 1);
  std::string text = std::format("{:.{}f}", magnitude, style.length(3));
  if (style[4].matched) {
    text = std::regex_replace(std::format("{:.{}e}", magnitude, style.length(3)),
                              std::regex(R"(e\+?(-?)0?)"), "e$1");
  } else if (style.length(2) > 0) {
    for (size_t end = std::min(text.find('.'), text.size()); end > 3; end -= 3) {
      text.insert(end - 3, ",");
    }
  }
  const bool is_negative = value < 0 && text.find_first_of("123456789") != std::string::npos;
  return (is_negative ? "−" : "") + text + style.str(5);
}

// `match` is of number_pattern. A percent sign is ignored.
inline double parse_number(const std::smatch& match) {
  std::string digits = match.str().substr(match.length(1));
  std::erase(digits, ',');
  return std::strtod(digits.c_str(), nullptr) * (match[1].matched ? -1 : 1);
}

// The marker options of the same names.
struct Tolerance {
  double within = 0, points = 0, factor = 1;

  bool accepts(const std::smatch& quoted, const std::smatch& measured) const {
    const double a = parse_number(quoted), b = parse_number(measured);
    const double max_difference = quoted[5].matched ? points : within;
    // 1e-9 allows for binary rounding: 98.4 - 98.1 is slightly more than 0.3.
    return quoted[5].matched == measured[5].matched &&
           (std::abs(a - b) <= max_difference * (1 + 1e-9) ||
            (a * b > 0 && std::max(a / b, b / a) <= factor));
  }
};

// True if the words are equal and the numbers within `tolerance`. Whitespace and table rules are
// ignored, since they depend on the widths of the numbers.
inline bool are_equivalent(const std::string& quoted, const std::string& measured,
                           Tolerance tolerance) {
  static const std::regex layout_pattern(R"(\s|-{2,}|─)");
  const auto extract_words = [](const std::string& line) {
    return std::regex_replace(std::regex_replace(line, number_pattern, "#"), layout_pattern, "");
  };
  return extract_words(quoted) == extract_words(measured) &&
         std::ranges::equal(find_matches(quoted, number_pattern),
                            find_matches(measured, number_pattern),
                            [&](const auto& a, const auto& b) { return tolerance.accepts(a, b); });
}

// The index of the first line that differs, if any.
inline std::optional<size_t> find_first_difference(const std::vector<std::string>& quoted,
                                                   const std::vector<std::string>& measured,
                                                   std::optional<Tolerance> tolerance) {
  const auto [a, b] = std::ranges::mismatch(quoted, measured, [&](const auto& x, const auto& y) {
    return x == y || (tolerance && are_equivalent(x, y, *tolerance));
  });
  if (a == quoted.end() && b == measured.end()) return std::nullopt;
  return a - quoted.begin();
}

}  // namespace book
