// The entry point of every program: parses the flags, creates the report and prints any error.
#pragma once

#include "common/layers/random.hpp"
#include "common/optimizers/catalogue.hpp"
#include "common/program/command_line.hpp"
#include "common/program/progress.hpp"
#include "common/program/report.hpp"
#include "common/program/runs.hpp"

namespace nn {

Choices<OptimizerKind> optimizer_choices();  // sgd, momentum, ...

class Program : public CommandLine {
 public:
  Program(const std::string& name, const std::string& summary);

  // Reads the flags, runs the lesson and writes its files. Returns the exit status.
  int run(int argc, const char* const* argv, void (*lesson)(Report& report, Seed seed));
  int run(int argc, const char* const* argv, const std::function<void(Report&)>& lesson);

  Seed seed() const { return seed_; }  // for use inside the lesson

  // A run with `flag` continues an earlier one, so it keeps that run's files in the output
  // directory.
  void set_follow_up_flag(const std::string& flag) { follow_up_flag_ = flag; }

 private:
  bool parse_flags(int argc, const char* const* argv);
  void run_lesson(const std::function<void(Report&)>& lesson) const;

  std::string name_;
  std::string follow_up_flag_;
  Seed seed_ = 1;
  Count threads_ = 1;
  std::filesystem::path output_path_ = "out/" + name_;
  bool no_plot_ = false;
  bool show_ = false;
};

}  // namespace nn
