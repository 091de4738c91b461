#include "common/system/text.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "common/format.hpp"
#include "common/system/json.hpp"

namespace nn {

std::string sanitize_line(const std::string& text) {
  std::string line = to_valid_utf8(text);
  for (char& c : line) {
    if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') c = ' ';
  }
  return line;
}

std::size_t get_display_width(const std::string& text) {
  // std::format pads to a display width, so the padding that it adds measures the text.
  const std::size_t field_width = 2 * text.size() + 1;
  return field_width - (format_text("{:{}}", text, field_width).size() - text.size());
}

std::vector<std::string> split(const std::string& text, char terminator) {
  std::vector<std::string> fields;
  std::istringstream stream(text);
  for (std::string field; std::getline(stream, field, terminator);) fields.push_back(field);
  return fields;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) text.append(separator).append(part);
  return text.erase(0, separator.size());
}

std::vector<std::string> wrap_text(const std::string& text, double width) {
  std::vector<std::string> lines;
  for (const std::string& paragraph : split(text)) {
    std::istringstream words(sanitize_line(paragraph));
    std::string line;
    for (std::string word; words >> word; line += word) {
      if (line.empty()) continue;
      if (get_display_width(line) + 1 + get_display_width(word) <= width) {
        line += ' ';
      } else {
        lines.push_back(std::exchange(line, ""));
      }
    }
    lines.push_back(line);
  }
  return lines;
}

std::string to_lower_case(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = std::tolower(static_cast<unsigned char>(c));
  return result;
}

std::string replace_all(const std::string& text, const std::string& from, const std::string& to) {
  std::string result;
  std::size_t copied_size = 0;
  for (auto index = text.find(from); index != std::string::npos;
       index = text.find(from, copied_size)) {
    result.append(text, copied_size, index - copied_size).append(to);
    copied_size = index + from.size();
  }
  return result.append(text, copied_size);
}

std::string format_csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (std::string cell : cells) {
    char* end = nullptr;
    std::strtod(cell.c_str(), &end);
    const bool is_number = end != cell.c_str() && *end == '\0';
    if (!is_number && cell.find_first_of("=+-@\t\r") == 0) cell.insert(0, 1, '\'');
    if (cell.find_first_of(",;\"\t\r\n") != std::string::npos) {
      cell = format_text("\"{}\"", replace_all(cell, "\"", "\"\""));
    }
    line.append(cell).push_back(',');
  }
  if (!line.empty()) line.back() = '\n';
  return line;
}

}  // namespace nn
