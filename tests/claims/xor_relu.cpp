#include <numbers>

#include "tests/claims/support/results.hpp"

TEST_CASE("A line gives 14 functions of two bits, and both pairs of features give XOR") {
  const claims::Results& results = claims::run("xor_relu", {"--trials=1"});
  CHECK(results["separable_functions"] == 14);
  CHECK(results.list("features.or") == std::vector<double>{0, 1, 1, 1});
  CHECK(results.list("features.and") == std::vector<double>{0, 0, 0, 1});
  CHECK(results.list("features.or_and") == std::vector<double>{0, 1, 1, 0});
  CHECK(results.list("features.h1") == std::vector<double>{0, 1, 1, 2});
  CHECK(results.list("features.h2") == std::vector<double>{0, 0, 0, 1});
  CHECK(results.list("features.h1_2_h2") == std::vector<double>{0, 1, 1, 0});
}

TEST_CASE("A wide hidden layer learns XOR, where logistic regression stays at ln 2") {
  for (const auto& results : claims::over_seeds("xor_relu", 3, {"--width=16", "--trials=1"})) {
    CHECK(results["learned.final_loss[0]"] == Approx(std::numbers::ln2).margin(1e-4));
    CHECK(results["learned.final_loss[1]"] < 0.01);
  }
}

TEST_CASE("Two ReLU neurons seldom learn XOR; more neurons or tanh make it likelier") {
  const auto relu = claims::over_seeds("xor_relu", 1, {"--trials=100"})[0].list("widths.solved");
  CHECK(relu[0] > 0.05);
  CHECK(relu[0] < 0.4);
  CHECK(relu[2] > relu[0] + 0.2);
  CHECK(relu[4] > 0.95);
  const auto with_tanh = claims::over_seeds("xor_relu", 1, {"--trials=100", "--activation=tanh"});
  CHECK(with_tanh[0]["widths.solved[0]"] > relu[0] + 0.15);
}

TEST_CASE("More steps do not raise the success rate of two ReLU neurons") {
  const auto baseline = claims::over_seeds("xor_relu", 1, {"--trials=20"})[0];
  const auto longer = claims::over_seeds("xor_relu", 1, {"--trials=20", "--steps=10000"})[0];
  CHECK(longer["widths.solved[0]"] == Approx(baseline["widths.solved[0]"]).margin(0.051));
}

TEST_CASE("No run solves XOR without an activation function, or after diverging") {
  const auto linear = claims::over_seeds("xor_relu", 1, {"--trials=5", "--activation=identity"})[0];
  CHECK(linear.list("widths.solved") == std::vector<double>(5, 0));
  const auto divergent = claims::over_seeds("xor_relu", 1, {"--trials=20", "--lr=1000"})[0];
  CHECK(divergent["widths.diverged[4]"] >= 10);
  CHECK(20 * divergent["widths.solved[4]"] + divergent["widths.diverged[4]"] <= 20);
}
