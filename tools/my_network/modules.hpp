// Compiles each answer that has passed into a module of its own, and loads it. So no target of the
// default build depends on an answer, and two answers may define the same global name.
#pragma once

#include <filesystem>

#include "tools/my_network/parts.hpp"

namespace nn::my_network {

// Set by CMake.
extern const std::filesystem::path build_directory, cmake_path;
extern const std::vector<std::string> part_names;  // the exercises that can provide a part

struct LoadedAnswers {
  Parts parts{};
  std::vector<std::string> names;  // of the exercises in `parts`
  // By exercise, for an answer that has passed and still cannot be used.
  std::map<std::string, std::string> rejection_reasons;
};

// `workbook_directory` holds the answers; if it is empty, this workbook does.
LoadedAnswers load_answers(const std::filesystem::path& workbook_directory);

// A check uses small inputs only. So before load_answers loads a module, it runs this program with
// `trial_flag` and the module's path, and main calls run_trial: a few steps at the real sizes.
inline constexpr std::string_view trial_flag = "--trial-of-module";
int run_trial(const std::filesystem::path& module_path);

}  // namespace nn::my_network
