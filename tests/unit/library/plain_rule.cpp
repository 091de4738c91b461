#include "common/optimizers/plain_rule.hpp"

#include "tests/unit/library/helpers.hpp"

namespace {

struct HalfMomentum {
  double rate;
  arma::mat velocity{};

  void update(arma::mat& weights, const arma::mat& gradient) {
    if (velocity.is_empty()) velocity.zeros(arma::size(weights));
    velocity = 0.5 * velocity - rate * gradient;
    weights += velocity;
  }
};

}  // namespace

TEST_CASE("A plain struct trains a network as the library's rule does, under a schedule too") {
  nn::Random random(1);
  const nn::Task task =
      nn::regression(random.normal_matrix<float>(3, 20), random.normal_matrix<float>(2, 20));
  const auto compute_losses = [&](const nn::AnyOptimizer<>& optimizer) {
    auto network = nn::build({.inputs = 3, .hidden = {4}, .outputs = 2}, 2);
    const nn::TrainingSettings settings{.epochs = 10, .schedule = nn::cosine_schedule()};
    return arma::vec(nn::train(network, optimizer, task, settings).losses);
  };
  const arma::vec plain = compute_losses(nn::plain_rule<float>(HalfMomentum{.rate = 0.05}));
  CHECK(arma::approx_equal(plain, compute_losses(nn::Momentum<float>(0.05, 0.5)), "reldiff", 1e-4));
  CHECK(plain.back() < plain.front());
}
