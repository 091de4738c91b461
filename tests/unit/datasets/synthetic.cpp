#include "datasets/synthetic.hpp"

#include <numbers>

#include "datasets/splits.hpp"
#include "tests/unit/datasets/helpers.hpp"

TEST_CASE("XOR is its truth table") {
  const nn::Dataset corners = nn::make_xor_corners();
  CHECK(same(corners.inputs, arma::fmat{{0, 0, 1, 1}, {0, 1, 0, 1}}));
  CHECK(same(corners.labels, nn::Labels{0, 1, 1, 0}));
  const arma::fmat noise =
      nn::make_noisy_xor(4000, 1, 0.2).inputs - arma::repmat(corners.inputs, 1, 1000);
  CHECK(arma::stddev(arma::vectorise(noise)) == Approx(0.2).margin(0.01));
}

TEST_CASE("a spiral's angle follows from its radius and class") {
  const nn::Dataset data = nn::spirals(100, 3, 0);
  for (nn::Count i = 0; i < data.size(); ++i) {
    const std::complex<double> point(data.inputs(0, i), data.inputs(1, i));
    const double angle = std::numbers::pi * (1.5 * std::abs(point) + data.labels(i));
    CHECK(std::abs(point - std::polar(std::abs(point), angle)) < 1e-5);
    CHECK(std::abs(point) == Approx(1.1).margin(0.9));
  }
  CHECK(same(nn::spirals(10, 1).inputs, nn::spirals(10, 1).inputs));
  CHECK_FALSE(same(nn::spirals(10, 1).inputs, nn::spirals(10, 2).inputs));
}

TEST_CASE("a split uses each sample once, and keeps the class proportions") {
  nn::Dataset data{arma::regspace<arma::frowvec>(0, 90), nn::Labels(91)};
  data.labels.subvec(60, 89).fill(1);
  data.labels(90) = 2;  // a class of one stays in training
  const nn::Seed seed = GENERATE(1, 2, 3);
  const nn::Splits splits = nn::split(data, 0.1, 0.6, seed);
  CHECK(same(arma::hist(splits.train.labels, nn::Labels{0, 1, 2}), nn::Labels{18, 9, 1}));
  CHECK(same(arma::hist(splits.validation.labels, nn::Labels{0, 1, 2}), nn::Labels{6, 3, 0}));
  arma::frowvec all =
      arma::join_rows(splits.train.inputs, splits.validation.inputs, splits.test.inputs);
  std::ranges::sort(all);
  CHECK(same(all, data.inputs));
  CHECK(same(splits.test.labels.t(), splits.test.inputs >= 60));
  CHECK_FALSE(same(splits.test.inputs, nn::split(data, 0.1, 0.6, seed + 1).test.inputs));
  CHECK(nn::split(data, 0, 0.5, seed).validation.size() == 0);
}
