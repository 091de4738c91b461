// Judges a class's answers. It works on copies, so only this workbook's checks are used, and
// neither the students' files nor the teacher's progress change.

#include <ranges>
#include <set>

#include "common/system/files.hpp"
#include "common/system/text.hpp"
#include "tools/exercises/answers.hpp"
#include "tools/exercises/grade.hpp"
#include "tools/exercises/parallel.hpp"
#include "tools/exercises/source_code.hpp"

namespace nn::exercises {

namespace fs = std::filesystem;

namespace {

std::string normalise(const std::string& code) { return remove_whitespace(remove_comments(code)); }

std::string read_source(const fs::path& file) {
  const std::string code(read_file(file, mebibyte).view());
  if (const std::string encoding = detect_wide_encoding(code); !encoding.empty()) {
    throw FileError(fs::proximate(file),
                    translate("The file is saved as {}. Save it as UTF-8.", encoding));
  }
  if (code.empty()) throw FileError(fs::proximate(file), translate("it is empty"));
  // The compiler takes a carriage return by itself for the end of a line.
  return replace_all(replace_all(code, "\r\n", "\n"), "\r", "\n");
}

// The one answer among `files`, or nothing if all are the normalised `starter`.
std::optional<fs::path> select_answer(const std::vector<fs::path>& files,
                                      const std::string& starter) {
  std::map<std::string, fs::path> files_by_code;
  for (const fs::path& file : files) files_by_code.emplace(normalise(read_source(file)), file);
  files_by_code.erase(starter);
  if (files_by_code.empty()) return {};
  if (files_by_code.size() == 1) return files_by_code.begin()->second;
  std::set<std::string> names;
  for (const auto& [code, file] : files_by_code) names.insert(fs::proximate(file));
  throw std::runtime_error(translate("these files differ, so keep only one: {}",
                                     join({names.begin(), names.end()}, ", ")));
}

// Copies the student's answer to `destination`. Returns its mark, with no verdict in it yet.
Mark copy_answer(const Exercise& exercise, const Submission& submission,
                 const fs::path& destination) try {
  const std::string starter = normalise(Answers(source_root).read_task(exercise));
  const auto file = select_answer(submission.answer_files.at(exercise.name),
                                  exercise.has_solution() ? starter : "");
  if (!file) return {};
  const std::string code = read_source(*file), normalised = normalise(code);
  for (const fs::path& other : submission.unmatched_files) {  // the student's own headers
    if (other.parent_path() == file->parent_path() &&
        code.contains('"' + other.filename().string() + '"')) {
      write_atomically(destination.parent_path() / other.filename(), read_source(other));
    }
  }
  write_atomically(destination, code);

  // Anyone might write a short solution, so that counts as copied only with its reasoning.
  const bool is_long = normalised.size() > starter.size() + 150;
  if (exercise.has_solution() && (is_long || code.contains("///")) &&
      normalised == normalise(exercise.format_for_student(exercise.read_solution()))) {
    return {.note = translate("it is the printed solution")};
  }
  return {.code = is_long ? normalised : ""};
} catch (const std::runtime_error& error) {
  return {.outcome = Outcome::unchecked, .note = error.what()};
}

void add_verdict(Mark& mark, const Answers& copies, const Exercise& exercise) try {
  const Verdict verdict = copies.check(exercise);
  mark.outcome = verdict.outcome;
  if (verdict.outcome != Outcome::failed) return;
  mark.mistake = replace_all(verdict.diagnosis, "\n", " ");
  mark.diagnosed = !mark.mistake.empty();
  for (const Verdict::Line& line : verdict.evidence) {
    if (mark.mistake.empty() && line.label == "Problem") mark.mistake = line.text;
  }
} catch (const std::exception& error) {
  mark = {.outcome = Outcome::unchecked, .note = error.what()};
}

Marks mark_student(const std::vector<Exercise>& selected, const Submission& submission) {
  const TemporaryDirectory directory(binary_root / "exercises/grading");
  const Answers copies(directory.path, Purpose::grading);
  Marks received, marks;
  // Every answer is copied, since a capstone includes some that may not be selected themselves.
  for (const Exercise& exercise : get_course()) {
    if (!submission.answer_files.contains(exercise.name)) continue;
    received[exercise.name] = copy_answer(exercise, submission, copies.get_path(exercise));
  }
  for (const Exercise& exercise : selected) {
    if (!received.contains(exercise.name)) continue;
    Mark& mark = marks[exercise.name] = received[exercise.name];
    if (exists(copies.get_path(exercise))) add_verdict(mark, copies, exercise);
  }
  return marks;
}

}  // namespace

MarksByStudent mark_class(const std::vector<Exercise>& selected, const Submissions& submissions,
                          const std::function<void()>& progress) {
  auto students = std::views::keys(submissions) | std::ranges::to<std::vector<std::string>>();
  std::erase(students, "");
  MarksByStudent marks_by_student;
  run_in_parallel(
      students,
      [&](const std::string& student) { return mark_student(selected, submissions.at(student)); },
      [&](const std::string& student, const Marks& marks) {
        marks_by_student[student] = marks;
        progress();
      });
  return marks_by_student;
}

}  // namespace nn::exercises
