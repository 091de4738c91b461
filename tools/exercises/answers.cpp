#include "tools/exercises/answers.hpp"

#include <algorithm>
#include <fstream>

#include "common/system/files.hpp"
#include "common/system/text.hpp"
#include "tools/exercises/diagnosis.hpp"
#include "tools/exercises/repairs.hpp"
#include "tools/exercises/source_code.hpp"

namespace nn::exercises {

namespace fs = std::filesystem;

namespace {

// An error in a template can run to hundreds of lines. This keeps the first error and the messages
// about the student's file, each with its source line, but no notes on the library's candidates.
std::string filter_compiler_output(const CheckProgram& program) {
  const fs::path answer = program.exercise.get_answer_path();
  std::string kept;
  bool is_kept = false, has_error = false, is_in_library_note = false;
  for (std::string line : split(program.compiler_output)) {
    if (!line.starts_with(' ')) {
      if (line.starts_with("./")) line.erase(0, 2);
      const bool is_in_answer = line.starts_with(answer.string());
      const bool is_error = line.contains("error: ") || line.contains("undefined reference");
      if (is_error || line.contains("warning: ")) {
        is_in_library_note = false;
      } else if (line.contains("note: ") && !is_in_answer) {
        is_in_library_note = true;
      }
      is_kept = (is_in_answer && !is_in_library_note && !line.contains("note: there ")) ||
                (is_error && !has_error);
      has_error |= is_error;
      if (is_in_answer) line.erase(0, answer.parent_path().string().size() + 1);
    }
    if (is_kept) kept += line + '\n';
  }
  return kept.empty() && !exists(program.executable) ? program.compiler_output : kept;
}

Verdict reject_uncompiled(const CheckProgram& program) {
  const std::string messages = filter_compiler_output(program);
  Verdict verdict{Outcome::failed,
                  {{"Problem", translate("It does not compile.")}, {"Compiler", messages, true}},
                  explain_message(messages)};
  if (messages.contains(program.exercise.get_check_path().string())) {
    verdict.evidence.push_back({"", translate("The check cannot call your code. Keep the starter's "
                                              "namespace, names and signatures.")});
  }
  return verdict;
}

}  // namespace

Answers::Answers(const fs::path& root, Purpose purpose)
    : purpose_(purpose),
      root_(fs::canonical(root)),
      state_directory_(purpose == Purpose::grading
                           ? root_ / "state"
                           : binary_root / "exercises/answers" /
                                 (equivalent(root_, source_root) ? "own" : compute_hash(root_))) {}

fs::path Answers::get_path(const Exercise& exercise) const {
  return root_ / exercise.get_answer_path();
}

std::string Answers::read_answer(const Exercise& exercise) const {
  return exists(get_path(exercise)) ? read_text(get_path(exercise)) : "";
}

std::string Answers::read_task(const Exercise& exercise, const Language& target) const {
  return exercise.has_solution() ? exercise.format_for_student(exercise.generate_starter(), target)
                                 : target.translate_comments(read_answer(exercise), exercise.name);
}

bool Answers::is_untouched(const Exercise& exercise) const {
  if (!exists(get_path(exercise))) return true;
  // Editors and git change line ends.
  return exercise.has_solution() &&
         remove_whitespace(read_answer(exercise)) == remove_whitespace(read_task(exercise));
}

std::string Answers::hash_answer(const Exercise& exercise) const {
  std::string text = read_answer(exercise);
  for (const std::string& include : find_includes(text)) {
    const fs::path header = get_path(exercise).parent_path() / include;
    if (is_regular_file(header)) text += read_text(header);
  }
  for (const Exercise& dependency : exercise.find_dependencies()) text += read_answer(dependency);
  return compute_hash(text);
}

CheckProgram Answers::prepare_program(const Exercise& exercise,
                                      const std::string& subdirectory) const {
  const fs::path directory = state_directory_ / exercise.name / subdirectory;
  // A capstone names its dependencies by path, and their sections may have moved since.
  for (const Exercise& dependency : exercise.find_dependencies()) {
    for (const std::string& include : find_includes(read_answer(exercise))) {
      if (include.starts_with("ch") && !include.contains("..") &&
          include.ends_with('/' + dependency.name + ".cpp") &&
          include != dependency.get_answer_path()) {
        write_atomically(directory / include,
                         format_text("#include \"{}\"\n", dependency.get_answer_path().string()));
      }
    }
  }
  return {exercise, root_, directory};
}

CheckProgram Answers::compile(const Exercise& exercise) const {
  CheckProgram program = prepare_program(exercise, "program");
  program.has_debug_info = purpose_ == Purpose::learning;
  if (equivalent(root_, source_root)) program.executable = binary_root / "answers" / exercise.name;
  program.compile(format_text("#include \"{}\"", exercise.get_answer_path().string()),
                  hash_answer(exercise));
  return program;
}

std::optional<Verdict> Answers::check_preconditions(const Exercise& exercise) const {
  const std::string code = read_answer(exercise);
  if (const std::string encoding = detect_wide_encoding(code); !encoding.empty()) {
    return Verdict{
        Outcome::failed,
        {{"Problem", translate("The file is saved as {}. Save it as UTF-8.", encoding)}}};
  }
  Verdict unfinished{Outcome::unfinished};
  for (const Exercise& dependency : exercise.find_dependencies()) {
    if (has_passed(dependency)) continue;
    unfinished.evidence.push_back(
        {"To do", translate("{}, which this exercise uses", dependency.name)});
  }
  if (!unfinished.evidence.empty()) return unfinished;
  const std::string forbidden_name = find_library_name(code, exercise.forbidden);
  if (forbidden_name.empty()) return {};
  return Verdict{Outcome::failed,
                 {},
                 translate("You call the library's nn::{}, which does what this exercise asks you "
                           "to write. Take it out, and write the formulas yourself.",
                           forbidden_name)};
}

Verdict Answers::judge(const Exercise& exercise, std::launch policy) const {
  if (const auto refusal = check_preconditions(exercise)) {
    if (equivalent(root_, source_root)) fs::remove(binary_root / "answers" / exercise.name);
    return *refusal;
  }
  const bool is_learning = purpose_ == Purpose::learning;
  const auto compile_mutants = [&](RepairSearch::Goal goal, const char* name,
                                   std::stop_token token) {
    CheckProgram program = prepare_program(exercise, name);
    program.stop_token = std::move(token);
    return RepairSearch(program, remove_comments(read_answer(exercise)), hash_answer(exercise),
                        goal);
  };
  using enum RepairSearch::Goal;
  std::stop_source cancellation;
  const auto token = policy == std::launch::async ? cancellation.get_token() : std::stop_token();
  auto repairs =
      std::async(policy, compile_mutants, is_learning ? repair : uninitialised, "repairs", token);
  auto known_program = std::async(policy, compile_known_answers, exercise, token);
  auto perturbations = std::async(policy, compile_mutants, perturbation, "perturbations", token);
  const std::shared_ptr<void> cancel_on_return(nullptr,
                                               [&](void*) { cancellation.request_stop(); });

  const CheckProgram program = compile(exercise);
  if (!exists(program.executable)) return reject_uncompiled(program);
  const fs::path figure = is_learning ? root_ / "out/exercises" / exercise.name : "";
  CheckLog log = program.run({.figure = figure});
  if (is_learning) log.remark = replace_all(log.remark, figure, fs::proximate(figure));

  std::vector<KnownRun> known_runs;
  if (make_verdict(log).outcome == Outcome::failed && exercise.has_solution() &&
      std::ranges::all_of(exercise.find_dependencies(), &Exercise::has_solution)) {
    known_runs = run_known_answers(known_program.get(), log);
    apply_variant(log, known_runs);
  }
  Verdict verdict = make_verdict(log);
  const std::string warnings = filter_compiler_output(program);
  if (verdict.outcome == Outcome::failed) {
    const std::string mistake = match_mistakes(log, known_runs);
    verdict.diagnosis = repairs.get().diagnose(log, !mistake.empty());
    if (verdict.diagnosis.empty()) verdict.diagnosis = mistake;
    if (verdict.diagnosis.empty()) verdict.diagnosis = diagnose_failure(log, warnings);
  } else if (verdict.outcome == Outcome::passed && known_runs.empty()) {
    const std::string diagnosis = perturbations.get().diagnose(log, false);
    if (!diagnosis.empty()) verdict = {Outcome::failed, {}, diagnosis};
  }
  verdict.evidence.push_back({"Compiler", warnings, true});
  if (verdict.outcome == Outcome::passed && exercise.joins_my_network) {
    verdict.evidence.push_back({"Try it", translate("This answer can now train a network:") +
                                              "\n./workbook run my_network"});
  }
  return verdict;
}

Verdict Answers::check(const Exercise& exercise, std::launch policy) const {
  if (!exists(get_path(exercise))) {
    return {Outcome::not_started,
            {{"Problem", translate("Its file is missing. To get it back: ./workbook reset {}",
                                   exercise.name)}}};
  }
  if (is_untouched(exercise)) return {};
  const std::string hash = hash_answer(exercise);
  Verdict verdict = judge(exercise, policy);
  if (hash == hash_answer(exercise)) {  // or it was saved again meanwhile
    write_atomically(state_directory_ / exercise.name / "outcome",
                     format_text("{} {}", hash, static_cast<int>(verdict.outcome)));
  }
  return verdict;
}

Outcome Answers::read_outcome(const Exercise& exercise) const {
  if (is_untouched(exercise)) return Outcome::not_started;
  std::string hash;
  int outcome = 0;
  std::ifstream(state_directory_ / exercise.name / "outcome") >> hash >> outcome;
  return hash == hash_answer(exercise) ? static_cast<Outcome>(outcome) : Outcome::unchecked;
}

bool Answers::has_passed(const Exercise& exercise) const {
  return read_outcome(exercise) == Outcome::passed || check(exercise).outcome == Outcome::passed;
}

std::optional<Exercise> Answers::find_current(std::vector<Exercise> candidates) const {
  const auto get_save_time = [&](const Exercise& exercise) {
    return is_untouched(exercise) ? fs::file_time_type::min() : last_write_time(get_path(exercise));
  };
  std::ranges::rotate(candidates, std::ranges::max_element(candidates, {}, get_save_time));
  for (const Exercise& exercise : candidates) {
    if (read_outcome(exercise) != Outcome::passed) return exercise;
  }
  return {};
}

std::vector<std::string> Answers::take_hint(const Exercise& exercise) const {
  const fs::path count_file = state_directory_ / exercise.name / "hints";
  std::size_t hint_count = 0;
  std::ifstream(count_file) >> hint_count;
  hint_count = std::min(hint_count + 1, exercise.hints.size());
  write_atomically(count_file, std::to_string(hint_count));
  return {exercise.hints.begin(), exercise.hints.begin() + hint_count};
}

std::optional<fs::path> Answers::reset(const Exercise& exercise) const {
  const std::string starter = exercise.format_for_student(exercise.generate_starter());
  std::optional<fs::path> backup;
  if (!is_untouched(exercise)) {
    for (int number = 1; !backup || exists(*backup); ++number) {
      backup = format_text("{}.{}.saved", get_path(exercise).string(), number);
    }
    fs::copy_file(get_path(exercise), *backup);
  }
  write_atomically(get_path(exercise), starter);
  fs::remove(state_directory_ / exercise.name / "hints");
  return backup;
}

}  // namespace nn::exercises
