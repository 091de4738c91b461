#include "common/program/table.hpp"

#include <algorithm>
#include <cmath>

#include "common/format.hpp"
#include "common/system/text.hpp"

namespace nn {

namespace {

// "Steps (best η)" becomes "steps_best_η".
std::string make_json_key(const std::string& heading) {
  std::string key = to_lower_case(heading);
  for (char& c : key) {
    if (const auto byte = static_cast<unsigned char>(c); byte < 128 && !std::isalnum(byte)) c = ' ';
  }
  return join(wrap_text(key, 0), "_");
}

}  // namespace

Cell::Cell(std::string label) : text(std::move(label)) {}
Cell::Cell(const char* label) : text(label) {}
Cell::Cell(double value) : Cell(value, std::isnan(value) ? "-" : format_text("{:.4g}", value)) {}
Cell::Cell(double value, std::string formatted) : text(std::move(formatted)), number(value) {}
Cell::Cell(const Spread& values, int decimals)
    : text(values.format_summary(decimals)), number(values.mean), spread(values) {}

Cell fixed(double value, int decimals) {
  return {value, std::isnan(value) ? "-" : format_text("{:.{}f}", value, decimals)};
}

Cell percent(double fraction, int decimals) {
  return {fraction, std::isnan(fraction) ? "-" : format_text("{:.{}f}%", 100 * fraction, decimals)};
}

std::string listed(const plot::Values& numbers, const std::string& format) {
  std::string text;
  for (const double number : numbers)
    text += ", " + vformat_text(format, std::make_format_args(number));
  return text.erase(0, 2);
}

Table::Table(std::initializer_list<std::string> headings) : headings_(headings) {}
Table::Table(std::vector<std::string> headings) : headings_(std::move(headings)) {}
Table::~Table() = default;

void Table::row(std::initializer_list<Cell> cells) { row(std::vector(cells)); }

void Table::row(const std::vector<Cell>& cells) {
  if (cells.size() != headings_.size()) {
    throw std::invalid_argument(format_text("Table::row: the row has {} cells, expected {}",
                                            cells.size(), headings_.size()));
  }
  rows_.push_back(cells);
}

std::string Table::format_aligned() const {
  std::vector<std::string> lines(rows_.size() + 2);
  for (std::size_t column = 0; column < headings_.size(); ++column) {
    std::vector<std::string> texts{sanitize_line(headings_[column]), ""};
    bool is_numeric = false;
    for (const auto& row : rows_) {
      texts.push_back(sanitize_line(row[column].text));
      is_numeric = is_numeric || row[column].number;
    }
    std::size_t width = 0;
    for (const std::string& text : texts) width = std::max(width, get_display_width(text));
    texts[1].assign(width, '-');
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const std::string padding(width - get_display_width(texts[i]), ' ');
      lines[i].append(is_numeric ? padding + texts[i] : texts[i] + padding).append("  ");
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return join(lines, "\n");
}

Table Table::expand_spreads() const {
  Table expanded(std::vector<std::string>{});
  expanded.rows_.resize(rows_.size());
  for (std::size_t column = 0; column < headings_.size(); ++column) {
    const std::string& heading = headings_[column];
    const bool has_spreads =
        std::ranges::any_of(rows_, [&](const auto& row) { return row[column].spread.has_value(); });
    expanded.headings_.push_back(heading);
    for (const char* part : {" min", " max", " diverged"}) {
      if (has_spreads) expanded.headings_.push_back(heading + part);
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const Spread spread = rows_[i][column].spread.value_or(Spread{});
      std::vector<Cell>& row = expanded.rows_[i];
      row.push_back(rows_[i][column]);
      if (has_spreads) row.insert(row.end(), {spread.min, spread.max, spread.diverged});
    }
  }
  return expanded;
}

std::string Table::format_csv() const {
  const Table expanded = expand_spreads();
  std::string text = format_csv_line(expanded.headings_);
  for (const auto& row : expanded.rows_) {
    std::vector<std::string> cells;
    for (const Cell& cell : row) {
      if (!cell.number) {
        cells.push_back(cell.text);
      } else {
        cells.push_back(std::isfinite(*cell.number) ? format_text("{:.10g}", *cell.number) : "");
      }
    }
    text += format_csv_line(cells);
  }
  return text;
}

JsonObject Table::to_json_columns() const {
  const Table expanded = expand_spreads();
  JsonObject columns;
  for (std::size_t column = 0; column < expanded.headings_.size(); ++column) {
    JsonValue::List values;
    for (const auto& row : expanded.rows_) {
      const Cell& cell = row[column];
      values.push_back(cell.number ? JsonValue(*cell.number) : JsonValue(cell.text));
    }
    columns.emplace_back(make_json_key(expanded.headings_[column]), values);
  }
  return columns;
}

}  // namespace nn
