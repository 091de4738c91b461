#include <algorithm>

#include "tests/claims/support/results.hpp"

TEST_CASE("6.9 the program prints the worked example") {
  for (const claims::Results& results : claims::over_seeds("batchnorm_demo", 1)) {
    const std::vector expected_outputs{-1.342, -0.447, 0.447, 1.342};
    const std::vector expected_gradients{0.134, -0.179, -0.045, 0.089};
    for (std::size_t i = 0; i < expected_outputs.size(); ++i) {
      CHECK(results.list("worked_example.normalised")[i] ==
            Approx(expected_outputs[i]).margin(5e-4));
      CHECK(results.list("worked_example.input_gradient")[i] ==
            Approx(expected_gradients[i]).margin(5e-4));
    }
  }
}

TEST_CASE("6.9 batch norm learns from every initial scale, and at a large learning rate") {
  for (const claims::Results& results : claims::over_seeds("batchnorm_demo", 1)) {
    const auto count_above_chance = [&](const std::string& name) {
      return std::ranges::count_if(results.list(name),
                                   [](double accuracy) { return accuracy > 0.25; });
    };
    CHECK(count_above_chance("scales.with_batch_norm") == 16);
    CHECK(count_above_chance("scales.without") >= 2);
    CHECK(count_above_chance("scales.without") <= 4);

    CHECK(results["rates.with_batch_norm[4]"] > 0.75);  // η = 1
    CHECK((results["rates.without_diverged[4]"] == 3 || results["rates.without[4]"] < 0.3));
  }
}

TEST_CASE("6.9 batch norm learns faster at its best rate, but not at the same small rate") {
  for (const claims::Results& results : claims::over_seeds("batchnorm_demo", 1)) {
    const auto normalised = results.list("normalised_losses");  // one for each epoch
    const auto plain = results.list("plain_losses");
    CHECK(normalised[1] < plain[1] / 1.8);
    CHECK(normalised[1] < plain[2]);
    CHECK(normalised[2] < plain[3]);

    CHECK(results["rates.without[1]"] > results["rates.with_batch_norm[1]"] - 0.05);  // η = 0.03
    CHECK(results["rates.without[2]"] > results["rates.with_batch_norm[2]"] - 0.06);  // η = 0.1
  }
}

TEST_CASE("6.9 training mode costs little on mixed batches, and fails on sorted ones") {
  for (const claims::Results& results : claims::over_seeds("batchnorm_demo", 1)) {
    const auto accuracy = results.list("modes.validation_accuracy");  // inference, mixed, sorted
    CHECK(accuracy[1] > accuracy[0] - 0.07);
    CHECK(accuracy[2] < 0.25);
  }
}
