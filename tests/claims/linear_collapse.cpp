#include "tests/claims/support/results.hpp"

TEST_CASE("Two layers collapse into the W and b of the hand calculation") {
  const claims::Results results = claims::over_seeds("linear_collapse", 1).front();
  CHECK(results.list("by_hand.w_column_1") == std::vector<double>{3, 4});
  CHECK(results.list("by_hand.w_column_2") == std::vector<double>{4, 6});
  CHECK(results.list("by_hand.b") == std::vector<double>{1, 0});
}

TEST_CASE("Linear layers collapse, with the rank of the narrowest, and ReLU prevents it") {
  for (const auto& [bottleneck_width, rank] : {std::pair{"1", 1}, {"3", 3}, {"20", 8}}) {
    const std::vector<std::string> flags{"--steps=1", "--neck", bottleneck_width};
    for (const auto& results : claims::over_seeds("linear_collapse", 2, flags)) {
      CHECK(results["collapse.largest_difference[0]"] < 1e-11);
      CHECK(results["collapse.largest_difference[1]"] > 0.1);
      CHECK(results["rank"] == rank);
    }
  }
}

TEST_CASE("On the spirals, linear layers add no accuracy, and one ReLU layer is enough") {
  for (const auto& results : claims::over_seeds("linear_collapse", 2)) {
    const std::vector<double> accuracy = results.list("spirals.validation_accuracy");
    CHECK(accuracy[0] > 0.5);
    CHECK(accuracy[0] < 0.72);
    CHECK(accuracy[1] == Approx(accuracy[0]).margin(0.01));
    CHECK(results["spirals.validation_accuracy_min[2]"] > 0.97);
    CHECK(results.list("spirals.parameters") ==
          std::vector<double>{6, 192 + 4160 + 4160 + 130, 192 + 130});
  }
}

TEST_CASE("Four ReLU neurons do not fit the spirals") {
  const auto results = claims::over_seeds("linear_collapse", 1, {"--width=4"})[0];
  CHECK(results["spirals.validation_accuracy[2]"] < 0.8);
}
