#include "tools/exercises/check_program.hpp"

#include <sys/file.h>

#include <ranges>

#include "common/system/files.hpp"
#include "common/system/process.hpp"
#include "common/system/text.hpp"
#include "tools/exercises/source_code.hpp"

namespace nn::exercises {

namespace fs = std::filesystem;

namespace {

bool differ_only_in_bodies(const std::vector<std::string>& a, const std::vector<std::string>& b) {
  if (a.size() != b.size()) return false;
  for (std::size_t i = 0; i < a.size(); i += 2) {
    if (a[i] != b[i] && collapse_whitespace(a[i]) != collapse_whitespace(b[i])) return false;
  }
  return true;
}

// Makes the compiler's messages name the mutant. An edit often leaves a variable unused.
std::string label_mutant(int id, const std::string& code) {
  return format_text(R"(
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-variable"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#line 1 "mutant {}"
{}
#pragma GCC diagnostic pop
#line 1 "original"
)",
                     id, code);
}

std::string generate_source(const Exercise& exercise, const std::string& code,
                            const Mutants& mutants) {
  const std::string check =
      format_text("\n#include <tests/exercises/checks/{}.hpp>\n", exercise.name);
  const std::vector<std::string> original_parts = split_at_bodies(code);
  std::vector<std::string> branches(original_parts.size());
  std::string copies, check_function;
  for (const auto& [id, mutant] : mutants) {
    const std::vector<std::string> parts = split_at_bodies(mutant);
    const std::string condition = format_text("::checking::mutant_id == {}", id);
    if (!differ_only_in_bodies(original_parts, parts)) {
      copies += format_text("namespace mutant_{} {{{}}}\n", id, label_mutant(id, mutant + check));
      check_function += format_text("{} ? mutant_{}::{}::check : ", condition, id, exercise.name);
      continue;
    }
    for (std::size_t i = 1; i < parts.size(); i += 2) {
      if (parts[i] == original_parts[i]) continue;
      branches[i] += format_text("if ({}) {{{}}} else ", condition, label_mutant(id, parts[i]));
    }
  }
  std::string schema;
  for (const auto& [branch, part] : std::views::zip(branches, original_parts)) {
    schema += branch.empty() ? part : format_text("{}{{{}}}", branch, part);
  }
  // New memory is filled with NaN, so that uninitialised numbers cannot pass for 0. The value 2
  // keeps a signal for the sanitizer, which reports the line, and from Catch2.
  return format_text(R"(#define main answer_main  // an answer may have one for its own experiments
{0}{1}{2}#undef main

extern "C" const char* __asan_default_options() {{
  return "detect_leaks=0:handle_abort=2:handle_segv=2:handle_sigfpe=2:handle_sigill=2:"
         "handle_sigtrap=1:malloc_fill_byte=255:max_malloc_fill_size=65536:malloc_context_size=0:"
         "quarantine_size_mb=4:print_legend=0:allocator_may_return_null=1:allow_addr2line=1:"
         "verify_asan_link_order=0";
}}

int main(int argc, char** argv) {{
  return checking::run_test_case(argc, argv, "{3}", "[{4}]", {5}{3}::check);
}}
)",
                     schema, check, copies, exercise.name, exercise.section, check_function);
}

}  // namespace

std::string compute_hash(const std::string& text) {
  return format_text("{:016x}", std::hash<std::string>{}(text));
}

