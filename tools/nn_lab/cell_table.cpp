#include "tools/nn_lab/cell_table.hpp"

#include <utf8proc.h>

#include <bit>
#include <charconv>
#include <unordered_map>

#include "common/system/fail.hpp"
#include "common/system/json.hpp"
#include "common/system/text.hpp"
#include "tools/nn_lab/cell_values.hpp"

namespace nn::lab {

namespace {

constexpr Count max_row_count = 10'000'000;

// Names are written to JSON and SVG, which must be UTF-8.
void require_utf8(const std::string& text, Count line) {
  if (to_valid_utf8(text) == text) return;
  fail(
      "line {} is not UTF-8; name its encoding, such as --encoding cp949 for Korean Excel or "
      "--encoding cp1252 for Western Excel",
      line);
}

}  // namespace

CellTable::CellTable(std::string_view text, CsvLayout text_layout,
                     const std::set<Count>& ignored_columns)
    : layout(std::move(text_layout)) {
  for (const std::string& name : layout.header) require_utf8(name, layout.first_data_line - 1);
  text_.reserve(text.size());
  bool is_mark_ambiguous = layout.delimiter == ';';
  CsvReader reader(text, layout.delimiter);
  for (CsvRow row; reader.read_row(row);) {
    if (row.line < layout.first_data_line) continue;
    if (rows_.size() == max_row_count) fail("it exceeds the limit of 10 million rows");
    if (row.width < layout.column_count || row.cells.size() > layout.column_count) {
      fail("line {}, {}: the row has {} cells, expected {}", row.line,
           layout.describe_column(std::min(row.width, layout.column_count)), row.width,
           layout.column_count);
    }
    rows_.push_back({row.line, offsets_.size() - 1});
    for (Count column = 0; column < layout.column_count; ++column) {
      const std::string_view cell = ignored_columns.contains(column) ? "" : row[column];
      if (std::ranges::all_of(cell, [](char c) { return c >= '0' && c <= '9'; })) {
        text_ += cell;  // the fast path, for nearly every cell of a table of pixels
      } else {
        const std::string unquoted = replace_all(std::string(trim_spaces(cell)), "\"\"", "\"");
        if (std::ranges::any_of(cell, [](char c) { return (c & 0x80) != 0; }))
          require_utf8(unquoted, row.line);
        text_ += unquoted;
        if (decimal_mark_ == 0) {  // the first number that is valid with only one mark decides
          const bool allows_point = parse_number(cell, '.').has_value();
          if (allows_point != parse_number(cell, ',').has_value())
            decimal_mark_ = allows_point ? '.' : ',';
          is_mark_ambiguous |= allows_point && cell.contains(',');
        }
      }
      offsets_.push_back(text_.size());
    }
  }
  if (decimal_mark_ == 0 && !is_mark_ambiguous) decimal_mark_ = '.';
}

double CellTable::parse_cell(Count row, Count column) const {
  const std::string_view cell = get_text(row, column);
  unsigned integer = 0;
  const auto [end, error] = std::from_chars(cell.begin(), cell.end(), integer);
  if (error == std::errc{} && end == cell.end()) return integer;

  const auto value = parse_number(cell, decimal_mark_ == 0 ? '.' : decimal_mark_);
  if (decimal_mark_ == 0 && value != parse_number(cell, ',')) {
    refuse_cell(row, column,
                "may have a decimal mark or a thousands separator; save the file "
                "without separators, or with more decimals");
  }
  return value.value_or(arma::datum::nan);
}

arma::vec CellTable::read_numbers(Count column) const {
  arma::vec values(get_row_count());
  for (Count row = 0; row < get_row_count(); ++row) {
    values[row] = parse_cell(row, column);
    if (std::abs(values[row]) > 1e30) refuse_cell(row, column, "exceeds the limit of 1e30");
    if (!std::isnan(values[row]) || is_missing_number(get_text(row, column))) continue;
    refuse_cell(
        row, column,
        parse_number(get_text(row, column))
            ? format_text("does not use the decimal mark '{}', as other cells do", decimal_mark_)
            : "is not a number; correct it, or --ignore the column");
  }
  return values;
}

arma::vec CellTable::read_dates(Count column) const {
  arma::vec dates;
  Count invalid_row = 0;  // the furthest that any order gets
  for (const DateOrder order :
       {DateOrder::year_first, DateOrder::day_first, DateOrder::month_first}) {
    arma::vec values(get_row_count());
    Count row = 0;
    for (; row < get_row_count(); ++row) {
      values[row] = parse_date(get_text(row, column), order).value_or(arma::datum::nan);
      if (std::isnan(values[row]) && !is_missing_number(get_text(row, column))) break;
    }
    invalid_row = std::max(invalid_row, row);
    if (row < get_row_count()) continue;
    if (dates.empty()) dates = values;
    if (const Indices conflicts = arma::find(arma::abs(dates - values) > 0, 1);
        !conflicts.empty()) {
      refuse_cell(conflicts[0], column,
                  "is ambiguous in the order of day and month; save the dates "
                  "as YYYY-MM-DD, or --ignore the column");
    }
  }
  if (dates.empty())
    refuse_cell(invalid_row, column, "is not a date like the others; write it as YYYY-MM-DD");
  return dates;
}

std::vector<std::string> CellTable::read_labels(Count column, bool is_na_a_value) const {
  std::vector<std::string> labels(get_row_count());
  for (Count row = 0; row < get_row_count(); ++row) {
    const std::string_view cell = get_text(row, column);
    if (is_missing_value(cell) && !(is_na_a_value && cell == "NA")) continue;
    const bool is_literal = std::isalpha(cell[0] & 0xff) != 0 || cell.ends_with(')');  // TRUE, (1)
    const double value = is_literal ? arma::datum::nan : parse_cell(row, column);
    labels[row] = value == std::round(value) ? format_text("{:.0f}", value) : std::string(cell);
  }
  return labels;
}

std::vector<std::string> CellTable::read_categories(Count column, bool is_na_a_value) const {
  std::vector<std::string> categories = read_labels(column, is_na_a_value);
  std::unordered_map<std::string, std::string> cache;
  for (Count row = 0; row < get_row_count(); ++row) {
    const auto [entry, is_new] = cache.try_emplace(categories[row]);
    if (is_new) {
      const double value = entry->first.ends_with(')') ? 0 : parse_cell(row, column);
      entry->second = std::abs(std::fmod(value, 1)) > 0 ? format_text("{:.15g}", value)
                                                        : normalize_category(entry->first);
    }
    categories[row] = entry->second;
  }
  return categories;
}

std::vector<Count> CellTable::find_first_occurrences(const std::vector<Count>& columns) const {
  std::unordered_map<std::uint64_t, Count> first_rows;
  std::vector<Count> occurrences(get_row_count());
  for (Count row = 0; row < get_row_count(); ++row) {
    std::uint64_t hash = 0;
    for (const Count column : columns) {
      hash = (std::rotl(hash, 29) ^ std::hash<std::string_view>{}(get_text(row, column))) *
             0x9e3779b97f4a7c15;
    }
    occurrences[row] = first_rows.try_emplace(hash, row).first->second;
  }
  return occurrences;
}

void CellTable::keep_rows(const Indices& rows) {
  for (Count i = 0; i < rows.n_elem; ++i) rows_[i] = rows_[rows[i]];
  rows_.resize(rows.n_elem);
}

std::string CellTable::describe_cell(Count row, Count column) const {
  return format_text("line {}, {}: {}", get_line(row), layout.describe_column(column),
                     quote_text(get_text(row, column)));
}

void CellTable::refuse_cell(Count row, Count column, const std::string& cause) const {
  fail("{} {}", describe_cell(row, column), cause);
}

std::string normalize_category(const std::string& label) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> normalized(
      utf8proc_NFKC(reinterpret_cast<const utf8proc_uint8_t*>(label.c_str())), std::free);
  if (!normalized) throw std::bad_alloc();
  std::string text = reinterpret_cast<const char*>(normalized.get());
  if (text.size() <= 2) return text;
  if (text.ends_with('.')) text.pop_back();
  return to_lower_case(text);
}

}  // namespace nn::lab
