// The commands behind `./workbook list`, `check`, `watch`, `debug`, `hint` and the like.

#include <poll.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <iostream>
#include <map>

#include "common/system/files.hpp"
#include "common/system/process.hpp"
#include "tools/exercises/answers.hpp"
#include "tools/exercises/grade.hpp"
#include "tools/exercises/parallel.hpp"
#include "tools/exercises/validation.hpp"

namespace nn::exercises {
namespace {

namespace fs = std::filesystem;

void print_line(const std::string& format, const auto&... values) {
  std::cout << translate(format, values...) << std::endl;
}

std::string colourise(Outcome outcome, const std::string& text) {
  if (isatty(STDOUT_FILENO) == 0 || std::getenv("NO_COLOR") != nullptr) return text;
  if (outcome == Outcome::not_started) return text;
  const int colour = outcome == Outcome::passed ? 32 : outcome == Outcome::failed ? 31 : 33;
  return format_text("\033[1;{}m{}\033[0m", colour, text);
}

void print_verdict(const Exercise& exercise, const Verdict& verdict) {
  const std::string details = verdict.format_details();
  std::string outcome = get_name(verdict.outcome);  // scripts read this word, in any language
  if (language.is_korean()) outcome += " (" + translate(outcome) + ")";
  std::cout << colourise(verdict.outcome, exercise.name + ": " + outcome) << '\n'
            << details << (details.empty() ? "" : "\n") << std::flush;
}

// Listing and hints do not need the library that answers link, so it is not built with the runner.
void build_check_library() {
  if (!exists(binary_root / "exercises/precompiled.hpp.gch")) {
    std::cerr << translate("Preparing the checks. This happens only once.") << '\n';
  }
  const ProcessResult build =
      run_process({{cmake_path, "--build", binary_root, "--target", "nn_check", "--parallel",
                    std::to_string(std::max(1U, std::thread::hardware_concurrency()))}});
  if (build.status != 0) throw std::runtime_error("the build failed:\n" + build.out + build.err);
}

struct Options {
  std::string query, answers_root = source_root;
  bool prepare_only = false;
};

class Commands {
 public:
  explicit Commands(const Options& options)
      : options_(options),
        answers_(options.answers_root),
        selected_(find_exercises(options.query)) {}

  void list_progress() const {
    std::map<std::string, int> passed_counts;  // by section
    int passed_count = 0;
    for (const Exercise& exercise : selected_) {
      if (answers_.read_outcome(exercise) != Outcome::passed) continue;
      ++passed_counts[exercise.section];
      ++passed_count;
    }
    std::string section;
    for (const Exercise& exercise : selected_) {
      if (std::exchange(section, exercise.section) != exercise.section) {
        print_line("{} {}: {} of {}", exercise.get_section_number(), section,
                   passed_counts[section],
                   std::ranges::count(selected_, section, &Exercise::section));
      }
      const Outcome outcome = answers_.read_outcome(exercise);
      print_line("  {} {:<22}{:>7}  {}",
                 colourise(outcome, format_text("{:<11}", translate(get_name(outcome)))),
                 exercise.name, translate("{} min", exercise.minutes),
                 language.translate(exercise.title, exercise.name));
    }
    print_line("");
    print_line("{} of {} passed.", passed_count, selected_.size());
    print_next();
  }

