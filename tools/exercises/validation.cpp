#include "tools/exercises/validation.hpp"

#include <algorithm>

#include "tools/exercises/diagnosis.hpp"
#include "tools/exercises/verdict.hpp"

namespace nn::exercises {

ValidationResult validate_exercise(const Exercise& exercise) try {
  const CheckProgram program = compile_known_answers(exercise);
  std::vector<KnownRun> runs;
  int id = 0;
  for (const KnownAnswer& known : exercise.read_known_answers()) {
    runs.push_back({known, program.run({++id})});
  }

  ValidationResult result{.errors = program.compiler_output};
  const auto expect_verdict = [&](const std::string& label, CheckLog log, Outcome outcome,
                                  const std::string& message, bool needs_diagnosis) {
    apply_variant(log, runs);
    Verdict verdict = make_verdict(log);
    if (verdict.outcome == Outcome::failed) verdict.diagnosis = match_mistakes(log, runs);
    if (verdict.outcome == outcome && verdict.diagnosis.contains(message) &&
        verdict.diagnosis.empty() != needs_diagnosis) {
      return true;
    }
    result.errors +=
        format_text("{} gets the wrong verdict, or is not told apart from another: {}\n{}", label,
                    get_name(verdict.outcome), verdict.format_details());
    return false;
  };

  expect_verdict("The solution", program.run(), Outcome::passed, "", false);
  for (const auto& [known, log] : runs) {
    const Outcome outcome = known.is_variant ? Outcome::passed : Outcome::failed;
    const std::string label =
        format_text("\"{:.50}...\"", known.message.empty() ? known.edits.back() : known.message);
    if (expect_verdict(label, log, outcome, known.message, true)) {
      ++(known.is_variant ? result.variant_count : result.mistake_count);
    }
  }
  if (std::ranges::none_of(runs, [](const KnownRun& run) { return run.answer.is_planted; })) {
    expect_verdict("The starter", program.run({++id}), Outcome::not_started, "", false);
  }
  return result;
} catch (const std::exception& error) {
  return {.errors = std::string(error.what()) + '\n'};
}

}  // namespace nn::exercises
