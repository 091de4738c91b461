#include "tests/unit/library/helpers.hpp"

namespace {

// A layer whose backward pass is 1% off.
struct WrongGradient : nn::Layer<double> {
  arma::mat forward(const arma::mat& x, nn::Inference) const override { return x; }
  arma::mat forward(arma::mat x, nn::Training) override { return x; }
  arma::mat backward(arma::mat upstream) override { return 1.01 * upstream; }
};

struct Cube {
  static auto value(auto a) { return a * a * a; }
  static auto slope(auto a) { return 3 * a * a; }
};

// y = x + shift, whose gradient is right only at the first step.
struct Accumulating : nn::Layer<double> {
  nn::Parameter<double> shift{arma::mat(5, 1), nn::Decay::spared};

  arma::mat forward(const arma::mat& x, nn::Inference) const override {
    return x.each_col() + shift.value;
  }
  arma::mat forward(arma::mat x, nn::Training) override { return forward(x, nn::Inference{}); }
  arma::mat backward(arma::mat upstream) override {
    shift.gradient += arma::sum(upstream, 1);
    return upstream;
  }
  nn::State<double> state() override { return {{"shift", shift}}; }
};

double compute_gradient_error(const nn::AnyLayer<double>& layer, nn::Random& random) {
  nn::Network<double> network;
  network.add(layer);
  for (auto* parameter : network.parameters()) {
    parameter->value =
        random.normal_matrix<double>(parameter->value.n_rows, parameter->value.n_cols);
  }
  const arma::mat x = random.normal_matrix<double>(5, 7);
  const arma::mat targets =
      random.normal_matrix<double>(layer->forward(x, nn::Inference{}).n_rows, 7);
  return nn::check_gradients(network, x,
                             [&](const arma::mat& y) { return nn::squared_error(y, targets); })
      .worst();
}

}  // namespace

TEST_CASE("every layer passes a gradient check, and a wrong one fails it", "[layers]") {
  nn::Random random(GENERATE(1, 2, 3, 4, 5));
  CHECK(compute_gradient_error(nn::Affine<double>(arma::mat(3, 5)), random) < 1e-7);
  CHECK(compute_gradient_error(nn::ReLU<double>(), random) < 1e-7);
  CHECK(compute_gradient_error(nn::Sigmoid<double>(), random) < 1e-7);
  CHECK(compute_gradient_error(nn::Tanh<double>(), random) < 1e-7);
  CHECK(compute_gradient_error(nn::Elementwise<double, Cube>(), random) < 1e-7);
  CHECK(compute_gradient_error(nn::BatchNorm<double>(5), random) < 1e-7);
  CHECK(compute_gradient_error(nn::Dropout<double>(0.3), random) < 1e-7);
  CHECK(compute_gradient_error(nn::Dropout<double>(0.3, nn::DropoutForm::inverted), random) < 1e-7);
  CHECK(compute_gradient_error(WrongGradient(), random) > 1e-3);
  CHECK(compute_gradient_error(Accumulating(), random) > 1e-3);
}

TEST_CASE("a whole network passes a gradient check under each loss", "[layers]") {
  const nn::Seed seed = GENERATE(1, 2, 3);
  const auto network = nn::build<double>(
      {.inputs = 4, .hidden = {6, 5}, .outputs = 3, .batch_norm = true, .dropout = 0.2}, seed);
  nn::Random random(seed + 100);
  const arma::mat x = random.normal_matrix<double>(4, 6);
  const arma::mat targets = arma::round(random.uniform_matrix<double>(3, 6));
  CHECK(nn::check_gradients(network, x, [](const arma::mat& y) {
          return nn::softmax_cross_entropy(y, {0, 1, 2, 2, 1, 0});
        }).worst() < 1e-6);
  CHECK(nn::check_gradients(network, x, [&](const arma::mat& y) {
          return nn::sigmoid_cross_entropy(y, targets);
        }).worst() < 1e-6);
}

TEST_CASE("the losses give the values worked by hand", "[layers]") {
  CHECK(nn::softmax_cross_entropy<double>(arma::vec{1, 2, 3}, {2}).value == Approx(0.407606));
  CHECK(nn::sigmoid_cross_entropy<double>({{0, 0}}, {{0, 1}}).value == Approx(std::log(2)));
  CHECK(nn::squared_error<double>({{1, 2}, {0, 0}}, {{0, 0}, {0, 1}}).value == Approx(1.5));
}

