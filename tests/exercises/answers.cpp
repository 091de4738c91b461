// A Catch2 test case for each of the student's answers, which runs its program through the runner.

#include <iostream>

#define CATCH_CONFIG_RUNNER
#include "tools/exercises/answers.hpp"
#include "tools/exercises/assertion.hpp"

using namespace nn::exercises;

namespace {

int started_count = 0, skipped_count = 0;

void check_answer() {
  ++started_count;
  const std::string name = Catch::getResultCapture().getCurrentTestName();
  const Verdict verdict = Answers(".").check(find_exercises(name).at(0));
  // It is not one of Catch2's messages, which would be wrapped again.
  std::cout << name << ": " << get_name(verdict.outcome) << '\n' << verdict.format_details();
  if (verdict.first_failure) {
    assert_comparison(*verdict.first_failure);
  } else if (verdict.outcome == Outcome::passed || verdict.outcome == Outcome::failed) {
    CHECK(get_name(verdict.outcome) == "passed");
  } else {
    ++skipped_count;
  }
}

}  // namespace

int main(int argc, char** argv) {
  language = Language::load("", source_root);
  for (const Exercise& exercise : get_course()) {
    REGISTER_TEST_CASE(check_answer, exercise.name, '[' + exercise.section + ']');
  }
  if (Catch::Session().run(argc, argv) != 0) return 1;
  return started_count > 0 && skipped_count == started_count ? skipped_status
                                                             : 0;  // v2 cannot skip
}
