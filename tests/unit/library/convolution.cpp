#include "tests/unit/library/helpers.hpp"

namespace {

// sin(k), sin(4k), sin(9k), ...: irregular numbers that any language can repeat.
arma::mat make_wave(nn::Count rows, nn::Count columns, double k) {
  return arma::reshape(arma::sin(k * arma::square(arma::regspace(1, rows * columns))), rows,
                       columns);
}

// One number that depends on every element.
double project(const arma::mat& m) { return arma::dot(m, make_wave(m.n_elem, 1, 7)); }

nn::Loss<double> compute_wave_loss(const arma::mat& y) {
  return nn::squared_error(y, make_wave(y.n_rows, y.n_cols, 1));
}

template <typename Real>
nn::Network<Real> build_two_convolutions(nn::ImageShape image, nn::Count filters, nn::Count side,
                                         nn::Random& random) {
  const nn::Convolution<Real> first(image, filters, side, random);
  const nn::MaxPool<Real> pool(first.output);
  const nn::Convolution<Real> second(pool.output, 2, 2, random);
  nn::Network<Real> network;
  network.add(nn::Unflatten<Real>(image)).add(first).add(nn::Tanh<Real>()).add(pool).add(second);
  return network.add(nn::Flatten<Real>(second.output));
}

}  // namespace

TEST_CASE("convolution and pooling give the values worked by hand", "[convolution]") {
  nn::Random random(1);
  nn::Convolution<double> convolution({.height = 3, .width = 3}, 1, 2, random);
  convolution.weights.value = {{1, 0, 0, -2}};
  convolution.bias.value = 10;
  const arma::mat image = arma::regspace(1, 9);
  CHECK(distance<double>(convolution.forward(image, nn::Inference{}), arma::vec{1, 0, -2, -3}) ==
        0);

  nn::MaxPool<double> pool({.height = 2, .width = 5});  // the fifth column is dropped
  const arma::mat x = arma::vec{-4, -1, 7, 7, 99, -3, -2, 0, 7, 99};
  CHECK(distance<double>(pool.forward(x, nn::Training{random}), arma::vec{-1, 7}) == 0);
  CHECK(distance<double>(pool.backward(arma::vec{5, 6}), arma::vec{0, 5, 6, 0, 0, 0, 0, 0, 0, 0}) ==
        0);
  nn::MaxPool<double> larger({.height = 3, .width = 3}, 3);  // other sizes have their own code
  CHECK(larger.forward(arma::vec{1, 2, 3, 4, 5, 8, 8, 7, 6}, nn::Training{random})[0] == 8);
  CHECK(larger.backward(arma::vec{1}).index_max() == 5);
  CHECK_THROWS(pool.forward(image, nn::Inference{}));
  CHECK_THROWS(nn::Convolution<double>({.height = 3, .width = 9}, 1, 4, random));
}

// The expected values are PyTorch 2.10's, in float64, for the same Sequential and the same waves.
TEST_CASE("a convolutional network agrees with PyTorch", "[convolution]") {
  nn::Random random(1);
  auto network = build_two_convolutions<double>({2, 7, 8}, 3, 3, random);
  const auto layers = network.layers<nn::Convolution>();
  for (nn::Count i = 0; i < 2; ++i) {
    arma::mat& weights = layers[i]->weights.value;
    weights = 0.3 * make_wave(weights.n_rows, weights.n_cols, i + 1);
    layers[i]->bias.value = make_wave(weights.n_rows, 1, i + 3);
  }
  const arma::mat y = network.forward(make_wave(112, 5, 5), nn::Training{random});
  const arma::mat input_gradient = network.backward_to_input(y / 5);

  CHECK(distance<double>(y.col(4), arma::vec{-1.003088740430528, -1.2539316236208302,
                                             0.4231585899800353, 0.3953493401663335}) < 1e-9);
  CHECK(distance<double>(layers[0]->bias.gradient, arma::vec{1.051958152559013, 0.857976393032741,
                                                             0.04318615209618798}) < 1e-9);
  CHECK(project(layers[0]->weights.gradient) == Approx(1.0749776465884928).epsilon(1e-9));
  CHECK(project(layers[1]->weights.gradient) == Approx(0.44896105258823404).epsilon(1e-9));
  CHECK(project(input_gradient) == Approx(-0.04014314490039665).epsilon(1e-9));
}

// The expected values are PyTorch 2.13's, in float64, for the same layers and the same waves.
TEST_CASE("padding, strides, pooling, batch norm and residual blocks agree with PyTorch",
          "[convolution]") {
  using Network = nn::Network<double>;
  using Convolution = nn::Convolution<double>;
  nn::Random random(1);
  const nn::ImageShape pooled{3, 6, 5}, averaged{3, 5, 4};
  Network network;
  network.add(nn::Unflatten<double>({2, 13, 12}));
  network.add(Convolution({2, 13, 12}, 3, 4, random, {.padding = 1, .extra_padding = 1}));
  network.add(nn::MaxPool<double>({3, 13, 12}, 3, 2));
  network.add(
      nn::Residual(Network()
                       .add(Convolution(pooled, 3, 3, random, {.padding = 1, .has_bias = false}))
                       .add(nn::ChannelBatchNorm<double>(pooled))
                       .add(nn::Tanh<double>())));
  network.add(nn::AveragePool<double>(pooled, 2, 1));
  network.add(
      nn::Residual(Network().add(Convolution(averaged, 4, 3, random, {.stride = 2, .padding = 1})),
                   Network().add(Convolution(averaged, 4, 1, random, {.stride = 2}))));
  network.add(nn::GlobalAveragePool<double>({4, 3, 2}));
  for (int k = 1; auto* parameter : network.parameters()) {
    parameter->value = 0.3 * make_wave(parameter->value.n_rows, parameter->value.n_cols, k++);
  }

  const arma::mat x = make_wave(312, 5, 20);
  const arma::mat y = network.forward(x, nn::Training{random});
  CHECK(distance<double>(y.col(4), arma::vec{1.2907844211036965, -0.3896130845079653,
                                             -2.2282434346855156, -0.9290917909875298}) < 1e-9);
  CHECK(project(network.backward_to_input(y / 5)) == Approx(0.1556703282217628).epsilon(1e-9));
  std::vector<double> projections;
  for (const auto* parameter : network.parameters())
    projections.push_back(project(parameter->gradient));
  CHECK(distance<double>(arma::vec(projections),
                         arma::vec{2.276532747657355, 1.024907405247994, -0.7063123078791897,
                                   -0.13064487333634162, 0.9512768615285102, 3.2272677258657483,
                                   1.291529757108709, 3.000705788012452, 1.291529757108709}) <
        1e-9);
  CHECK(nn::clip_gradients(network, 100) == Approx(19.7052210625453).epsilon(1e-9));
  CHECK(distance<double>(network.forward(x, nn::Inference{}).col(4),
                         arma::vec{1.3216806126110352, -0.4576763723826638, -2.4614539889996756,
                                   -1.0096398181812412}) < 1e-9);
}

