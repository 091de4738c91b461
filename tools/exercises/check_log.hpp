// The record of one run of a check. The test program writes it as it goes, so a crash loses
// nothing.
#pragma once

#include <map>

#include "tools/exercises/array.hpp"

namespace nn::exercises {

enum class RecordType {
  // Comparisons. texts: name, file, line. arrays: actual, expected, tolerance.
  numeric,
  boolean,
  blank,   // worked out by hand, so the expected value is never shown
  letter,  // likewise
  // texts: description, then the name of each of the arrays.
  inputs,
  // Messages. texts: an English format string, then its arguments.
  phrase,  // a text that later records contain
  failure_hint,
  missing,
  variant,
  remark,
  error,
  limit_exceeded,
  finished,
};

struct Record {
  RecordType type;
  std::vector<std::string> texts{""};
  std::vector<Array> arrays{};

  std::string serialize() const;
};

struct Comparison {
  RecordType type;
  std::string name, inputs, failure_hint;
  Array actual, expected;
  Tolerance tolerance;
  std::string file;  // the assertion's location in the check
  std::size_t line;

  bool is_by_hand() const { return type == RecordType::blank || type == RecordType::letter; }
  bool is_close_to(const Array& other) const;  // NaN is close to NaN, and to nothing else
  bool is_correct() const { return is_close_to(expected); }
  std::size_t find_mismatch(const Array& other) const;  // the element count if there is none
  std::string format_value(const Array& value) const;
  std::string format_expected() const;
};

// All its texts are in the user's language.
struct CheckLog {
  static CheckLog parse(const std::string& serialized_records, const std::string& exercise_name);
  void append(const Record& record);

  std::vector<Comparison> get_failures() const;
  bool has_passed() const { return is_finished && missing.empty() && get_failures().empty(); }
  bool is_by_hand() const;

  std::string exercise_name{};
  std::vector<Comparison> comparisons{};
  std::vector<std::string> missing{};       // blanks and todo() calls
  std::string inputs{}, failure_hint{};     // the latest
  std::string variant{};                    // describes the accepted variant that the answer is
  std::string remark{};                     // such as the path of a figure
  std::string error{}, sanitizer_report{};  // why and where the answer stopped
  std::string output{};                     // what the answer printed
  bool is_finished = false, has_exceeded_limit = false;
  double cpu_seconds = 0;
  std::map<std::string, std::string> phrases{};  // translations, by their formatted English
};

// Replaces each {} or {N} in `format` by one of at most eight `arguments`. Without any, it does
// not interpret `format`.
std::string substitute(const std::string& format, std::vector<std::string> arguments);

// These exist only in a test program; see test_case.cpp.
void log_record(const Record& record);
const CheckLog& get_log();
std::string get_setting(const char* name);

}  // namespace nn::exercises
