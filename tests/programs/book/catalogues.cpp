// The exercises' Korean must match their English.

#include <format>

#include "tests/programs/book/toy_book.hpp"

using namespace toy;

namespace {

const std::string exercise_directory = "tests/exercises/",
                  catalogue = exercise_directory + "ko/toy.toml";

// `sum` has Korean, and `other` has none.
struct TranslatedExercise : ToyBook {
  TranslatedExercise() {
    write_file(
        exercise_directory + "solutions/sum.cpp",
        "// Add the\n// numbers.\nint sum() {  // of all\n  /// Order is free.\n}  // namespace "
        "x\n");
    write_file(exercise_directory + "mistakes/sum.toml",
               "[[mistake]]\nedit = ['a', 'b']\nsays = 'You subtract.'");
    write_file(exercise_directory + "checks/sum.hpp",
               R"(expect("the sum " "of " + n + " numbers", "x, y");)");
    std::string entries;
    for (const auto& [english, korean] : std::vector<std::pair<std::string, std::string>>{
             {"You subtract.", "빼고 있다."},
             {"Add up", "더하기"},
             {"a", "가"},
             {"Add the numbers.", "수를 더한다."},
             {"of all", "전부"},
             {"Order is free.", "순서는 상관없다."},
             {"the sum of {} numbers", "수 {}개의 합"}}) {
      entries += std::format("[[text]]\nexercise = 'sum'\nen = '{}'\nko = '{}'\n", english, korean);
    }
    write_file(catalogue, entries);
    REQUIRE(run_book({"--check"}).empty());
  }
};

}  // namespace

TEST_CASE_METHOD(TranslatedExercise, "Changing one diagnosis fails the check until translated") {
  replace_in_file(exercise_directory + "mistakes/sum.toml", "You subtract.", "You multiply.");
  CHECK_THAT(run_book({"--check", "toy"}),
             ContainsSubstring(catalogue + ":1: stale translation: sum no longer says") &&
                 ContainsSubstring("mistakes/sum.toml: " + catalogue +
                                   " has no Korean for \"You multiply.\""));
  replace_in_file(catalogue, "You subtract.'\nko = '빼고", "You multiply.'\nko = '곱하고");
  CHECK(run_book({"--check"}).empty());
}

TEST_CASE_METHOD(TranslatedExercise, "Every kind of text in an exercise needs its Korean") {
  const auto [file, from, to, message] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"manifest.toml", "Add up", "Add", "no Korean for \"Add\""},
          {"manifest.toml", "['a']", "['a', 'b']", "no Korean for \"b\""},
          {"solutions/sum.cpp", "numbers.", "numbers. Round.", "toy.toml:13: stale"},
          {"solutions/sum.cpp", "free", "fixed", "no Korean for \"Order is fixed.\""},
          {"checks/sum.hpp", " numbers", " numbers, rounded", "toy.toml:25: stale"},
          {"checks/sum.hpp", "x, y", "random inputs", "no Korean for \"random inputs\""},
          {"ko/toy.toml", "전부", "", "no Korean for \"of all\""},
          {"ko/toy.toml", "{}개", "몇 개", "toy.toml:25: `ko` must have each {}"},
      }));
  replace_in_file(exercise_directory + file, from, to);
  CHECK_THAT(run_book({"--check"}), ContainsSubstring(message));
}

TEST_CASE_METHOD(TranslatedExercise, "A Korean page lists its exercises by their Korean titles") {
  refresh_page("# 9.1 Toy\n\n" + format_block("exercises"));
  write_file(section + "README.ko.md", "# 9.1 장난감\n\n" + format_block("exercises"));
  CHECK(run_book({"--translated", "toy"}).empty());
  CHECK_THAT(read_file(section + "README.ko.md"),
             ContainsSubstring("[더하기](exercises/sum.cpp)") &&
                 ContainsSubstring("`./workbook check sum --lang ko`"));
  CHECK_THAT(read_file(page), ContainsSubstring("[Add up]"));
}
