// Runs the sections' programs, once for each set of flags that the pages quote.
#pragma once

#include <cstdio>
#include <future>
#include <map>
#include <print>

#include "tools/book/support.hpp"

namespace book {

struct Run {
  fs::path output_directory;
  std::string standard_output;
};

struct RunOptions {
  fs::path build_directory;
  bool compile = false;  // whether to build a program before running it
  int thread_count = 0;  // 0 selects the program's default
};

class RunCache {
 public:
  explicit RunCache(RunOptions options) : options_(std::move(options)) {}

  // `flags` are separated by spaces and have no leading dashes. A failure is cached too.
  const Run& get_run(const std::string& program, const std::string& flags = "") {
    const fs::path& build = options_.build_directory;
    std::vector<std::string> command{build / "bin" / program};
    std::istringstream stream(flags);
    for (std::string flag; stream >> flag;) command.push_back("--" + flag);
    const auto run_program = [&] {
      std::println("Running {} {}", program, flags);
      std::fflush(stdout);
      const fs::path directory = build / "book-runs" / std::format("{}-{}", program, runs_.size());
      fs::remove_all(directory);
      if (command.size() > 1) command.emplace_back("--no-plot");  // figures are of the default run
      if (options_.thread_count > 0) {
        command.push_back(std::format("--threads={}", options_.thread_count));
      }
      command.insert(command.end(), {"--out", directory});
      if (options_.compile) capture_output({"cmake", "--build", build, "--target", program});
      return Run{directory, capture_output(command)};
    };
    return runs_.try_emplace(command, std::async(std::launch::deferred, run_program))
        .first->second.get();
  }

 private:
  RunOptions options_;
  std::map<std::vector<std::string>, std::shared_future<Run>> runs_;  // by command line
};

}  // namespace book
