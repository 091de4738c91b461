#include "tools/exercises/submissions.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <ranges>
#include <regex>

#include "common/system/text.hpp"
#include "tools/exercises/course_sites.hpp"

namespace nn::exercises {

namespace fs = std::filesystem;

namespace {

// macOS stores 김 as three code points. A name that is not UTF-8 stays as it is.
std::string normalize_unicode(const std::string& name) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> composed(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
  return composed ? reinterpret_cast<const char*>(composed.get()) : name;
}

std::string trim_separators(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" _-.");
  if (first == std::string::npos) return "";
  return text.substr(first, text.find_last_not_of(" _-.") + 1 - first);
}

// The name without .cpp, .cc or .cxx and an optional .txt, if it has such an extension.
std::optional<std::string> get_source_stem(fs::path name) {
  if (to_lower_case(name.extension().string()) == ".txt") name = name.stem();
  const std::string extension = to_lower_case(name.extension().string());
  if (extension != ".cpp" && extension != ".cc" && extension != ".cxx") return {};
  return name.stem();
}

bool is_real_directory(const fs::path& path) { return fs::is_directory(fs::symlink_status(path)); }
bool is_hidden(const fs::path& path) { return path.filename().string().starts_with('.'); }

// What an operating system or `./workbook reset` has left.
bool is_metadata(const fs::path& path) {
  const std::string name = path.filename();
  if (is_real_directory(path)) return name == "__MACOSX";
  return name.starts_with("._") || name.ends_with(".saved") || name == "Thumbs.db" ||
         name == "desktop.ini";
}

bool is_workbook(const fs::path& directory) {
  return fs::exists(directory / "tests/exercises/checks") ||
         fs::exists(directory / "tests/exercises/solutions");
}

// Whether an entry at the top of a workbook holds the course's solutions or build products.
bool is_course_material(const fs::path& entry) {
  const std::string name = entry.filename();
  return name == "tests" || name == "tools" || name == "out" || name == "build" ||
         fs::exists(entry / "CMakeCache.txt");
}

std::vector<fs::path> list_entries(const fs::path& directory) {
  std::vector<fs::path> entries(fs::directory_iterator{directory}, {});
  std::erase_if(entries, is_metadata);
  std::ranges::sort(entries);
  return entries;
}

// Unpacking an archive often leaves one directory inside another.
fs::path skip_wrapper_directories(const fs::path& directory) {
  std::vector<fs::path> entries = list_entries(directory);
  std::erase_if(entries, [](const fs::path& entry) { return entry.filename() == ".DS_Store"; });
  const bool is_wrapper = entries.size() == 1 && is_real_directory(entries[0]) &&
                          !is_hidden(entries[0]) && parse_site_names(entries).empty();
  return is_wrapper ? skip_wrapper_directories(entries[0]) : directory;
}

void merge_submission(const Submission& source, Submission& destination) {
  for (const auto& [exercise, files] : source.answer_files) {
    destination.answer_files[exercise].append_range(files);
  }
  destination.unmatched_files.append_range(source.unmatched_files);
}

class SubmissionFinder {
 public:
  explicit SubmissionFinder(const CourseNames& course) : course_(course) {}

  // Whether each entry of `directory` is a student's. Two answers to one exercise show that.
  // Without them, its parts may as well be one student's weeks as several students.
  std::expected<bool, AmbiguousDirectory> is_class_directory(const fs::path& directory) const {
    if (is_workbook(directory)) return false;
    std::map<std::string, fs::path> example_by_owner;
    for (const auto& [exercise, files] : collect_files(directory).answer_files) {
      std::set<std::string> owners;
      for (const fs::path& file : files) {
        const Label label = get_label(file, directory);
        if (!label.empty()) owners.insert(label.front());
        example_by_owner.emplace(label.empty() ? "" : label.front(), file);
      }
      if (owners.size() > 1) return true;
    }
    // Unless unlabelled answers lie beside it, a directory with no answer may be a student's too.
    if (!example_by_owner.empty() && !example_by_owner.contains("")) {
      for (const fs::path& entry : list_entries(directory)) {
        if (is_real_directory(entry) && !is_hidden(entry) && !is_course_name(entry.filename()))
          example_by_owner.emplace(entry.filename(), entry);
      }
    }
    if (example_by_owner.size() < 2) return false;
    return std::unexpected(AmbiguousDirectory{directory, example_by_owner.begin()->second,
                                              example_by_owner.rbegin()->second, true});
  }

