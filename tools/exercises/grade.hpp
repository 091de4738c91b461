// `./workbook grade`: marks a class's answers, and writes the sheet.
#pragma once

#include <functional>

#include "tools/exercises/course.hpp"
#include "tools/exercises/submissions.hpp"
#include "tools/exercises/verdict.hpp"

namespace nn::exercises {

struct GradeOptions {
  std::vector<std::filesystem::path> paths;
  std::vector<std::string> sections;  // as select_exercises() takes them
  std::filesystem::path sheet_path;   // if empty, the first unused name like grades.csv
  bool is_per_student = false;        // no directory holds a class, whatever is in it
};

struct Mark {
  Outcome outcome = Outcome::not_started;
  std::string mistake{};  // of a failed answer: its diagnosis, or else what stopped it
  bool diagnosed = false;
  std::string note{};  // what the teacher should look at
  // Without comments and whitespace. Empty for the printed solution, and for an answer so short
  // that two students might write it independently.
  std::string code{};
};

using Marks = std::map<std::string, Mark>;  // by selected exercise; one with no file has no mark
using MarksByStudent = std::map<std::string, Marks>;

// Writes the sheet, and prints what to teach again. `prepare` is called once the options have been
// validated, before any answer runs.
void grade_class(const GradeOptions& options, void (*prepare)());

// Judges every student's answers. `progress` is called after each student.
MarksByStudent mark_class(const std::vector<Exercise>& selected, const Submissions& submissions,
                          const std::function<void()>& progress);

}  // namespace nn::exercises
