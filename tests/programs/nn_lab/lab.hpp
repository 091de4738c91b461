// Runs nn_lab as a user would.
#pragma once

#include <format>

#include "common/layers/random.hpp"
#include "common/system/process.hpp"
#include "tests/unit/datasets/helpers.hpp"

using Strings = std::vector<std::string>;

struct Lab : Scratch {
  // `wrapper` is a command that changes the environment and then runs nn_lab, such as env.
  nn::ProcessResult start_lab(const Strings& flags, Strings wrapper = {}) const {
    wrapper.push_back(std::string(std::getenv("NN_BIN")) + "/nn_lab");
    wrapper.insert(wrapper.end(), flags.begin(), flags.end());
    return nn::run_process({.arguments = wrapper, .directory = path});
  }

  // Returns stdout, and requires success.
  std::string run_lab(Strings flags) const {
    flags.emplace_back("--no-plot");
    const nn::ProcessResult process = start_lab(flags);
    REQUIRE(process.err.empty());
    REQUIRE(process.status == 0);
    return process.out;
  }

  // Returns stderr, and requires it to be one line, with a non-zero status and no signal.
  static std::string get_error(const nn::ProcessResult& process) {
    INFO(process.out << process.err);
    REQUIRE(process.status != 0);
    REQUIRE(process.signal == 0);
    REQUIRE(std::ranges::count(process.err, '\n') == 1);
    return process.err;
  }
  std::string run_failing_lab(const Strings& flags) const { return get_error(start_lab(flags)); }

  double get_result(const std::string& name) const {
    const std::string json = read("out/nn_lab/results.json");
    return std::stod(json.substr(json.find('"' + name + "\":") + name.size() + 3));
  }
};

// Three classes, in order, that differ only in the first two features. The features' scales
// differ so much that training fails without scaling.
inline std::string make_flower_table(const Strings& names = {"iris", "rose", "tulip"},
                                     int rows_per_class = 50, nn::Seed seed = 1) {
  const arma::mat noise = nn::Random(seed).normal_matrix<double>(3, 3 * rows_per_class);
  std::string text = "mass,width,year,species\n";
  for (int i = 0; i < 3 * rows_per_class; ++i) {
    const int label = i / rows_per_class;
    text +=
        std::format("{:.1f},{:.6f},{:.0f},{}\n", 50'000 + 100 * (noise(0, i) + 7 * (label == 1)),
                    0.001 * (noise(1, i) + 7 * (label == 2)), 2000 + 5 * noise(2, i), names[label]);
  }
  return text;
}
