namespace distinct_units {

void check(checking::Trial& trial) {
  const auto compare = [&](const arma::mat& units, int expected, const std::string& alike = "") {
    // Both orders, since a one-sided comparison is right in one of them.
    for (const arma::mat& weights : {units, arma::mat(arma::flipud(units))}) {
      INPUTS(weights);
      if (!alike.empty())
        trial.if_wrong(
            trial.words("Two different units count as copies when they have {}. Compare them "
                        "weight by weight, with the limit 1e-6.",
                        {alike}));
      EXPECT(count_units(weights), expected);
    }
  };
  compare({{1, 2, 3}, {1, 2, 3}}, 1);
  compare({{1, 2}, {3, 4}, {1, 2}, {1, 2}}, 2);
  // A count says little, so each way for two units to look alike has an input of its own.
  compare({{1, 2}, {2, 1}}, 2, "the same weights in another order");
  compare({{1, 4}, {2, 3}}, 2, "the same sum");
  compare({{1, 2}, {-1, -2}}, 2, "the same sizes");
  compare({{1, 2}, {2, 4}}, 2, "the same direction");
  compare({{3, 5}, {1, 2}}, 2);  // one is below the other everywhere
  compare({{1, 2}, {1, 3}}, 2, "the same first weight");
  compare({{1, 2}, {3, 2}}, 2, "the same last weight");
  compare({{1, 2, 3, 4}, {1, 2, 5, 4}}, 2);  // they differ only in the middle
  compare({{1, 2}, {1, 2.0001}}, 2, "only a small difference");
  compare({{1, 900}, {1, 900.0001}}, 2, "only a small difference, in a large weight");
  compare({{1, 1e-8}, {1, -1e-8}}, 1);     // copies on either side of 0
  compare({{1, 4.9e-7}, {1, 5.1e-7}}, 1);  // copies that round to different millionths
  compare(arma::zeros(4, 3), 1);
  compare(trial.normal(1, 3), 1);
  compare(arma::vec{1, 2, 1}, 2);
  for (const int kinds : {3, 12}) {
    const arma::uvec rows =
        arma::join_cols(trial.labels(20, kinds), trial.random.permutation(kinds));
    compare(trial.normal(kinds, 6).rows(rows) + 1e-10 * trial.normal(rows.n_elem, 6), kinds);
  }
}

}  // namespace distinct_units
