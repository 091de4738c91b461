// Compiles an answer and its check into a Catch2 program, and runs that under the limits.
#pragma once

#include <optional>
#include <stop_token>

#include "tools/exercises/check_log.hpp"
#include "tools/exercises/course.hpp"

namespace nn::exercises {

// Edited copies of an answer, by their ids from 1 on. They serve only to diagnose a failure. Each
// run of the compiler has a large fixed cost, so they share one program as a mutant schema: a
// mutant that differs only inside functions becomes a branch in them, selected at run time.
using Mutants = std::map<int, std::string>;

struct RunOptions {
  int mutant_id = 0;
  std::string failure_mask{};       // see NN_CHECK_MASK in test_case.cpp
  std::optional<double> timeout{};  // by default, the exercise's
  std::filesystem::path figure{};   // without an extension
};

struct CheckProgram {
  // Returns whether it succeeds. The compiler does not run if `code`, `mutants`, the check and the
  // `includes_hash` of what the code includes are those of the last success. Neither `code` nor a
  // mutant may have comments, if there are mutants.
  bool compile(const std::string& code, const std::string& includes_hash,
               const Mutants& mutants = {});

  // Runs it in a scratch directory.
  CheckLog run(const RunOptions& options = {}) const;

  Exercise exercise;
  std::filesystem::path include_root;  // the compiler's working directory
  std::filesystem::path build_directory;
  std::filesystem::path executable = build_directory / exercise.name;
  bool has_debug_info = false;
  std::stop_token stop_token{};  // cancels the compiler, which then has a lower priority too
  std::string compiler_output{};
};

// The solution as mutant 0, then the exercise's known answers in order, and last the starter.
// Throws unless all compile.
CheckProgram compile_known_answers(const Exercise& exercise, std::stop_token stop_token = {});

// A new directory in `parent`, which is removed with its contents.
struct TemporaryDirectory {
  explicit TemporaryDirectory(const std::filesystem::path& parent);
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  ~TemporaryDirectory();

  std::filesystem::path path;
};

std::string compute_hash(const std::string& text);

}  // namespace nn::exercises
