#include "tools/exercises/grade.hpp"

#include <unistd.h>

#include <algorithm>
#include <format>
#include <iostream>
#include <print>
#include <ranges>

#include "common/system/files.hpp"
#include "common/system/text.hpp"

namespace nn::exercises {

namespace fs = std::filesystem;

namespace {

using NotesByStudent = std::map<std::string, std::vector<std::string>>;

// A teacher may have added to an earlier sheet, so no file is ever replaced.
fs::path choose_sheet_path(const fs::path& requested_path) {
  fs::path path = requested_path.empty() ? "grades.csv" : requested_path;
  for (int number = 2; fs::exists(fs::symlink_status(path)); ++number) {
    if (!requested_path.empty())
      throw FileError(path, translate("it exists already, so give --out another name"));
    path = std::format("grades-{}.csv", number);
  }
  return path;
}

// A spreadsheet would turn 007 into 7, 3-1 into a date, and a long number into 2.02E+11.
std::string escape_student_name(const std::string& name) {
  const bool is_numeric = name.find_first_not_of("0123456789+-.,:/% eE") == std::string::npos &&
                          name.find_first_of("0123456789") != std::string::npos;
  const bool is_short_integer = name.find_first_not_of("0123456789") == std::string::npos &&
                                name.size() <= 11 && !name.starts_with('0');
  return (is_numeric && !is_short_integer ? "'" : "") + sanitize_line(name);
}

std::string format_path(const fs::path& path) {
  return path.lexically_proximate(fs::current_path());
}

Submissions read_submissions(const GradeOptions& options) {
  CourseNames names;
  for (const Exercise& exercise : get_course()) {
    names.exercises.insert(exercise.name);
    for (const fs::path& part : exercise.directory) names.directories.insert(part);
  }
  const auto submissions = find_submissions(options.paths, names, options.is_per_student);
  if (submissions) return *submissions;

  const auto& [directory, first_path, second_path, is_only_argument] = submissions.error();
  if (is_only_argument) {
    throw std::invalid_argument(translate(
        "{} may hold a class or one student's work. For a class, write /* after the folder's "
        "name; for one student, add --per-student",
        format_path(directory)));
  }
  throw std::invalid_argument(translate(
      "{0} may hold several students' work, since it has both {1} and {2}. Name each student's "
      "own folder, and add --per-student. If {0} is one student's, that is: {3}/* --per-student",
      format_path(directory), first_path.lexically_relative(directory).string(),
      second_path.lexically_relative(directory).string(), format_path(directory.parent_path())));
}

// What the teacher should look at. Before the marking, `marks_by_student` is empty.
NotesByStudent collect_notes(const Submissions& submissions,
                             const MarksByStudent& marks_by_student) {
  std::map<std::string, std::vector<std::string>> students_by_code;
  for (const auto& [student, marks] : marks_by_student) {
    for (const Mark& mark : std::views::values(marks))
      students_by_code[mark.code].push_back(student);
  }

  NotesByStudent notes;
  for (const auto& [student, marks] : marks_by_student) {
    if (marks.empty()) notes[student].push_back(translate("no answer was found"));
    for (const auto& [exercise, mark] : marks) {
      if (!mark.note.empty()) notes[student].push_back(exercise + ": " + mark.note);
      if (mark.code.empty()) continue;
      std::vector<std::string> others = students_by_code.at(mark.code);
      std::erase(others, student);
      if (others.empty()) continue;
      notes[student].push_back(
          exercise + ": " + translate("its code is identical to that of {}", join(others, ", ")));
    }
  }
  for (const auto& [student, submission] : submissions) {
    std::vector<std::string>& student_notes = notes[student];
    for (const fs::path& file : submission.unmatched_files) {
      student_notes.push_back(translate("could not match {}", format_path(file)));
    }
  }
  return notes;
}

std::string format_sheet(const std::vector<Exercise>& exercises,
                         const MarksByStudent& marks_by_student, const NotesByStudent& notes) {
  std::vector<std::string> header{"student", "passed"};
  for (const Exercise& exercise : exercises) header.push_back(exercise.name);
  header.insert(header.end(), {"notes", "mistakes"});
  std::string text = "\xEF\xBB\xBF";  // without a byte order mark, Excel does not read UTF-8
  text += format_csv_line(header);
  for (const auto& [student, marks] : marks_by_student) {
    std::vector<std::string> row{escape_student_name(student), ""}, mistakes;
    for (const Exercise& exercise : exercises) {
      const auto mark = marks.find(exercise.name);
      row.push_back(mark == marks.end() ? "missing" : get_name(mark->second.outcome));
      if (mark == marks.end() || mark->second.mistake.empty()) continue;
      mistakes.push_back(exercise.name + ": " + mark->second.mistake);
    }
    row[1] = std::to_string(std::count(row.begin() + 2, row.end(), "passed"));
    row.push_back(sanitize_line(join(notes.at(student), " | ")));
    row.push_back(sanitize_line(join(mistakes, " | ")));
    text += format_csv_line(row);
  }
  return text;
}

// Prints how many students passed each exercise, and the commonest mistakes.
void print_summary(const std::vector<Exercise>& exercises, const MarksByStudent& marks_by_student) {
  constexpr int max_mistake_count = 10;
  const std::size_t student_count = marks_by_student.size();
  std::multimap<int, std::string, std::greater<>> mistakes_by_count;
  for (const Exercise& exercise : exercises) {
    std::map<Outcome, int> outcome_counts;
    std::map<std::string, int> mistake_counts;
    for (const Marks& marks : std::views::values(marks_by_student)) {
      if (!marks.contains(exercise.name)) continue;
      const Mark& mark = marks.at(exercise.name);
      if (mark.outcome != Outcome::not_started) ++outcome_counts[mark.outcome];
      if (mark.diagnosed) ++mistake_counts[mark.mistake];
    }
    if (outcome_counts.empty()) continue;
    const std::string section = exercise.get_section_number();
    std::println(
        "  {:<6}{:<22}{}", section, exercise.name,
        translate("{} of {} students passed.", outcome_counts[Outcome::passed], student_count));
    for (const auto& [mistake, count] : mistake_counts) {
      std::string text = "  " + translate("{} of {} in {} (section {})", count, student_count,
                                          exercise.name, section);
      for (const std::string& line : wrap_prose(mistake, 74)) text += "\n      " + line;
      mistakes_by_count.emplace(count, text);
    }
  }
  if (mistakes_by_count.empty()) return;
  std::println("\n{}", translate("The commonest mistakes, as a student is told them:"));
  for (const auto& [count, text] : mistakes_by_count | std::views::take(max_mistake_count)) {
    std::println("{}", text);
  }
}

void print_notes(const NotesByStudent& notes) {
  std::string text;
  for (const auto& [student, student_notes] : notes) {
    const std::string prefix = student.empty() ? "  " : "  " + student + ": ";
    for (const std::string& note : student_notes) text += sanitize_line(prefix + note) + '\n';
  }
  if (!text.empty()) std::print("\n{}\n{}", translate("Please look at these:"), text);
}

}  // namespace

void grade_class(const GradeOptions& options, void (*prepare)()) {
  const std::vector<Exercise> exercises = select_exercises(options.sections);
  const Submissions submissions = read_submissions(options);
  if (std::ranges::all_of(std::views::values(submissions),
                          [](const Submission& one) { return one.answer_files.empty(); })) {
    print_notes(collect_notes(submissions, {}));
    throw std::invalid_argument(translate(
        "no file there is named after an exercise, as adam_update.cpp is; unpack any archives "
        "first"));
  }
  check_writable(choose_sheet_path(options.sheet_path));

  std::cout
      << translate(
             "The answers are code, and will now run with your rights. This is not a sandbox.")
      << std::endl;
  prepare();
  const std::size_t step_count = submissions.size() - submissions.count("");
  std::size_t step = 0;
  const MarksByStudent marks = mark_class(exercises, submissions, [&] {
    if (isatty(STDERR_FILENO) == 0) return;
    std::cerr << "\r\033[K"
              << (++step < step_count ? translate("Marking {}/{}", step, step_count) : "");
  });

  const NotesByStudent notes = collect_notes(submissions, marks);
  const fs::path sheet_path = choose_sheet_path(options.sheet_path);
  write_atomically(sheet_path, format_sheet(exercises, marks, notes));
  std::println();
  print_summary(exercises, marks);
  print_notes(notes);
  std::println("\n{}", translate("Wrote {}, with a row for each student.", sheet_path.string()));
}

}  // namespace nn::exercises