  void check_answers() const {
    const bool is_single = selected_.size() == 1;
    if (is_single || !std::ranges::all_of(
                         selected_, [&](const auto& one) { return answers_.is_untouched(one); })) {
      build_check_library();
    }
    if (is_single && answers_.is_untouched(selected_[0])) answers_.compile(selected_[0]);
    const std::launch policy = is_single ? std::launch::async : std::launch::deferred;
    std::map<Outcome, int> counts;
    run_in_parallel(
        selected_, [&](const Exercise& exercise) { return answers_.check(exercise, policy); },
        [&](const Exercise& exercise, const Verdict& verdict) {
          ++counts[verdict.outcome];
          if (!options_.query.empty() || verdict.outcome != Outcome::not_started)
            print_verdict(exercise, verdict);
        });
    if (!is_single) {
      print_line("{} passed, {} failed, {} unfinished, {} not started.", counts[Outcome::passed],
                 counts[Outcome::failed], counts[Outcome::unfinished],
                 counts[Outcome::not_started]);
    }
    if (counts[Outcome::failed] > 0) {
      throw std::runtime_error(translate(
          counts[Outcome::failed] == 1 ? "one answer did not pass" : "some answers did not pass"));
    }
    print_next();
    if (counts[Outcome::passed] == 0) throw CLI::RuntimeError(skipped_status);
  }

  void watch_answers() const {
    build_check_library();
    std::map<std::string, fs::file_time_type> save_times;
    const auto was_saved = [&](const Exercise& exercise) {
      std::error_code missing;  // as it is for a moment, while some editors save
      const auto time = last_write_time(answers_.get_path(exercise), missing);
      return !missing && std::exchange(save_times[exercise.name], time) != time;
    };
    for (const Exercise& exercise : get_course()) was_saved(exercise);

    print_line("Save an exercise, and it is checked.");
    print_line("Enter t for the task, h for a hint, l for the list, or q to stop.");
    print_line("");
    if (const auto exercise = find_next(); exercise && !answers_.is_untouched(*exercise)) {
      print_verdict(*exercise, answers_.check(*exercise, std::launch::async));
    }
    // The known mistakes of the next exercise compile while the student works on it.
    std::future<CheckProgram> precompiled;
    const auto advance = [&] {
      print_next();
      const auto exercise = find_next();
      if (exercise)
        precompiled =
            std::async(std::launch::async, compile_known_answers, *exercise, std::stop_token());
    };
    advance();

    pollfd keyboard{STDIN_FILENO, POLLIN, 0};
    while (true) {
      std::string line;
      if (poll(&keyboard, 1, 100) > 0 && !std::getline(std::cin, line)) keyboard.fd = -1;
      if (line == "q") return;
      if (line == "l") list_progress();
      if (const auto exercise = line == "h" ? find_next() : std::nullopt) print_hints(*exercise);
      if (const auto exercise = line == "t" ? find_next() : std::nullopt) print_task(*exercise);

      for (const Exercise& exercise : get_course()) {
        if (!was_saved(exercise)) continue;
        std::this_thread::sleep_for(std::chrono::milliseconds(50));  // let the editor finish
        was_saved(exercise);
        print_line("\n{:-<80}", "-- " + translate("checking {}", exercise.name) + " ");
        try {
          const Verdict verdict = answers_.check(exercise, std::launch::async);
          print_verdict(exercise, verdict);
          if (verdict.outcome == Outcome::passed) advance();
        } catch (const std::exception& error) {  // the next save may well succeed
          print_line("It could not be checked: {}", error.what());
        }
      }
    }
  }

  // A first run of gdb finds the failing call, and writes the script for the student's session.
  void debug_answer() const {
    const Exercise exercise = select_one();
    build_check_library();
    const Verdict verdict = answers_.check(exercise, std::launch::async);
    print_verdict(exercise, verdict);
    const CheckProgram program = answers_.compile(exercise);
    const fs::path script = program.executable.string() + ".gdb",
                   scratch = program.executable.parent_path() / "scratch";
    fs::remove(script);
    create_directories(scratch);
    const ProcessResult search = run_process(
        {.arguments = {"gdb", "-batch", "-nx", "-x", source_root / "tools/exercises/debugger.py",
                       "-ex",
                       format_text("python write_start_script({:d})",
                                   verdict.outcome != Outcome::passed),
                       program.executable},
         .directory = scratch,
         .environment = {format_text("NN_CHECK_TIMEOUT={}", exercise.timeout * timeout_scale),
                         "NN_CHECK_MASK=0"}});
    if (!exists(script)) {
      throw std::runtime_error(
          search.status != 0 && exists(program.executable)
              ? "gdb: " + search.err
              : translate("no function of {} runs, so there is nothing to debug", exercise.name));
    }
    if (options_.prepare_only) return;
    print_line(
        "In gdb, `info args` and `print NAME` show values, `next` runs a line, and `quit` leaves.");
    fs::current_path(scratch);
    execlp("gdb", "gdb", "-quiet", "-x", script.c_str(), "-ex", "run", program.executable.c_str(),
           nullptr);
    throw std::system_error(errno, std::generic_category(), "cannot run gdb");
  }

