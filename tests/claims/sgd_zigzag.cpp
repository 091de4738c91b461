#include <cmath>

#include "tests/claims/support/results.hpp"

TEST_CASE("6.1 the gradient and the first steps match the hand calculation") {
  const auto& results = claims::run("sgd_zigzag");
  CHECK(results["start_gradient[0]"] == Approx(-0.7));
  CHECK(results["start_gradient[1]"] == Approx(4));
  CHECK(results["first_steps.x[0]"] == Approx(-6.37));
  CHECK(results["first_steps.y[0]"] == Approx(-1.6));
  CHECK(results["first_steps.x[3]"] == Approx(-7 * std::pow(0.91, 4)));
  CHECK(results["first_steps.y[3]"] == Approx(2 * std::pow(-0.8, 4)));
  CHECK(results["degrees_off_target"] == Approx(64.13).margin(0.01));
  CHECK(results["condition_number"] == Approx(20));
}

TEST_CASE("6.1 SGD zigzags and converges only at learning rates between 0.5 and 1") {
  const auto& results = claims::run("sgd_zigzag");  // at 0.1, 0.45, 0.7, 0.9, 1 and 1.05
  CHECK(results.list("rates.crossings") == std::vector<double>{0, 0, 30, 30, 30, 30});
  CHECK(std::isnan(results["rates.steps_to_arrive[4]"]));
  CHECK(std::isnan(results["rates.steps_to_arrive[5]"]));
  CHECK(claims::run("sgd_zigzag", {"--lr=0.5"})["crossings"] == 0);
}

TEST_CASE("6.1 crossings are still counted when y would underflow") {
  CHECK(claims::run("sgd_zigzag", {"--lr=0.7", "--steps=1000"})["crossings"] == 1000);
  CHECK(claims::run("sgd_zigzag", {"--lr=0.501", "--steps=2000"})["crossings"] == 2000);
  CHECK(claims::run("sgd_zigzag", {"--lr=100", "--steps=2000"})["crossings"] == 2000);
}

TEST_CASE("6.1 the convergence step matches the closed form") {
  for (const std::size_t row : {0, 1, 2, 3}) {
    const auto& results = claims::run("sgd_zigzag");
    const double rate = results.list("rates.rate")[row];
    const auto compute_loss = [&](double t) {
      return 2.45 * std::pow(1 - 0.1 * rate, 2 * t) + 4 * std::pow(1 - 2 * rate, 2 * t);
    };
    const double steps = results.list("rates.steps_to_arrive")[row];
    CHECK(compute_loss(steps) < 1e-6);
    CHECK(compute_loss(steps - 1) > 1e-6);
  }
}

TEST_CASE("6.1 the step count at the best learning rate grows with the condition number") {
  CHECK(claims::run("sgd_zigzag")["fewest_steps"] == 75);
  CHECK(claims::run("sgd_zigzag")["best_rate"] == Approx(0.935));
  CHECK(claims::run("sgd_zigzag", {"--stretch=1"})["fewest_steps"] == 1);
  CHECK(claims::run("sgd_zigzag", {"--stretch=200"})["fewest_steps"] > 7 * 75);
}
