namespace batchnorm_running {

void check(checking::Trial& trial) {
  bool divides_by_n = false;
  for (const nn::Count features : {1, 3, 17}) {
    Running running{arma::zeros(features), arma::ones(features)};
    nn::BatchNorm<double> layer(features);
    const arma::vec gamma = layer.gamma.value = trial.normal(features);
    const arma::vec beta = layer.beta.value = trial.normal(features);
    for (const int batch : {4, 3, 2}) {
      const arma::mat x = features == 1 && batch == 4
                              ? arma::mat{{2, 4, 6, 8}}
                              : arma::mat(3 * trial.normal(features, batch) + 2);
      trial.given("observe(x)", "mean, variance, x", {running.mean, running.variance, x});
      running.observe(x);
      if (features == 1 && batch == 4 && checking::are_close(running.variance, arma::vec{1.4})) {
        divides_by_n = true;  // the batch's variance is then 5
        trial.accept_variant(
            "Your running variance divides by N, as Keras's does. It is a little low for small "
            "batches, and much the same for large ones.");
      }
      const arma::mat old_part = 0.9 * layer.running_variance;
      layer.forward(x, nn::Training{trial.random});
      if (divides_by_n) {
        layer.running_variance = old_part + (layer.running_variance - old_part) * (1 - 1.0 / batch);
      }
      EXPECT(running.mean, layer.running_mean);
      EXPECT(running.variance, layer.running_variance);
    }
    running.mean = layer.running_mean;  // so that infer() is judged by itself
    running.variance = layer.running_variance;
    for (const int batch : {3, 1, 5, 2}) {
      if (batch == 2) layer.running_variance = running.variance.fill(1e-6);  // so that ε matters
      const arma::mat x = trial.normal(features, batch);
      INPUTS(running.mean, running.variance, x, gamma, beta);
      if (batch == 2)
        trial.if_wrong(
            "Inference is right until the variance is tiny, which is where ε matters. It is 1e-5, "
            "and is added under the root.");
      EXPECT(running.infer(x, gamma, beta), layer.forward(x, nn::Inference{}));
    }
  }
}

}  // namespace batchnorm_running
