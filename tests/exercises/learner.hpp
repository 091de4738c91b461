// The runner as a learner meets it, on answers in a directory of the test's own.
#pragma once

#include "common/system/files.hpp"
#include "common/system/process.hpp"
#include "tests/catch.hpp"
#include "tools/exercises/course.hpp"

using namespace nn::exercises;
using Catch::Matchers::ContainsSubstring;
namespace fs = std::filesystem;

class Learner {
 public:
  Learner() {
    fs::remove_all(root);
    const fs::path header = "tools/exercises/exercise.hpp";  // a real copy has one of its own
    nn::write_atomically(root / header, nn::read_text(source_root / header));
  }

  nn::ProcessResult run_command(const std::string& command, const std::string& query = "",
                                const std::string& input = "") const {
    return nn::run_process(
        {.arguments = {binary_root / "bin/exercises", command, query, "--answers", root},
         .directory = root,
         .input = input,
         .environment = locale});
  }
  nn::ProcessResult run_answer_tests(const std::string& filter) const {
    return nn::run_process({.arguments = {binary_root / "bin/answers", filter},
                            .directory = root,
                            .environment = locale});
  }

  fs::path get_path(const std::string& name) const {
    return root / find_exercises(name).at(0).get_answer_path();
  }
  void write_solution(const std::string& name) const {
    nn::write_atomically(get_path(name), run_command("solution", name).out);
  }
  // Starts again, and replaces the first `placeholder` by `code`.
  void write_answer(const std::string& name, const std::string& code,
                    const std::string& placeholder = "todo();") const {
    run_command("reset", name);
    replace_placeholder(name, code, placeholder);
  }
  void replace_placeholder(const std::string& name, const std::string& code,
                           const std::string& placeholder = "todo();") const {
    std::string text = nn::read_text(get_path(name));
    nn::write_atomically(get_path(name),
                         text.replace(text.find(placeholder), placeholder.size(), code));
  }

  std::vector<std::string> locale = {"LC_ALL=C"};
  const fs::path root = binary_root / "exercises/a learner's copy";
};
