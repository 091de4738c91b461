// A claim is tested on what students run: the section's real program, and its results.json.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tests/catch.hpp"

namespace claims {

// Names are written as in the text's value markers: "test_accuracy", "noisy.validation_loss[1]".
struct Results {
  double operator[](const std::string& name) const;  // null becomes NaN, so that comparisons fail
  std::vector<double> list(const std::string& name) const;

  std::map<std::string, double> numbers;
};

// Runs `program` with --no-plot. The results are cached by `program` and `flags`.
const Results& run(const std::string& program, const std::vector<std::string>& flags = {});

// One run for each of `count` consecutive seeds, from CLAIMS_FIRST_SEED in the environment or 101.
// Most programs already repeat their experiment several times for each seed.
std::vector<Results> over_seeds(const std::string& program, int count,
                                const std::vector<std::string>& flags = {});

}  // namespace claims
