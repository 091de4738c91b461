#include "tools/nn_lab/column_types.hpp"

#include <map>
#include <numeric>

#include "tools/nn_lab/cell_values.hpp"

namespace nn::lab {

namespace {

constexpr Count max_level_count = 20;  // more distinct values than grades or ratings have

using TextCounts = std::map<std::string, Count>;

bool is_integral(const arma::vec& values) { return arma::all(values == arma::round(values)); }
Count count_distinct(const arma::vec& values) { return arma::unique(values).eval().n_elem; }
Count count_runs(const arma::vec& values) { return 1 + arma::accu(arma::diff(values) != 0); }

// The fraction of the changes between successive values that go in the more common direction.
double measure_monotonicity(const arma::vec& values) {
  const double increases = arma::accu(arma::diff(values) > 0);
  const double decreases = arma::accu(arma::diff(values) < 0);
  return std::max(increases, decreases) / std::max(increases + decreases, 1.0);
}

// Whether most of `texts` are numbers with the same unit, such as 5 cm.
bool are_numbers_with_unit(const TextCounts& texts) {
  TextCounts units;
  for (const auto& [text, count] : texts) {
    const std::size_t end = text.find_last_of("0123456789") + 1;
    if (parse_number(text.substr(0, end)) && 2 * ++units[text.substr(end)] > texts.size())
      return true;
  }
  return false;
}

// Whether the answers are in order, or change far less often than they would after shuffling.
bool is_sorted_by_answer(const arma::vec& answers) {
  if (answers.empty()) return false;
  const Count change_count = count_runs(answers) - 1;
  return measure_monotonicity(answers) > 0.97 ||
         4 * change_count < arma::accu(arma::sort(answers) != answers) ||
         change_count < std::min(count_distinct(answers), answers.n_elem / 4);
}

// The fraction of the variance of `answers` that the quartile of `values` explains.
double measure_dependence(const arma::vec& values, const arma::vec& answers) {
  if (answers.empty()) return 0;
  const arma::vec deviations = answers(arma::stable_sort_index(values)) - arma::mean(answers);
  arma::vec sums(4);
  for (Count i = 0; i < values.n_elem; ++i) sums[4 * i / values.n_elem] += deviations[i];
  return 4 * arma::dot(sums, sums) / values.n_elem / arma::dot(deviations, deviations);
}

// Whether integers are so close together that measurements would have had many more ties.
bool are_distinct_by_design(const arma::vec& values) {
  const arma::vec steps = arma::diff(arma::unique(values));
  std::uint64_t unit = 0;
  for (const double step : steps)
    unit = std::gcd(unit, static_cast<std::uint64_t>(std::min(step, 1e18)));
  const double expected_ties = values.n_elem * (unit / arma::median(steps)) / 3;
  return expected_ties > 8 + 10 * (values.n_elem - 1 - steps.n_elem);
}

// Whether nearly all integers have the same number of digits, at least 6, and are not rounded.
bool are_long_codes(const arma::vec& values) {
  const double lower_bound = std::pow(10, std::floor(std::log10(arma::median(values))));
  return lower_bound >= 1e5 && !is_integral(values / 10) &&
         arma::accu(values >= lower_bound && values < 10 * lower_bound) > 0.9 * values.n_elem;
}

// Numbers the categories in the order of their first occurrence.
arma::vec index_categories(const std::vector<std::string>& categories) {
  TextCounts indices;
  arma::vec values(categories.size());
  for (Count row = 0; row < categories.size(); ++row) {
    values[row] = indices.try_emplace(categories[row], indices.size()).first->second;
  }
  return values;
}

}  // namespace

ColumnType infer_column_type(const CellTable& cells, Count column, const Indices& rows) {
  std::vector<double> numbers;
  TextCounts texts;
  Count text_count = 0;
  Count date_count = 0;
  Count filled_count = 0;
  for (const Count row : rows) {
    const std::string_view cell = cells.get_text(row, column);
    const double value = cells.parse_cell(row, column);
    filled_count += !std::isnan(value) || !is_missing_value(cell);
    if (!std::isnan(value)) {
      numbers.push_back(value);
    } else if (!is_missing_number(cell)) {
      ++texts[normalize_category(std::string(cell))];
      ++text_count;
      date_count += is_date(cell);
    }
  }
  if (texts.empty()) return numbers.empty() ? ColumnType::empty : ColumnType::number;
  if (2 * date_count > text_count + numbers.size()) return ColumnType::date;

  // A column that is typed as numbers from here on is refused at its first text cell.
  const Count distinct_count = texts.size() + count_distinct(numbers);
  if (text_count <= numbers.size()) {
    const auto is_frequent = [&](const auto& text) {
      return text.second >= 3 + filled_count / 100;
    };
    if (distinct_count <= max_level_count / 2 && std::ranges::all_of(texts, is_frequent))
      return ColumnType::category;
    const bool are_codes =
        texts.size() > max_level_count && 10 * text_count > filled_count && is_integral(numbers);
    if (!are_codes) return ColumnType::number;
  }
  if (distinct_count > max_level_count / 2 && are_numbers_with_unit(texts))
    return ColumnType::number;
  const bool is_mostly_distinct =
      2 * distinct_count > filled_count || distinct_count > max_class_count;
  return is_mostly_distinct && distinct_count > 2 ? ColumnType::text : ColumnType::category;
}

bool is_id_column(const CellTable& cells, Count column, ColumnType type, const Indices& rows,
                  const Answers& answers, bool is_only_input) {
  const arma::vec all_values = type == ColumnType::number ? cells.read_numbers(column)
                               : type == ColumnType::date
                                   ? cells.read_dates(column)
                                   : index_categories(cells.read_categories(column, false));
  const Indices filled_rows = rows(arma::find_finite(all_values(rows)));
  const arma::vec values = all_values(filled_rows);
  const arma::vec outcomes =
      answers.values.empty() ? arma::vec() : answers.values(filled_rows).eval();
  const Count count = values.n_elem;
  const Count distinct_count = count_distinct(values);
  const bool is_unique = distinct_count >= 0.9 * count;
  if (count < 3 || (answers.is_quantity && (is_only_input || type == ColumnType::date)))
    return false;
  const bool is_row_number =
      (values[0] == 0 || values[0] == 1) && arma::all(arma::diff(values) == 1);
  if (distinct_count <= (is_unique ? max_level_count / 2 : max_level_count) && !is_row_number)
    return false;
  if (is_only_input && !is_integral(values)) return false;

  // In a file that is sorted by its answers, whatever follows the row's position gives them away.
  const bool follows_position =
      measure_monotonicity(values) == 1 ||
      (count_runs(values) == distinct_count && count >= 2 * distinct_count);
  if (follows_position && is_sorted_by_answer(outcomes)) return true;

  // In any other file, only serial numbers and long codes are ids.
  const auto is_unix_time = [&](double unit) {
    return values.min() > 1e9 * unit && values.max() < 2e9 * unit;
  };
  if (type != ColumnType::number || !is_integral(values) || is_unix_time(1) || is_unix_time(1000))
    return false;
  const double dependence = measure_dependence(values, outcomes);
  if (is_unique && measure_monotonicity(values) > 0.9) {
    return !answers.is_quantity || dependence <= 0.25;  // except the years of a trend
  }
  const bool is_unrelated = count * dependence < 16;  // chi-squared with 3 degrees, p = 0.001
  return (is_unique && are_distinct_by_design(values)) ||
         (4 * distinct_count > count && is_unrelated && are_long_codes(values));
}

bool is_quantity(const CellTable& cells, Count column) {
  std::map<double, Count> counts;
  for (Count row = 0; row < cells.get_row_count(); ++row) {
    if (const double value = cells.parse_cell(row, column); !std::isnan(value)) {
      ++counts[value];
    } else if (!is_missing_number(cells.get_text(row, column))) {
      return false;
    }
  }
  Count min_count = cells.get_row_count();
  Count max_count = 0;
  bool has_fractions = false;
  for (const auto& [value, count] : counts) {
    min_count = std::min(min_count, count);
    max_count = std::max(max_count, count);
    has_fractions |= value != std::round(value);
  }
  if (has_fractions) return counts.size() > max_level_count / 2 || min_count == 1;
  // A large set of classes is numbered from 0 or 1, and none of them is rare.
  return counts.size() > max_level_count &&
         (counts.begin()->first > 1 || min_count < 5 || 10 * min_count < max_count);
}

bool has_na_code(const CellTable& cells, Count column) {
  std::set<std::string_view> values;
  Count na_count = 0;
  for (Count row = 0; row < cells.get_row_count(); ++row) {
    const std::string_view cell = cells.get_text(row, column);
    na_count += cell == "NA";
    if (!is_missing_value(cell)) values.insert(cell);
  }
  const Count code_count = std::ranges::count_if(values, [](std::string_view value) {
    return value.size() >= 2 && value.size() <= 5 && value != "YES" && !parse_number(value) &&
           std::ranges::all_of(value, [](char c) { return c >= 'A' && c <= 'Z'; });
  });
  return 2 * code_count > values.size() && 10 * na_count * values.size() >= cells.get_row_count();
}

}  // namespace nn::lab
