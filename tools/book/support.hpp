// Subprocess and regular expression helpers of the book tool.
#pragma once

#include <filesystem>
#include <format>
#include <regex>
#include <string>
#include <vector>

#include "common/system/fail.hpp"
#include "common/system/process.hpp"
#include "common/system/text.hpp"

namespace book {

namespace fs = std::filesystem;
using nn::fail;
using nn::split;

inline const fs::path script_directory = NN_BOOK_DIRECTORY;  // of the Lua and gnuplot scripts

// Returns the command's standard output. Throws if its exit status is not 0.
inline std::string capture_output(const std::vector<std::string>& arguments) {
  const nn::ProcessResult result = nn::run_process({arguments});
  if (result.status != 0) {
    const std::string& message = result.err.empty() ? result.out : result.err;
    fail("{} failed with status {}: {}", fs::path(arguments[0]).filename().string(), result.status,
         message.substr(0, message.find_last_not_of('\n') + 1));
  }
  return result.out;
}

inline std::vector<std::smatch> find_matches(const std::string& text, const std::regex& pattern) {
  return {std::sregex_iterator(text.begin(), text.end(), pattern), {}};
}

}  // namespace book
