#include "tools/nn_lab/csv_reader.hpp"

#include "common/system/fail.hpp"
#include "common/system/files.hpp"
#include "common/system/text.hpp"

namespace nn::lab {

bool CsvReader::skip_text(std::string_view prefix) {
  const bool is_present = text_.starts_with(prefix);
  if (is_present) text_.remove_prefix(prefix.size());
  return is_present;
}

bool CsvReader::is_at_cell_end() const {
  return text_.empty() || text_[0] == delimiter_ || text_[0] == '\n' || text_[0] == '\r';
}

void CsvReader::skip_padding() {
  while (!is_at_cell_end() && (text_[0] == ' ' || text_[0] == '\t')) text_.remove_prefix(1);
}

std::string_view CsvReader::read_cell(const CsvRow& row) {
  skip_padding();
  std::string_view cell = text_;
  bool is_closed = true;
  if (skip_text("\"")) {
    std::size_t end = text_.find('"');
    while (end != text_.npos && text_.substr(end, 2) == "\"\"") end = text_.find('"', end + 2);
    is_closed = end != text_.npos;
    cell = text_.substr(0, end);
    line_ += std::ranges::count(cell, cell.contains('\n') ? '\n' : '\r');
    if (is_closed) text_.remove_prefix(end + 1);
    skip_padding();
  } else {
    while (!is_at_cell_end() && text_[0] != '"') text_.remove_prefix(1);
    cell.remove_suffix(text_.size());
    while (cell.ends_with(' ') || cell.ends_with('\t')) cell.remove_suffix(1);
  }
  if (!is_closed || !is_at_cell_end()) {
    fail("line {}, column {}: a quote is misplaced or not closed", row.line, row.cells.size() + 1);
  }
  return cell;
}

bool CsvReader::read_row(CsvRow& row) {
  row.cells.clear();
  while (row.cells.empty() && !text_.empty()) {
    row.line = line_;
    const std::size_t initial_size = text_.size();
    do {
      const std::string_view cell = read_cell(row);
      if (!cell.empty() || delimiter_ != ' ') row.cells.push_back(cell);  // spaces count once
      if (initial_size - text_.size() > 2 * mebibyte) {
        fail("line {}: the row exceeds the limit of 2 MiB, or a quote is not closed", row.line);
      }
    } while (skip_text({&delimiter_, 1}));
    skip_text("\r");
    skip_text("\n");
    ++line_;
    row.width = row.cells.size();
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
  }
  return !row.cells.empty();
}

std::string quote_text(std::string_view text) {
  Count size = std::min<Count>(text.size(), 40);
  while (size > 0 && size < text.size() && (text[size] & 0xc0) == 0x80) --size;  // whole characters
  return '"' + sanitize_line(std::string(text.substr(0, size))) +
         (size < text.size() ? "...\"" : "\"");
}

}  // namespace nn::lab
