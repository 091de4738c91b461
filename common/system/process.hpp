// Runs a subprocess without a shell.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace nn {

struct Command {
  std::vector<std::string>
      arguments{};                    // the program, which is looked up in PATH, then its arguments
  std::filesystem::path directory{};  // the working directory; inherited if empty
  std::string input{};                // its standard input
  std::optional<std::chrono::milliseconds> timeout{};  // after which it is killed
  std::vector<std::string> environment{};  // NAME=value, overriding the inherited variables
  std::stop_token stop_token{};            // on request, it is terminated with its descendants
};

struct ProcessResult {
  int status = 0;  // the exit status, or 128 + the signal that terminated it
  int signal = 0;  // 0 after a normal exit
  bool timed_out = false;
  std::string out{};
  std::string err{};
};

// Waits for the process to exit. Throws std::system_error if it cannot be started, or if its exit
// status is unavailable.
ProcessResult run_process(const Command& command);

}  // namespace nn
