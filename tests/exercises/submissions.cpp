// Assigning a class's files to students and exercises.

#include "tools/exercises/submissions.hpp"

#include <algorithm>
#include <format>
#include <fstream>
#include <random>
#include <ranges>

#include "tests/catch.hpp"
#include "tests/scratch.hpp"

namespace {

namespace fs = std::filesystem;
using namespace nn::exercises;

const std::vector<std::string> exercise_names{"adam_update", "hinge_sum", "sawtooth"};
const CourseNames course_names{{std::from_range, exercise_names},
                               {"ch09_neural_net", "04_depth_vs_width"}};

void create_file(const fs::path& path) {
  fs::create_directories(path.parent_path());
  REQUIRE(std::ofstream(path).good());
}

// Creates the files, and returns "student: exercise ?unmatched;" for each row, or else
// "ambiguous: directory". With no arguments, their common directory, `class`, is the only one.
std::string describe_rows(const std::vector<std::string>& files,
                          const std::vector<std::string>& arguments = {""},
                          bool is_per_student = false) {
  const Scratch scratch;
  const fs::path root = scratch.path / "class";
  for (const std::string& file : files) create_file(root / file);
  std::vector<fs::path> paths;
  paths.reserve(arguments.size());
  for (const std::string& argument : arguments) paths.push_back(root / argument);

  const auto submissions = find_submissions(paths, course_names, is_per_student);
  if (!submissions) return "ambiguous: " + submissions.error().directory.filename().string();
  std::string text;
  for (const auto& [student, submission] : *submissions) {
    text += student + ":";
    for (const auto& [exercise, answer_files] : submission.answer_files) {
      for (std::size_t i = 0; i < answer_files.size(); ++i) text += " " + exercise;
    }
    for (const fs::path& file : submission.unmatched_files) text += " ?" + file.filename().string();
    text += ";";
  }
  return text;
}

// A random class in one of the layouts that teachers meet, with the true owner of every file.
class GeneratedClass {
 public:
  GeneratedClass(const fs::path& root, unsigned seed) : random_(seed) {
    // The first five layouts name the students beyond doubt.
    const std::vector<std::string> layouts{
        "{name}{late}_{id}_{serial}_{file}",
        "anon_x{id}_{serial}_{file}",
        "{name}_{id}_assignsubmission_file_/{week}{file}",
        "HW 2027_{id}_attempt_2027-03-02-10-15-{second}_{file}",
        "{year}_{id}_{name}/{file}",
        "cs_{year}_{id}_{name}/{week}{file}",
        "cs_{year}_{id}_{file}",
        "{group}_{year}_{id}_{file}",
        "{stem} - {name} {id}.{extension}",
        "hw_{stem} ({id}).{extension}",
        "{group}/{name}{id}/{file}",
        "{group}/{name}{id}_{file}",
        "{week}{name}{id}/{file}",
        "{stem}/{name}{id}_{file}",
        "{name}{id}/ch09_neural_net/04_depth_vs_width/exercises/{file}"};
    const std::size_t layout_index = seed % layouts.size();
    has_certain_names = layout_index < 5;
    const std::string wrapper = choose({"", "", "download/"});
    const int first_id = std::stoi(choose({"1", "1001", "20270001"}));
    student_count = 2 + random_() % 4;

    for (std::size_t student = 0; student < student_count; ++student) {
      std::string pattern = wrapper + layouts[layout_index];
      // Namesakes are common, but a whole class does not share one name.
      substitute(pattern, "{name}", student == 0 ? "choi" : choose({"kim", "Lee Jo", "김민수"}));
      substitute(pattern, "{id}", std::to_string(first_id + student));
      substitute(pattern, "{year}", choose({"2026", "2027"}));
      substitute(pattern, "{group}", choose({"morning", "evening"}));
      substitute(pattern, "{late}", choose({"", "", "_LATE"}));
      for (const std::string& stem : exercise_names) {
        // Everybody answers the first exercise where the test expects no doubt.
        const bool is_required = has_certain_names && stem == exercise_names.front();
        if (is_required || random_() % 2 == 0) add_file(root, pattern, stem, "cpp", student);
      }
      if (random_() % 3 == 0) add_file(root, pattern, "essay", "pdf", student);
      if (random_() % 3 == 0) add_file(root, pattern, "CMakeCache", "txt", student);
    }
  }

  std::map<fs::path, std::size_t> owner_by_file;
  std::size_t student_count;
  bool has_certain_names;

 private:
  std::string choose(const std::vector<std::string>& options) {
    return options[random_() % options.size()];
  }

