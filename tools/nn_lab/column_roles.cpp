#include "tools/nn_lab/column_roles.hpp"

#include <ranges>

#include "common/system/fail.hpp"
#include "common/system/text.hpp"
#include "tools/nn_lab/cell_values.hpp"

namespace nn::lab {

namespace {

using Columns = std::vector<Count>;

Columns list_columns(const CsvLayout& layout) {
  return std::views::iota(Count{0}, layout.column_count) | std::ranges::to<Columns>();
}

Indices find_distinct_rows(const CellTable& cells, const Columns& columns) {
  return arma::unique(Indices(cells.find_first_occurrences(columns)));
}

std::optional<double> parse_pixel_index(const CsvLayout& layout, Count column) {
  const std::string name = to_lower_case(layout.get_name(column));
  return name.starts_with("pixel") ? parse_number(name.substr(5)) : std::nullopt;
}

bool is_kept(const CsvLayout& layout, const ColumnFlags& flags, Count column) {
  return std::ranges::any_of(flags.keep, [&](const std::string& name) {
    return layout.resolve_column("--keep", name) == column;
  });
}

// Every column starts as an input, unless a flag or the heading "label" selects it.
ColumnRoles apply_flags(const CsvLayout& layout, const ColumnFlags& flags) {
  ColumnRoles roles{list_columns(layout)};
  for (const std::string& name : flags.ignore)
    roles.exclude_column(layout.resolve_column("--ignore", name), "--ignore");
  for (const std::string& name : flags.keep) layout.resolve_column("--keep", name);
  if (!flags.label.empty()) roles.set_answer(layout.resolve_column("--label", flags.label));
  if (!flags.target.empty()) roles.set_answer(layout.resolve_column("--target", flags.target));
  if (roles.answer && roles.excluded.contains(*roles.answer)) {
    fail("{} holds the answers, so --ignore cannot name it", layout.describe_column(*roles.answer));
  }
  if (!roles.answer && !layout.find_columns("label").empty()) {
    const Count column = layout.resolve_column("--label", "label");
    if (!roles.excluded.contains(column)) roles.set_answer(column);
  }
  return roles;
}

// Infers the inputs' types, and excludes empty columns, free text and pandas's unnamed index.
void classify_inputs(const CellTable& cells, const ColumnFlags& flags, ColumnRoles& roles) {
  const Indices rows = find_distinct_rows(cells, roles.inputs);
  for (const Count column : Columns(roles.inputs)) {
    if (parse_pixel_index(cells.layout, column)) continue;
    const ColumnType type = roles.types[column] = infer_column_type(cells, column, rows);
    const std::string name = cells.layout.get_name(column);
    const bool is_index =
        !cells.layout.header.empty() && ((column == 0 && name.empty()) || name == "Unnamed: 0");
    if (type == ColumnType::empty) roles.exclude_column(column, "empty");
    if (type == ColumnType::empty || is_kept(cells.layout, flags, column)) continue;
    if (type == ColumnType::text) roles.exclude_column(column, "names or free text");
    if (is_index) roles.exclude_column(column, "an id");
  }
}

bool could_hold_classes(const CellTable& cells, const ColumnRoles& roles, Count column) {
  if (!roles.types.contains(column) || roles.types.at(column) == ColumnType::date) return false;
  if (roles.types.at(column) == ColumnType::number) {
    const arma::vec values = cells.read_numbers(column);
    if (arma::any(values - arma::floor(values) > 0) || is_quantity(cells, column)) return false;
  }
  auto names = cells.read_labels(column, has_na_code(cells, column)) | std::ranges::to<std::set>();
  names.erase("");
  return names.size() >= 2 && 2 * names.size() <= cells.get_row_count() + 1;
}

// The column of classes, when no flag selects it. Throws if there are several candidates.
Count find_class_column(const CellTable& cells, const ColumnRoles& roles) {
  const Columns& columns = roles.inputs;
  for (const Count column : columns) {
    // In any column but the last, "class" may be a passenger's or a pupil's.
    const std::string name = to_lower_case(cells.layout.get_name(column));
    if (name == "labels" || name == "target" || (name == "class" && column == columns.back()))
      return column;
  }
  if (columns.size() == 28 * 28 + 1) {  // the other end is a corner pixel, which is nearly always 0
    Count first_nonzero_count = 0;
    Count last_nonzero_count = 0;
    for (Count row = 0; row < cells.get_row_count(); ++row) {
      first_nonzero_count += cells.parse_cell(row, columns.front()) != 0;
      last_nonzero_count += cells.parse_cell(row, columns.back()) != 0;
    }
    if (10 * last_nonzero_count <= first_nonzero_count) return columns.front();
    if (10 * first_nonzero_count <= last_nonzero_count) return columns.back();
  }

  Columns candidates = columns;
  std::erase_if(candidates,
                [&](Count column) { return !could_hold_classes(cells, roles, column); });
  if (candidates.size() == 1) return candidates.front();
  std::vector<std::string> names;
  for (const Count column : candidates) names.push_back(cells.layout.describe_column(column));
  if (names.size() > 12) *names.erase(names.begin() + 6, names.end() - 6) = "...";
  fail("{}; name the column of classes with --label, or a quantity to predict with --target",
       names.empty() ? "no column seems to hold classes"
                     : "the classes could be in " + join(names, " or "));
}

// Makes `inputs` the inputs, and excludes the other columns that were.
void replace_inputs(ColumnRoles& roles, Columns inputs) {
  for (const Count column : roles.inputs) roles.excluded[column] = "the model does not use it";
  for (const Count column : inputs) roles.excluded.erase(column);
  roles.inputs = std::move(inputs);
}

// Columns that share a heading are matched in order.
void match_columns_by_name(const CellTable& cells, const Model& model, bool needs_answers,
                           ColumnRoles& roles) {
  std::map<std::string, Count> totals, occurrences;
  for (const ModelColumn& expected : model.columns) ++totals[expected.name];
  Columns inputs;
  for (const ModelColumn& expected : model.columns) {
    const Columns matches = cells.layout.find_columns(expected.name);
    const Count occurrence = occurrences[expected.name]++;
    const bool is_present =
        matches.size() == totals[expected.name] && !roles.excluded.contains(matches[occurrence]);
    if (is_present && expected.role == ColumnRole::answer) roles.set_answer(matches[occurrence]);
    if (!expected.is_input()) continue;
    if (!is_present) {
      fail("the model needs {} called {}",
           totals[expected.name] == 1 ? "exactly one column"
                                      : format_text("{} columns", totals[expected.name]),
           quote_text(expected.name));
    }
    inputs.push_back(matches[occurrence]);
    std::erase(roles.inputs, inputs.back());
    if (roles.answer == inputs.back()) roles.answer.reset();  // an input that is called "label"
  }
  if (needs_answers && !roles.answer &&
      std::ranges::all_of(model.columns, &ModelColumn::is_input)) {
    classify_inputs(cells, {}, roles);  // format 1 names only the inputs
    roles.set_answer(roles.inputs.size() == 1 ? roles.inputs[0] : find_class_column(cells, roles));
  }
  replace_inputs(roles, inputs);
}

// Matches a table that has the columns of the training table, with or without the answers and the
// unused columns. Returns whether it has.
bool match_columns_by_index(const CsvLayout& layout, const Model& model, bool needs_answers,
                            ColumnRoles& roles) {
  if (!std::ranges::contains(model.columns, ColumnRole::answer, &ModelColumn::role)) return false;
  const bool has_all_columns = model.columns.size() == layout.column_count && !roles.answer;
  const Columns columns = has_all_columns ? list_columns(layout) : roles.inputs;
  std::optional<ColumnRoles> match;
  for (const bool has_answer : {true, false}) {
    if (has_answer ? roles.answer.has_value() : needs_answers && !roles.answer) continue;
    for (const bool has_unused : {true, false}) {
      std::vector<ModelColumn> expected = model.columns;
      std::erase_if(expected, [&](const ModelColumn& column) {
        return column.role == ColumnRole::answer ? !has_answer
                                                 : column.role == ColumnRole::unused && !has_unused;
      });
      if (expected.size() != columns.size()) continue;
      ColumnRoles candidate = roles;
      Columns inputs;
      for (Count i = 0; i < columns.size(); ++i) {
        if (expected[i].role == ColumnRole::answer) candidate.set_answer(columns[i]);
        if (!expected[i].is_input()) continue;
        if (roles.excluded.contains(columns[i]))
          fail("the model needs {}", layout.describe_column(columns[i]));
        inputs.push_back(columns[i]);
      }
      if (match && match->inputs != inputs)
        fail("it has one column more than the model's inputs; name it with --ignore");
      replace_inputs(match.emplace(candidate), inputs);
    }
  }
  if (match) roles = *match;
  return match.has_value();
}

// For a model that records only its number of input columns.
void match_columns_by_count(const CellTable& cells, const ColumnFlags& flags, Count input_count,
                            bool needs_answers, ColumnRoles& roles) {
  const Columns pixels = select_pixel_columns(cells.layout, roles.inputs);
  if (pixels.size() == input_count && (roles.answer || !needs_answers))
    replace_inputs(roles, pixels);

  if (roles.inputs.size() > input_count) {
    classify_inputs(cells, flags, roles);
    Columns categorical = roles.inputs;
    std::erase_if(categorical, [&](Count column) {
      return !roles.types.contains(column) || roles.types[column] != ColumnType::category;
    });
    if (!roles.answer && roles.inputs.size() > input_count && categorical.size() == 1)
      roles.set_answer(categorical[0]);
  }
  if (roles.inputs.size() > input_count + (needs_answers && !roles.answer))
    exclude_id_columns(cells, flags, {}, roles);
  if (!roles.answer && roles.inputs.size() == input_count + 1)
    roles.set_answer(find_class_column(cells, roles));
  if (roles.inputs.size() != input_count) {
    fail("it has {} feature columns, but the model takes {}; --ignore and --keep select columns",
         roles.inputs.size(), input_count);
  }
  if (std::ranges::is_permutation(pixels, roles.inputs)) roles.inputs = pixels;
}

}  // namespace

Columns select_pixel_columns(const CsvLayout& layout, const Columns& columns) {
  std::multimap<double, Count> pixels;
  for (const Count column : columns) {
    if (const auto index = parse_pixel_index(layout, column)) pixels.emplace(*index, column);
  }
  return pixels | std::views::values | std::ranges::to<Columns>();
}

ColumnRoles choose_roles(const CellTable& cells, const ColumnFlags& flags) {
  ColumnRoles roles = apply_flags(cells.layout, flags);
  classify_inputs(cells, flags, roles);
  if (!roles.answer) roles.set_answer(find_class_column(cells, roles));
  return roles;
}

void exclude_id_columns(const CellTable& cells, const ColumnFlags& flags, const Answers& answers,
                        ColumnRoles& roles) {
  const Columns inputs = roles.inputs;
  const Indices distinct_rows = find_distinct_rows(cells, inputs);
  const Indices all_rows = arma::regspace<Indices>(0, cells.get_row_count() - 1);
  const bool is_only_input = cells.layout.column_count == 2 + flags.ignore.size();
  for (const Count column : inputs) {
    if (!roles.types.contains(column) || is_kept(cells.layout, flags, column)) continue;
    const auto is_id_in = [&](const Indices& rows) {
      return is_id_column(cells, column, roles.types[column], rows, answers, is_only_input);
    };
    if (!is_id_in(distinct_rows)) continue;
    // Removing duplicates makes any column unique if the other columns hardly vary.
    Columns others = inputs;
    std::erase(others, column);
    if (2 * find_distinct_rows(cells, others).n_elem > distinct_rows.n_elem || is_id_in(all_rows)) {
      roles.exclude_column(column, "an id");
    }
  }
}

ColumnRoles match_roles(const CellTable& cells, const ColumnFlags& flags, const Model& model,
                        bool needs_answers) {
  ColumnRoles roles = apply_flags(cells.layout, flags);
  const auto is_named = [](const ModelColumn& column) { return !column.name.empty(); };
  if (std::ranges::any_of(model.columns, is_named) && !cells.layout.header.empty()) {
    match_columns_by_name(cells, model, needs_answers, roles);
  } else if (!match_columns_by_index(cells.layout, model, needs_answers, roles)) {
    const Count input_count = model.columns.empty()
                                  ? model.get_input_count()
                                  : std::ranges::count_if(model.columns, &ModelColumn::is_input);
    match_columns_by_count(cells, flags, input_count, needs_answers, roles);
  }
  if (needs_answers && !roles.answer) {
    fail("it has no column of answers; name one with --label or --target, or else use --predict");
  }
  return roles;
}

}  // namespace nn::lab
