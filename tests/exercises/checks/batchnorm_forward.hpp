namespace batchnorm_forward {

void check(checking::Trial& trial) {
  const auto compare = [&](const arma::mat& x, const arma::vec& gamma, const arma::vec& beta,
                           const std::string& failure_hint = "") {
    nn::BatchNorm<double> layer(x.n_rows);
    layer.gamma.value = gamma;
    layer.beta.value = beta;
    INPUTS(x, gamma, beta);
    trial.if_wrong(failure_hint);
    EXPECT(forward(x, gamma, beta), layer.forward(x, nn::Training{trial.random}));
  };
  compare({{2, 4, 6, 8}}, {1}, {0});
  compare({{2, 4, 6, 8}, {30, 10, 10, 50}}, {2, 0.5}, {1, -1});
  compare(trial.normal(3, 3), trial.normal(3), trial.normal(3));
  compare(5 * trial.normal(6, 2) + 20, trial.normal(6), trial.normal(6));
  compare({{2e-4, 4e-4, 6e-4, 8e-4}}, {1}, {0},
          "You are right until a feature hardly varies, which is where ε matters. It is 1e-5, and "
          "is added to the variance under the root.");
  compare({{3, 3, 3}, {1, 2, 4}}, {2, 2}, {0.5, 0});
  compare(trial.normal(17, 5) - 3, trial.normal(17), trial.normal(17));
}

}  // namespace batchnorm_forward
