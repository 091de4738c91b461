#include "tools/exercises/verdict.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/system/text.hpp"

namespace nn::exercises {

namespace {

std::vector<Verdict::Line> describe_failure(const Comparison& failure) {
  const Array &actual = failure.actual, &expected = failure.expected;
  std::vector<Verdict::Line> lines{
      {"Given", failure.inputs},
      {failure.type == RecordType::boolean ? "Is it so?" : "Looking at", failure.name},
      {"Expected", failure.format_expected()},
      {"Yours", failure.format_value(actual)}};
  if (actual.format_shape() != expected.format_shape()) {
    lines.push_back({"Shape", translate("Yours is {}, and it should be {}.", actual.format_shape(),
                                        expected.format_shape())});
    return lines;
  }
  if (actual.values.size() > 1) {
    const std::size_t index = failure.find_mismatch(expected);
    lines.push_back({"Where", translate("Element ({}, {}) is {}, and it should be {}.",
                                        index % actual.row_count, index / actual.row_count,
                                        Array{1, 1, {actual.values[index]}}.format(),
                                        Array{1, 1, {expected.values[index]}}.format())});
  }
  if (!std::ranges::all_of(actual.values, [](double value) { return std::isfinite(value); })) {
    lines.push_back(
        {"Not finite", translate("NaN and inf come from a division by 0, an exp that overflows, or "
                                 "the root or logarithm of a number that is not positive.")});
  }
  return lines;
}

std::string describe_wrong_blank(const Comparison& failure) {
  const std::string actual = failure.format_value(failure.actual);
  if (actual.starts_with('[')) return translate("{} is not", failure.name) + '\n' + actual;
  return translate("{} is not {}", failure.name, actual);
}

// The innermost frame of the sanitizer's report that is in the student's file.
std::string find_error_line(const CheckLog& log) {
  const std::string file = "/" + log.exercise_name + ".cpp:";
  const std::size_t offset = log.sanitizer_report.find(file);
  if (offset == std::string::npos) return "";
  return translate("line {} of {}.cpp",
                   std::strtol(&log.sanitizer_report[offset + file.size()], nullptr, 10),
                   log.exercise_name);
}

}  // namespace

std::string get_name(Outcome outcome) {
  constexpr std::array names{"not started", "unfinished", "not checked", "failed", "passed"};
  return names.at(static_cast<std::size_t>(outcome));
}

std::string Verdict::format_details() const {
  constexpr std::size_t width = 66;  // with the labels, 80 columns
  constexpr std::size_t max_row_count = 30;
  std::vector<Line> lines = evidence;
  lines.push_back({outcome == Outcome::passed ? "Variant" : "Diagnosis", diagnosis});

  std::string details;
  for (const auto& [label, text, is_verbatim] : lines) {
    std::vector<std::string> rows;
    for (const std::string& row : split(text)) {
      const bool is_prose = !is_verbatim && !row.empty() && !row.contains("[ ");  // or a matrix
      rows.append_range(is_prose ? wrap_prose(row, width) : std::vector{row});
    }
    for (std::size_t i = 0; i < std::min(rows.size(), max_row_count + 1); ++i) {
      details += format_text("  {:<12}{:.300}\n", i == 0 ? translate(label) : "",
                             i < max_row_count ? rows[i] : "...");
    }
  }
  return details;
}

Verdict make_verdict(const CheckLog& log) {
  Verdict verdict{Outcome::failed};
  auto& lines = verdict.evidence;
  const std::vector<Comparison> failures = log.get_failures();
  if (log.has_passed()) {
    verdict = {Outcome::passed, {}, log.variant};
  } else if (failures.empty() && log.error.empty()) {
    verdict.outcome = log.comparisons.empty() ? Outcome::not_started : Outcome::unfinished;
  } else if (!failures.empty()) {
    verdict.first_failure = failures[0];
    if (!failures[0].is_by_hand()) lines = describe_failure(failures[0]);
    for (const Comparison& failure : failures) {
      if (failure.is_by_hand()) lines.push_back({"Wrong", describe_wrong_blank(failure)});
    }
    lines.push_back({"In all", translate("{} of {} comparisons failed.", failures.size(),
                                         log.comparisons.size())});
  }
  if (!log.error.empty()) {
    if (failures.empty()) lines.push_back({"Given", log.inputs});
    lines.push_back({failures.empty() ? "Problem" : "Later", log.error});
    lines.push_back({"Stopped in", find_error_line(log)});
  }
  lines.insert(lines.end(), {{"To do", join(log.missing, ", ")},
                             {"It printed", log.output, true},
                             {"Result", log.remark}});
  return verdict;
}

}  // namespace nn::exercises
