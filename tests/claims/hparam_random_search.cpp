#include "tests/claims/support/results.hpp"

TEST_CASE("6.12 two rounds find a good rate, and selection inflates the winner's accuracy") {
  double second_round_gain_sum = 0;
  double bias_sum = 0;
  for (const claims::Results& results : claims::over_seeds("hparam_random_search", 5)) {
    CHECK(results["finalists.η[0]"] > 0.05);
    CHECK(results["finalists.η[0]"] < 2);
    const double best_accuracy = results["finalists.validation_accuracy[0]"];
    CHECK(best_accuracy > results["guess_accuracy"] + 0.09);
    second_round_gain_sum += best_accuracy - results["screening.validation_accuracy[0]"];
    CHECK(results["test_accuracy"] == Approx(best_accuracy).margin(0.045));
    bias_sum += results["winners_excess_points"];
  }
  // For one seed, the gain is 0.05 ± 0.02 and the bias is 1.3 ± 0.5 points.
  CHECK(second_round_gain_sum / 5 > 0.015);
  CHECK(bias_sum / 5 > 0.4);
}

TEST_CASE("6.12 at a fixed rate, the decay hardly changes the accuracy of these short runs") {
  const std::vector<std::string> flags{"--no-test", "--rates=0.3,0.301", "--decays=1e-8,1e-3"};
  for (const claims::Results& results : claims::over_seeds("hparam_random_search", 2, flags)) {
    const auto accuracy = results.list("screening.validation_accuracy");  // from best to worst
    CHECK(accuracy.front() - accuracy.back() < 0.05);
  }
  for (const claims::Results& results : claims::over_seeds("hparam_random_search", 2)) {
    CHECK(results["screening.validation_accuracy[0]"] > 0.65);
    CHECK_FALSE(results["screening.validation_accuracy[4]"] > 0.25);  // the worst; NaN if diverged
  }
}

TEST_CASE("6.12 random search is closer to the optimum on one axis, and grid search on two") {
  for (const claims::Results& results : claims::over_seeds("hparam_random_search", 5)) {
    // By integration: a point is on average 1/4 of a cell from its centre along one axis, and
    // 0.3826 of a cell in the plane. Along one axis, the nearest of n random points is
    // (n + 3) / (2 (n + 1) (n + 2)) away.
    CHECK(results["contest.grid_s_miss[0]"] == Approx(1.0 / 12).margin(0.003));
    CHECK(results["contest.random_s_miss[0]"] == Approx(12.0 / 220).margin(0.004));
    CHECK(results["contest.grid_s_miss[1]"] == Approx(0.3826 / 3).margin(0.003));
    CHECK(results["contest.random_s_miss[1]"] > results["contest.grid_s_miss[1]"] + 0.03);
  }
}

TEST_CASE("6.12 --no-test reports no test accuracy") {
  CHECK_FALSE(claims::run("hparam_random_search", {"--no-test"}).numbers.contains("test_accuracy"));
}
