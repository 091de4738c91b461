// Misuse of the library gives an exception that names the layer and the values.
#include "tests/unit/library/helpers.hpp"

using Catch::Matchers::ContainsSubstring;

namespace {

nn::Network<float> build_network() {
  return nn::build({.inputs = 4, .hidden = {3}, .outputs = 2}, 1);
}

}  // namespace

TEST_CASE("a shape error names the layer and both shapes", "[errors]") {
  nn::Random random(1);
  auto network = build_network();
  network.add(nn::Network<float>().add(nn::ReLU<float>()).add(nn::Affine<float>(5, 1, random)));
  const std::string expected =
      "layer 3 (Sequential): layer 1 (Affine): input has 2 rows, expected 5";
  CHECK_THROWS_WITH(network.forward(arma::fmat(4, 6), nn::Inference{}), expected);
  CHECK_THROWS_WITH(network.forward(arma::fmat(4, 6), nn::Training{random}), expected);

  nn::Network<float> images;
  images.add(nn::Convolution<float>({1, 10, 10}, 4, 3, random)).add(nn::ReLU<float>());
  CHECK_THROWS_WITH(images.add(nn::MaxPool<float>({16, 4, 4})),
                    "layer 2 (MaxPool): input images are 4 x 8 x 8, expected 16 x 4 x 4");
  CHECK_THROWS_WITH(
      images.forward(arma::fmat(99, 1), nn::Inference{}),
      "layer 0 (Convolution): input has 99 rows, expected 100 for images of 1 x 10 x 10");
  CHECK_THROWS_WITH(nn::Network<float>()
                        .add(nn::Residual(build_network()))
                        .forward(arma::fmat(4, 1), nn::Inference{}),
                    "layer 0 (Residual): the body's output has 2 rows, but the shortcut's has 4");
}

TEST_CASE("backward needs a matching forward pass in training mode", "[errors]") {
  nn::Random random(1);
  auto network = build_network();
  const arma::fmat scores = network.forward(arma::fmat(4, 50), nn::Inference{});
  CHECK_THROWS_WITH(network.backward(scores), ContainsSubstring("layer 2 (Affine)") &&
                                                  ContainsSubstring("nn::Training mode"));
  network.forward(arma::fmat(4, 7), nn::Training{random});
  CHECK(network[0].backward(arma::fmat(3, 7)).n_rows == 4);  // the failure has changed nothing
  CHECK_THROWS_WITH(network.backward(scores),
                    ContainsSubstring("upstream is 2 x 50, expected 2 x 7"));
}

TEST_CASE("labels must match the samples and the classes", "[errors]") {
  nn::Random random(1);
  auto network = build_network();
  const nn::Dataset too_many{arma::fmat(4, 30), nn::Labels(60)};
  CHECK_THROWS_WITH(nn::classification(too_many),
                    ContainsSubstring("(60) must equal inputs.n_cols (30)"));
  CHECK_THROWS_WITH(nn::batches(too_many, 10, random), ContainsSubstring("(60)"));
  CHECK_THROWS_WITH(too_many.first(3), ContainsSubstring("(60)"));
  CHECK_THROWS_WITH(nn::evaluate(network, too_many), ContainsSubstring("(60)"));
  CHECK_THROWS_WITH(nn::accuracy(arma::fmat(2, 30), too_many.labels), ContainsSubstring("(60)"));

  const nn::Dataset from_one{arma::fmat(4, 2), {1, 2}};
  CHECK_THROWS_WITH(nn::train(network, nn::Sgd<float>(1), nn::classification(from_one), {}),
                    ContainsSubstring("label 2 is out of range for 2 classes"));
  CHECK_THROWS_WITH(nn::confusion_matrix(arma::fmat(2, 2), from_one.labels),
                    ContainsSubstring("label 2"));
  CHECK_THROWS_WITH(nn::squared_error(arma::fmat(2, 3), arma::fmat(3, 2)),
                    ContainsSubstring("targets is 3 x 2, expected 2 x 3"));
}

TEST_CASE("an updater refuses a network of other shapes, or a destroyed one", "[errors]") {
  auto network = std::make_unique<nn::Network<float>>(build_network());
  nn::Updater updater(*network, nn::Adam<float>(0.01));
  *network = nn::build({.inputs = 4, .hidden = {9}, .outputs = 2}, 1);
  CHECK_THROWS_WITH(updater.step(), ContainsSubstring("parameter 0 is 9 x 4, but was 3 x 4"));
  *network = nn::build({.inputs = 4, .outputs = 2}, 1);
  CHECK_THROWS_WITH(updater.step(), ContainsSubstring("has 2 parameter matrices, but had 4"));
  network.reset();
  CHECK_THROWS_WITH(updater.step(), ContainsSubstring("destroyed"));
}