TEST_CASE("image layers with random windows pass a gradient check", "[convolution]") {
  nn::Random random(GENERATE(range(1, 13)));
  const nn::ImageShape image{1 + random.below(3), 4 + random.below(4), 4 + random.below(4)};
  const nn::Count size = 1 + random.below(4), stride = 1 + random.below(3);
  const nn::ConvolutionSettings settings{stride, random.below(3), random.below(2) == 0};
  const std::vector<nn::AnyLayer<double>> layers{
      nn::Convolution<double>(image, 3, size, random, settings),
      nn::MaxPool<double>(image, size, stride), nn::AveragePool<double>(image, size, stride),
      nn::GlobalAveragePool<double>(image), nn::ChannelBatchNorm<double>(image)};
  const arma::mat x = random.normal_matrix<double>(image.size(), 5);
  for (const auto& layer : layers) {
    CAPTURE(layer->describe().type, size, stride);
    CHECK(nn::check_gradients(nn::Network<double>().add(layer), x, compute_wave_loss).worst() <
          1e-6);
  }
}

TEST_CASE("convolutional networks of random shapes pass a gradient check", "[convolution]") {
  nn::Random random(GENERATE(1, 2, 3, 4, 5, 6));
  const nn::ImageShape image{1 + random.below(3), 7 + random.below(3), 7 + random.below(3)};
  const nn::Count filters = 1 + random.below(4);
  const auto network = build_two_convolutions<double>(image, filters, 1 + random.below(4), random);
  const arma::mat x = random.normal_matrix<double>(image.size(), 1 + random.below(6));
  CHECK(nn::check_gradients(network, x, compute_wave_loss).worst() < 1e-6);
}

TEST_CASE("float32 matches float64 on random convolutions, with dense and sparse gradients",
          "[convolution]") {
  nn::Random choices(1);
  for (int trial = 0; trial < 60; ++trial) {
    const nn::ImageShape image{1 + choices.below(20), 7 + choices.below(9), 7 + choices.below(9)};
    const nn::Count filter_count = 1 + choices.below(40), size = 1 + choices.below(7);
    const nn::Count batch_size = 2 + choices.below(8);
    const nn::ConvolutionSettings settings{1 + choices.below(3), choices.below(3)};
    const double density = trial % 2 == 0 ? 1 : 0.1;
    CAPTURE(nn::to_string(image), filter_count, size, settings.stride, settings.padding, density);
    const auto run_passes = [&]<typename Real>(Real) {
      nn::Random random(trial);
      nn::Convolution<Real> layer(image, filter_count, size, random, settings);
      layer.bias.value = random.normal_matrix<Real>(filter_count, 1);
      nn::ChannelBatchNorm<Real> norm(image);
      const nn::Matrix<Real> x = random.normal_matrix<Real>(image.size(), batch_size);
      const nn::Matrix<Real> y =
          layer.forward(norm.forward(x, nn::Training{random}), nn::Training{random});
      nn::Matrix<Real> upstream = random.normal_matrix<Real>(y.n_rows, y.n_cols);
      for (Real& value : upstream) value *= random.uniform() < density;
      const nn::Matrix<Real> input_gradient = norm.backward(layer.backward(upstream));
      std::vector<arma::mat> results;
      for (const auto& result : {y, input_gradient, layer.weights.gradient, layer.bias.gradient}) {
        results.push_back(arma::conv_to<arma::mat>::from(result));
      }
      return results;
    };
    const auto actual = run_passes(0.0F), expected = run_passes(0.0);
    for (nn::Count i = 0; i < actual.size(); ++i)
      CHECK(nn::relative_error(actual[i], expected[i]) < 1e-4);
  }
}

TEST_CASE("float32 convolution matches float64, at any number of threads", "[convolution]") {
  const auto compute_gradient = []<typename Real>(Real, nn::Count threads) {
    const ScopedThreadCount scope(threads);
    nn::Random random(1);
    auto network = build_two_convolutions<Real>({3, 20, 17}, 19, 5, random);
    network.backward(network.forward(random.normal_matrix<Real>(1020, 23), nn::Training{random}));
    return arma::conv_to<arma::mat>::from(network.parameters()[0]->gradient);
  };
  CHECK(nn::relative_error(compute_gradient(0.0F, 1), compute_gradient(0.0, 1)) < 1e-4);
  CHECK(distance(compute_gradient(0.0F, 1), compute_gradient(0.0F, 3)) == 0);
}
