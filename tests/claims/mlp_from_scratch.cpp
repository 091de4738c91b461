#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "datasets/images.hpp"
#include "tests/claims/support/results.hpp"

// The program's own functions. Inside a namespace, its main is an ordinary function.
namespace from_scratch {
#include "ch09_neural_net/08_mlp_from_scratch/mlp_from_scratch.cpp"  // NOLINT(bugprone-suspicious-include)
}  // namespace from_scratch

TEST_CASE("The loss and gradients of the program from scratch are the library's") {
  nn::Random random(GENERATE(range(1, 6)));
  const auto draw_matrix = [&](nn::Count rows, nn::Count columns) {
    return random.normal_matrix<float>(rows, columns);
  };
  const from_scratch::Parameters net{draw_matrix(6, 5), draw_matrix(6, 1), draw_matrix(3, 6),
                                     draw_matrix(3, 1)};
  const arma::fmat x = draw_matrix(5, 7);
  const nn::Labels labels{0, 1, 2, 2, 0, 1, 2};
  nn::Network<float> library;
  library.add(nn::Affine<float>(net.w1, net.b1)).add(nn::ReLU<float>());
  library.add(nn::Affine<float>(net.w2, net.b2));

  // [same]
  const auto saved = from_scratch::forward(net, x);
  const auto gradients = from_scratch::backward(net, x, saved, labels);
  const auto loss = nn::softmax_cross_entropy(library.forward(x, nn::Training{random}), labels);
  library.backward(loss.gradient);

  CHECK(from_scratch::compute_cross_entropy(saved.log_y_hat, labels) == Approx(loss.value));
  const std::vector<arma::fmat> actual{gradients.w1, gradients.b1, gradients.w2, gradients.b2};
  for (nn::Count i = 0; i < actual.size(); ++i) {
    CHECK(arma::approx_equal(actual[i], library.parameters()[i]->gradient, "absdiff", 1e-5));
  }
  // [/same]
}

TEST_CASE("From scratch, the loss starts near ln 10 and the test accuracy passes 97%") {
  for (const claims::Results& results : claims::over_seeds("mlp_from_scratch", 1)) {
    CHECK(results["initial_loss"] == Approx(2.303).margin(0.5));
    CHECK(results["epochs.validation_accuracy[0]"] > 0.9);
    CHECK(results["test_accuracy"] > 0.97);
  }
}
