#include "tools/exercises/check_log.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <sstream>

#include "common/system/text.hpp"
#include "tools/exercises/language.hpp"

namespace nn::exercises {

namespace {

// A sequence is stored as its length in decimal, a colon, and its bytes.
void write_sequence(std::ostream& stream, const auto& sequence) {
  stream << sequence.size() << ':';
  stream.write(reinterpret_cast<const char*>(sequence.data()),
               sequence.size() * sizeof(sequence[0]));
}

void read_sequence(std::istream& stream, auto& sequence) {
  std::size_t size = 0;
  (stream >> size).ignore();
  sequence.resize(size);
  stream.read(reinterpret_cast<char*>(sequence.data()), size * sizeof(sequence[0]));
}

}  // namespace

std::string substitute(const std::string& format, std::vector<std::string> arguments) {
  if (arguments.empty()) return format;
  arguments.resize(8);
  const auto& a = arguments;
  return vformat_text(format,
                      std::make_format_args(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]));
}

std::string Array::format_shape() const { return format_text("{} x {}", row_count, column_count); }

std::string Array::format() const {
  if (values.empty() || std::max(row_count, column_count) > 12 ||
      values.size() > max_printed_size) {
    return translate("a matrix of {}", format_shape());
  }
  std::vector<std::string> cells;
  std::size_t width = 0;
  for (const double value : values) {
    cells.push_back(std::isnan(value) ? "NaN" : format_text("{:.7g}", value == 0 ? 0 : value));
    width = std::max(width, cells.back().size());
  }
  if (cells.size() == 1) return cells[0];
  if (column_count == 1) return translate("the column ({})", join(cells, ", "));

  std::vector<std::string> rows(row_count);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    rows[i % row_count] += format_text(" {:>{}} ", cells[i], width);
  }
  return '[' + join(rows, "]\n[") + ']';
}

std::size_t Comparison::find_mismatch(const Array& other) const {
  double largest = 0;
  for (const double value : other.values) {
    if (std::isfinite(value)) largest = std::max(largest, std::abs(value));
  }
  const double margin = tolerance.absolute + tolerance.relative * largest;
  const auto are_close = [margin](double a, double b) {
    return a == b || std::abs(a - b) <= margin || (std::isnan(a) && std::isnan(b));
  };
  return std::ranges::mismatch(actual.values, other.values, are_close).in1 - actual.values.begin();
}

bool Comparison::is_close_to(const Array& other) const {
  return actual.row_count == other.row_count && actual.column_count == other.column_count &&
         find_mismatch(other) == actual.values.size();
}

std::string Comparison::format_value(const Array& value) const {
  if (type == RecordType::boolean) return translate(value.values[0] != 0 ? "yes" : "no");
  if (type == RecordType::letter) return {'\'', static_cast<char>(value.values[0]), '\''};
  return value.format();
}

std::string Comparison::format_expected() const {
  const bool has_margin = tolerance.relative == 0 && tolerance.absolute > 0;
  return format_value(expected) + (has_margin ? format_text(" ± {:g}", tolerance.absolute) : "");
}

std::string Record::serialize() const {
  std::ostringstream stream;
  stream << format_text("{} {} {} {} ", static_cast<int>(type), texts.size(), arrays.size(),
                        1.0 * std::clock() / CLOCKS_PER_SEC);
  for (const std::string& text : texts) write_sequence(stream, text);
  for (const Array& array : arrays) {
    write_sequence(stream << array.row_count << ' ' << array.column_count << ' ', array.values);
  }
  return stream.str();
}

CheckLog CheckLog::parse(const std::string& serialized_records, const std::string& exercise_name) {
  CheckLog log{exercise_name};
  std::istringstream stream(serialized_records);
  for (std::size_t type = 0, text_count = 0, array_count = 0;
       stream >> type >> text_count >> array_count >> log.cpu_seconds;) {
    Record record{static_cast<RecordType>(type), std::vector<std::string>(text_count),
                  std::vector<Array>(array_count)};
    for (std::string& text : record.texts) read_sequence(stream, text);
    for (Array& array : record.arrays) {
      read_sequence(stream >> array.row_count >> array.column_count, array.values);
    }
    if (stream) log.append(record);
  }
  return log;
}

void CheckLog::append(const Record& record) {
  const auto& [type, english, arrays] = record;
  std::vector<std::string> texts = english;
  for (std::string& text : texts) {
    text = phrases.contains(text) ? phrases[text] : language.translate(text, exercise_name);
  }
  if (type <= RecordType::letter) {
    comparisons.push_back({type, texts[0], inputs, failure_hint, arrays[0], arrays[1],
                           Tolerance{arrays[2].values[0], arrays[2].values[1]}, english[1],
                           std::stoul(english[2])});
    return;
  }
  if (type == RecordType::inputs) {
    inputs = texts[0];
    failure_hint.clear();
    for (std::size_t i = 0; i < arrays.size(); ++i) {
      const std::string value = arrays[i].format();
      inputs += format_text("{}{} ={}{}", inputs.empty() ? "" : "\n", english[i + 1],
                            value.contains('\n') ? '\n' : ' ', value);
    }
    return;
  }
  const std::string message = substitute(texts[0], {texts.begin() + 1, texts.end()});
  if (type == RecordType::phrase) {
    phrases[substitute(english[0], {english.begin() + 1, english.end()})] = message;
  }
  if (type == RecordType::failure_hint) failure_hint = message;
  if (type == RecordType::missing) missing.push_back(message);
  if (type == RecordType::variant) variant = message;
  if (type == RecordType::remark) remark = message;
  if (type == RecordType::error || type == RecordType::limit_exceeded) error = message;
  has_exceeded_limit |= type == RecordType::limit_exceeded;
  is_finished |= type == RecordType::finished;
}

std::vector<Comparison> CheckLog::get_failures() const {
  std::vector<Comparison> failures;
  std::ranges::remove_copy_if(comparisons, std::back_inserter(failures), &Comparison::is_correct);
  return failures;
}

bool CheckLog::is_by_hand() const {
  return std::ranges::any_of(comparisons, &Comparison::is_by_hand);
}

}  // namespace nn::exercises
