namespace pool_backward {

void check(checking::Trial& trial) {
  std::vector<arma::mat> images{{{1, 5}, {3, 2}},
                                trial.normal(4, 4),
                                -1 - trial.uniform(4, 6),
                                trial.normal(6, 2),
                                {{0, 0, 1, 4}, {0, 0, 4, 2}},
                                1e-9 * trial.normal(4, 4),
                                -1e12 * (1 + trial.uniform(2, 4))};
  // Every possible tie: the bits of `tied` mark the largest pixels.
  for (int tied = 1; tied < 16; ++tied) {
    const auto pixel = [&](int bit) { return 1.0 + (tied >> bit & 1); };
    const arma::mat square{{pixel(0), pixel(1)}, {pixel(2), pixel(3)}};
    images.push_back(square);
  }
  for (const arma::mat& x : images) {
    const arma::mat upstream = trial.normal(x.n_rows / 2, x.n_cols / 2);
    nn::MaxPool<double> pool({.height = x.n_rows, .width = x.n_cols});  // it reads row after row
    pool.forward(x.t().as_col(), nn::Training{trial.random});
    const arma::mat expected = pool.backward(upstream.t().as_col());
    INPUTS(x, upstream);
    if (x.n_elem == 4 && x.max() == 2)
      trial.if_wrong(
          "You are right except in some ties. Keep the first of the largest in reading order.");
    EXPECT(backward(x, upstream), arma::reshape(expected, x.n_cols, x.n_rows).t());
  }
}

}  // namespace pool_backward
