#include "common/kernels/patches.hpp"
#include "common/nn.hpp"
#include "tests/claims/support/results.hpp"

TEST_CASE("6.14 the CNN passes 99.1% with fewer parameters, and an MLP ignores the layout") {
  for (const claims::Results& results : claims::over_seeds("conv_digits", 2)) {
    const std::vector<double> accuracy = results.list("networks.accuracy");
    const double mlp = accuracy[0], with_shifts = accuracy[1], cnn = accuracy[2];
    CHECK(results["test_accuracy"] >= 0.991);
    CHECK(1 - cnn < 0.5 * (1 - std::max(mlp, with_shifts)));
    CHECK(std::abs(accuracy[3] - mlp) < 0.004);  // scrambled
    CHECK(results["parameters"] == 416 + 12'832 + 513 * 128 + 2 * 128 + 129 * 10);
    CHECK(results["networks.parameters[0]"] == 203'530);
  }
}

TEST_CASE(
    "6.14 shifts and convolution each reduce the error on translated digits, and neither removes "
    "it") {
  for (const claims::Results& results : claims::over_seeds("conv_digits", 2)) {
    CHECK(results["moved.MLP[2]"] < 0.65);
    CHECK(results["moved.MLP, shifts[2]"] > 0.8);
    CHECK(results["moved.CNN, shifts[2]"] > results["moved.MLP, shifts[2]"] + 0.05);
    CHECK(results["moved.CNN, shifts[4]"] > results["moved.MLP, shifts[4]"] + 0.15);
    CHECK(results["moved.CNN, shifts[4]"] < 0.75);
  }
}

TEST_CASE("6.14 on new classes, trained filters are better than random ones, set by set") {
  double untrained_gain_sum = 0;
  for (const claims::Results& results : claims::over_seeds("conv_digits", 2)) {
    const std::vector<double> accuracy = results.list("transfer.accuracy");
    CHECK(results["paired.difference[1]"] == Approx(accuracy[2] - accuracy[1]));
    CHECK(results["paired.difference[1]"] > 0.02);
    CHECK(results["paired.wins[1]"] >= 8);
    untrained_gain_sum += results["paired.difference[0]"];
  }
  CHECK(untrained_gain_sum / 2 > 0.01);
}

TEST_CASE("6.14 the output sizes are those worked by hand") {
  for (const claims::Results& results : claims::over_seeds("conv_digits", 1)) {
    CHECK(results.list("output_sizes.output_side") == std::vector<double>{24, 28, 28, 14, 13});
  }
  nn::Random random(1);
  const nn::ConvolutionSettings settings{.stride = 2, .padding = 1};
  const nn::Convolution<float> diagram({.height = 5, .width = 5}, 1, 3, random, settings);
  CHECK(diagram.output.width == 3);
  const nn::Convolution<float> question({.channels = 4, .height = 20, .width = 20}, 10, 3, random,
                                        settings);
  CHECK(question.output.width == 10);
  CHECK(question.weights.value.n_elem + question.bias.value.n_elem == 370);
}

TEST_CASE("6.14 the library gives the numbers in the diagrams") {
  const auto to_vector = [](const arma::mat& x) { return std::vector<double>(x.begin(), x.end()); };
  nn::Random random(1);
  nn::Convolution<double> convolution({.height = 4, .width = 4}, 1, 2, random);
  convolution.weights.value = {{-1, 1, -1, 1}};
  const arma::vec image{0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0};
  CHECK(to_vector(
            nn::Patches(image, convolution.input, convolution.window).to_matrix().head_cols(3)) ==
        std::vector<double>{0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0});
  CHECK(to_vector(convolution.forward(image, nn::Inference{})) ==
        std::vector<double>{0, 2, -2, 1, 1, -2, 2, -1, -1});

  nn::MaxPool<double> pool({.height = 2, .width = 4});
  CHECK(to_vector(pool.forward(arma::vec{1, 5, 0, 2, 3, 2, 4, 1}, nn::Training{random})) ==
        std::vector<double>{5, 4});
  CHECK(to_vector(pool.backward(arma::vec{7, -3})) == std::vector<double>{0, 7, 0, 0, 0, 0, -3, 0});
}
