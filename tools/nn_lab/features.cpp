#include "tools/nn_lab/features.hpp"

#include "common/system/fail.hpp"
#include "common/system/text.hpp"
#include "datasets/idx.hpp"

namespace nn::lab {

namespace {

arma::vec read_values(const CellTable& cells, Count column, ColumnRole role) {
  return role == ColumnRole::date ? cells.read_dates(column) : cells.read_numbers(column);
}

void fit_categories(const CellTable& cells, Count column, const Indices& train_rows,
                    ModelColumn& entry) {
  const std::vector<std::string> values = cells.read_categories(column, has_na_code(cells, column));
  std::map<std::string, Count> counts, train_counts;
  for (const std::string& value : values) ++counts[value];
  for (const Count row : train_rows) ++train_counts[values[row]];
  const bool is_constant = train_counts.size() == 1;
  entry.role = is_constant ? ColumnRole::constant : ColumnRole::category;
  if (is_constant) return;
  counts.erase("");
  train_counts.erase("");
  entry.categories = train_counts | std::views::keys | std::ranges::to<std::vector>();
  std::ranges::stable_sort(entry.categories, std::greater{},
                           [&](const std::string& name) { return train_counts[name]; });
  // Where some values are rare, more of them are to be expected at prediction.
  entry.is_closed =
      counts.size() == train_counts.size() && counts.size() <= 20 &&
      std::ranges::min(counts | std::views::values) >= std::max<Count>(3, values.size() / 100);
}

void encode_categories(const CellTable& cells, Count column, const ModelColumn& entry,
                       bool is_closed, arma::subview<float> inputs, EncodingReport& report) {
  std::map<std::string, Count> indices;
  for (const std::string& name : entry.categories) indices.emplace(name, indices.size());
  const std::vector<std::string> values = cells.read_categories(column, indices.contains("NA"));
  for (Count row = 0; row < values.size(); ++row) {
    if (values[row].empty()) {
      inputs(0, row) = indices.size() > 1;  // in a column of one mark, an empty cell means "no"
      ++report.missing_counts[column];
    } else if (const auto index = indices.find(values[row]); index != indices.end()) {
      inputs(index->second, row) = 1;
    } else if (is_closed) {
      const auto names =
          entry.categories | std::views::transform(quote_text) | std::ranges::to<std::vector>();
      report.row_errors.emplace(row, cells.describe_cell(row, column) +
                                         " is not one of the known values " + join(names, ", "));
    } else {
      ++report.unseen_category_count;
    }
  }
}

}  // namespace

std::optional<std::array<double, 2>> find_inlier_range(const arma::vec& values) {
  const arma::vec finite = values(arma::find_finite(values));
  if (finite.empty()) return std::nullopt;
  const double median = arma::median(finite);
  const arma::vec distances = arma::sort(arma::nonzeros(arma::abs(finite - median)));
  for (Count i = std::max(5.0, std::ceil(0.8 * distances.n_elem)); i < distances.n_elem; ++i) {
    const double radius = 2 * distances[i - 1];
    if (distances[i] > 5 * radius) return std::array{median - radius, median + radius};
  }
  return std::nullopt;
}

Scaling fit_scaling(const arma::vec& values) {
  arma::running_stat<double> statistics;
  for (const double value : values) {
    if (!std::isnan(value)) statistics(value);
  }
  return {statistics.mean(), statistics.min() < statistics.max() ? statistics.stddev(1) : 0};
}

void fit_features(const CellTable& cells, const Indices& train_rows, ColumnRoles& roles,
                  Model& model) {
  model.input = {.subtract = {}, .divide = {}};
  for (Count column = 0; column < cells.layout.column_count; ++column) {
    ModelColumn& entry = model.columns.emplace_back(
        cells.layout.get_name(column),
        column == roles.answer ? ColumnRole::answer : ColumnRole::unused);
    if (column == roles.answer || roles.excluded.contains(column)) continue;

    Scaling scaling;
    if (const ColumnType type = roles.types[column];
        type == ColumnType::category || type == ColumnType::text) {
      fit_categories(cells, column, train_rows, entry);
    } else {
      entry.role = type == ColumnType::date ? ColumnRole::date : ColumnRole::number;
      const arma::vec values = read_values(cells, column, entry.role);
      entry.clip_range = find_inlier_range(values);
      const auto [low, high] = entry.clip_range.value_or(std::array{-1e30, 1e30});
      const arma::vec train_values = values(train_rows);
      scaling = fit_scaling(train_values(arma::find(train_values >= low && train_values <= high)));
      if (scaling.divide == 0) entry.role = ColumnRole::constant;
    }
    if (entry.role == ColumnRole::constant)
      roles.exclude_column(column, "constant in the training set");
    model.input.subtract.insert(model.input.subtract.end(), entry.get_input_count(),
                                scaling.subtract);
    model.input.divide.insert(model.input.divide.end(), entry.get_input_count(), scaling.divide);
  }
}

Matrix<float> encode_features(const CellTable& cells, const std::vector<Count>& columns,
                              const Model& model, bool is_prediction, EncodingReport& report) {
  std::vector<ModelColumn> entries = model.columns;
  std::erase_if(entries, [](const ModelColumn& entry) { return !entry.is_input(); });
  entries.resize(columns.size());  // a model from PyTorch has none, and takes numbers
  Count input_count = 0;
  for (const ModelColumn& entry : entries) input_count += entry.get_input_count();
  if (input_count > max_features || input_count * cells.get_row_count() > 1'000'000'000) {
    fail(
        "its columns make {} inputs, which exceeds the limit of {}, or of a billion in all rows; "
        "--ignore the columns that have many categories",
        input_count, max_features);
  }

  Matrix<float> inputs(input_count, cells.get_row_count());
  Count input = 0;
  for (const auto& [column, entry] : std::views::zip(columns, entries)) {
    if (entry.role == ColumnRole::category) {
      const bool is_closed =
          entry.is_closed.value_or(is_prediction && entry.categories.size() == 2);
      encode_categories(cells, column, entry, is_closed,
                        inputs.rows(input, input + entry.categories.size() - 1), report);
      input += entry.categories.size();
      continue;
    }
    const arma::vec values = read_values(cells, column, entry.role);
    const auto [low, high] = entry.clip_range.value_or(std::array{-1e30, 1e30});
    for (Count row = 0; row < values.n_elem; ++row) {
      if (std::isnan(values[row])) {
        if (model.input.subtract.size() != input_count)
          cells.refuse_cell(row, column, "is missing, and the model has no mean to fill it with");
        ++report.missing_counts[column];  // the input stays 0, which is the scaled mean
        continue;
      }
      if (values[row] < low || values[row] > high) ++report.outlier_counts[column];
      const double scaled = model.input.scale_value(std::clamp(values[row], low, high), input);
      if (std::abs(scaled) > 1e30)
        cells.refuse_cell(row, column, "exceeds the limit of 1e30 after scaling");
      inputs(input, row) = scaled;  // rounded to float32 only after scaling
    }
    ++input;
  }
  return inputs;
}

Matrix<float> parse_pixels(const CellTable& cells, const std::vector<Count>& columns) {
  Matrix<float> pixels(columns.size(), cells.get_row_count(), arma::fill::none);
  for (Count row = 0; row < pixels.n_cols; ++row) {
    for (Count i = 0; i < pixels.n_rows; ++i)
      pixels.at(i, row) = std::clamp(cells.parse_cell(row, columns[i]), -1.0, 256.0);
  }
  return pixels;
}

}  // namespace nn::lab
