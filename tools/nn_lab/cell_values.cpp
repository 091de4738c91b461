#include "tools/nn_lab/cell_values.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <ctime>
#include <string>
#include <utility>

namespace nn::lab {

namespace {

using namespace std::string_view_literals;

constexpr auto no_break_space = "\u00a0"sv;
constexpr auto narrow_space = "\u202f"sv;

bool remove_prefix(std::string_view& text, std::string_view prefix) {
  const bool is_present = text.starts_with(prefix);
  if (is_present) text.remove_prefix(prefix.size());
  return is_present;
}

bool remove_suffix(std::string_view& text, std::string_view suffix) {
  const bool is_present = text.ends_with(suffix);
  if (is_present) text.remove_suffix(suffix.size());
  return is_present;
}

std::size_t count_leading_digits(std::string_view text) {
  return std::ranges::find_if(text, [](char c) { return c < '0' || c > '9'; }) - text.begin();
}

// Removes the digits before the decimal mark from `text`, and returns them without separators.
std::string extract_integer_part(std::string_view& text, char decimal_mark) {
  std::string digits(text.substr(0, count_leading_digits(text)));
  text.remove_prefix(digits.size());
  if (digits.empty() || digits.size() > 3 || digits[0] == '0') return digits;
  for (const auto separator : {decimal_mark == '.' ? ","sv : "."sv, " "sv, "'"sv, "\u2019"sv,
                               no_break_space, narrow_space}) {
    if (!text.starts_with(separator)) continue;
    while (text.starts_with(separator) &&
           count_leading_digits(text.substr(separator.size())) == 3) {
      digits += text.substr(separator.size(), 3);
      text.remove_prefix(separator.size() + 3);
    }
    break;
  }
  return digits;
}

// The seconds since midnight UTC for an empty text, or a time such as T09:30:05.25+09:00.
std::optional<double> parse_time(const char* text) {
  if (*text == '\0') return 0;
  for (const char* format : {" %I:%M:%S %p", " %I:%M %p", " %T", " %R", " %H%M%S"}) {
    std::tm time{};
    const char* end = strptime(text + (*text == 'T' || *text == ','), format, &time);
    if (end == nullptr) continue;
    double fraction = 0;
    if (*end == '.') end = fast_float::from_chars(end, end + std::strlen(end), fraction).ptr;
    if (*end != '\0') end = strptime(end, " %z", &time);
    if (end == nullptr || *end != '\0') return std::nullopt;
    return 3600 * time.tm_hour + 60 * time.tm_min + time.tm_sec + fraction - time.tm_gmtoff;
  }
  return std::nullopt;
}

}  // namespace

std::optional<double> parse_number(std::string_view text, char decimal_mark) {
  text = trim_spaces(text);
  if (text == "TRUE" || text == "True" || text == "true") return 1;
  if (text == "FALSE" || text == "False" || text == "false") return 0;

  const bool has_parentheses = remove_suffix(text, ")");  // as in ($3) and $(3)
  bool is_negative = has_parentheses ? remove_prefix(text, "(")
                                     : remove_prefix(text, "-") || remove_prefix(text, "\u2212");
  if (!is_negative) remove_prefix(text, "+");
  for (const auto currency : {"$"sv, "€"sv, "£"sv, "₩"sv, "원"sv}) {
    remove_suffix(text, currency);
    remove_prefix(text, currency);
  }
  text = trim_spaces(text);
  if (has_parentheses && !std::exchange(is_negative, true) && !remove_prefix(text, "("))
    return std::nullopt;
  const bool is_percentage = remove_suffix(text, "%");
  text = trim_spaces(text);

  std::string digits = extract_integer_part(text, decimal_mark);
  if (remove_prefix(text, {&decimal_mark, 1})) {
    digits += '.';
  } else if (digits.empty() || text.starts_with('.')) {
    return std::nullopt;
  }
  digits += text;

  double value = 0;
  const char* end = digits.data() + digits.size();
  const auto result = fast_float::from_chars(digits.data(), end, value);
  if (result.ec != std::errc{} || result.ptr != end || !std::isfinite(value)) return std::nullopt;
  return (is_negative ? 0 - value : value) / (is_percentage ? 100 : 1);  // 0 - 0 is not -0
}

std::optional<double> parse_number(std::string_view text) {
  return parse_number(text, '.').or_else([&] { return parse_number(text, ','); });
}

std::optional<double> parse_date(std::string_view text, DateOrder order) {
  constexpr std::array formats_by_order{
      // by DateOrder
      std::array{"%Y/%m/%d", "%Y. %m. %d.", "%Y. %m. %d", "%y/%m/%d"},
      std::array{"%d/%m/%Y", "%d-%m-%Y", "%d.%m.%Y", "%d/%m/%y"},
      std::array{"%m/%d/%Y", "%m-%d-%Y", "%m.%d.%Y", "%m/%d/%y"}};
  const auto& [first, second, third, fourth] = formats_by_order.at(std::to_underlying(order));
  if (text.size() < 6 || text.size() > 40) return std::nullopt;
  const std::string terminated(text);
  for (const char* format : {"%Y-%m-%d", "%Y-%m", "%Y%m%dT", "%d %b %Y", "%d-%b-%Y", "%b %d, %Y",
                             first, second, third, fourth}) {
    std::tm date{};
    date.tm_mday = 1;
    const char* end = strptime(terminated.c_str(), format, &date);
    if (end == nullptr || date.tm_year < -400 || date.tm_year > 600) continue;  // 1500 to 2500
    if (end[-1] != 'T' && count_leading_digits(end) > 0)
      continue;  // the match ends within a number
    const auto seconds = parse_time(end);
    const int day = date.tm_mday;
    const double midnight = timegm(&date);  // which changes tm_mday for 30 February
    if (seconds && date.tm_mday == day) return midnight + *seconds;
  }
  return std::nullopt;
}

bool is_date(std::string_view text) {
  using enum DateOrder;
  return parse_date(text, year_first) || parse_date(text, day_first) ||
         parse_date(text, month_first);
}

bool is_missing_value(std::string_view text) {
  constexpr std::array markers{""sv,    "NA"sv,  "?"sv,    "NaN"sv,  "nan"sv,  "N/A"sv,
                               "n/a"sv, "NAN"sv, "NULL"sv, "null"sv, "#N/A"sv, "<NA>"sv};
  return std::ranges::contains(markers, text);
}

bool is_missing_number(std::string_view text) {
  return is_missing_value(text) || text == "-" || text == "." || text == "na" || text == "None" ||
         text == "NaT";
}

std::string_view trim_spaces(std::string_view text) {
  for (std::size_t previous_size = 0; previous_size != text.size();) {
    previous_size = text.size();
    for (const auto space : {" "sv, no_break_space, narrow_space}) {
      remove_prefix(text, space);
      remove_suffix(text, space);
    }
  }
  return text;
}

}  // namespace nn::lab
