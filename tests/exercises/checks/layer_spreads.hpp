namespace layer_spreads {

void check(checking::Trial& trial) {
  for (const double scale : {1.0, 0.01, 0.3}) {
    const arma::uvec widths =
        scale == 0.3 ? arma::uvec{30, 60, 40} : arma::uvec{100, 100, 100, 100};
    const arma::mat x = trial.normal(widths(0), 50);
    std::vector<arma::mat> weights;
    for (nn::Count i = 1; i < widths.n_elem; ++i)
      weights.emplace_back(scale * trial.normal(widths(i), widths(i - 1)));
    trial.given("normal inputs, and normal weights times the scale", "widths, scale",
                {widths, scale});
    const std::vector<Summary> summaries = summarise(weights, x);
    EXPECT(summaries.size(), weights.size());
    arma::mat h = x;
    for (nn::Count i = 0; i < std::min(summaries.size(), weights.size()); ++i) {
      h = nn::Sigmoid<double>().forward(weights[i] * h, nn::Inference{});
      const std::string layer = std::to_string(i + 1);
      trial.expect(trial.words("the deviation of layer {}", {layer}), summaries[i].deviation,
                   checking::compute_deviation(h), checking::four_digits);
      trial.expect(trial.words("the saturated share of layer {}", {layer}), summaries[i].saturated,
                   1 - checking::compute_fraction_between(h, 0.05, 0.95),
                   checking::give_or_take(0.001));
    }
  }

  // Among so few numbers, one that is missed or counted twice shows.
  const arma::mat x{{-9, 0, 3}, {-3, 2.9, 9}};
  trial.given("one layer, whose weights are the identity matrix", "x", {x});
  trial.expect("the saturated share", summarise({arma::mat(arma::eye(2, 2))}, x).at(0).saturated,
               4.0 / 6);
}

}  // namespace layer_spreads
