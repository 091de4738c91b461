#include "common/nn.hpp"
#include "tests/claims/support/results.hpp"

namespace {

enum Row { none, decay, dropout, hidden_only };

}  // namespace

TEST_CASE("6.11 the worked example's masks average to the scaled output") {
  nn::Network<double> network;
  network.add(nn::Dropout<double>(0.2)).add(nn::Affine<double>(arma::mat{{1, 1}}));
  const arma::mat h = arma::repmat(arma::vec{2, 4}, 1, 20000);
  CHECK(network.forward(h, nn::Inference{})(0) == Approx(4.8));

  nn::Random masks(1);
  const arma::mat sums = network.forward(h, nn::Training{masks});
  for (const auto& [sum, probability] : {std::pair{6, 0.64}, {2, 0.16}, {4, 0.16}, {0, 0.04}}) {
    CHECK(arma::accu(sums == sum) / 20000.0 == Approx(probability).margin(0.015));
  }
}

TEST_CASE("6.11 dropout is better than weight decay only if it also drops pixels") {
  for (const claims::Results& results : claims::over_seeds("dropout_overfit", 1)) {
    const auto validation = results.list("remedies.validation_accuracy");
    const auto training = results.list("remedies.training_accuracy");
    CHECK(validation[dropout] > validation[none] + 0.08);
    CHECK(validation[dropout] > validation[decay] + 0.01);
    CHECK(training[dropout] < 0.78);

    CHECK(validation[hidden_only] > validation[none] + 0.015);
    CHECK(validation[hidden_only] < validation[dropout] - 0.03);
    CHECK(validation[hidden_only] == Approx(validation[decay]).margin(0.07));
    CHECK(training[hidden_only] > 0.95);
  }
}

TEST_CASE("6.11 decay and dropout together underfit, unless both are weakened") {
  for (const claims::Results& results : claims::over_seeds("dropout_overfit", 1)) {
    const auto alone = results.list("remedies.validation_accuracy");
    const double weakened = results["combined.validation_accuracy[1]"];
    CHECK(results["combined.training_accuracy[0]"] < 0.2);
    CHECK(weakened > alone[decay]);
    CHECK(weakened > alone[dropout] - 0.06);
  }
}

TEST_CASE("6.11 scaling matches the ensemble, and both prediction mistakes have a cost") {
  for (const claims::Results& results : claims::over_seeds("dropout_overfit", 1)) {
    const auto accuracy = results.list("predictions.validation_accuracy");
    CHECK(accuracy[0] > accuracy[1] - 0.005);  // the ensemble
    CHECK(accuracy[2] < accuracy[0] - 0.1);    // masks left on
    CHECK(accuracy[3] > accuracy[0] - 0.08);   // no scaling
    CHECK(results["unscaled_loss"] > 1.4 * results["scaled_loss"]);
  }
}

TEST_CASE("6.11 after 1,000 epochs, dropout has memorised the wrong labels too") {
  for (const auto& results :
       claims::over_seeds("dropout_overfit", 1, {"--epochs=1000", "--seeds=1"})) {
    const auto validation = results.list("remedies.validation_accuracy");
    CHECK(results.list("remedies.training_accuracy")[dropout] > 0.95);
    CHECK(validation[dropout] > validation[none] + 0.03);
  }
}

TEST_CASE("6.11 six narrow layers do not learn with a ratio of 0.5") {
  for (const auto& results : claims::over_seeds("dropout_overfit", 1, {"--depth=6", "--seeds=1"})) {
    const auto validation = results.list("remedies.validation_accuracy");
    CHECK(validation[none] > 0.45);
    CHECK(validation[dropout] < 0.25);
  }
}
