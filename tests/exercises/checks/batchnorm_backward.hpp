namespace batchnorm_backward {

void check(checking::Trial& trial) {
  const auto compare = [&](const arma::mat& x, const arma::vec& gamma, const arma::mat& upstream) {
    nn::BatchNorm<double> layer(x.n_rows);
    layer.gamma.value = gamma;
    layer.forward(x, nn::Training{trial.random});
    INPUTS(x, gamma, upstream);
    const Gradients gradients = backward(x, gamma, upstream);
    constexpr checking::Tolerance tolerance{.absolute =
                                                1e-5};  // some of these gradients are exactly 0
    EXPECT(gradients.x, layer.backward(upstream), tolerance);
    EXPECT(gradients.gamma, layer.gamma.gradient, tolerance);
    EXPECT(gradients.beta, layer.beta.gradient, tolerance);
  };
  compare({{2, 4, 6, 8}}, {1}, {{1, 0, 0, 0}});
  compare(trial.normal(3, 3), trial.normal(3), trial.normal(3, 3));
  compare(4 * trial.normal(2, 5) + 3, trial.normal(2), trial.normal(2, 5));
  compare(trial.normal(2, 4), {1, 2}, arma::ones(2, 4));
  compare({{3, 3, 3}, {0.001, 0.002, 0.004}}, {1, -2}, trial.normal(2, 3));
  compare(trial.normal(17, 4) - 3, trial.normal(17), trial.normal(17, 4));
}

}  // namespace batchnorm_backward
