namespace rate_sweep {

void check(checking::Trial& trial) {
  const auto compare = [&](const arma::mat& losses, const arma::vec& rates,
                           const arma::vec& expected, const std::string& failure_hint = "") {
    INPUTS(losses, rates);
    trial.if_wrong(failure_hint);
    EXPECT(best_rates(losses, rates), expected);
  };
  const std::string tie =
      "You are right until two losses are equal. Take the one in the earlier column.";
  const double nan = arma::datum::nan, inf = arma::datum::inf;
  compare({{2.1, 0.8, 0.26, 0.4}, {0.16, 0.11, 1.3, 2.3}}, {0.001, 0.01, 0.1, 1}, {0.1, 0.01});
  compare({{nan, 0.5, 0.2}, {0.5, nan, 0.2}, {0.2, 0.5, nan}}, {1, 0.1, 0.01}, {0.01, 0.01, 1},
          "You are right until some runs have a loss of NaN. They must be passed over, wherever "
          "they stand.");
  compare({{inf, 3e200, inf}}, {1, 0.1, 0.01}, {0.1},
          "You are right until the only finite loss is huge. Start the lowest so far at infinity, "
          "and not at a large number.");
  compare({{0.3, 0.4, 0.3}}, {1, 0.1, 0.01}, {1}, tie);
  compare({{0.3, 0.4, 0.3}, {0.4, 0.3, 0.3}}, {0.01, 0.1, 1}, {0.01, 0.1}, tie);
  compare(arma::vec{0.4, 0.2}, {0.1}, {0.1, 0.1});
  compare({{0.2, 0, 0.1}, {1e-20, 1e-30, 1}}, {1, 0.1, 0.01}, {0.1, 0.1},
          "You are right until a loss is 0 or tiny. Such a run counts like any other.");
  for (const nn::Count optimizers : {1, 7}) {
    const arma::mat losses = trial.uniform(optimizers, 5);
    const arma::vec rates = trial.uniform(5);
    compare(losses, rates, rates(arma::index_min(losses, 1)));
  }
}

}  // namespace rate_sweep
