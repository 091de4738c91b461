// Splits delimited text into rows and cells, as RFC 4180 does, but ignores the padding of a cell.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/matrix.hpp"

namespace nn::lab {

struct CsvRow {
  Count line = 0;                       // on which the row starts, counted from 1
  Count width = 0;                      // the number of cells, including empty ones at the end
  std::vector<std::string_view> cells;  // up to the last non-empty one; quotes are still doubled

  std::string_view operator[](Count column) const {
    return column < cells.size() ? cells[column] : std::string_view();
  }
};

class CsvReader {
 public:
  CsvReader(std::string_view text, char delimiter) : text_(text), delimiter_(delimiter) {}

  // Reads the next non-blank row, or returns false at the end. Throws at a misplaced quote.
  bool read_row(CsvRow& row);

 private:
  std::string_view read_cell(const CsvRow& row);
  void skip_padding();
  bool is_at_cell_end() const;
  bool skip_text(std::string_view prefix);

  std::string_view text_;  // the unread part
  char delimiter_;
  Count line_ = 1;
};

// For an error message: `text` in quotes, on one line, and truncated to 40 bytes.
std::string quote_text(std::string_view text);

}  // namespace nn::lab
