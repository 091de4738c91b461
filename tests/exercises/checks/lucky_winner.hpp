namespace lucky_winner {

void check(checking::Trial& trial) {
  for (const auto& [models, items, contests] :
       {std::array{100, 100, 100}, {1, 20, 3000}, {2, 5, 3000}, {30, 7, 1000}, {3, 1, 20000}}) {
    // The best is at most k with the probability that one model is, to the power of their number.
    double mean = 0, square = 0, exactly = std::pow(0.5, items), at_most = 0;
    for (int k = 0; k <= items; ++k) {
      const double chance = std::pow(at_most + exactly, models) - std::pow(at_most, models);
      mean += chance * k / items;
      square += chance * k * k / items / items;
      at_most += exactly;
      exactly *= (items - k) / (k + 1.0);
    }
    INPUTS(models, items, contests);
    arma::vec results(contests);
    for (double& result : results) result = best_accuracy(models, items, trial.random);
    if (results.min() == results.max() && results(0) > 0.5 && results(0) < 1)
      trial.if_wrong(
          "Every contest has the same result. Draw from `random` itself, and not from a copy or a "
          "new generator.");
    trial.expect("the mean result", checking::compute_mean(results), mean,
                 checking::give_or_take(0.016));
    trial.expect("the deviation of the results", checking::compute_deviation(results),
                 std::sqrt(square - mean * mean), checking::give_or_take(0.012));
    const arma::vec right = results * items;
    trial.expect_that("Each result is a whole number of right answers, divided by `items`.",
                      arma::abs(right - arma::round(right)).max() < 1e-3);
  }
  trial.given("20 contests of 2 models on 100 items");
  trial.expect_drawn_from([](nn::Random& random) {
    arma::vec results(20);
    for (double& result : results) result = best_accuracy(2, 100, random);
    return results;
  });
}

}  // namespace lucky_winner
