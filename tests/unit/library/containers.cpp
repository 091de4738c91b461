#include "tests/unit/library/helpers.hpp"

namespace {

using Network = nn::Network<double>;

// y = x + body(x), as a user would write it.
struct CustomResidual : nn::Layer<double> {
  explicit CustomResidual(Network f) : body(std::move(f)) {}
  arma::mat forward(const arma::mat& x, nn::Inference mode) const override {
    return x + body.forward(x, mode);
  }
  arma::mat forward(arma::mat x, nn::Training mode) override { return x + body.forward(x, mode); }
  arma::mat backward(arma::mat upstream) override {
    return upstream + body.backward_to_input(upstream);
  }
  nn::State<double> state() override { return {{"body", body}}; }

  Network body;
};

Network build_block(nn::Count input_count, nn::Count output_count, nn::Random& random) {
  return nn::build<double>({.inputs = input_count,
                            .hidden = {5},
                            .outputs = output_count,
                            .activation = nn::Activation::tanh,
                            .batch_norm = true,
                            .dropout = 0.2},
                           random.bits());
}

}  // namespace

TEST_CASE("a residual block gives the values worked by hand", "[containers]") {
  nn::Random unused(0);
  nn::Residual<double> block(Network().add(nn::Affine<double>(arma::mat{{1, 2}, {0, -1}})));
  CHECK(distance<double>(block.forward(arma::vec{3, 4}, nn::Training{unused}), arma::vec{14, 0}) ==
        0);
  CHECK(distance<double>(block.backward(arma::vec{1, 10}), arma::vec{2, 2}) == 0);
}

TEST_CASE("nested networks pass a gradient check", "[containers]") {
  nn::Random random(GENERATE(1, 2, 3));
  Network network;
  network.add(build_block(4, 3, random));
  network.add(nn::Residual(Network().add(nn::Residual(build_block(3, 3, random)))));
  network.add(CustomResidual(build_block(3, 3, random)));
  network.add(
      nn::Residual(build_block(3, 2, random), Network().add(nn::Affine<double>(3, 2, random))));
  CHECK(network.size() == 4);
  CHECK(network.layers<nn::Affine>().size() == 9);
  const auto compute_loss = [](const arma::mat& y) {
    return nn::softmax_cross_entropy(y, {0, 1, 1, 0, 1, 0});
  };
  CHECK(nn::check_gradients(network, random.normal_matrix<double>(4, 6), compute_loss).worst() <
        1e-6);
}

TEST_CASE("backward gives the parameter gradients of backward_to_input", "[containers]") {
  nn::Random random(1);
  Network network;
  network.add(nn::Tanh<double>()).add(build_block(4, 3, random)).add(build_block(3, 2, random));
  const arma::mat y = network.forward(random.normal_matrix<double>(4, 6), nn::Training{random});
  Network copy = network;
  network.backward(y);
  const arma::mat input_gradient = copy.backward_to_input(y);
  for (const auto& [actual, expected] : std::views::zip(network.parameters(), copy.parameters())) {
    CHECK(distance(actual->gradient, expected->gradient) == 0);
  }
  // Skipping the input gradient once must not affect a later call.
  CHECK(distance(network.backward_to_input(y), input_gradient) == 0);
}

TEST_CASE("a const network gives only const access to its layers", "[containers]") {
  STATIC_REQUIRE(
      std::is_same_v<decltype(*std::declval<const nn::AnyLayer<>&>()), const nn::Layer<float>&>);
  STATIC_REQUIRE(std::is_same_v<decltype(std::declval<const Network&>().layers<nn::Affine>()),
                                std::vector<const nn::Affine<double>*>>);
}
