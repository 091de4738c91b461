// One student's answers: checking them, recording their progress, and starting again.
#pragma once

#include <future>

#include "tools/exercises/check_program.hpp"
#include "tools/exercises/verdict.hpp"

namespace nn::exercises {

// Grading needs the outcome and the diagnosis, but no figure, debug information or repair.
enum class Purpose { learning, grading };

class Answers {
 public:
  // `root` is a copy of the workbook's tree, or at least of its exercises/ directories.
  explicit Answers(const std::filesystem::path& root, Purpose purpose = Purpose::learning);

  std::filesystem::path get_path(const Exercise& exercise) const;
  bool is_untouched(const Exercise& exercise) const;  // or missing

  // The starter or, if the solution is withheld, the answer as it is now.
  std::string read_task(const Exercise& exercise, const Language& target = {}) const;

  // The program of the answer as saved. It has no executable if the answer does not compile.
  CheckProgram compile(const Exercise& exercise) const;

  // With std::launch::async, the programs that diagnose a failure are compiled speculatively.
  Verdict check(const Exercise& exercise, std::launch policy = std::launch::deferred) const;
  Outcome read_outcome(const Exercise& exercise) const;  // of the last check, if it is up to date
  bool has_passed(const Exercise& exercise) const;       // checks it, unless that says so

  // The first exercise that has not passed, starting from the one that was saved last.
  std::optional<Exercise> find_current(std::vector<Exercise> candidates) const;

  // The hints that have been given already, and one more.
  std::vector<std::string> take_hint(const Exercise& exercise) const;

  // Restores the starter. Returns the backup of the student's work, if there was any.
  std::optional<std::filesystem::path> reset(const Exercise& exercise) const;

 private:
  std::string read_answer(const Exercise& exercise) const;
  std::string hash_answer(const Exercise& exercise) const;  // with the files that it includes
  CheckProgram prepare_program(const Exercise& exercise, const std::string& subdirectory) const;
  std::optional<Verdict> check_preconditions(const Exercise& exercise) const;
  Verdict judge(const Exercise& exercise, std::launch policy) const;

  Purpose purpose_;
  std::filesystem::path root_, state_directory_;
};

}  // namespace nn::exercises
