// Parses the text of one cell: a number, a date or a missing value.
#pragma once

#include <optional>
#include <string_view>

namespace nn::lab {

// Parses -1.5, (1.5), +.5, 1e-3, 1,234.5, 50%, $3 or TRUE; with ',' as `decimal_mark`, -1,5 and
// 1.234,5. NaN and infinity are not numbers.
std::optional<double> parse_number(std::string_view text, char decimal_mark);
std::optional<double> parse_number(std::string_view text);  // with either decimal mark

enum class DateOrder { year_first, day_first, month_first };

// Seconds since 1970 for a date with an optional time. ISO dates and dates with a month name are
// accepted in any `order`; it applies to forms such as 01/02/2024.
std::optional<double> parse_date(std::string_view text, DateOrder order);
bool is_date(std::string_view text);  // in any order

bool is_missing_value(std::string_view text);
bool is_missing_number(std::string_view text);  // also - and None, which can be categories

// Removes leading and trailing spaces, including no-break spaces.
std::string_view trim_spaces(std::string_view text);

}  // namespace nn::lab
