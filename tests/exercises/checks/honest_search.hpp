namespace honest_search {

void check(checking::Trial& trial) {
  const arma::vec all_rates{0.1, 0.01, 1, 0.001, 0.3, 0.003, 0.03};
  const auto compare = [&](const arma::vec& validation, nn::Count best,
                           const std::string& failure_hint = "") {
    const arma::vec rates = all_rates.head(validation.n_elem),
                    test = trial.uniform(validation.n_elem);
    int validations = 0, test_reads = 0;
    const auto reader = [&](const arma::vec& scores, int& reads) {
      return [&](double rate) {
        ++reads;
        return scores(arma::abs(rates - rate).index_min());
      };
    };
    INPUTS(rates, validation, test);
    const Result result = search({rates.begin(), rates.end()}, reader(validation, validations),
                                 reader(test, test_reads));
    trial.if_wrong(failure_hint);
    EXPECT(result.rate, rates(best));
    trial.if_wrong(
        "You choose the right rate, but what you report is not that model's test accuracy.");
    EXPECT(result.test_accuracy, test(best));
    trial.if_wrong(
        "You read the test set more than once. Read it only for the winner, when the search is "
        "over.");
    trial.expect("how often the test set was read", test_reads, 1);
    trial.if_wrong("Each candidate must be validated exactly once. Keep its score in a variable.");
    trial.expect("how many models were trained", validations, rates.n_elem);
  };
  const std::string diverged =
      "You are right until a candidate gives NaN. It must be passed over, wherever it stands.";
  compare({0.5, 0.7, 0.9, 0.6}, 2);
  compare({0.3, 0.8, 0.8, 0.8, 0.1}, 1,
          "You are right until some candidates are equally good. Take the earliest in the list, "
          "whatever its rate.");
  compare({0.9, 0.90001, 0.2}, 1);
  compare({0.6, 1, 0.2}, 1);
  compare({arma::datum::nan, 0.8, arma::datum::nan, 0.1}, 1, diverged);
  compare({0.4, arma::datum::nan}, 0, diverged);
  compare({arma::datum::nan, 0}, 1,
          "You are right until the best accuracy is 0. Start the best so far below that.");
  for (const nn::Count count : {1, 7, 7}) {
    const arma::vec validation = trial.uniform(count);
    compare(validation, validation.index_max());
  }
}

}  // namespace honest_search
