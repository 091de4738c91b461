#include "tools/nn_lab/data_split.hpp"

#include <bit>
#include <random>
#include <span>

#include "common/system/files.hpp"
#include "datasets/splits.hpp"
#include "tools/nn_lab/cell_values.hpp"

namespace nn::lab {

namespace {

using RecordedRow = std::pair<RowFingerprint, Subset>;

// Orders `rows` as a k-d tree: the median along `axis` in the middle, and a subtree on each side.
void build_kd_tree(std::span<RecordedRow> rows, Count axis = 0) {
  if (rows.empty()) return;
  const Count middle = rows.size() / 2;
  std::ranges::nth_element(rows, rows.begin() + middle, {},
                           [&](const RecordedRow& row) { return row.first[axis]; });
  build_kd_tree(rows.first(middle), (axis + 1) % 4);
  build_kd_tree(rows.subspan(middle + 1), (axis + 1) % 4);
}

// The two recorded rows that are nearest to `query`. The distances are squared.
struct NeighbourSearch {
  void search_tree(std::span<const RecordedRow> tree, Count axis = 0) {
    if (tree.empty()) return;
    const Count middle = tree.size() / 2;
    const auto& [point, subset] = tree[middle];
    double distance = 0;
    for (Count i = 0; i < 4; ++i) distance += std::pow(1.0 * query[i] - point[i], 2);
    second_distance = std::min(second_distance, std::max(distance, nearest_distance));
    if (distance < nearest_distance)
      std::tie(nearest_distance, nearest_subset) = std::pair(distance, subset);

    const double offset = 1.0 * query[axis] - point[axis];
    search_tree(offset < 0 ? tree.first(middle) : tree.subspan(middle + 1), (axis + 1) % 4);
    if (offset * offset >= second_distance) return;
    search_tree(offset < 0 ? tree.subspan(middle + 1) : tree.first(middle), (axis + 1) % 4);
  }

