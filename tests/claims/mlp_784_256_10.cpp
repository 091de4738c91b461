#include <cmath>

#include "tests/claims/support/results.hpp"

TEST_CASE("The hidden layer wins, chapter 6 adds a little, and the test accuracy passes 98%") {
  for (const claims::Results& results : claims::over_seeds("mlp_784_256_10", 1)) {
    CHECK(results.list("layer_parameters") == std::vector<double>{200'960, 2570});
    CHECK(results["parameters"] == 200'960 + 2570);
    CHECK(results["initial_loss"] == Approx(2.303).margin(0.4));

    const std::vector<double> accuracy = results.list("learners.validation_accuracy");
    const std::vector<double> loss = results.list("learners.validation_loss");
    CHECK(accuracy[0] > 0.92);
    CHECK(1 - accuracy[1] < (1 - accuracy[0]) / 3);
    CHECK(accuracy[1] > 0.975);
    CHECK(accuracy[2] > accuracy[1]);
    CHECK(loss[2] < loss[1]);
    CHECK(results["train_accuracy"] > accuracy[1] + 0.01);
    CHECK(results["test_accuracy"] >= 0.98);
  }
}

TEST_CASE("A learner that diverges has no accuracy, and is not the one that is tested") {
  const claims::Results& results =
      claims::run("mlp_784_256_10", {"--lr=1e6", "--epochs=1", "--hidden=32"});
  CHECK(std::isnan(results["learners.validation_accuracy[1]"]));
  CHECK(results["test_accuracy"] > 0.9);
}