  void print_passed(const std::vector<std::string>& names) const {
    std::vector<Exercise> exercises = select_exercises(names);
    std::erase_if(exercises,
                  [&](const Exercise& exercise) { return answers_.is_untouched(exercise); });
    if (!exercises.empty()) build_check_library();
    run_in_parallel(
        exercises, [&](const Exercise& exercise) { return answers_.has_passed(exercise); },
        [&](const Exercise& exercise, bool has_passed) {
          if (has_passed) print_line("{}\t{}", exercise.name, answers_.get_path(exercise).string());
        });
  }

  void show_task() const { print_task(select_one()); }
  void show_hint() const { print_hints(select_one()); }

  void show_solution() const {
    const Exercise exercise = select_one();
    std::cout << exercise.format_for_student(exercise.read_solution(), language);
  }

  void reset_answers() const {
    if (options_.query.empty())
      throw std::invalid_argument(translate("say which exercise or section to reset"));
    for (const Exercise& exercise : selected_) {
      const auto backup = answers_.reset(exercise);
      print_line("{} is as it was at the start.", exercise.name);
      if (backup) print_line("Your work is kept in {}", fs::proximate(*backup).string());
    }
  }

  void validate_exercises() const {
    build_check_library();
    bool is_valid = true;
    run_in_parallel(selected_, validate_exercise,
                    [&](const Exercise& exercise, const ValidationResult& result) {
                      print_line("{:<22} mistakes diagnosed: {:<3} variants named: {}",
                                 exercise.name, result.mistake_count, result.variant_count);
                      std::cout << result.errors;
                      is_valid &= result.errors.empty();
                    });
    if (!is_valid) throw std::runtime_error("the proof failed");
  }

  void verify_starters() const {
    for (const Exercise& exercise : selected_) {
      if (exists(answers_.get_path(exercise)) &&
          (!exercise.has_solution() || answers_.is_untouched(exercise)))
        continue;
      throw std::runtime_error(format_text("{} is not the starter that its solution gives",
                                           exercise.get_answer_path().string()));
    }
    print_line("All {} starters are up to date.", selected_.size());
  }

 private:
  std::optional<Exercise> find_next() const {
    return answers_.find_current(selected_).or_else(
        [&] { return answers_.find_current(get_course()); });
  }

  Exercise select_one() const {
    if (selected_.size() == 1) return selected_[0];
    if (const auto exercise = answers_.find_current(selected_)) return *exercise;
    throw std::invalid_argument(
        translate("all of those have passed, so name the exercise that you mean"));
  }

  void print_next() const {
    const auto exercise = find_next();
    if (!exercise) return print_line("You have passed every exercise. Well done!");
    print_line("Next: {}", exercise->format_heading(language));
    print_line("      {}", fs::proximate(answers_.get_path(*exercise)).string());
    // The file's own comments are in English.
    if (language.is_korean()) print_line("To read the task: ./workbook task {}", exercise->name);
  }

  void print_task(const Exercise& exercise) const {
    std::cout << answers_.read_task(exercise, language) << std::flush;
  }