TEST_CASE("extreme scores give a finite loss and the right probabilities", "[layers]") {
  const arma::fmat scores{{1000, -1000, 1000}, {999, -1001, -1000}};
  const arma::fmat expected{{0.7310586F, 0.7310586F, 1}, {0.2689414F, 0.2689414F, 0}};
  CHECK(distance(nn::softmax(scores), expected) < 1e-6);
  CHECK(nn::softmax_cross_entropy(scores, {0, 0, 1}).value == Approx((2 * 0.3132617 + 2000) / 3));
  CHECK(nn::sigmoid_cross_entropy<float>({{1000, -1000}}, {{0, 0}}).value == Approx(500));
}

TEST_CASE("batch norm gives the values worked by hand", "[layers]") {
  nn::BatchNorm<double> norm(2);
  nn::Random unused(0);
  const arma::mat y = norm.forward({{2, 4, 6, 8}, {3, 3, 3, 3}}, nn::Training{unused});
  CHECK(distance(y, {{-1.34164, -0.44721, 0.44721, 1.34164}, {0, 0, 0, 0}}) < 1e-5);
  // One call gives the input gradient, whatever an earlier step left in the parameters' gradients.
  norm.gamma.gradient.fill(7);
  CHECK(distance(norm.backward({{1, 0, 0, 0}, {0, 0, 0, 0}}),
                 {{0.134164, -0.178885, -0.044721, 0.089443}, {0, 0, 0, 0}}) < 1e-5);
  CHECK(norm.running_mean(0) == Approx(0.5));
  CHECK(norm.running_variance(0) == Approx(0.9 + 0.1 * 20 / 3));
  CHECK_THROWS_WITH(norm.forward(arma::mat(2, 1), nn::Training{unused}),
                    Catch::Matchers::ContainsSubstring("at least 2"));
}

TEST_CASE("dropout's mean output is the same in both modes", "[layers]") {
  const auto [form, expected_mean] = GENERATE(table<nn::DropoutForm, double>(
      {{nn::DropoutForm::classic, 0.8}, {nn::DropoutForm::inverted, 1.0}}));
  nn::Dropout<double> dropout(0.2, form);
  nn::Random random(1);
  const arma::mat ones(100, 400, arma::fill::ones);
  const arma::mat first = dropout.forward(ones, nn::Training{random});
  CHECK(arma::accu(first) / first.n_elem == Approx(expected_mean).margin(0.01));
  CHECK(distance(first, dropout.forward(ones, nn::Training{random})) >= 1);
  CHECK(distance<double>(dropout.forward(ones, nn::Inference{}), expected_mean * ones) < 1e-15);
  for (const double ratio : {-0.1, 1.0, arma::datum::nan}) CHECK_THROWS(nn::Dropout<float>(ratio));
}

TEST_CASE("initialisers scale by the number of inputs", "[layers]") {
  nn::Random random(1);
  const auto measure_deviation = [&](const nn::Initialiser& initialiser) {
    return arma::stddev(initialiser.weights<double>(400, 100, random).as_col());
  };
  CHECK(measure_deviation(nn::Initialiser::xavier()) == Approx(0.1).epsilon(0.02));
  CHECK(measure_deviation(nn::Initialiser::he()) == Approx(0.14142).epsilon(0.02));
  CHECK(measure_deviation(nn::Initialiser::normal(3)) == Approx(3).epsilon(0.02));
  CHECK(distance(nn::Initialiser::constant(2).weights<double>(1, 2, random), {{2, 2}}) == 0);
}

TEST_CASE("a copy of a network has its own weights", "[layers]") {
  const auto original = nn::build({.inputs = 784, .hidden = {256}, .outputs = 10}, 1);
  CHECK(original.parameter_count() == 203'530);
  auto copy = original;
  copy.layers<nn::Affine>().back()->weights.value.zeros();
  CHECK(arma::norm(original.layers<nn::Affine>().back()->weights.value, "fro") > 1);
}
