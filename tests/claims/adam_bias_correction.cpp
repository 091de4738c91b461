#include <cmath>

#include "tests/claims/support/results.hpp"

namespace {

enum Row : std::uint8_t { sgd, momentum, adagrad, rmsprop, adam };

std::vector<double> get_convergence_steps(const std::vector<std::string>& flags = {}) {
  return claims::run("adam_bias_correction", flags).list("valley.steps_to_arrive");
}

}  // namespace

TEST_CASE("6.4 the table matches the hand calculation") {
  const auto& results = claims::run("adam_bias_correction");
  CHECK(results["by_hand.corrected_m[0]"] == Approx(2));
  CHECK(results["by_hand.corrected_v[0]"] == Approx(4));
  CHECK(results["by_hand.m[2]"] == Approx(0.107));
  CHECK(results["by_hand.v[1]"] == Approx(0.004246));
  CHECK(results["by_hand.w[1]"] == Approx(0.816940));
  CHECK(results["by_hand.w[2]"] == Approx(0.787085));
}

TEST_CASE("6.4 Adam wins in a narrow valley at 3 degrees, also against a tuned alpha") {
  const std::vector<double> steps = get_convergence_steps();
  CHECK(2.5 * steps[adam] < steps[momentum]);
  CHECK(1.3 * steps[momentum] < steps[adagrad]);
  CHECK(std::isnan(steps[sgd]));
  CHECK(std::isnan(steps[rmsprop]));

  const double tuned_steps = get_convergence_steps({"--beta1=0.94"})[momentum];
  CHECK(tuned_steps < get_convergence_steps({"--beta1=0.93"})[momentum]);
  CHECK(tuned_steps < get_convergence_steps({"--beta1=0.95"})[momentum]);
  CHECK(1.4 * steps[adam] < tuned_steps);
}

TEST_CASE("6.4 Adam's lead over tuned momentum ends between 5 and 6 degrees") {
  const double momentum_steps = get_convergence_steps({"--beta1=0.94"})[momentum];
  CHECK(get_convergence_steps({"--turn=5"})[adam] < momentum_steps);
  CHECK(get_convergence_steps({"--turn=6"})[adam] > momentum_steps);
  CHECK(get_convergence_steps({"--turn=10"})[adam] > 1.5 * momentum_steps);

  // The rotation does not affect momentum, and Adam still loses when it has the same memory.
  const std::vector<double> steps = get_convergence_steps({"--turn=10", "--beta1=0.94"});
  CHECK(steps[momentum] == momentum_steps);
  CHECK(steps[adam] > 1.2 * momentum_steps);
}

TEST_CASE("6.4 Adam is not always best") {
  const std::vector<double> rotated = get_convergence_steps({"--turn=45"});
  CHECK(std::isnan(rotated[adam]));
  CHECK(rotated[momentum] < 600);

  const std::vector<double> wide = get_convergence_steps({"--stretch=20", "--turn=0"});
  CHECK(wide[adam] == Approx(wide[momentum]).epsilon(0.1));
  CHECK(1.5 * wide[sgd] < wide[adam]);
}

TEST_CASE("6.4 uncorrected steps are too large with the usual betas") {
  const auto& results = claims::run("adam_bias_correction");
  CHECK(results["first_ratio"] == Approx(std::sqrt(10)));
  CHECK(results["largest_ratio_at"] == 12);
  CHECK(results["largest_ratio"] == Approx(6.57).margin(0.005));
  CHECK(results["ratio_at_1000"] > 1.25);
  CHECK(claims::run("adam_bias_correction", {"--beta2=0.9"})["first_ratio"] < 0.32);
}