  RowFingerprint query;
  double nearest_distance = arma::datum::inf, second_distance = arma::datum::inf;
  Subset nearest_subset = Subset::unknown;
};

Subsets split_by_class(const Labels& labels, double held_out_fraction, Seed seed) {
  const SplitIndices split = split_indices(labels, held_out_fraction, held_out_fraction, seed);
  Subsets subsets(labels.n_elem, Subset::train);
  for (const Count row : split.validation) subsets[row] = Subset::validation;
  for (const Count row : split.test) subsets[row] = Subset::test;
  return subsets;
}

}  // namespace

Indices select_rows(const Subsets& subsets, Subset subset) {
  std::vector<Count> rows;
  for (Count row = 0; row < subsets.size(); ++row) {
    if (subsets[row] == subset) rows.push_back(row);
  }
  return rows;
}

std::vector<RowFingerprint> compute_fingerprints(const Matrix<float>& inputs,
                                                 const InputFormat& format) {
  // The weights are floats, so each product is exact, with or without fused multiply-add.
  std::mt19937
      engine;  // NOLINT(bugprone-random-generator-seed): the sequence is part of the format
  std::vector<std::array<double, 4>> weights(inputs.n_rows);
  for (Count input = 0; input < inputs.n_rows; ++input) {
    // Rounding changes a column with a small deviation the most, so it gets a small weight.
    const double scale = std::clamp(format.divide[format.divide.size() > 1 ? input : 0], 0.02, 1.0);
    for (double& weight : weights[input])
      weight = static_cast<float>(scale * (std::ldexp(engine(), -31) - 1));
  }
  std::vector<RowFingerprint> fingerprints(inputs.n_cols);
  for (Count row = 0; row < inputs.n_cols; ++row) {
    std::array<double, 4> sums{};
    for (Count input = 0; input < inputs.n_rows; ++input) {
      for (Count i = 0; i < 4; ++i) sums[i] += weights[input][i] * inputs.at(input, row);
    }
    std::ranges::copy(sums, fingerprints[row].begin());
  }
  return fingerprints;
}

void record_row(const RowFingerprint& fingerprint, Subset subset, RowRecord& record) {
  Subset& recorded = record.try_emplace(fingerprint, subset).first->second;
  recorded = std::min(recorded, subset);
}

// A rounded row is much nearer to its original than to any other row. For a new row, the ratio of
// those two distances is below r with a probability of r at most. So the rows with the lowest
// ratios are matched only if there are far more of them than that.
Subsets match_rows(const std::vector<RowFingerprint>& fingerprints, const RowRecord& record) {
  std::vector<RecordedRow> tree(record.begin(), record.end());
  build_kd_tree(tree);
  Subsets subsets(fingerprints.size(), Subset::unknown);
  std::vector<std::tuple<double, Count, Subset>> candidates;  // ratio, row, nearest row's subset
  for (Count row = 0; row < fingerprints.size() && !record.empty(); ++row) {
    if (const auto exact = record.find(fingerprints[row]); exact != record.end()) {
      subsets[row] = exact->second;
      continue;
    }
    NeighbourSearch search{fingerprints[row]};
    search.search_tree(tree);
    candidates.emplace_back(std::sqrt(search.nearest_distance / search.second_distance), row,
                            search.nearest_subset);
  }
  std::ranges::sort(candidates);
  const double candidate_count = candidates.size();
  for (; !candidates.empty(); candidates.pop_back()) {
    const double ratio = std::get<0>(candidates.back());
    if (candidate_count * ratio < 1e-4) break;
    if (ratio < 0.25 && candidates.size() > 5 + candidate_count * std::sqrt(ratio)) break;
  }
  for (const auto& [ratio, row, subset] : candidates) subsets[row] = subset;
  return subsets;
}

Subsets match_legacy_rows(const CellTable& cells, const std::vector<Count>& columns,
                          bool has_unit_pixels, const Labels& labels, const Model& model) {
  Subsets subsets(cells.get_row_count(), Subset::unknown);
  if (model.row_hashes.empty() && !model.table_hash_and_seed) return subsets;
  std::uint64_t table_hash = 0xcbf29ce484222325;  // FNV-1a, one number at a time
  const auto add_to_table_hash = [&](std::uint64_t bits) {
    table_hash = (table_hash ^ bits) * 0x100000001b3;
  };
  for (Count row = 0; row < subsets.size(); ++row) {
    std::uint64_t row_hash = 0;
    for (const Count column : columns) {
      const std::string_view text = cells.get_text(row, column);
      double value = cells.parse_cell(row, column);
      if (has_unit_pixels) value = 255 * static_cast<float>(value);
      add_to_table_hash(std::bit_cast<std::uint32_t>(static_cast<float>(value)));
      std::uint64_t bits = (std::bit_cast<std::uint64_t>(value) + 0x800) >> 12;
      if (std::isnan(value) || text.ends_with(')')) {
        bits = is_missing_number(text) && text != "NaT"
                   ? 1
                   : compute_checksum(normalize_category(std::string(text)));
      }
      row_hash = (std::rotl(row_hash, 29) ^ bits) * 0x9e3779b97f4a7c15;
    }
    if (const auto entry = model.row_hashes.find(row_hash >> 32); entry != model.row_hashes.end())
      subsets[row] = entry->second;
  }
  for (const Count label : labels) add_to_table_hash(label);
  const auto& split = model.table_hash_and_seed;
  return model.row_hashes.empty() && split && split->first == table_hash
             ? split_by_class(labels, 1.0 / 6, split->second)
             : subsets;
}

bool is_edited_copy(const Subsets& subsets) {
  return 3 * std::ranges::count(subsets, Subset::train) > std::ssize(subsets) &&
         std::ranges::contains(subsets, Subset::validation) &&
         std::ranges::contains(subsets, Subset::test);
}

void assign_unknown_rows(const std::vector<Count>& first_occurrences, const Labels& labels,
                         Seed seed, Subsets& subsets) {
  const Indices unknown_rows = select_rows(subsets, Subset::unknown);
  const Indices distinct_rows = arma::unique(Indices(first_occurrences)(unknown_rows));
  const Subsets assigned =
      split_by_class(labels(distinct_rows), is_edited_copy(subsets) ? 0 : 1.0 / 6, seed);
  for (Count i = 0; i < assigned.size(); ++i)
    subsets[distinct_rows[i]] = std::min(subsets[distinct_rows[i]], assigned[i]);
  for (const Count row : unknown_rows) subsets[row] = subsets[first_occurrences[row]];
}

}  // namespace nn::lab
