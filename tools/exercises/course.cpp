#include "tools/exercises/course.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "common/system/files.hpp"
#include "common/system/text.hpp"
#include "tools/exercises/source_code.hpp"

namespace nn::exercises {

namespace fs = std::filesystem;

namespace {

enum class Keep { everything, answers, nothing };

// The solution without its markers. Its /// reasoning stays only with Keep::everything.
std::string filter_solution(const Exercise& exercise, Keep keep) {
  if (!exercise.has_solution()) {
    throw std::runtime_error(translate(
        "the solution of {} is withheld; `git restore` brings back its starter", exercise.name));
  }
  std::string result;
  bool is_in_answer = false;
  for (std::string line : split(read_text(exercise.get_solution_path()))) {
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    const std::string_view code = std::string_view(line).substr(indent);
    if (code == "// [answer]" || code == "// [/answer]") {
      is_in_answer = code == "// [answer]";
      if (is_in_answer && keep == Keep::nothing)
        result += line.substr(0, indent) + "todo();  // " + "your code goes here\n";
      continue;
    }
    if (keep != Keep::everything && code.starts_with("///")) continue;
    if (keep == Keep::nothing) {
      if (is_in_answer) continue;
      if (line.starts_with("const double ") || line.starts_with("const char ")) {
        line = line.substr(0, line.find('=')) + "= unknown;";
      }
    }
    if (!line.empty() || !result.ends_with("\n\n")) result += line + '\n';
  }
  return result;
}

// Replaces the one occurrence of `target` outside comments, ignoring whitespace.
void replace_once(std::string& code, const std::string& target, const std::string& replacement) {
  std::string packed_code;
  std::vector<std::size_t> offsets;
  for (std::size_t i = code.find("#include"); i < code.size(); ++i) {
    if (code.compare(i, 2, "//") == 0) i = std::min(code.find('\n', i), code.size() - 1);
    if (code[i] == ' ' || code[i] == '\n') continue;
    packed_code += code[i];
    offsets.push_back(i);
  }
  const std::string packed_target = remove_whitespace(target);
  const std::size_t index = packed_code.find(packed_target);
  if (index == std::string::npos || index != packed_code.rfind(packed_target)) {
    throw std::invalid_argument(
        format_text("`{}` must occur exactly once in the solution's code", target));
  }
  const std::size_t end = offsets[index + packed_target.size() - 1] + 1;
  code.replace(offsets[index], end - offsets[index], replacement);
}

// Each section's directory, by its name. A moved section can leave exercises behind, and a copied
// one has two directories, so it is the first that has the section's program, as in the build.
std::map<std::string, fs::path> find_sections() {
  std::set<std::pair<bool, fs::path>> candidates;
  for (const fs::path& chapter : fs::directory_iterator(source_root)) {
    if (fnmatch("ch[0-9]*_*", chapter.filename().c_str(), 0) != 0 || !is_directory(chapter))
      continue;
    for (const fs::path& section : fs::directory_iterator(chapter)) {
      const std::string name = section.filename();
      if (fnmatch("[0-9]*_*", name.c_str(), 0) != 0) continue;
      candidates.emplace(!exists(section / (name.substr(name.find('_') + 1) + ".cpp")),
                         chapter.filename() / name);
    }
  }
  std::map<std::string, fs::path> sections;
  for (const fs::path& directory : candidates | std::views::values) {
    const std::string name = directory.filename();
    sections.emplace(name.substr(name.find('_') + 1), directory);
  }
  return sections;
}

std::size_t compute_edit_distance(const std::string& a, const std::string& b) {
  auto row = std::views::iota(0UZ, b.size() + 1) | std::ranges::to<std::vector>();
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t substitution = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, substitution}));
    }
  }
  return row.back();
}

}  // namespace

std::string Exercise::get_section_number() const {
  return format_text("{}.{}", std::stoi(directory.parent_path().string().substr(2)),
                     std::stoi(directory.filename().string()));
}

std::string Exercise::format_heading(const Language& target) const {
  return target.format("{} (section {}, about {} minutes)", target.translate(title, name),
                       get_section_number(), minutes);
}

fs::path Exercise::get_answer_path() const { return directory / "exercises" / (name + ".cpp"); }

fs::path Exercise::get_solution_path() const {
  return source_root / "tests/exercises/solutions" / (name + ".cpp");
}

fs::path Exercise::get_check_path() const {
  return source_root / "tests/exercises/checks" / (name + ".hpp");
}

