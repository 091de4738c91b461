// Names a mistake from an answer's behaviour. repairs.hpp does so from its source.
#pragma once

#include "tools/exercises/check_program.hpp"

namespace nn::exercises {

struct KnownRun {
  KnownAnswer answer;
  CheckLog log;
};

// Runs each known answer in `program` for as long as it could behave like `log`.
std::vector<KnownRun> run_known_answers(const CheckProgram& program, const CheckLog& log);

// If `log` is that of a variant that the check does not know, it gets the variant's expected
// values.
void apply_variant(CheckLog& log, const std::vector<KnownRun>& known_runs);

// The message of the mistake that `log` behaves like, or one for each wrong blank, or "".
std::string match_mistakes(const CheckLog& log, const std::vector<KnownRun>& known_runs);

// The general diagnosis of a failed answer that is like no known one, or "".
std::string diagnose_failure(const CheckLog& log, const std::string& compiler_warnings);

}  // namespace nn::exercises