  void print_hints(const Exercise& exercise) const {
    Verdict page;
    for (const std::string& hint : answers_.take_hint(exercise)) {
      page.evidence.push_back(
          {translate("Hint {} of {}", page.evidence.size() + 1, exercise.hints.size()),
           language.translate(hint, exercise.name)});
    }
    std::cout << exercise.name << '\n' << page.format_details();
    if (page.evidence.size() < exercise.hints.size())
      return print_line("Ask again for a stronger hint.");
    if (exercise.has_solution())
      print_line("That was the last hint. For the answer: ./workbook solution {}", exercise.name);
  }

  Options options_;
  Answers answers_;
  std::vector<Exercise> selected_;
};

}  // namespace
}  // namespace nn::exercises

int main(int argc, char** argv) {
  using namespace nn::exercises;
  CLI::App app("The workbook's exercises");
  app.require_subcommand(1);
  app.failure_message([](const CLI::App*, const CLI::Error& error) {
    return nn::format_text("exercises: {}; see --help\n", error.what());
  });

  Options options;
  std::string language_name;
  const auto add_command = [&](const char* name, const char* help,
                               const std::function<void()>& run) {
    CLI::App* command = app.add_subcommand(name, help);
    command->add_option("--lang", language_name, "English or Korean; by default, as your locale is")
        ->check(CLI::IsMember({"en", "ko"}));
    return command->callback([&, run] {
      language = Language::load(language_name, source_root);
      run();
    });
  };
  const auto add_answers_option = [&](CLI::App* command) {
    command
        ->add_option("--answers", options.answers_root,
                     "Another copy of the workbook, whose answers to use")
        ->check(CLI::ExistingDirectory);
    return command;
  };
  const auto add_member = [&](const char* name, const char* help,
                              void (Commands::*member)() const) {
    CLI::App* command = add_command(name, help, [&, member] { (Commands(options).*member)(); });
    command->add_option("exercise", options.query,
                        "An exercise, or a section by its name or number");
    return add_answers_option(command);
  };
  add_member("list", "Show your progress, section by section", &Commands::list_progress);
  add_member("check", "Check your answers", &Commands::check_answers);
  add_member("watch", "Check each answer when you save it", &Commands::watch_answers);
  add_member("debug", "Stop in your code on the first failing input", &Commands::debug_answer)
      ->add_flag("--prepare", options.prepare_only, "Only write the script for an editor's gdb");
  add_member("task", "Show the task, as the starter has it", &Commands::show_task);
  add_member("hint", "Give a hint, and a stronger one each time", &Commands::show_hint);
  add_member("solution", "Show a solution, with its reasoning", &Commands::show_solution);
  add_member("reset", "Start again, keeping a copy of your work", &Commands::reset_answers);
  add_member("prove", "For teachers: judge the starter, solution and mistakes",
             &Commands::validate_exercises);
  add_member("pristine", "For teachers: fail unless the starters are up to date",
             &Commands::verify_starters);

  std::vector<std::string> names;
  add_answers_option(add_command("passed",
                                 "For scripts: print the name and path of each answer that passes",
                                 [&] { Commands(options).print_passed(names); }))
      ->add_option("exercises", names, "Exercises or sections; by default, all");

  GradeOptions grading;
  CLI::App* marks = add_command("grade", "For teachers: mark a class's answers",
                                [&] { grade_class(grading, build_check_library); });
  marks
      ->add_option("directories", grading.paths,
                   "A directory for each student, or one for the class")
      ->required()
      ->check(CLI::ExistingPath);
  marks->add_option("--sections", grading.sections, "Such as 9.1-9.6, or 6.2,6.4; by default, all")
      ->delimiter(',')
      ->allow_extra_args(false);
  marks->add_flag("--per-student", grading.is_per_student, "Take each directory for one student's");
  marks->add_option("--out", grading.sheet_path,
                    "A new file for the sheet; by default, grades.csv");

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error);
  } catch (const std::exception& error) {
    std::cerr << "exercises: " << error.what() << '\n';
    return 1;
  }
}
