namespace initialisers {

void check(checking::Trial& trial) {
  bool is_uniform = false;
  for (const auto& [outputs, inputs] : {std::array{400, 100}, {60, 700}, {15000, 3}}) {
    for (const int gain : {1, 2}) {
      trial.given(gain == 1 ? "xavier" : "he", "outputs, inputs", {outputs, inputs});
      const arma::mat weights =
          gain == 1 ? xavier(outputs, inputs, trial.random) : he(outputs, inputs, trial.random);
      const double deviation = checking::compute_deviation(weights);
      trial.expect("the rows and columns", checking::get_shape(weights),
                   arma::irowvec{outputs, inputs});
      trial.expect("the standard deviation", deviation, std::sqrt(1.0 * gain / inputs),
                   checking::per_cent(2.5));
      trial.expect("the mean, in deviations", checking::compute_mean(weights) / deviation, 0,
                   checking::give_or_take(0.05));
      const double central = checking::compute_fraction_between(weights, -deviation, deviation);
      if (outputs == 400 && gain == 1 && std::abs(central - std::numbers::inv_sqrt3) < 0.02) {
        is_uniform = true;
        trial.accept_variant(
            "You draw from a uniform distribution of the right deviation, as Glorot and Bengio "
            "did. Only the variance matters to the argument.");
      }
      trial.expect("the share within one deviation of 0", central,
                   is_uniform ? std::numbers::inv_sqrt3 : 0.6827, checking::give_or_take(0.02));
      trial.expect("the number of independent units or inputs", checking::compute_rank(weights),
                   std::min(outputs, inputs));
      const auto small = [&](nn::Random& random) {
        return gain == 1 ? xavier(4, 5, random) : he(4, 5, random);
      };
      trial.expect_drawn_from(small);
      trial.expect_that("Every weight is drawn, so none is left at 0.",
                        checking::compute_fraction_between(small(trial.random), 0, 0) == 0);
    }
  }

  // The deviation of a million normal numbers has a standard error of 0.07%.
  constexpr int calls = 25, outputs = 400, inputs = 100;
  for (const int gain : {1, 2}) {
    double variance = 0;
    for (int call = 0; call < calls; ++call) {
      trial.given(gain == 1 ? "xavier" : "he", "outputs, inputs", {outputs, inputs});
      const arma::mat weights =
          gain == 1 ? xavier(outputs, inputs, trial.random) : he(outputs, inputs, trial.random);
      variance += std::pow(checking::compute_deviation(weights), 2) / calls;
    }
    trial.expect("the standard deviation over 25 calls", std::sqrt(variance),
                 std::sqrt(1.0 * gain / inputs), checking::per_cent(0.4));
  }
}

}  // namespace initialisers
