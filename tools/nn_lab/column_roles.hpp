// Decides which columns of a table are the network's inputs, and which one holds the answers.
#pragma once

#include "tools/nn_lab/column_types.hpp"
#include "tools/nn_lab/model.hpp"

namespace nn::lab {

// The flags that select columns, each by name or by number from 1.
struct ColumnFlags {
  std::string label{}, target{};
  std::vector<std::string> ignore{}, keep{};
};

struct ColumnRoles {
  std::vector<Count> inputs{};  // in the network's order
  std::optional<Count> answer{};
  std::map<Count, std::string> excluded{};  // with the reason
  std::map<Count, ColumnType> types{};      // of a new model's inputs; `number` if absent

  void exclude_column(Count column, const std::string& reason) {
    std::erase(inputs, column);
    excluded[column] = reason;
  }
  void set_answer(Count column) {
    std::erase(inputs, column);
    answer = column;
  }
};

// For a new model. Call exclude_id_columns next, once the answers are known.
ColumnRoles choose_roles(const CellTable& cells, const ColumnFlags& flags);
void exclude_id_columns(const CellTable& cells, const ColumnFlags& flags, const Answers& answers,
                        ColumnRoles& roles);

// Finds a saved model's columns: by name if both have names, and otherwise by index.
ColumnRoles match_roles(const CellTable& cells, const ColumnFlags& flags, const Model& model,
                        bool needs_answers);

// `columns` sorted by the N of their names pixelN. Columns with other names are omitted.
std::vector<Count> select_pixel_columns(const CsvLayout& layout, const std::vector<Count>& columns);

}  // namespace nn::lab
