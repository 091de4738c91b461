#include <cmath>

#include "tests/claims/support/results.hpp"

// The rows of "valley" are SGD, Momentum and Nesterov.

TEST_CASE("6.2 the tables match the hand calculation") {
  const auto& results = claims::run("momentum_trace");
  CHECK(results["steady.sgd_s_w[2]"] == Approx(0.4));
  CHECK(results["steady.velocity[2]"] == Approx(-0.542));
  CHECK(results["steady.momentum_s_w[2]"] == Approx(-0.122));
  CHECK(results["alternating.sgd_s_w[1]"] == Approx(1));
  CHECK(results["alternating.velocity[1]"] == Approx(0.02));
  CHECK(results["alternating.momentum_s_w[2]"] == Approx(0.638));
  CHECK(results["steady_step"] == Approx(0.2 / 0.1));
  CHECK(results["alternating_step"] == Approx(0.2 / 1.9));
}

TEST_CASE("6.2 moderate momentum beats SGD at any learning rate") {
  const auto& results = claims::run("momentum_trace");
  const std::vector<double> tuned_steps = results.list("valley.steps_at_best_rate");
  CHECK(3 * results["valley.steps_to_arrive[1]"] < tuned_steps[0]);
  CHECK(1.5 * tuned_steps[2] < tuned_steps[0]);
  CHECK(std::isnan(results["valley.steps_to_arrive[2]"]));
  CHECK(results["map_best_momentum"] == Approx(0.40).margin(0.1));  // Polyak's, for κ = 20
}

TEST_CASE("6.2 momentum 0.9 wins at a small rate or in a narrow valley, but not otherwise") {
  const auto& wide = claims::run("momentum_trace", {"--lr=0.1", "--momentum=0.9"});
  CHECK(4 * wide["valley.steps_to_arrive[1]"] < wide["valley.steps_to_arrive[0]"]);
  CHECK(wide["valley.steps_at_best_rate[1]"] > 1.5 * wide["valley.steps_at_best_rate[0]"]);

  const auto& narrow = claims::run("momentum_trace", {"--stretch=1000", "--momentum=0.9"});
  CHECK(narrow["valley.steps_at_best_rate[1]"] < 200);
  CHECK(std::isnan(narrow["valley.steps_at_best_rate[0]"]));
}

TEST_CASE("6.2 momentum is stable up to a rate of 1 + alpha, and with alpha = 0 it is SGD") {
  CHECK(claims::run("momentum_trace", {"--lr=1.48"})["valley.steps_to_arrive[1]"] < 1000);
  CHECK(std::isnan(claims::run("momentum_trace", {"--lr=1.52"})["valley.steps_to_arrive[1]"]));
  CHECK(claims::run("momentum_trace", {"--momentum=0"}).list("valley.steps_to_arrive") ==
        std::vector<double>{77, 77, 77});
}
