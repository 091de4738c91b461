// Splits a table so that no row that a model learns from, now or earlier, is ever a test row.
#pragma once

#include "tools/nn_lab/column_roles.hpp"

namespace nn::lab {

using Subsets = std::vector<Subset>;  // one for each row

Indices select_rows(const Subsets& subsets, Subset subset);

// Checkpoints store these values, so the method cannot change. Similar rows get similar values.
std::vector<RowFingerprint> compute_fingerprints(const Matrix<float>& inputs,
                                                 const InputFormat& format);

// Adds a row to `record`. If it has two subsets, train overrides validation, and that overrides
// test.
void record_row(const RowFingerprint& fingerprint, Subset subset, RowRecord& record);

// The subset in `record` of each row, also if it has been saved again with other digits.
Subsets match_rows(const std::vector<RowFingerprint>& fingerprints, const RowRecord& record);

// The same from the row record of format 1 or 2. With `has_unit_pixels`, cells are from 0 to 1.
Subsets match_legacy_rows(const CellTable& cells, const std::vector<Count>& columns,
                          bool has_unit_pixels, const Labels& labels, const Model& model);

// In an edited copy of the model's table, an unknown row may be a training row with a cell changed.
bool is_edited_copy(const Subsets& subsets);

// Assigns the unknown rows by class: a sixth each to validation and test, or none in an edited
// copy. Rows with equal `first_occurrences` stay together.
void assign_unknown_rows(const std::vector<Count>& first_occurrences, const Labels& labels,
                         Seed seed, Subsets& subsets);

}  // namespace nn::lab
