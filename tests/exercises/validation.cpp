#include "tools/exercises/validation.hpp"

#include <map>
#include <set>

#include "tests/catch.hpp"
#include "tools/exercises/parallel.hpp"

using namespace nn::exercises;

TEST_CASE("the manifest describes a whole course", "[exercises]") {
  CHECK(get_course().size() >= 50);

  std::map<std::string, int> exercise_counts;  // by section
  std::set<std::string> diagnoses;
  for (const Exercise& exercise : get_course()) {
    INFO(exercise.name);
    ++exercise_counts[exercise.section];
    CHECK(find_exercises(exercise.name).size() == 1);
    CHECK(exercise.minutes > 0);
    CHECK(exercise.hints.size() <= 3);
    if (!exercise.has_solution()) continue;
    CHECK(exercise.read_solution().contains("///"));
    CHECK_FALSE(exercise.generate_starter().contains("///"));
    for (const KnownAnswer& known : exercise.read_known_answers()) {
      if (!known.is_variant) CHECK(diagnoses.insert(known.message).second);
    }
  }
  CHECK(exercise_counts.size() >= 19);
  for (const auto& [section, count] : exercise_counts) CHECK(count >= 2);
}

TEST_CASE("no starter passes, every solution does, and every mistake gets its own diagnosis",
          "[exercises][validation]") {
  std::vector<Exercise> exercises = get_course();
  std::erase_if(exercises, [](const Exercise& exercise) { return !exercise.has_solution(); });
  run_in_parallel(exercises, validate_exercise,
                  [&](const Exercise& exercise, const ValidationResult& result) {
                    INFO(exercise.name << '\n' << result.errors);
                    CHECK(result.errors.empty());
                    CHECK(std::cmp_equal(result.mistake_count + result.variant_count,
                                         exercise.read_known_answers().size()));
                  });
}