  // Two answers in `directory` whose labels diverge: neither label starts with the other.
  std::optional<AmbiguousDirectory> find_divergent_labels(const fs::path& directory,
                                                          const Submission& submission) const {
    std::map<Label, fs::path> file_by_label;
    for (const fs::path& file : submission.answer_files | std::views::values | std::views::join) {
      file_by_label.emplace(get_label(file, directory), file);
    }
    const auto first = std::ranges::adjacent_find(file_by_label, [](const auto& a, const auto& b) {
      return !std::ranges::starts_with(b.first, a.first);
    });
    if (first == file_by_label.end()) return {};
    return AmbiguousDirectory{directory, first->second, std::next(first)->second, false};
  }

  // The contents of a directory, or a single file that its student has called `name`.
  Submission collect_entry(const fs::path& entry, const std::string& name) const {
    if (is_real_directory(entry)) return collect_files(entry);
    const auto answer = parse_file_name(name);
    if (!answer || fs::is_symlink(entry)) return {{}, {entry}};
    return {{{answer->exercise, {entry}}}, {}};
  }

  // The rest of a file's name beside its exercise's; empty if it is no answer.
  std::string get_file_label(const fs::path& file) const {
    return parse_file_name(file.filename()).value_or(AnswerName{}).label;
  }

 private:
  using Label = std::vector<std::string>;

  struct AnswerName {
    std::string exercise, label;
  };

