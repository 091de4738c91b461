#include <cmath>
#include <numbers>

#include "tests/claims/support/results.hpp"

TEST_CASE("6.8 the program prints the worked numbers") {
  for (const claims::Results& results : claims::over_seeds("init_variance", 1)) {
    // The rows are the scales 1, 0.01, Xavier's and He's.
    CHECK(results["sigmoid.slope[0]"] == Approx(4.5e-5).margin(5e-7));
    CHECK(results["sigmoid.low_output[1]"] == Approx(0.475).margin(5e-4));
    CHECK(results["sigmoid.low_output[2]"] == Approx(0.269).margin(5e-4));
    CHECK(results["sigmoid.high_output[2]"] == Approx(0.731).margin(5e-4));
    CHECK(results["sigmoid.std_w[3]"] == Approx(0.141).margin(5e-4));
    for (const double slope : results.list("sigmoid.slope")) CHECK(slope < 0.25);
  }
}

TEST_CASE("6.8 the formula predicts the sums, and He's scale keeps them through ReLU layers") {
  for (const claims::Results& results : claims::over_seeds("init_variance", 5)) {
    const std::vector expected{10.0, 0.1, 1.0, std::numbers::sqrt2, 0.5};
    for (std::size_t i = 0; i < expected.size(); ++i) {
      CHECK(results.list("random.predicted_std_a")[i] == Approx(expected[i]).epsilon(0.015));
      CHECK(results.list("random.measured_std_a")[i] == Approx(expected[i]).epsilon(0.025));
    }
    CHECK(results["images.measured_std_a[0]"] == Approx(28 * 0.33).epsilon(0.07));

    CHECK(results["relu.mean[0]"] == Approx(0.399).margin(0.005));
    CHECK(results["relu.mean_square[0]"] == Approx(0.5).margin(0.005));
    CHECK(results["relu.variance[0]"] == Approx(0.341).margin(0.005));

    const auto size = results.list("depth.size");  // Xavier, He, variance restored
    CHECK(size[0] < 0.003);
    CHECK(std::abs(std::log(size[1])) < std::log(3));
    CHECK(size[2] > 15);
  }
}
