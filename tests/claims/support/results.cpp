#include "tests/claims/support/results.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "common/system/process.hpp"
#include "tests/scratch.hpp"

namespace claims {

namespace {

// Adds every number in `value` to `results`, under its path from the root, which is `name`.
void collect_numbers(const nlohmann::json& value, const std::string& name, Results& results) {
  if (value.is_null()) results.numbers[name] = std::nan("");
  if (value.is_number() || value.is_boolean()) {
    results.numbers[name] = value.is_boolean() ? value.get<bool>() : value.get<double>();
  }
  if (!value.is_structured()) return;
  for (const auto& [key, child] : value.items()) {
    std::string child_name = name;
    child_name.append(value.is_array() ? "[" : name.empty() ? "" : ".").append(key);
    collect_numbers(child, value.is_array() ? child_name + "]" : child_name, results);
  }
}

}  // namespace

double Results::operator[](const std::string& name) const {
  if (!numbers.contains(name)) throw std::out_of_range("results.json has no number " + name);
  return numbers.at(name);
}

std::vector<double> Results::list(const std::string& name) const {
  std::vector<double> values{(*this)[name + "[0]"]};
  const auto get_next_name = [&] { return name + "[" + std::to_string(values.size()) + "]"; };
  while (numbers.contains(get_next_name())) values.push_back(numbers.at(get_next_name()));
  return values;
}

const Results& run(const std::string& program, const std::vector<std::string>& flags) {
  const char* bin_directory = std::getenv("NN_BIN");
  if (bin_directory == nullptr) throw std::runtime_error("NN_BIN must be the path of build/bin");
  std::vector<std::string> arguments{std::filesystem::absolute(bin_directory) / program,
                                     "--no-plot", "--threads",
                                     "1"};  // ctest runs tests in parallel
  arguments.insert(arguments.end(), flags.begin(), flags.end());

  static std::map<std::vector<std::string>, Results> cache;
  if (!cache.contains(arguments)) {
    const Scratch scratch;
    const nn::ProcessResult process =
        nn::run_process({.arguments = arguments, .directory = scratch.path});
    if (process.status != 0) throw std::runtime_error(process.err);
    const std::string json = scratch.read("out/" + program + "/results.json");
    collect_numbers(nlohmann::json::parse(json), "", cache[arguments]);
  }
  return cache.at(arguments);
}

std::vector<Results> over_seeds(const std::string& program, int count,
                                const std::vector<std::string>& flags) {
  const char* first_seed_text = std::getenv("CLAIMS_FIRST_SEED");
  const int first_seed = first_seed_text == nullptr ? 101 : std::stoi(first_seed_text);
  std::vector<Results> results;
  for (int seed = first_seed; seed < first_seed + count; ++seed) {
    std::vector<std::string> seeded_flags = flags;
    seeded_flags.push_back("--seed=" + std::to_string(seed));
    results.push_back(run(program, seeded_flags));
  }
  return results;
}

}  // namespace claims