TemporaryDirectory::TemporaryDirectory(const fs::path& parent) {
  fs::create_directories(parent);
  std::string name = parent / "tmp-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw FileError(name, "cannot create the directory");
  path = name;
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

bool CheckProgram::compile(const std::string& code, const std::string& includes_hash,
                           const Mutants& mutants) {
  fs::create_directories(build_directory);
  fs::create_directories(executable.parent_path());
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> lock(
      std::fopen((build_directory / "lock").c_str(), "we"), std::fclose);
  if (lock) flock(fileno(lock.get()), LOCK_EX);

  const fs::path shared = binary_root / "exercises", source_file = build_directory / "main.cpp",
                 hash_file = build_directory / "hash", log_file = build_directory / "log";
  const std::string source = generate_source(exercise, code, mutants);
  const std::string hash = compute_hash(
      format_text("{}{}{}{}", source, includes_hash, read_text(exercise.get_check_path()),
                  fs::last_write_time(shared / "precompiled.hpp.gch").time_since_epoch().count()));
  if (!fs::exists(executable) || !fs::exists(hash_file) || read_text(hash_file) != hash) {
    fs::remove(hash_file);
    fs::remove(executable);
    write_atomically(source_file, source);
    // The messages are matched by patterns, so they must not be translated.
    const ProcessResult result = run_process(
        {.arguments = {"nice", "-n", stop_token.stop_possible() ? "3" : "0", compiler_path,
                       "-iquote", build_directory, "-iquote", ".", "-iquote",
                       exercise.get_answer_path().parent_path(), "@" + (shared / "flags").string(),
                       has_debug_info ? "-g" : "-g0", "-include", shared / "precompiled.hpp",
                       source_file, "@" + (shared / "link_flags").string(), "-o", executable},
         .directory = include_root,
         .environment = {"LC_ALL=C"},
         .stop_token = stop_token});
    write_atomically(log_file, result.err);
    if (result.status == 0) write_atomically(hash_file, hash);
  }
  compiler_output = read_text(log_file);
  return fs::exists(hash_file);
}

CheckLog CheckProgram::run(const RunOptions& options) const {
  const TemporaryDirectory scratch(build_directory);
  const ProcessResult result = run_process(
      {.arguments = {executable, "--reporter", "compact", "--out", "/dev/null"},
       .directory = scratch.path,
       .environment = {
           format_text("NN_CHECK_TIMEOUT={}",
                       options.timeout.value_or(exercise.timeout) * timeout_scale),
           format_text("NN_CHECK_MUTANT={}", options.mutant_id),
           "NN_CHECK_MASK=" + options.failure_mask, "NN_CHECK_FIGURE=" + options.figure.string(),
           format_text("ASAN_OPTIONS=symbolize={:d}", has_debug_info), "OPENBLAS_NUM_THREADS=1"}});
  const fs::path output_file = scratch.path / ".output";
  if (result.out.empty() && !fs::exists(output_file)) {
    throw std::runtime_error(format_text("{} cannot start: {}", executable.string(), result.err));
  }

  CheckLog log = CheckLog::parse(result.out, exercise.name);
  log.sanitizer_report = result.err;
  if (fs::exists(output_file)) {
    log.output = replace_all(read_text(output_file).substr(0, 10'000),
                             "AddressSanitizer:DEADLYSIGNAL\n", "");
  }
  if (!log.is_finished && log.error.empty()) {
    if (result.signal != 0 || result.err.contains("ERROR: ")) {
      log.error = translate("It crashed.");
    } else if (log.missing.empty()) {
      log.error = translate("It ended the program.");
    }
  }
  return log;
}

CheckProgram compile_known_answers(const Exercise& exercise, std::stop_token stop_token) {
  Mutants mutants;
  for (const KnownAnswer& known : exercise.read_known_answers()) {
    mutants.emplace(mutants.size() + 1, remove_comments(exercise.edit_solution(known.edits)));
  }
  mutants.emplace(mutants.size() + 1, remove_comments(exercise.generate_starter()));
  std::string included_code;
  for (const Exercise& dependency : exercise.find_dependencies()) {
    included_code += dependency.read_solution();
  }

  CheckProgram program{.exercise = exercise,
                       .include_root = exercise.get_solution_path().parent_path(),
                       .build_directory = binary_root / "exercises/known" / exercise.name,
                       .stop_token = std::move(stop_token)};
  if (!program.compile(remove_comments(exercise.edit_solution({})), included_code, mutants)) {
    throw std::runtime_error(format_text("the solution and mistakes of {} do not compile:\n{}",
                                         exercise.name, program.compiler_output));
  }
  return program;
}

}  // namespace nn::exercises