  // Returns nothing unless the name is a source file's, and holds exactly one exercise's name.
  std::optional<AnswerName> parse_file_name(const std::string& name) const {
    const auto stem = get_source_stem(name);
    if (!stem) return {};
    if (course_.exercises.contains(*stem)) return AnswerName{*stem, ""};
    std::string words = "_" + to_lower_case(*stem) + "_";
    std::ranges::replace_if(words, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    std::optional<AnswerName> answer;
    for (const std::string& exercise : course_.exercises) {
      const std::size_t index = words.find("_" + exercise + "_");
      if (index == std::string::npos) continue;
      if (answer) return {};
      const std::string prefix = trim_separators(stem->substr(0, index));
      const std::string suffix = trim_separators(stem->substr(index + exercise.size()));
      answer = {exercise, normalize_unicode(trim_separators(join({prefix, suffix}, "_")))};
    }
    return answer;
  }

  bool is_course_name(const std::string& name) const {
    return name == "exercises" || course_.directories.contains(name) ||
           course_.exercises.contains(name);
  }

  Label get_label(const fs::path& file, const fs::path& directory) const {
    // A student's copy may have other section numbers than the teacher's, or copied sections.
    static const std::regex section_pattern(R"((^|/)ch\d\d_[^/]*/\d\d_[^/]*/exercises$)");
    const std::string parent = file.lexically_relative(directory).parent_path();
    Label label;
    for (const fs::path& part : fs::path(std::regex_replace(parent, section_pattern, ""))) {
      if (!is_course_name(part)) label.push_back(part);
    }
    if (const std::string rest = get_file_label(file); !rest.empty()) label.push_back(rest);
    return label;
  }

  // Within a copy of the course, the lessons' own files are left out, and so are the solutions.
  Submission collect_files(const fs::path& directory, bool is_in_course = false) const {
    const bool is_top = is_workbook(directory);
    is_in_course = is_in_course || is_top || course_.directories.contains(directory.filename());
    const bool is_exercise_directory = is_in_course && directory.filename() == "exercises";

    Submission submission;
    for (const fs::path& entry : list_entries(directory)) {
      const bool is_directory = is_real_directory(entry);
      if (is_top && is_directory && is_course_material(entry)) continue;
      const Submission found = is_directory ? collect_files(entry, is_in_course)
                                            : collect_entry(entry, entry.filename());
      if (found.answer_files.empty()) {
        if (is_hidden(entry)) continue;
        if (!is_in_course || is_exercise_directory || (is_top && get_source_stem(entry))) {
          submission.unmatched_files.push_back(entry);
        } else if (is_directory) {
          merge_submission(found, submission);
        }
        continue;
      }
      // The student's own checker reads only the file with the exact name.
      const fs::path exact_path = directory / (found.answer_files.begin()->first + ".cpp");
      const bool is_spare_copy =
          is_exercise_directory && !is_directory && entry != exact_path && fs::exists(exact_path);
      merge_submission(is_hidden(entry) || is_spare_copy ? Submission{{}, {entry}} : found,
                       submission);
    }
    return submission;
  }

  const CourseNames& course_;
};

// The canonical paths, without any that is inside another.
std::vector<fs::path> remove_duplicate_paths(const std::vector<fs::path>& paths) {
  std::set<fs::path> sorted_paths;
  for (const fs::path& path : paths) sorted_paths.insert(fs::canonical(path));
  std::vector<fs::path> distinct_paths;
  for (const fs::path& path : sorted_paths) {
    if (is_metadata(path)) continue;
    if (distinct_paths.empty() || !std::ranges::starts_with(path, distinct_paths.back()))
      distinct_paths.push_back(path);
  }
  return distinct_paths;
}

// A student's key is the name that a site gives, or else the absolute path of the directory or
// label. Rows are named after its last part or, if that is not unique, after the whole path.
Submissions name_students(const std::map<fs::path, Submission>& submission_by_key) {
  std::map<std::string, int> name_counts;
  for (const fs::path& key : std::views::keys(submission_by_key)) {
    ++name_counts[normalize_unicode(key.filename())];
  }
  Submissions submissions;
  for (const auto& [key, submission] : submission_by_key) {
    const std::string name = normalize_unicode(key.filename());
    const bool is_unique = name_counts[name] == 1 || key.is_relative();
    merge_submission(submission, submissions[is_unique ? name : fs::proximate(key).string()]);
  }
  return submissions;
}

}  // namespace

std::expected<Submissions, AmbiguousDirectory> find_submissions(const std::vector<fs::path>& paths,
                                                                const CourseNames& course,
                                                                bool is_per_student) {
  const SubmissionFinder finder(course);
  const std::vector<fs::path> arguments = remove_duplicate_paths(paths);
  std::map<fs::path, Submission> submission_by_key;

  std::vector<fs::path> entries;  // each is one student's
  for (const fs::path& argument : arguments) {
    const fs::path directory = fs::is_directory(argument) ? skip_wrapper_directories(argument) : "";
    std::expected<bool, AmbiguousDirectory> is_class = false;
    if (!is_per_student && !directory.empty()) {
      is_class = !parse_site_names(list_entries(directory)).empty();
      if (!*is_class && arguments.size() == 1) is_class = finder.is_class_directory(directory);
    }
    if (!is_class) return std::unexpected(is_class.error());
    if (!*is_class) {
      entries.push_back(argument);
      continue;
    }
    for (const fs::path& entry : list_entries(directory)) {
      if (!is_hidden(entry)) {
        entries.push_back(entry);
      } else if (!finder.collect_entry(entry, entry.filename()).answer_files.empty()) {
        submission_by_key[""].unmatched_files.push_back(entry);
      }
    }
  }

  const std::map<fs::path, Upload> uploads = parse_site_names(entries);
  for (const fs::path& entry : entries) {
    if (const auto upload = uploads.find(entry); upload != uploads.end()) {
      const auto& [student, file_name] = upload->second;
      merge_submission(finder.collect_entry(entry, file_name), submission_by_key[student]);
    } else if (is_real_directory(entry)) {
      const Submission submission = finder.collect_entry(entry, "");
      if (const auto ambiguity = finder.find_divergent_labels(entry, submission);
          ambiguity && !is_per_student) {
        return std::unexpected(*ambiguity);
      }
      merge_submission(submission, submission_by_key[entry]);
    } else if (const std::string label = finder.get_file_label(entry); !label.empty()) {
      merge_submission(finder.collect_entry(entry, entry.filename()),
                       submission_by_key[entry.parent_path() / label]);
    } else {
      submission_by_key[""].unmatched_files.push_back(entry);
    }
  }
  return name_students(submission_by_key);
}

}  // namespace nn::exercises
