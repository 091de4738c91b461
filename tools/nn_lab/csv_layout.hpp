// Detects a CSV file's delimiter, header and first data row from its first rows.
#pragma once

#include <set>

#include "tools/nn_lab/csv_reader.hpp"

namespace nn::lab {

// Lower-case strings from the flags and a saved model, which distinguish a header from a data row.
struct HeaderHints {
  std::set<std::string> headings{"label"};
  std::set<std::string> values{};
};

struct CsvLayout {
  char delimiter = ',';
  Count first_data_line = 0;
  Count column_count = 0;
  std::vector<std::string> header;  // empty if there is none

  std::string get_name(Count column) const { return column < header.size() ? header[column] : ""; }
  std::string describe_column(Count column) const;  // column 3 ("petal_length")

  // The columns called `name` or, if there are none, those called so in another letter case.
  std::vector<Count> find_columns(const std::string& name) const;
  // The one column that `value` of `flag` selects, by name or by number from 1.
  Count resolve_column(const std::string& flag, const std::string& value) const;
};

CsvLayout detect_layout(std::string_view text, const HeaderHints& hints);

}  // namespace nn::lab
