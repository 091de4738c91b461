#include <algorithm>
#include <cmath>

#include "tests/claims/support/results.hpp"

namespace {

enum Row { xavier, he, large, small };  // the scales 1 and 0.01 come last

}  // namespace

TEST_CASE("6.7 Xavier's and He's scales are best for ReLU and tanh, but not for the sigmoid") {
  for (const claims::Results& results : claims::over_seeds("init_histograms", 1)) {
    const auto relu = results.list("relu.validation_accuracy");
    const auto tanh = results.list("tanh.validation_accuracy");
    const auto sigmoid = results.list("sigmoid.validation_accuracy");
    CHECK(std::min({relu[xavier], relu[he], tanh[xavier], tanh[he]}) > 0.75);
    CHECK(relu[large] > 0.15);  // at the smallest learning rate
    CHECK(relu[large] < 0.68);
    CHECK(tanh[large] < 0.5);
    CHECK(std::max({relu[small], tanh[small], sigmoid[xavier], sigmoid[small]}) < 0.2);
    CHECK(sigmoid[large] > 0.4);
  }
}

TEST_CASE("6.7 each layer multiplies δ by the predicted factor") {
  for (const claims::Results& results : claims::over_seeds("init_histograms", 1)) {
    const auto sigmoid = results.list("sigmoid.gradient_at_layer_1");
    CHECK(sigmoid[xavier] < 1.0 / 256);
    CHECK(sigmoid[large] > 0.5);
    CHECK(sigmoid[small] == Approx(0.025 * 0.025 * 0.025 * 0.025).epsilon(0.1));

    const auto relu = results.list("relu.gradient_at_layer_1");
    CHECK(relu[he] == Approx(1).epsilon(0.2));
    // With the same random numbers, each of four layers loses exactly a factor of √2.
    CHECK(relu[xavier] == Approx(relu[he] / 4).epsilon(0.01));
  }
}

TEST_CASE("6.7 at scale 0.01, δ differs between ReLU layers, and the weight gradients do not") {
  for (const claims::Results& results : claims::over_seeds("init_histograms", 1)) {
    const auto input = results.list("weight_gradients.input_h");
    const auto delta = results.list("weight_gradients.δ");
    const auto gradient = results.list("weight_gradients.weight_gradient");
    const auto he_gradient = results.list("weight_gradients.with_he_s_scale");
    CHECK(delta.back() > 30'000 * delta.front());
    CHECK(std::ranges::max(gradient) < 1.5 * std::ranges::min(gradient));
    for (std::size_t i = 0; i < gradient.size(); ++i) {
      CHECK(gradient[i] == Approx(std::sqrt(300) * delta[i] * input[i]).epsilon(0.1));
      // The other four layers each contribute the ratio of the scales, √200.
      CHECK(he_gradient[i] == Approx(40'000 * gradient[i]).epsilon(0.01));
    }
  }
}

TEST_CASE("6.7 without the smallest learning rate, ReLU at scale 1 diverges") {
  const std::vector<std::string> flags{"--rates=0.01,0.1,1", "--seeds=1", "--scales=1"};
  for (const claims::Results& results : claims::over_seeds("init_histograms", 1, flags)) {
    CHECK(results.list("relu.validation_accuracy_diverged")[large] == 1);
  }
}

TEST_CASE("6.7 in a deep ReLU network, He's scale is better than Xavier's") {
  const std::vector<std::string> flags{"--layers=16", "--rates=0.01,0.1,1", "--seeds=2",
                                       "--scales=10"};
  for (const claims::Results& results : claims::over_seeds("init_histograms", 1, flags)) {
    const auto accuracy = results.list("relu.validation_accuracy");
    CHECK(accuracy[he] > accuracy[xavier] + 0.1);
  }
}

TEST_CASE("6.7 with Adam, the sigmoid learns from Xavier's scale") {
  const std::vector<std::string> flags{"--adam", "--rates=0.1,1", "--seeds=1", "--scales=1"};
  for (const claims::Results& results : claims::over_seeds("init_histograms", 1, flags)) {
    CHECK(results.list("sigmoid.validation_accuracy")[xavier] > 0.6);
  }
}
