namespace measure_spread {

void check(checking::Trial& trial) {
  const auto rms = [](const arma::mat& m) {
    return std::hypot(checking::compute_mean(m), checking::compute_deviation(m));
  };
  for (const auto& [outputs, inputs, batch] :
       {std::array{100, 100, 50}, {40, 10, 30}, {3, 80, 1}}) {
    for (const bool positive : {false, true}) {
      const arma::mat weights = (trial.normal(outputs, inputs) + positive) * (positive ? 0.1 : 1);
      const arma::mat x = positive ? trial.uniform(inputs, batch) : trial.normal(inputs, batch);
      trial.given(positive ? "inputs between 0 and 1" : "normal inputs", "weights, x",
                  {weights, x});
      EXPECT(predicted(weights, x), std::sqrt(x.n_rows) * rms(weights) * rms(x));
      EXPECT(measured(weights, x), rms(weights * x));
    }
  }
}

}  // namespace measure_spread
