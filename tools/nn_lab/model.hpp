// A checkpoint with nn_lab's own metadata, which describes the table that it was trained on.
#pragma once

#include "common/checkpoint/checkpoint.hpp"

namespace nn::lab {

enum class ColumnRole { number, date, category, answer, constant, unused };

struct ModelColumn {
  std::string name;  // empty if the table had no header
  ColumnRole role = ColumnRole::number;
  std::vector<std::string> categories{};  // one input each; the first replaces a missing value
  std::optional<bool> is_closed{};        // an unseen category is an error; format 2 does not say
  std::optional<std::array<double, 2>> clip_range{};  // set if the column had outliers

  bool is_input() const { return role <= ColumnRole::category; }
  Count get_input_count() const {
    return role == ColumnRole::category ? categories.size() : is_input();
  }
};

enum class Subset { train, validation, test, unknown };

// Four projections of a row's inputs, and the subset of each row that the model has seen.
using RowFingerprint = std::array<float, 4>;
using RowRecord = std::map<RowFingerprint, Subset>;
inline constexpr Count max_saved_row_count = 2'500'000;  // so that a checkpoint's header holds them

struct Model : Checkpoint {
  std::vector<ModelColumn> columns{};  // empty for a model of images
  RowRecord rows{};

  // Instead of `rows`, format 2 has a hash of each row, and format 1 a hash of the whole table with
  // the seed that split it. Both stay in `metadata`.
  std::map<std::uint32_t, Subset> row_hashes{};
  std::optional<std::pair<std::uint64_t, Seed>> table_hash_and_seed{};
};

Model load_model(const std::filesystem::path& path, const StateDictFacts& facts = {});
void save_model(const std::filesystem::path& path, const Model& model);

}  // namespace nn::lab
