namespace residual_backward {

void check(checking::Trial& trial) {
  const auto check_block = [&](const arma::mat& x, const arma::mat& w1, const arma::mat& w2) {
    const arma::mat upstream = trial.normal(x.n_rows, x.n_cols);
    nn::Network<double> body;
    body.add(nn::Affine<double>(w1)).add(nn::ReLU<double>()).add(nn::Affine<double>(w2));
    nn::Residual<double> block(body);
    block.forward(x, nn::Training{trial.random});
    INPUTS(x, w1, w2, upstream);
    EXPECT(compute_input_gradient(x, w1, w2, upstream), block.backward(upstream));
  };
  const arma::mat w1{{1, -2}, {3, 1}};
  const arma::mat w2{{2, 1}, {-1, 4}};
  check_block({{1, -1}, {2, -3}}, w1, w2);
  check_block(trial.normal(3, 3), trial.normal(3, 3), trial.normal(3, 3));
  check_block({{2, 0}, {1, 0}}, w1, w2);  // w1 * x has zeros
  check_block(trial.normal(2, 2), w1, arma::mat(2, 2, arma::fill::zeros));
  check_block(trial.normal(4, 6), trial.normal(5, 4), trial.normal(4, 5));
  check_block(-1 - trial.uniform(5, 1), trial.normal(3, 5), trial.normal(5, 3));
}

}  // namespace residual_backward
