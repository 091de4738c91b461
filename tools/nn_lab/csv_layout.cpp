#include "tools/nn_lab/csv_layout.hpp"

#include <map>
#include <span>

#include "common/system/fail.hpp"
#include "common/system/text.hpp"
#include "datasets/idx.hpp"
#include "tools/nn_lab/cell_values.hpp"

namespace nn::lab {

namespace {

using CsvRows = std::vector<CsvRow>;

// The first 100 rows, or fewer if they are long. A malformed row ends the list.
CsvRows read_first_rows(std::string_view text, char delimiter, bool throws_if_empty = false) {
  CsvRows rows;
  CsvReader reader(text, delimiter);
  Count cell_count = 0;
  try {
    for (CsvRow row; rows.size() < 100 && cell_count < 4 * max_features && reader.read_row(row);) {
      cell_count += row.cells.size();
      rows.push_back(row);
    }
  } catch (const std::runtime_error&) {
    if (rows.size() < 2 && throws_if_empty) throw;
  }
  return rows;
}

bool is_numeric(std::string_view cell) { return parse_number(cell) || is_date(cell); }
bool is_fractional(std::string_view cell) {
  return std::fmod(parse_number(cell).value_or(0), 1) != 0;
}

// The rows of the width that accounts for the most cells.
CsvRows select_modal_rows(CsvRows rows) {
  std::map<Count, Count> cell_counts;
  Count modal_width = 0;
  for (const CsvRow& row : rows) {
    cell_counts[row.width] += row.width;
    if (cell_counts[row.width] >= cell_counts[modal_width]) modal_width = row.width;
  }
  std::erase_if(rows, [&](const CsvRow& row) { return row.width != modal_width; });
  return rows;
}

// The delimiter that gives the most cells with no other delimiter in them. The comma loses ties,
// because it may be a decimal mark, and the space is tried only if no other splits the rows.
char detect_delimiter(std::string_view text) {
  const auto is_single_value = [](std::string_view cell) {
    return !cell.empty() && (cell.find_first_of("\t;|,") == cell.npos || is_numeric(cell));
  };
  char best_delimiter = ',';
  Count best_count = 0;
  for (const char delimiter : {'\t', ';', '|', ',', ' '}) {
    if (!text.substr(0, mebibyte).contains(delimiter)) continue;
    if (delimiter == ' ' && best_count > 0) break;
    Count count = 0;
    for (const CsvRow& row : select_modal_rows(read_first_rows(text, delimiter))) {
      if (row.width > 1) count += std::ranges::count_if(row.cells, is_single_value);
    }
    if (count > best_count) std::tie(best_delimiter, best_count) = std::pair(delimiter, count);
  }
  return best_delimiter;
}

// Whether the first of `rows` is the header of the others.
bool is_header(std::span<const CsvRow> rows, const HeaderHints& hints) {
  const CsvRow& row = rows.front();
  const auto data_rows = rows.subspan(1);
  Count number_count = 0;
  Count text_count = 0;
  Count value_count = 0;  // text cells that also occur as data
  double first_number = 0;
  bool is_consecutive = true;  // pandas's 0, 1, 2, ..., or years
  bool has_text_above_number = false;
  for (Count column = 0; column < row.cells.size(); ++column) {
    const std::string_view cell = trim_spaces(row[column]);
    if (is_numeric(cell)) {
      if (number_count == 0) first_number = parse_number(cell).value_or(0);
      is_consecutive &= cell == format_text("{:.15g}", first_number + number_count++);
    } else if (!is_missing_value(cell)) {
      const bool is_value = hints.values.contains(to_lower_case(cell)) ||
                            std::ranges::any_of(data_rows, [&](const CsvRow& other) {
                              return other[column] == cell;
                            });
      if (hints.headings.contains(to_lower_case(cell)) && (!is_value || cell == "label"))
        return true;
      ++text_count;
      value_count += is_value;
      has_text_above_number |=
          !data_rows.empty() && is_numeric(data_rows[0][column]) && !is_missing_number(cell);
    }
  }
  if (number_count == 0) return has_text_above_number || 2 * value_count < text_count;
  if (first_number != 0 && (text_count == 0 || number_count < 4 || data_rows.size() < 10))
    return false;
  return is_consecutive && number_count >= 2 && value_count == 0 && !data_rows.empty() &&
         (number_count >= 4 || row[0].empty() ||
          std::ranges::any_of(data_rows[0].cells, is_fractional));
}

}  // namespace

std::string CsvLayout::describe_column(Count column) const {
  const std::string name = get_name(column);
  return format_text("column {}{}", column + 1, name.empty() ? "" : " (" + quote_text(name) + ")");
}

std::vector<Count> CsvLayout::find_columns(const std::string& name) const {
  std::vector<Count> columns;
  for (Count column = 0; column < header.size(); ++column) {
    if (header[column] == name) columns.push_back(column);
  }
  if (!columns.empty()) return columns;
  for (Count column = 0; column < header.size(); ++column) {
    if (to_lower_case(header[column]) == to_lower_case(name)) columns.push_back(column);
  }
  return columns;
}

Count CsvLayout::resolve_column(const std::string& flag, const std::string& value) const {
  const std::vector<Count> columns = find_columns(value);
  if (columns.size() == 1) return columns[0];
  if (columns.size() > 1) {
    fail("{} columns are called {}; give {} a number", columns.size(), quote_text(value), flag);
  }
  const double number = parse_number(value).value_or(0);
  if (!is_fractional(value) && number >= 1 && number <= column_count) return number - 1;
  fail("{} {} is neither the name of a column nor a number from 1 to {}", flag, quote_text(value),
       column_count);
}

CsvLayout detect_layout(std::string_view text, const HeaderHints& hints) {
  CsvLayout layout;
  layout.delimiter = detect_delimiter(text);
  const CsvRows rows = read_first_rows(text, layout.delimiter, /*throws_if_empty=*/true);
  Count& width = layout.column_count;
  for (const CsvRow& row : select_modal_rows(rows))
    width = std::max<Count>(width, row.cells.size());
  if (width > max_features + 2) {  // the features, a label and a row number
    fail("it has {} columns, which exceeds the limit of {} features", width, max_features);
  }

  const auto is_title = [&](const CsvRow& row) {
    return std::ranges::count(row.cells, "") + 1 == std::ssize(row.cells) &&
           !is_numeric(row.cells.back()) && row.cells.size() < width;
  };
  const auto is_full_width = [&](const CsvRow& row) { return row.cells.size() >= width; };
  const auto starts_table = [&](CsvRows::const_iterator row) {
    return row < rows.end() && is_full_width(*row) && is_header({row, rows.end()}, hints);
  };
  // Any narrower row above a header is a title. So is a wider one, whose text has delimiters.
  auto row = std::ranges::find_if(rows, is_full_width);
  if (!starts_table(row)) row = std::ranges::find_if_not(rows, is_title);
  while (row < rows.end() && row->cells.size() > width && starts_table(row + 1)) ++row;

  if (row < rows.end() && is_header({row, rows.end()}, hints)) {
    if (row->width < width) {
      fail(
          "line {} names {} columns, but the rows have {}; a number with a decimal comma needs "
          "quotes, or semicolons between the cells",
          row->line, row->cells.size(), width);
    }
    width = std::max<Count>(width, row->cells.size());
    for (Count column = 0; column < width; ++column) {
      layout.header.push_back(replace_all(std::string(trim_spaces((*row)[column])), "\"\"", "\""));
    }
    ++row;
  }
  if (row == rows.end()) fail("it has no data rows");
  layout.first_data_line = row->line;
  return layout;
}

}  // namespace nn::lab
