// The examples of docs/cpp.md.

#include <algorithm>
#include <optional>

#include "common/format.hpp"
#include "common/optimizers/rules.hpp"
#include "tests/catch.hpp"

namespace {

// [class]
struct SignDescent : nn::Optimizer<double> {
  using Optimizer::Optimizer;

  void update(arma::mat& weights, const arma::mat& gradient) override {
    weights -= learning_rate * arma::sign(gradient);
  }
};
// [/class]

}  // namespace

TEST_CASE("C++: auto, references and range for") {
  // [references]
  std::vector<double> rates{1, 2};
  auto copy = rates;    // a second std::vector<double>
  auto& alias = rates;  // another name for the first
  copy[0] = 10;
  alias[1] = 20;
  CHECK(rates == std::vector<double>{1, 20});
  // [/references]

  // [range_for]
  for (double& rate : rates) rate *= 2;  // without &, this would change copies
  CHECK(rates == std::vector<double>{2, 40});

  const std::vector<std::pair<std::string, int>> layers{{"hidden", 256}, {"output", 10}};
  int neuron_count = 0;
  for (const auto& [name, width] : layers) neuron_count += width;
  CHECK(neuron_count == 266);
  // [/range_for]
}

TEST_CASE("C++: structs") {
  // [structs]
  struct Settings {
    int epochs = 10;
    int batch_size = 100;
    double learning_rate = 0.1;
  };
  const Settings in_order{5, 32};
  const Settings by_name{.epochs = 5, .learning_rate = 0.5};
  CHECK(in_order.batch_size == 32);
  CHECK(by_name.batch_size == 100);
  // [/structs]
}

TEST_CASE("C++: formatting") {
  // [format]
  CHECK(nn::format_text("epoch {}: loss {:.2f}", 3, 0.4567) == "epoch 3: loss 0.46");
  CHECK(nn::format_text("{:.3g} and {:.0e}", 0.012345, 0.00002) == "0.0123 and 2e-05");
  // [/format]
}

TEST_CASE("C++: ranges and optional values") {
  // [ranges]
  std::vector<double> losses{0.9, 0.2, 0.5};
  CHECK(std::ranges::min(losses) == 0.2);
  CHECK(std::ranges::contains(losses, 0.5));
  std::ranges::sort(losses);
  CHECK(losses == std::vector<double>{0.2, 0.5, 0.9});
  // [/ranges]

  // [optional]
  std::optional<int> diverged_at;
  CHECK_FALSE(diverged_at.has_value());
  diverged_at = 12;
  CHECK(*diverged_at == 12);
  // [/optional]
}

TEST_CASE("C++: lambdas") {
  // [lambdas]
  double w = 3;
  const auto by_reference = [&](double x) { return w * x; };
  const auto by_copy = [w](double x) { return w * x; };
  w = 4;
  CHECK(by_reference(10) == 40);
  CHECK(by_copy(10) == 30);
  // [/lambdas]
}

TEST_CASE("C++: a list of objects of different classes") {
  // [list]
  const std::vector<nn::AnyOptimizer<double>> optimizers{nn::Sgd<double>(0.5), SignDescent(0.5)};
  std::vector<double> results;
  for (const auto& optimizer : optimizers) {
    arma::mat w = arma::vec{1};
    optimizer->update(w, arma::vec{4});
    results.push_back(w(0));
  }
  CHECK(results == std::vector<double>{-1, 0.5});
  // [/list]
}
