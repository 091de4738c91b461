namespace adamw_step {

void check(checking::Trial& trial) {
  struct Reference {
    nn::AdamW<double> rule;
    double lambda;
    bool decays_last;
    void update(arma::mat& weights, arma::mat gradient) {
      if (!decays_last) rule.decay(weights, gradient, lambda);
      rule.update(weights, gradient);
      if (decays_last) rule.decay(weights, gradient, lambda);
    }
  };
  const auto make_answer = [](double rate, double lambda) {
    return AdamW{nn::Adam<double>(rate), lambda};
  };

  arma::mat weights(1, 1, arma::fill::ones);
  trial.given("η = 0.1, λ = 0.5", "weights, gradient", {weights, 2});
  make_answer(0.1, 0.5).update(weights, arma::vec{2});
  const bool decays_last = checking::are_close(weights, arma::vec{(1 - 0.1) * (1 - 0.1 * 0.5)});
  if (decays_last) {
    trial.accept_variant(
        "You shrink the weights after Adam's step, and so shrink that step a little too. The "
        "difference is of the order of η²λ.");
  }
  const auto make_reference = [&](double rate, double lambda) {
    return Reference{nn::AdamW<double>(rate), lambda, decays_last};
  };

  trial.follow("η = 0.1, λ = 0.5", make_answer(0.1, 0.5), make_reference(0.1, 0.5));
  trial.follow("η = 0.3, λ = 0.02", make_answer(0.3, 0.02), make_reference(0.3, 0.02));
  trial.draw_paths(make_answer(0.3, 0.1), make_reference(0.3, 0.1));
}

}  // namespace adamw_step
