// Infers what a column holds from its values. docs/data-formats.md has the rules.
#pragma once

#include "tools/nn_lab/cell_table.hpp"

namespace nn::lab {

inline constexpr Count max_class_count = 1000;  // also the limit for a column's categories

enum class ColumnType { number, date, category, text, empty };

// `rows` excludes duplicates, which would make free text look like categories.
ColumnType infer_column_type(const CellTable& cells, Count column, const Indices& rows);

// The class indices or the target values of the rows. `values` is empty if they are unknown.
struct Answers {
  arma::vec values{};
  bool is_quantity = false;
};

// Whether a column identifies rows instead of describing them. `rows` excludes duplicates.
bool is_id_column(const CellTable& cells, Count column, ColumnType type, const Indices& rows,
                  const Answers& answers, bool is_only_input);

// Whether a column's numbers are measurements or counts, and not class codes.
bool is_quantity(const CellTable& cells, Count column);

// Whether NA is a frequent value among upper-case codes, as North America is beside EU.
bool has_na_code(const CellTable& cells, Count column);

}  // namespace nn::lab
