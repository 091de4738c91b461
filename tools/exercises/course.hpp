// The exercises, as tests/exercises describes them. A solution is the one source of an exercise's
// code: the starter is the solution with its answers taken out, and a mistake is an edit to it.
#pragma once

#include "tools/exercises/language.hpp"

namespace nn::exercises {

// Set by CMake.
extern const std::filesystem::path source_root, binary_root, compiler_path, cmake_path;
extern const int timeout_scale;  // how many times slower than a release this build may be

struct Exercise : ManifestEntry {
  std::filesystem::path directory;  // the section's, relative to the root

  std::string get_section_number() const;                    // "6.2"
  std::string format_heading(const Language& target) const;  // the title, section and minutes
  std::filesystem::path get_answer_path() const;             // relative to the root
  std::filesystem::path get_solution_path() const;
  std::filesystem::path get_check_path() const;

  // The exercises whose answers this one includes, as a capstone does.
  std::vector<Exercise> find_dependencies() const;

  // A teacher may withhold the solution and the mistakes. The three functions after this one then
  // throw.
  bool has_solution() const;
  std::string read_solution() const;  // with its reasoning
  std::string generate_starter() const;
  std::string edit_solution(const std::vector<std::string>& edits) const;

  std::vector<KnownAnswer> read_known_answers() const;

  // `code` as in the student's file: under a heading, and including the student's other answers.
  std::string format_for_student(const std::string& code, const Language& target = {}) const;
};

const std::vector<Exercise>& get_course();  // in reading order

// One exercise by its name or its file, or a section's by its name or its number. An empty `query`
// selects all, and a misspelt one throws with a suggestion.
std::vector<Exercise> find_exercises(const std::string& query);

// The same for several queries, in reading order. A query may be a range, such as 9.8-6.2.
std::vector<Exercise> select_exercises(const std::vector<std::string>& queries);

}  // namespace nn::exercises
