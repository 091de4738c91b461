// Converts a table's cells to a network's inputs.
#pragma once

#include <ranges>

#include "tools/nn_lab/column_roles.hpp"

namespace nn::lab {

// If a few values are ten times further from the median than all others, returns a range that holds
// only those others. NaN is ignored.
std::optional<std::array<double, 2>> find_inlier_range(const arma::vec& values);

// The mean and standard deviation of `values`, without NaN. The deviation of a constant is 0.
Scaling fit_scaling(const arma::vec& values);

// Sets the columns and the input scaling of `model`, and excludes the constant columns.
void fit_features(const CellTable& cells, const Indices& train_rows, ColumnRoles& roles,
                  Model& model);

struct EncodingReport {
  std::map<Count, Count> missing_counts;  // by column
  std::map<Count, Count> outlier_counts;  // by column
  Count unseen_category_count = 0;
  std::map<Count, std::string> row_errors;  // by row; the inputs of such a row are invalid

  Count count_missing_values() const {
    return std::ranges::fold_left(missing_counts | std::views::values, Count{0}, std::plus{});
  }
};

Matrix<float> encode_features(const CellTable& cells, const std::vector<Count>& columns,
                              const Model& model, bool is_prediction, EncodingReport& report);

// The cells of `columns`, unscaled, with NaN for those that are not numbers.
Matrix<float> parse_pixels(const CellTable& cells, const std::vector<Count>& columns);

}  // namespace nn::lab
