// Builds gnuplot scripts and runs the gnuplot subprocess.
#pragma once

#include <string>
#include <vector>

#include "common/format.hpp"

namespace nn::plot {

using Rows = std::vector<std::vector<double>>;

// A script that holds its own data.
struct Script {
  // `command` is checked at run time, because checking so many at compile time is slow.
  void add(std::string_view command, const auto&... arguments) {
    commands.append(vformat_text(command, std::make_format_args(arguments...))).push_back('\n');
  }

  // The name of a datablock with these rows. Frames that repeat their data share one.
  std::string add_datablock(Rows rows);
  std::string serialize() const;

  std::vector<Rows> blocks;
  std::string preamble;  // runs before the commands, though it may be written after them
  std::string commands;
};

// A gnuplot expression for these lines of text, whatever characters they have.
std::string quote_lines(const std::vector<std::string>& lines);

// Returns gnuplot's output, and throws unless it ends with `expected_suffix`. The script can test
// the variable `piped`, which is set here.
std::string run_gnuplot(const std::string& script, const std::string& expected_suffix);

}  // namespace nn::plot
