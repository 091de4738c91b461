// Validates an exercise, by judging its known answers as a student's is judged.
#pragma once

#include "tools/exercises/course.hpp"

namespace nn::exercises {

struct ValidationResult {
  int mistake_count = 0;  // rejected, each with its own diagnosis
  int variant_count = 0;  // accepted, and named
  std::string errors{};
};

ValidationResult validate_exercise(const Exercise& exercise);

}  // namespace nn::exercises
