#include "tests/claims/support/results.hpp"

namespace {

enum Row : std::uint8_t { random_weights, constant_weights, zero_weights, one_neuron };

}  // namespace

TEST_CASE("6.6 after one step the neurons are equal, but the weights inside each differ") {
  const claims::Results results = claims::over_seeds("init_symmetry", 1).front();
  for (const std::size_t neuron : {0, 1}) {
    CHECK(results.list("by_hand.weight_1")[neuron] == Approx(0.45));
    CHECK(results.list("by_hand.weight_2")[neuron] == Approx(0.4));
    CHECK(results.list("by_hand.bias")[neuron] == Approx(-0.05));
    CHECK(results.list("by_hand.outgoing_weight")[neuron] == Approx(0.35));
  }
}

TEST_CASE("6.6 equal neurons stay equal, and are as accurate as one") {
  for (const claims::Results& results : claims::over_seeds("init_symmetry", 2)) {
    const std::vector<double> accuracy = results.list("starts.validation_accuracy");
    CHECK(results.list("starts.distinct") == std::vector{32.0, 1.0, 1.0, 1.0});
    CHECK(accuracy[random_weights] > 0.85);
    CHECK(accuracy[constant_weights] < 0.35);
    CHECK(accuracy[constant_weights] == Approx(accuracy[one_neuron]).margin(0.03));
    CHECK(accuracy[zero_weights] < 0.12);
    CHECK(results.list("starts.inner_std")[constant_weights] > 0.005);
  }
}

TEST_CASE("6.6 equal neurons stay equal at other settings, but can train worse than one") {
  const claims::Results larger = claims::over_seeds("init_symmetry", 1, {"--constant=0.1"}).front();
  const std::vector<double> accuracy = larger.list("starts.validation_accuracy");
  CHECK(larger.list("starts.distinct")[constant_weights] == 1);
  CHECK(accuracy[constant_weights] < accuracy[one_neuron] - 0.05);

  const claims::Results with_tanh =
      claims::over_seeds("init_symmetry", 1, {"--activation=tanh", "--lr=0.3"}).front();
  CHECK(with_tanh.list("starts.distinct")[constant_weights] == 1);
  CHECK(with_tanh.list("starts.validation_accuracy")[constant_weights] < 0.4);
}