  static void substitute(std::string& text, const std::string& field, const std::string& value) {
    for (std::size_t index = 0; (index = text.find(field)) != std::string::npos;) {
      text.replace(index, field.size(), value);
    }
  }

  void add_file(const fs::path& root, std::string pattern, const std::string& stem,
                const std::string& extension, std::size_t student) {
    substitute(pattern, "{file}", "{stem}.{extension}");
    substitute(pattern, "{stem}", stem);
    substitute(pattern, "{extension}", extension);
    substitute(pattern, "{serial}", std::to_string(owner_by_file.size() + 1));
    substitute(pattern, "{second}", choose({"07", "59"}));
    substitute(pattern, "{week}", choose({"", "week 1/", "week 2/"}));
    create_file(root / pattern);
    owner_by_file[root / pattern] = student;
  }

  std::mt19937 random_;
};

void check_rows(const GeneratedClass& generated, const Submissions& submissions) {
  std::map<fs::path, int> mention_counts;
  for (const auto& [student, submission] : submissions) {
    CAPTURE(student);
    std::set<std::size_t> owners;
    for (const fs::path& file : submission.answer_files | std::views::values | std::views::join) {
      owners.insert(generated.owner_by_file.at(file));
      ++mention_counts[file];
    }
    CHECK(owners.size() <= 1);
    if (generated.has_certain_names) CHECK(owners.size() == 1);
    for (const fs::path& listed : submission.unmatched_files) {
      for (const fs::path& file : std::views::keys(generated.owner_by_file)) {
        if (std::ranges::starts_with(file, listed)) ++mention_counts[file];
      }
    }
  }
  for (const fs::path& file : std::views::keys(generated.owner_by_file)) {
    CAPTURE(file);
    CHECK(mention_counts[file] == 1);
  }
  if (generated.has_certain_names) CHECK(submissions.size() == generated.student_count);
}

}  // namespace

TEST_CASE("no file is lost and no two students share a row, in generated classes", "[grade]") {
  for (unsigned seed = 0; seed < 600; ++seed) {
    const Scratch scratch;
    const GeneratedClass generated(scratch.path, seed);
    CAPTURE(seed);
    if (generated.owner_by_file.empty()) continue;
    const std::vector<fs::path> entries(fs::directory_iterator{scratch.path}, {});
    for (const auto& arguments : {std::vector{scratch.path}, entries}) {
      const auto submissions = find_submissions(arguments, course_names);
      if (generated.has_certain_names) REQUIRE(submissions.has_value());
      if (submissions) check_rows(generated, *submissions);
    }
  }
}

TEST_CASE("a course site's names give the student", "[grade]") {
  CHECK(describe_rows({"all/kim_12_7_adam_update-1.cpp", "all/kim_12_8_essay.pdf",
                       "all/kim_LATE_5_9_Adam-Update (1).CPP", "all/lee_31_text.html",
                       "all/sawtooth.cpp", "__MACOSX/all/._kim_12_7_adam_update-1.cpp"}) ==
        ": ?sawtooth.cpp;kim_12: adam_update ?kim_12_8_essay.pdf;kim_5: adam_update;"
        "lee_31: ?lee_31_text.html;");
  CHECK(describe_rows({"anon_aB3dE_7_sawtooth.cpp", "LATE_anon_aB3dE_8_hinge_sum.cpp",
                       "anon_Ab3De_9_sawtooth.cpp"}) ==
        "anon_Ab3De: sawtooth;anon_aB3dE: hinge_sum sawtooth;");
  CHECK(describe_rows({"kim_1_7_hw.zip", "kim_1_7_hw/sawtooth.cpp", "lee_2_8_sawtooth.cpp"}) ==
        "kim_1: sawtooth ?kim_1_7_hw.zip;lee_2: sawtooth;");
  CHECK(describe_rows({"Lee Jo_7_assignsubmission_file_/week 1/sawtooth.cpp.txt",
                       "Park_8_assignsubmission_file_/sawtooth_and_hinge_sum.cpp"}) ==
        "Lee Jo_7: sawtooth;Park_8: ?sawtooth_and_hinge_sum.cpp;");
  CHECK(describe_rows({"sawtooth 2027_1001_attempt_2027-03-02-10-15-07_hinge_sum.cpp",
                       "sawtooth 2027_1002_attempt_2027-03-02-11-00-00_hinge_sum.cpp"}) ==
        "sawtooth 2027_1001: hinge_sum;sawtooth 2027_1002: hinge_sum;");
  CHECK(describe_rows({"a/kim_1_7_sawtooth.cpp", "a/lee_2_8_sawtooth.cpp",
                       "b/kim_1_9_hinge_sum.cpp", "b/lee_2_10_hinge_sum.cpp"},
                      {"a", "b"}) == "kim_1: hinge_sum sawtooth;lee_2: hinge_sum sawtooth;");
}

