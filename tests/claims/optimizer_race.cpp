#include <algorithm>
#include <cmath>

#include "tests/claims/support/results.hpp"

// The rows are SGD, Momentum, Nesterov, AdaGrad, RMSProp and Adam. Index 4 of a sweep is the usual
// learning rate, and the rate grows tenfold every two indices.

namespace {

claims::Results run_race(std::vector<std::string> flags = {}) {
  flags.emplace_back("--seeds=3");
  return claims::over_seeds("optimizer_race", 1, flags).front();
}

}  // namespace

TEST_CASE("6.5 in the valley, all but RMSProp converge") {
  const std::vector<double> steps = run_race().list("valley.steps_to_arrive");
  CHECK(steps[0] == 78);  // these four are from the same rules in NumPy
  CHECK(steps[1] == 146);
  CHECK(steps[3] == 57);
  CHECK(steps[5] == 141);
  CHECK(steps[2] < steps[1]);
  CHECK(std::isnan(steps[4]));
}

TEST_CASE("6.5 SGD is far behind at the usual rates, and close at the best ones") {
  const claims::Results results = run_race();
  const std::vector<double> usual = results.list("usual.accuracy");
  const std::vector<double> best = results.list("best.accuracy");
  for (std::size_t row = 1; row < 6; ++row) {
    CHECK(usual[row] > usual[0] + 0.1);
    CHECK(best[row] == Approx(best[0]).margin(0.04));
  }
  CHECK(results["sweep_SGD[6]"] == Approx(usual[1]).margin(0.025));
}

TEST_CASE("6.5 accuracy falls at both ends of every sweep, and SGD has the fewest good rates") {
  const claims::Results results = run_race();
  const auto count_good_rates = [&](const std::string& name) {
    return std::ranges::count_if(results.list("sweep_" + name),
                                 [](double accuracy) { return accuracy > 0.8; });
  };
  for (const std::string name : {"SGD", "Momentum", "Nesterov", "AdaGrad", "RMSProp", "Adam"}) {
    CAPTURE(name);
    const std::vector<double> accuracies = results.list("sweep_" + name);
    CHECK(accuracies.front() < 0.3);
    CHECK_FALSE(accuracies.back() > 0.8);  // a rate that diverged gives NaN
    if (name != "SGD") CHECK(count_good_rates(name) > count_good_rates("SGD"));
  }
  CHECK(results["sweep_Adam[6]"] > 0.87);
  CHECK(results["sweep_SGD[2]"] < 0.3);
}

TEST_CASE("6.5 a cosine schedule helps momentum, Nesterov and Adam, but not AdaGrad") {
  const std::vector<double> constant = run_race().list("best.accuracy");
  const std::vector<double> cosine = run_race({"--cosine"}).list("best.accuracy");
  double gain = 0;
  for (const std::size_t row : {1, 2, 5}) gain += (cosine[row] - constant[row]) / 3;
  CHECK(gain > 0.007);
  CHECK(cosine[3] < constant[3] + 0.01);
}
