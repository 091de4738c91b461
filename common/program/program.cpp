#include "common/program/program.hpp"

#include <csignal>

#include "common/kernels/parallel.hpp"
#include "common/system/text.hpp"

namespace nn {

Choices<OptimizerKind> optimizer_choices() {
  Choices<OptimizerKind> choices;
  for (const auto kind : all_optimizers) choices.emplace_back(to_lower_case(get_name(kind)), kind);
  return choices;
}

Program::Program(const std::string& name, const std::string& summary)
    : CommandLine(name, summary), name_(name) {}

bool Program::parse_flags(int argc, const char* const* argv) {
  option("--seed", seed_, "decides every random choice", at_least(0));
  const Count setting_count = settings_.size();
  threads_ = get_thread_count();
  option("--threads", threads_, "changes the speed but no result", between(1, 256));
  option("--out", output_path_, "the directory for figures, tables and results.json");
  option("--no-plot", no_plot_, "draw nothing, so that gnuplot is not needed");
  option("--show", show_, "also draw the main figure in the terminal");
  settings_.resize(setting_count);  // the flags after --seed affect no result

  if (!parse(argc, argv)) return false;
  if (show_ && no_plot_) throw std::invalid_argument("--no-plot excludes --show");
  return true;
}

void Program::run_lesson(const std::function<void(Report&)>& lesson) const {
  if (given("--threads")) set_thread_count(threads_);
  const PlotMode plot_mode = show_ ? PlotMode::files_and_terminal : PlotMode::files;
  const bool is_follow_up = !follow_up_flag_.empty() && given(follow_up_flag_);
  Report report({output_path_, get_path_arguments(),
                 is_follow_up ? EarlierFiles::keep : EarlierFiles::remove},
                no_plot_ ? PlotMode::none : plot_mode);
  lesson(report);

  JsonObject settings;
  for (const auto& [flag, value] : settings_) {
    settings.emplace_back(replace_all(flag.substr(2), "-", "_"), value());
  }
  report.finish(settings);
  if (std::ferror(stdout) != 0) throw std::runtime_error("cannot write the report to stdout");
}

int Program::run(int argc, const char* const* argv, void (*lesson)(Report&, Seed)) {
  return run(argc, argv, [&](Report& report) { lesson(report, seed_); });
}

int Program::run(int argc, const char* const* argv, const std::function<void(Report&)>& lesson) {
  // A closed pipe and a file size limit become failed writes, which are reported like any other.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  int status = 2;
  std::string message;
  try {
    if (!parse_flags(argc, argv)) return 0;
    status = 1;
    run_lesson(lesson);
    return 0;
  } catch (const std::bad_alloc&) {
    message = "out of memory; try smaller sizes";
  } catch (const std::exception& error) {
    message = error.what();
  } catch (...) {
    message = "an unknown error";
  }
  std::fputs(format_text("{}: {}\n", name_, sanitize_line(message)).c_str(), stderr);
  return status;
}

}  // namespace nn