TEST_CASE("any other name is kept whole", "[grade]") {
  CHECK(describe_rows({"2027_1001_kim/sawtooth.cpp", "2027_1002_lee/sawtooth.cpp"}) ==
        "2027_1001_kim: sawtooth;2027_1002_lee: sawtooth;");
  CHECK(describe_rows({"cs_2027_1001_sawtooth.cpp", "cs_2027_1002_sawtooth.cpp"}) ==
        "cs_2027_1001: sawtooth;cs_2027_1002: sawtooth;");
  CHECK(describe_rows({"sawtooth - kim.cpp", "kim_hinge_sum.cpp", "lee-sawtooth.cpp"}) ==
        "kim: hinge_sum sawtooth;lee: sawtooth;");
  CHECK(describe_rows({"\u1100\u1175\u11B7/sawtooth.cpp", "lee/sawtooth.cpp",
                       "lee/old/sawtooth.cpp", "park/.DS_Store"}) ==
        "lee: sawtooth sawtooth;park:;김: sawtooth;");
  const std::string namesakes =
      describe_rows({"a/kim/sawtooth.cpp", "b/kim/hinge_sum.cpp"}, {"a/kim", "b/kim"});
  CHECK_THAT(namesakes, Catch::Matchers::ContainsSubstring("a/kim: sawtooth;") &&
                            Catch::Matchers::ContainsSubstring("b/kim: hinge_sum;"));
}

TEST_CASE("only the course's own files are left out", "[grade]") {
  CHECK(describe_rows({"kim/sawtooth.cpp", "kim/.git/HEAD", "kim/.history/sawtooth.cpp",
                       "park/CMakeCache.txt", "park/sawtooth.cpp", "park/build/a/b.o",
                       "tests/exercises/sawtooth.cpp", ".lee/sawtooth.cpp"}) ==
        ": ?.lee;kim: sawtooth ?.history;park: sawtooth ?CMakeCache.txt ?build;tests: sawtooth;");
  const std::string section = "kim/ch09_neural_net/04_depth_vs_width/";
  CHECK(describe_rows(
            {"kim/tests/exercises/solutions/hinge_sum.cpp", "kim/README.md", "kim/CMakeCache.txt",
             "kim/debug/CMakeCache.txt", "kim/debug/hinge_sum.cpp", section + "depth_vs_width.cpp",
             section + "exercises/sawtooth.cpp", section + "exercises/sawtooth.cpp.1.saved",
             section + "exercises/sawtooth_old.cpp", "kim/ch06_b/02_c/exercises/adam_update.cpp"},
            {"kim", "kim/", section}) == "kim: adam_update sawtooth ?sawtooth_old.cpp;");
}

TEST_CASE("in doubt the search stops, and the advice settles it", "[grade]") {
  const std::vector<std::string> disjoint{"kim/sawtooth.cpp", "lee/hinge_sum.cpp"};
  CHECK(describe_rows(disjoint) == "ambiguous: class");
  CHECK(describe_rows(disjoint, {"kim", "lee"}) == "kim: sawtooth;lee: hinge_sum;");
  CHECK(describe_rows(disjoint, {""}, true) == "class: hinge_sum sawtooth;");
  CHECK(describe_rows({"kim_sawtooth.cpp", "lee_hinge_sum.cpp"}) == "ambiguous: class");
  CHECK(describe_rows({"kim/sawtooth.cpp", "lee/all.zip"}) == "ambiguous: class");
  CHECK(describe_rows({"sawtooth.cpp", "lee/hinge_sum.cpp"}) == "ambiguous: class");
  CHECK(describe_rows({"sawtooth.cpp", "figures/path.svg"}) == "class: sawtooth ?figures;");

  const std::vector<std::string> nested{"a/x/sawtooth.cpp", "a/y/hinge_sum.cpp",
                                        "b/z/sawtooth.cpp"};
  CHECK(describe_rows(nested) == "ambiguous: a");
  CHECK(describe_rows(nested, {"a", "b"}) == "ambiguous: a");
  CHECK(describe_rows(nested, {"a", "b"}, true) == "a: hinge_sum sawtooth;b: sawtooth;");
  CHECK(describe_rows(nested, {"a/x", "a/y", "b/z"}, true) ==
        "x: sawtooth;y: hinge_sum;z: sawtooth;");
}
