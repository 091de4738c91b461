#include "tools/my_network/modules.hpp"

#include <dlfcn.h>

#include <cstdio>

#include "common/system/fail.hpp"
#include "common/system/files.hpp"
#include "common/system/process.hpp"
#include "common/system/text.hpp"
#include "tools/my_network/training.hpp"

namespace nn::my_network {

namespace fs = std::filesystem;

namespace {

constexpr std::chrono::seconds trial_timeout(20);

fs::path get_part_path(const std::string& name, const char* extension) {
  return build_directory / "my_network_parts" / (name + extension);
}

// The path of each answer that passes as it is now saved, by exercise.
std::map<std::string, std::string> find_passed_answers(const fs::path& workbook_directory) {
  Command command{{build_directory / "bin/exercises", "passed"}};
  command.arguments.append_range(part_names);
  if (!workbook_directory.empty())
    command.arguments.push_back("--answers=" + workbook_directory.string());
  const ProcessResult result = run_process(command);
  if (result.status != 0) fail("the answers could not be checked: {}", sanitize_line(result.err));

  std::map<std::string, std::string> paths;
  for (const std::string& line : split(result.out)) {
    const std::size_t tab = line.find('\t');
    if (tab != std::string::npos) paths[line.substr(0, tab)] = line.substr(tab + 1);
  }
  return paths;
}

// An unchanged source keeps its timestamp, so that its module is not compiled again.
void write_module_source(const std::string& name, const std::string& answer_path) {
  const fs::path path = get_part_path(name, ".cpp");
  const std::string code =
      format_text("#include <{}>\n#define NN_PART_{}\n#include <tools/my_network/adapter.hpp>\n",
                  answer_path, name);
  if (!fs::exists(path) || read_text(path) != code) write_atomically(path, code);
}

bool build_modules(const std::vector<std::string>& names) {
  Command command{{cmake_path, "--build", build_directory, "--parallel",
                   std::to_string(get_thread_count()), "--target"}};
  for (const std::string& name : names) command.arguments.push_back("my_network_" + name);
  return run_process(command).status == 0;
}

// The module stays loaded until the program ends.
void load_module(const fs::path& path, Parts& parts) {
  void* module = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* symbol = module != nullptr ? dlsym(module, "nn_register_part") : nullptr;
  if (symbol == nullptr) fail("{}", dlerror());
  reinterpret_cast<decltype(&nn_register_part)>(symbol)(parts);
}

// Runs the trial in a child process. Returns the reason if it fails, and otherwise "".
std::string try_module(const fs::path& path) {
  const ProcessResult result =
      run_process({.arguments = {build_directory / "bin/my_network", std::string(trial_flag), path},
                   .timeout = trial_timeout});
  if (result.timed_out) return format_text("a few steps took over {} s", trial_timeout.count());
  if (result.signal != 0) return "it crashed on matrices of this network's sizes";
  if (result.status == 0) return "";
  const std::vector<std::string> lines = split(result.err);
  return "it failed on matrices of this network's sizes" +
         (lines.empty() ? "" : ": " + sanitize_line(lines.back()));
}

}  // namespace

LoadedAnswers load_answers(const fs::path& workbook_directory) {
  const std::map<std::string, std::string> paths = find_passed_answers(workbook_directory);
  std::vector<std::string> passed_names = part_names;
  std::erase_if(passed_names, [&](const std::string& name) { return !paths.contains(name); });
  for (const std::string& name : passed_names) write_module_source(name, paths.at(name));
  const bool are_all_built = passed_names.empty() || build_modules(passed_names);

  LoadedAnswers answers;
  for (const std::string& name : passed_names) {
    const fs::path module_path = get_part_path(name, ".so");
    const std::string reason =
        are_all_built || build_modules({name})
            ? try_module(module_path)
            : "it does not compile here; see why with: cmake --build build --target my_network_" +
                  name;
    if (!reason.empty()) {
      answers.rejection_reasons[name] = reason;
      continue;
    }
    load_module(module_path, answers.parts);
    answers.names.push_back(name);
  }
  return answers;
}

int run_trial(const fs::path& module_path) try {
  set_thread_count(1);
  Parts parts{};
  load_module(module_path, parts);
  Random random(1);
  const Count sample_count = 2 * stages.size() * batch_size;
  Dataset data{random.uniform_matrix<float>(image_shape.size(), sample_count),
               Labels(sample_count)};
  for (auto& label : data.labels) label = random.below(class_count);
  Network<float> network = build_network(parts, random);
  train_network(network, parts, data, random, [](Count) {});
  measure_accuracy(network, data.first(batch_size));
  return 0;
} catch (const std::exception& error) {
  std::fputs(format_text("\n{}\n", error.what()).c_str(), stderr);
  return 1;
}

}  // namespace nn::my_network
