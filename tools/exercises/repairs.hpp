// The slips of C++ and Armadillo that recur in every exercise, from tests/exercises/slips.toml.
#pragma once

#include "tools/exercises/check_program.hpp"

namespace nn::exercises {

// Mutants of an answer that each undo one possible slip. A slip is named only if its mutant changes
// the outcome, so nothing here needs to understand the code.
class RepairSearch {
 public:
  enum class Goal {
    repair,         // find a mutant of a failed answer that passes
    uninitialised,  // the same, but only by initialising variables
    perturbation,   // find an initial value for a variable that makes a passed answer fail
  };

  // Compiles the mutants of `code` into `program`, if there are any.
  RepairSearch(CheckProgram program, const std::string& code, const std::string& includes_hash,
               Goal goal);

  // The diagnosis, or "". `log` is that of the answer as saved.
  std::string diagnose(const CheckLog& log, bool matches_known_mistake) const;

  struct Edit {
    std::string code, message;
    std::vector<std::string> line_numbers;
    std::size_t cost;  // the characters that it adds to the program
    Slip slip;
  };

 private:
  CheckProgram program_;
  Goal goal_;
  std::map<int, Edit> edits_;  // by mutant id
};

// What a message of the compiler, of Armadillo or of the sanitizer means, or "".
std::string explain_message(const std::string& message);

// The first of these names in the namespace nn that `code` uses, or "".
std::string find_library_name(const std::string& code, const std::vector<std::string>& names);

}  // namespace nn::exercises
