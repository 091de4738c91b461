// String operations, and escaping for terminals and CSV files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nn {

// Valid UTF-8, with a space for each control character.
std::string sanitize_line(const std::string& text);

// The width in terminal columns: 1 for η, and 2 for 한.
std::size_t get_display_width(const std::string& text);

// Splits at each `terminator`. A final one adds no empty field.
std::vector<std::string> split(const std::string& text, char terminator = '\n');

std::string join(const std::vector<std::string>& parts, std::string_view separator);

// Breaks text at newlines, and between words to fit `width` columns. A longer word is not split.
std::vector<std::string> wrap_text(const std::string& text, double width);

// Converts only ASCII letters.
std::string to_lower_case(std::string_view text);

std::string replace_all(const std::string& text, const std::string& from, const std::string& to);

// A line of CSV. A cell that a spreadsheet would evaluate as a formula is prefixed with '.
std::string format_csv_line(const std::vector<std::string>& cells);

}  // namespace nn
