#include <cmath>

#include "tests/claims/support/results.hpp"

// In every table of optimizers, row 0 is SGD and row 1 is AdaGrad.

TEST_CASE("6.3 the table matches the hand calculation") {
  const auto& results = claims::run("adagrad_decay");
  CHECK(results.list("by_hand.h") == std::vector<double>{4, 8, 12});
  CHECK(results["by_hand.effective_rate[1]"] == Approx(0.0353553));
  CHECK(results["by_hand.w[2]"] == Approx(0.771554));
}

TEST_CASE("6.3 after the gradient drops, RMSProp's steps recover and AdaGrad's do not") {
  const auto& results = claims::run("adagrad_decay");
  CHECK(results["late_step_adagrad"] == Approx(0.02 / std::sqrt(436)));  // 100 * 4 + 900 * 0.04
  CHECK(results["late_step_rmsprop"] == Approx(0.1).epsilon(0.01));
}

TEST_CASE("6.3 AdaGrad beats tuned SGD in the axis-aligned valley, and loses at 45 degrees") {
  const auto& results = claims::run("adagrad_decay");
  const double sgd_steps = results["upright.steps_at_best_rate[0]"];
  CHECK(results["upright.steps_to_arrive[1]"] < 0.8 * sgd_steps);
  CHECK(results["turned.steps_at_best_rate[0]"] == sgd_steps);
  CHECK(results["turned.steps_at_best_rate[1]"] > 1.3 * sgd_steps);
  CHECK(claims::run("adagrad_decay", {"--turn=10"})["turned.steps_at_best_rate[1]"] <
        sgd_steps / 2);
}

TEST_CASE("6.3 AdaGrad learns the weight of a small or a rare feature long before SGD") {
  for (const auto& results : claims::over_seeds("adagrad_decay", 2)) {
    CHECK(results["small.third_weight[0]"] < 0.05);
    CHECK(results["rare.third_weight[0]"] < 0.8);
    CHECK(results["small.third_weight[1]"] == Approx(1).margin(0.03));
    CHECK(results["rare.third_weight[1]"] == Approx(1).margin(0.03));
  }
  CHECK(claims::run("adagrad_decay", {"--scale=1"})["small.third_weight[0]"] == Approx(1));
}
