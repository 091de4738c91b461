namespace backward_signal {

void check(checking::Trial& trial) {
  for (const arma::uvec& widths : {arma::uvec{20, 20, 20, 20}, {6, 6}, {5, 9, 3}}) {
    for (const double scale : {1.0, 0.1}) {
      std::vector<arma::mat> weights;
      nn::Network<double> network;
      for (nn::Count i = 1; i < widths.n_elem; ++i) {
        weights.emplace_back(scale * trial.normal(widths(i), widths(i - 1)));
        network.add(nn::Affine<double>(weights.back())).add(nn::Sigmoid<double>());
      }
      const arma::mat x = trial.normal(widths.front(), 7),
                      upstream = 3 * trial.normal(widths.back(), 7);
      network.forward(x, nn::Training{trial.random});
      const arma::mat gradient = network.backward_to_input(upstream);
      trial.given("normal inputs, and normal weights times the scale", "widths, scale",
                  {widths, scale});
      EXPECT(surviving_share(weights, x, upstream),
             std::sqrt(checking::compute_mean(gradient % gradient) /
                       checking::compute_mean(upstream % upstream)));
    }
  }
}

}  // namespace backward_signal