std::vector<Exercise> Exercise::find_dependencies() const {
  const fs::path file =
      exists(get_solution_path()) ? get_solution_path() : source_root / get_answer_path();
  const std::vector<std::string> includes = find_includes(exists(file) ? read_text(file) : "");
  std::vector<Exercise> dependencies;
  std::ranges::copy_if(get_course(), std::back_inserter(dependencies), [&](const Exercise& other) {
    return other.name != name && std::ranges::any_of(includes, [&](const std::string& path) {
             return ('/' + path).ends_with('/' + other.name + ".cpp");
           });
  });
  return dependencies;
}

bool Exercise::has_solution() const { return exists(get_solution_path()); }

std::string Exercise::read_solution() const { return filter_solution(*this, Keep::everything); }

std::string Exercise::generate_starter() const {
  for (const KnownAnswer& known : read_known_answers()) {
    if (known.is_planted) return edit_solution(known.edits);
  }
  return filter_solution(*this, Keep::nothing);
}

std::string Exercise::edit_solution(const std::vector<std::string>& edits) const {
  std::string code = filter_solution(*this, Keep::answers);
  for (std::size_t i = 0; i < edits.size(); i += 2) replace_once(code, edits[i], edits[i + 1]);
  return code;
}

std::vector<KnownAnswer> Exercise::read_known_answers() const {
  auto answers =
      exercises::read_known_answers(source_root / "tests/exercises/mistakes" / (name + ".toml"));
  for (KnownAnswer& known : answers) known.message = language.translate(known.message, name);
  return answers;
}

std::string Exercise::format_for_student(const std::string& code, const Language& target) const {
  std::string text = target.translate_comments(code, name);
  for (const Exercise& dependency : find_dependencies()) {
    text = replace_all(text, '"' + dependency.name + ".cpp\"",
                       '"' + dependency.get_answer_path().string() + '"');
  }
  return format_text(
      "// {1}\n"
      "//\n"
      "//   ./workbook check {0}\n"
      "//   ./workbook hint {0}\n"
      "//\n{2}",
      name, format_heading(target), text);
}

const std::vector<Exercise>& get_course() {
  static const std::vector<Exercise> course = [] {
    const auto sections = find_sections();
    std::vector<Exercise> exercises;
    for (const ManifestEntry& entry : read_manifest(source_root)) {
      if (!sections.contains(entry.section)) {
        throw FileError(source_root / "tests/exercises/manifest.toml",
                        "there is no directory for the section " + entry.section);
      }
      exercises.push_back({entry, sections.at(entry.section)});
    }
    std::ranges::stable_sort(exercises, {}, [](const Exercise& exercise) {
      return std::pair(!exercise.directory.string().starts_with("ch09"), exercise.directory);
    });
    return exercises;
  }();
  return course;
}

std::vector<Exercise> find_exercises(const std::string& query) {
  const std::string name = query.ends_with(".cpp") ? fs::path(query).stem().string() : query;
  std::vector<Exercise> matches;
  std::vector<std::string> known_names;
  for (const Exercise& exercise : get_course()) {
    known_names.insert(known_names.end(), {exercise.name, exercise.section});
    if (name.empty() || name == exercise.name || name == exercise.section ||
        name == exercise.get_section_number()) {
      matches.push_back(exercise);
    }
  }
  if (!matches.empty()) return matches;

  const auto get_distance = [&](const std::string& known_name) {
    return known_name.contains(name) ? 1 : compute_edit_distance(name, known_name);
  };
  const std::string nearest = std::ranges::min(known_names, {}, get_distance);
  throw std::invalid_argument(translate("there is no exercise or section called '{}'. {}", query,
                                        get_distance(nearest) <= name.size() / 2
                                            ? translate("Did you mean {}?", nearest)
                                            : translate("`./workbook list` names them all.")));
}

std::vector<Exercise> select_exercises(const std::vector<std::string>& queries) {
  const std::vector<Exercise>& course = get_course();
  const auto get_index = [&](const Exercise& exercise) {
    return std::ranges::find(course, exercise.name, &Exercise::name) - course.begin();
  };
  std::vector<bool> is_selected(course.size(), queries.empty());
  for (const std::string& query : queries) {
    const std::size_t dash = query.find('-');
    if (query.empty() || query.starts_with('-') || query.ends_with('-')) {
      throw std::invalid_argument(translate("a range needs both of its ends, as in 9.1-9.6"));
    }
    const auto first = get_index(find_exercises(query.substr(0, dash)).front());
    const auto last = get_index(find_exercises(query.substr(dash + 1)).back());
    if (first > last) {
      throw std::invalid_argument(
          translate("the range {} runs backwards; chapter 9 comes before chapter 6", query));
    }
    std::fill(is_selected.begin() + first, is_selected.begin() + last + 1, true);
  }
  std::vector<Exercise> selected = course;
  std::erase_if(selected,
                [&](const Exercise& exercise) { return !is_selected[get_index(exercise)]; });
  return selected;
}

}  // namespace nn::exercises
