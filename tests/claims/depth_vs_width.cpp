#include "tests/claims/support/results.hpp"

TEST_CASE("Each layer of two neurons doubles the pieces, for six more parameters") {
  const auto& results = claims::run("depth_vs_width", {"--depth=10", "--steps=1", "--trials=1"});
  CHECK(results.list("sawteeth.pieces") ==
        std::vector<double>{2, 4, 8, 16, 32, 64, 128, 256, 512, 1024});
  CHECK(results.list("sawteeth.deep_parameters") ==
        std::vector<double>{7, 13, 19, 25, 31, 37, 43, 49, 55, 61});
  CHECK(results["sawteeth.wide_parameters[7]"] == 256 + 256 + 256 + 1);
  for (const double difference : results.list("sawteeth.difference")) CHECK(difference < 1e-6);
}

TEST_CASE(
    "Narrow layers learn a sawtooth of depth 1 but not 4, and on the spirals width equals depth") {
  const auto results = claims::over_seeds("depth_vs_width", 1)[0];
  CHECK(results["training.found_it[0]"] > 0.1);
  CHECK(results["training.found_it[1]"] < 0.1);
  CHECK(results["training.least_rms_error[3]"] > 0.15);
  CHECK(results["spirals.validation_accuracy[0]"] > 0.98);
  CHECK(results["spirals.validation_accuracy[1]"] > 0.98);
}

TEST_CASE("Width also equals depth on the spirals after a short run at a higher learning rate") {
  const auto results =
      claims::over_seeds("depth_vs_width", 1, {"--steps=200", "--lr=0.05", "--trials=1"})[0];
  for (const double accuracy : results.list("spirals.validation_accuracy")) CHECK(accuracy > 0.97);
}

TEST_CASE("A higher learning rate does not find the sawtooth, but wider layers do") {
  const auto higher_rate = claims::over_seeds("depth_vs_width", 1, {"--lr=0.1", "--trials=5"})[0];
  CHECK(higher_rate["training.least_rms_error[3]"] > 0.15);
  const auto wider =
      claims::over_seeds("depth_vs_width", 1, {"--units=32", "--steps=3000", "--trials=5"})[0];
  CHECK(wider["training.found_it[3]"] > 0.5);
}
