#include "tools/exercises/diagnosis.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>
#include <set>

#include "common/system/text.hpp"
#include "tools/exercises/parallel.hpp"
#include "tools/exercises/repairs.hpp"

namespace nn::exercises {

namespace {

using ComparisonGroup = std::vector<const Comparison*>;

std::map<std::string, ComparisonGroup> group_by_name(const CheckLog& log) {
  std::map<std::string, ComparisonGroup> groups;
  for (const Comparison& comparison : log.comparisons)
    groups[comparison.name].push_back(&comparison);
  return groups;
}

bool is_rounded(const Comparison& failure) {
  if (failure.type != RecordType::blank || failure.actual.values.size() != 1) return false;
  const double actual = failure.actual.values[0], expected = failure.expected.values[0];
  return expected != std::round(expected) &&
         (actual == std::stod(format_text("{:.2g}", expected)) ||
          actual == std::stod(format_text("{:.3g}", expected)));
}

// Whether another mistake is unlikely to give the same wrong value, as it may a count or a NaN.
bool is_distinctive(const Comparison& failure) {
  const std::size_t index = failure.find_mismatch(failure.expected);
  if (index >= failure.actual.values.size() || failure.tolerance.relative == 0) return false;
  return std::abs(std::remainder(failure.actual.values[index], 0.125)) > 1e-6;
}

bool behave_alike(const CheckLog& a, const CheckLog& b) {
  return a.is_finished == b.is_finished && a.error == b.error && a.missing == b.missing &&
         std::ranges::equal(a.comparisons, b.comparisons, &Comparison::is_close_to, {},
                            &Comparison::actual);
}

// The number of comparisons in which `log` differs from `mistake`, if that explains `failure`. It
// must give the same wrong value there, and agree on every result that it affects. The answer may
// have a second mistake in another result or, if `failure` is distinctive, on other inputs.
std::optional<int> measure_distance(const CheckLog& log, const Comparison& failure,
                                    const CheckLog& mistake) {
  auto mistake_groups = group_by_name(mistake);
  bool is_explained = false;
  int distance = log.error == mistake.error ? 0 : 1;
  for (const auto& [name, group] : group_by_name(log)) {
    const bool is_affected = !std::ranges::all_of(mistake_groups[name], &Comparison::is_correct);
    for (const auto& [own, known] : std::views::zip(group, mistake_groups[name])) {
      if (!own->is_close_to(known->actual)) {
        const bool is_allowed =
            failure.is_by_hand() || (known->is_correct() && is_distinctive(failure));
        if (is_affected && !is_allowed) return {};
        ++distance;
      } else if (own == &failure && !known->is_correct()) {
        // The expected value, once rounded, may be close to a mistake's by chance.
        is_explained = !is_rounded(failure) || failure.actual.values == known->actual.values;
      }
    }
  }
  return is_explained ? std::optional(distance) : std::nullopt;
}

// It is better to say nothing than to guess between two mistakes that are equally near.
std::string find_nearest_mistake(const CheckLog& log, const Comparison* failure,
                                 const std::vector<KnownRun>& known_runs) {
  std::map<int, std::vector<std::string>> messages;  // by distance
  for (const auto& [known, known_log] : known_runs) {
    if (known.is_variant) continue;
    if (!log.is_by_hand() && behave_alike(log, known_log)) {
      messages[-1].push_back(known.message);
    } else if (const auto distance =
                   failure ? measure_distance(log, *failure, known_log) : std::nullopt) {
      messages[*distance].push_back(known.message);
    }
  }
  return !messages.empty() && messages.begin()->second.size() == 1 ? messages.begin()->second[0]
                                                                   : "";
}

std::string diagnose_blank(const Comparison& failure) {
  if (failure.type != RecordType::blank || failure.actual.values.size() != 1) return "";
  const double expected = failure.expected.values[0];
  if (failure.is_close_to({1, 1, {-expected}}))
    return translate("{} has the wrong sign.", failure.name);
  if (failure.is_close_to({1, 1, {100 * expected}}) && std::abs(expected) < 1) {
    return translate("{} is 100 times too large. Give a plain number, and not a percentage.",
                     failure.name);
  }
  if (!is_rounded(failure)) return "";
  return translate("{} is rounded too much. Give four significant digits, or a formula.",
                   failure.name);
}

// Describes a rule that turns the expected values of one result into the answer's, on every input.
std::string find_pattern(const ComparisonGroup& group, const Comparison& failure) {
  std::set<double> distinct_values;
  for (const Comparison* comparison : group)
    distinct_values.insert_range(comparison->expected.values);
  if (distinct_values.size() < 3) return "";  // so few would fit some rule by chance

  const bool is_transposed = std::ranges::all_of(group, [](const Comparison* comparison) {
    const auto& [row_count, column_count, values] = comparison->expected;
    Array transpose{column_count, row_count};
    for (std::size_t i = 0; i < values.size(); ++i) {
      transpose.values.push_back(values[i % column_count * row_count + i / column_count]);
    }
    return comparison->is_close_to(transpose);
  });
  if (is_transposed)
    return translate("is the transpose of the right one: rows and columns are swapped");
  if (failure.actual.format_shape() != failure.expected.format_shape()) {
    return translate("has the wrong shape, {} and not {}", failure.actual.format_shape(),
                     failure.expected.format_shape());
  }

  const auto follows_rule = [&](const std::function<double(double)>& rule) {
    return std::ranges::all_of(group, [&](const Comparison* comparison) {
      Array transformed = comparison->expected;
      for (double& value : transformed.values) value = rule(value);
      return comparison->is_close_to(transformed);
    });
  };
  const std::size_t index = failure.find_mismatch(failure.expected);
  const double actual = failure.actual.values[index], expected = failure.expected.values[index];
  const auto format_number = [](double value) { return format_text("{:.4g}", value); };
  if (follows_rule([&](double) { return actual; })) {
    return translate("is {} whatever the inputs are", format_number(actual));
  }
  if (!std::isfinite(actual)) return "";
  const std::vector<std::pair<std::function<double(double)>, const char*>> rules{
      {std::negate(), "always has the wrong sign"},
      {[](double x) { return std::trunc(x); }, "is cut to a whole number, as in an int"},
      {[](double x) { return x * x; }, "is the square of the right one: a root is missing"},
      {[](double x) { return std::sqrt(x); }, "is the square root of the right one"},
      {[](double x) { return 1 / x; }, "is 1 over the right one: a ratio is upside down"},
      {[](double x) { return 1 - x; }, "is 1 minus the right one: you count the opposite"}};
  for (const auto& [rule, message] : rules) {
    if (follows_rule(rule)) return translate(message);
  }
  if (follows_rule([&](double x) { return x * actual / expected; })) {
    return translate("is always {} times the right one: a constant factor is wrong",
                     format_number(actual / expected));
  }
  if (!follows_rule([&](double x) { return x + actual - expected; })) return "";
  return translate(actual > expected ? "is always {} too high" : "is always {} too low",
                   format_number(std::abs(actual - expected)));
}

}  // namespace

std::vector<KnownRun> run_known_answers(const CheckProgram& program, const CheckLog& log) {
  std::string failure_mask;
  for (const Comparison& comparison : log.comparisons)
    failure_mask += comparison.is_correct() ? '0' : '1';
  const std::vector<KnownAnswer> answers = program.exercise.read_known_answers();
  const auto run_answer = [&](const KnownAnswer& known) {
    if (known.message.empty()) return CheckLog();  // the check itself accepts this variant
    const int id = &known - answers.data() + 1;
    return program.run({id, known.is_variant || log.is_by_hand() ? "" : failure_mask + '0'});
  };
  std::vector<KnownRun> runs;
  run_in_parallel(answers, run_answer, [&](const KnownAnswer& known, const CheckLog& known_log) {
    runs.push_back({known, known_log});
  });
  return runs;
}

void apply_variant(CheckLog& log, const std::vector<KnownRun>& known_runs) {
  const CheckLog original = log;
  for (const auto& [known, known_log] : known_runs) {
    if (!known.is_variant || log.has_passed()) continue;
    CheckLog candidate = original;
    for (auto [own, variant] : std::views::zip(candidate.comparisons, known_log.comparisons)) {
      if (!variant.is_correct()) own.expected = variant.actual;
    }
    candidate.variant = known.message;
    if (candidate.get_failures().size() < log.get_failures().size()) log = candidate;
  }
}

std::string match_mistakes(const CheckLog& log, const std::vector<KnownRun>& known_runs) {
  if (!log.is_by_hand()) {  // in code, a later failure may only follow from the first
    const auto first = std::ranges::find_if_not(log.comparisons, &Comparison::is_correct);
    return find_nearest_mistake(log, first == log.comparisons.end() ? nullptr : &*first,
                                known_runs);
  }
  std::vector<std::string> lines;
  for (const Comparison& blank : log.comparisons) {
    if (blank.is_correct()) continue;
    const std::string message = find_nearest_mistake(log, &blank, known_runs);
    const std::string suffix = ": " + message;
    const auto same =
        std::ranges::find_if(lines, [&](const auto& line) { return line.ends_with(suffix); });
    if (same != lines.end()) {
      same->insert(same->size() - suffix.size(), ", " + blank.name);
    } else {
      lines.push_back(message.empty() ? diagnose_blank(blank) : blank.name + suffix);
    }
  }
  std::erase(lines, "");
  return join(lines, "\n");
}

std::string diagnose_failure(const CheckLog& log, const std::string& compiler_warnings) {
  if (std::string message = explain_message(compiler_warnings); !message.empty()) return message;
  std::string error_cause;
  if (!log.error.empty()) {
    error_cause = explain_message(
        format_text("{}\n{:.1000}\n{}", log.error, log.sanitizer_report, log.output));
  }
  if (error_cause.empty() && log.has_exceeded_limit) {
    error_cause = translate("A loop never ends for this input, or takes far too long.");
  }
  const std::vector<Comparison> failures = log.get_failures();
  if (failures.empty()) return error_cause.empty() ? log.failure_hint : error_cause;

  const Comparison& first = failures[0];
  if (first.type == RecordType::numeric) {
    const std::string pattern = find_pattern(group_by_name(log)[first.name], first);
    if (!pattern.empty()) return translate("Your result for {} {}.", first.name, pattern);
  }
  return first.failure_hint.empty() ? error_cause : first.failure_hint;
}

}  // namespace nn::exercises
