// Makes an optimizer of a plain struct, such as the exercises ask for. The struct needs a member
// `rate` and a function update(arma::mat& weights, const arma::mat& gradient).
#pragma once

#include "common/optimizers/optimizer.hpp"

namespace nn {

template <typename Real, typename Rule>
struct PlainRule : Optimizer<Real> {
  explicit PlainRule(Rule initial_rule)
      : Optimizer<Real>(initial_rule.rate), rule(std::move(initial_rule)) {}

  void update(Matrix<Real>& weights, const Matrix<Real>& gradient) override {
    arma::mat double_weights = arma::conv_to<arma::mat>::from(weights);
    rule.rate = this->learning_rate;
    rule.update(double_weights, arma::conv_to<arma::mat>::from(gradient));
    weights = arma::conv_to<Matrix<Real>>::from(double_weights);
  }

  Rule rule;
};

// plain_rule<float>(MyRule{.rate = 0.001})
template <typename Real, typename Rule>
PlainRule<Real, Rule> plain_rule(Rule rule) {
  return PlainRule<Real, Rule>(std::move(rule));
}

}  // namespace nn
