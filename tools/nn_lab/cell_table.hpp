// The data cells of a CSV file. They are stored as text, and parsed as the caller asks.
#pragma once

#include "tools/nn_lab/csv_layout.hpp"

namespace nn::lab {

class CellTable {
 public:
  // The cells of `ignored_columns` are stored as empty.
  CellTable(std::string_view text, CsvLayout text_layout, const std::set<Count>& ignored_columns);

  Count get_row_count() const { return rows_.size(); }
  Count get_line(Count row) const { return rows_[row].line; }
  std::string_view get_text(Count row, Count column) const {
    const std::uint32_t* offset = &offsets_[rows_[row].first_cell + column];
    return {text_.data() + offset[0], offset[1] - offset[0]};
  }

  double parse_cell(Count row, Count column) const;  // NaN unless the cell is a number

  // These give NaN for a missing value, and throw at any other cell of the wrong type.
  arma::vec read_numbers(Count column) const;
  arma::vec read_dates(
      Count column) const;  // also throws if the order of day and month is ambiguous

  // These give "" for a missing value. With `is_na_a_value`, NA is not missing.
  // Whole numbers have one spelling, so 3.0 is "3", but 1.1 and 1.10 stay distinct.
  std::vector<std::string> read_labels(Count column, bool is_na_a_value) const;
  std::vector<std::string> read_categories(Count column, bool is_na_a_value) const;

  // For each row, the first row that has the same text in all of `columns`.
  std::vector<Count> find_first_occurrences(const std::vector<Count>& columns) const;
  void keep_rows(const Indices& rows);  // in ascending order

  std::string describe_cell(Count row, Count column) const;  // line 4, column 2 ("x"): "12x"
  [[noreturn]] void refuse_cell(Count row, Count column, const std::string& cause) const;

  CsvLayout layout;

 private:
  struct Row {
    Count line, first_cell;
  };

  std::string text_;                       // all cells, concatenated
  std::vector<std::uint32_t> offsets_{0};  // of each cell in `text_`, and of the end
  std::vector<Row> rows_;
  char decimal_mark_ = 0;  // 0 if it is ambiguous
};

// Unicode's form NFKC. Unless it is a code of one or two letters, also in lower case and without a
// final full stop.
std::string normalize_category(const std::string& label);

}  // namespace nn::lab
