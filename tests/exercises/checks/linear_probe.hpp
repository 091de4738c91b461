namespace linear_probe {

void check(checking::Trial& trial) {
  for (const nn::Count size : {2, 1, 5, 17}) {
    const nn::Count samples = 10 * size + 5;
    arma::uvec labels = trial.labels(samples, 2);
    labels(0) = 0;
    labels(1) = 1;
    const arma::mat features =
        (trial.normal(size, samples) + 1) * (size == 5 ? 0.005 : 1);  // small ones show a penalty
    arma::mat extended(size + 1, samples, arma::fill::ones);
    extended.head_rows(size) = features;
    arma::vec targets(samples);
    for (nn::Count j = 0; j < samples; ++j) targets(j) = labels(j) == 1 ? 1 : -1;
    INPUTS(features, labels);
    if (size == 5)
      trial.if_wrong(
          "Your probe is right until the features are small, which is where a penalty shows. Use "
          "none.");
    EXPECT(fit_probe(features, labels), checking::solve_least_squares(extended.t(), targets));

    for (int i = 0; i < 4; ++i) {
      const arma::vec probe = i < 3 ? trial.normal(size + 1) : arma::zeros(size + 1, 1);
      const arma::vec scores = extended.t() * probe;
      double right = 0;
      for (nn::Count j = 0; j < samples; ++j) right += (scores(j) > 0) == (targets(j) > 0);
      INPUTS(probe, features, labels);
      EXPECT(probe_accuracy(probe, features, labels), right / samples);
    }
  }
}

}  // namespace linear_probe
