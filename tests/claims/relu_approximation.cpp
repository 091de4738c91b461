#include <algorithm>
#include <cmath>

#include "tests/claims/support/results.hpp"

TEST_CASE("The weights and errors for x squared match the hand calculation") {
  const claims::Results& results = claims::run("relu_approximation", {"--steps=1"});
  CHECK(results.list("weights") == std::vector<double>{0.25, 0.5, 0.5, 0.5, 0});
  const std::vector<double> widths = results.list("interpolation.neurons");
  for (std::size_t i = 0; i < widths.size(); ++i) {
    const double length = 1 / widths[i];
    CHECK(results.list("interpolation.largest_error")[i] == Approx(length * length / 4));
    if (widths[i] > 8) continue;  // narrower pieces hold too few points to match an integral
    CHECK(results.list("methods.joining_the_dots")[i] ==
          Approx(length * length / std::sqrt(30)).epsilon(0.02));
    CHECK(results.list("methods.least_squares")[i] ==
          Approx(length * length / std::sqrt(180)).epsilon(0.02));
  }
}

TEST_CASE("Interpolation converges to a sine, but not to a discontinuous function") {
  const auto& sine = claims::run("relu_approximation", {"--steps=1", "--target=sine"});
  CHECK(sine["interpolation.largest_error[5]"] < 0.002);
  CHECK(std::ranges::min(sine.list("weights")) < -1);
  const auto& jump = claims::run("relu_approximation", {"--steps=1", "--target=jump"});
  CHECK(std::ranges::min(jump.list("interpolation.largest_error")) > 0.5);
}

TEST_CASE(
    "Each doubling of the width lowers the computed errors, but not always that of training") {
  const auto& results = claims::run("relu_approximation");  // the run in the text's figure
  for (const char* method : {"methods.joining_the_dots", "methods.least_squares"}) {
    const std::vector<double> errors = results.list(method);
    for (std::size_t i = 1; i < errors.size(); ++i) CHECK(errors[i] < errors[i - 1] / 3);
  }
  // The best constant has the standard deviation of x² on [0, 1] as its RMS error.
  CHECK(results["methods.training_max[1]"] == Approx(std::sqrt(4.0 / 45)).epsilon(0.01));
  CHECK(results["methods.training[1]"] > results["methods.training[0]"]);
  CHECK(results["methods.training[5]"] < results["methods.training[0]"] / 10);
}

TEST_CASE("Training learns the curve, but its error stays far above that of least squares") {
  const std::string flag = GENERATE("--lr=0.02", "--lr=0.1", "--steps=6000", "--target=sine");
  CAPTURE(flag);
  const auto results = claims::over_seeds("relu_approximation", 1, {flag})[0];
  CHECK(results["methods.training[5]"] < 0.01);
  CHECK(results["methods.training_min[5]"] > 3 * results["methods.least_squares[5]"]);
}
