#include "common/nn.hpp"
#include "tests/claims/support/results.hpp"

namespace {

// The tables have rows for 2, 6 and 12 blocks of each kind. These are the indices of the first.
constexpr nn::Count plain = 0;
constexpr nn::Count residual = 3;
constexpr nn::Count zero_init = 6;

}  // namespace

TEST_CASE("6.15 depth lowers a plain network's training accuracy, and not a residual network's") {
  for (const claims::Results& results : claims::over_seeds("residual_net", 1)) {
    const std::vector<double> mean = results.list("depths.accuracy");
    const std::vector<double> min = results.list("depths.accuracy_min");
    const std::vector<double> max = results.list("depths.accuracy_max");
    CHECK(min[plain] > 0.96);
    CHECK(max[plain + 1] < min[plain]);
    CHECK(max[plain + 2] < min[plain + 1] - 0.1);
    for (const nn::Count kind : {residual, zero_init}) {
      CHECK(min[kind + 2] > 0.97);
      CHECK(std::abs(mean[kind + 2] - mean[kind]) < 0.012);
    }
  }
}

TEST_CASE("6.15 the plain network's initial gradient explodes with depth") {
  for (const claims::Results& results : claims::over_seeds("residual_net", 1)) {
    const std::vector<double> norm = results.list("gradients.norm");
    CHECK(norm[plain + 2] > 20 * norm[plain]);
    CHECK(norm[residual + 2] < 4 * norm[residual]);
    CHECK(norm[zero_init + 2] == Approx(norm[zero_init]).epsilon(0.3));
  }
}

TEST_CASE("6.15 the residual CNN reaches 99.2%, and classifies translated digits") {
  const auto count_parameters = [](int size, int input_channels, int filter_count) {
    return (size * size * input_channels + 1) * filter_count;
  };
  const int convolutions = count_parameters(5, 1, 16) + 2 * count_parameters(3, 16, 16) +
                           count_parameters(3, 16, 32) + 2 * count_parameters(3, 32, 32);
  const int batch_norms = 3 * 2 * (16 + 32);
  for (const claims::Results& results : claims::over_seeds("residual_net", 1)) {
    CHECK(results["test_accuracy"] >= 0.992);
    CHECK(results["parameters"] == convolutions + batch_norms + 33 * 10);
    CHECK(results["translated.accuracy[2]"] > 0.93);
  }
}

TEST_CASE("6.15 the library gives the gradients that the text works by hand") {
  const auto compute_input_gradient = [](double weight, nn::Count block_count, double upstream) {
    nn::Network<double> body;
    body.add(nn::Affine<double>(arma::mat(1, 1, arma::fill::value(weight))));
    nn::Network<double> network;
    for (nn::Count i = 0; i < block_count; ++i) network.add(nn::Residual<double>(body));
    nn::Random random(1);
    network.forward(arma::vec{1}, nn::Training{random});
    return network.backward_to_input(arma::vec{upstream})(0);
  };
  CHECK(compute_input_gradient(0.1, 10, 1) == Approx(2.6).margin(0.05));
  CHECK(compute_input_gradient(-0.2, 1, 5) == Approx(4));
}
