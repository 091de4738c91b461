#include "common/nn.hpp"
#include "tests/claims/support/results.hpp"

TEST_CASE("6.10 decay adds the gradient of the penalty, and shrinks the worked example's weights") {
  arma::mat weights{{1, -2}, {3, 0.5}};
  const auto compute_penalty = [&] { return 0.1 / 2 * arma::accu(arma::square(weights)); };
  CHECK(compute_penalty() == Approx(0.7125));
  arma::mat gradient(2, 2);
  nn::Sgd<double> sgd(0.1);
  sgd.decay(weights, gradient, 0.1);
  CHECK(nn::relative_error(gradient, nn::numerical_gradient(compute_penalty, weights)) < 1e-8);
  sgd.update(weights, gradient);
  CHECK(weights(1, 0) == Approx(2.97));
  CHECK(weights(1, 1) == Approx(0.495));
}

TEST_CASE("6.10 moderate decay raises the accuracy, and strong decay lowers both it and the gap") {
  for (const claims::Results& results : claims::over_seeds("weight_decay", 1)) {
    const auto accuracy = results.list("sweep.validation_accuracy");  // λ = 0, 0.02, 0.06, 0.1, 0.2
    const auto gap = results.list("sweep.gap");
    CHECK(results["sweep.training_accuracy[0]"] > 0.99);
    CHECK(accuracy[2] > accuracy[0] + 0.02);
    CHECK(results["decayed_loss"] < results["plain_loss"] - 0.1);
    CHECK(results["sweep.norm[2]"] < results["sweep.norm[0]"] / 2);
    for (const int index : {3, 4}) {
      CHECK(accuracy[index] < accuracy[2] - 0.02);
      CHECK(gap[index] < gap[2]);
    }
  }
}

TEST_CASE(
    "6.10 half the initial norm still memorises, and wrong labels need more than correct ones") {
  const auto noisy = claims::over_seeds("weight_decay", 1)[0];
  CHECK(noisy["initial_norm"] == Approx(std::sqrt(2 * 210)).epsilon(0.01));  // 2 for each neuron
  CHECK(noisy["sweep.norm[1]"] < 0.6 * noisy["initial_norm"]);
  CHECK(noisy["sweep.training_accuracy[1]"] > 0.965);

  const auto clean =
      claims::over_seeds("weight_decay", 1, {"--noise=0", "--decays=0.06", "--seeds=2"})[0];
  CHECK(clean["sweep.norm[1]"] == Approx(noisy["sweep.norm[2]"]).epsilon(0.08));
  CHECK(clean["sweep.training_accuracy[1]"] > 0.95);
  CHECK(noisy["sweep.training_accuracy[2]"] < 0.8);
}

TEST_CASE("6.10 AdamW decays both weights equally, and Adam does not") {
  for (const claims::Results& results : claims::over_seeds("weight_decay", 1)) {
    CHECK(results["adamw.small_gradients[0]"] < 0.01);
    CHECK(results["adamw.large_gradients[0]"] > 0.85);
    CHECK(results["adamw.small_gradients[1]"] == Approx(0.368).margin(0.01));
    CHECK(results["adamw.large_gradients[1]"] == Approx(0.368).margin(0.01));
  }
}

TEST_CASE("6.10 decay is still better after 500 epochs") {
  const std::vector<std::string> flags{"--epochs=500", "--decays=0.06", "--seeds=2"};
  for (const claims::Results& results : claims::over_seeds("weight_decay", 1, flags)) {
    CHECK(results["sweep.validation_accuracy[1]"] > results["sweep.validation_accuracy[0]"] + 0.03);
  }
}
