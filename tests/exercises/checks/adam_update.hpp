namespace adam_update {

void check(checking::Trial& trial) {
  // The accepted forms differ only in ε: its default, its value when the member is 0.01, and
  // whether the corrections are folded into the rate.
  struct Form {
    double default_epsilon, other_epsilon;
    bool is_folded;
    const char* description;
  };
  static constexpr std::array<Form, 6> forms{
      {{1e-7, 0.01, false, ""},
       {1e-8, 0.01, false,
        "You use ε = 1e-8, as the paper and PyTorch do. It differs from the workbook's 1e-7 only "
        "for tiny gradients."},
       {1e-7, 0.01, true,
        "You fold the corrections into the rate, as the paper's shorter form does. That makes ε "
        "count for more in the early steps."},
       {1e-8, 0.01, true,
        "You fold the corrections into the rate and use ε = 1e-8, which is the paper's shorter "
        "form exactly."},
       {1e-8, 1e-8, false,
        "You write ε = 1e-8 into the formula. The task accepts that value, but the member "
        "`epsilon` then has no effect, so it is better to set it there."},
       {1e-8, 1e-8, true,
        "You use the paper's shorter form, and write its ε = 1e-8 into the formula. The member "
        "`epsilon` then has no effect, so it is better to set it there."}}};
  struct Reference {
    nn::Adam<double> adam;
    double epsilon;
    bool is_folded;
    void update(arma::mat& weights, const arma::mat& gradient) {
      adam.epsilon = epsilon / (is_folded ? std::sqrt(1 - std::pow(adam.beta2, adam.t + 1)) : 1);
      adam.update(weights, gradient);
    }
  };
  const Adam usual{0.1}, other{0.3, 0.5, 0.9, 0.01};
  const auto make_usual = [](const Form& form) {
    return Reference{nn::Adam<double>(0.1), form.default_epsilon, form.is_folded};
  };
  const auto make_other = [](const Form& form) {
    return Reference{nn::Adam<double>(0.3, 0.5, 0.9), form.other_epsilon, form.is_folded};
  };
  const auto take_first_step = [](auto optimizer) {
    arma::mat weights(1, 1, arma::fill::ones);
    optimizer.update(weights, arma::vec{1e-6});
    return weights;
  };

  trial.given("one weight", "weights, gradient", {1, 1e-6});
  const arma::mat usual_step = take_first_step(usual);
  trial.if_wrong(
      "Two new optimizers make different first steps. They share their state, as a static or "
      "global variable does. Keep it in the struct's members.");
  trial.expect("a second optimizer's first step", take_first_step(usual), usual_step);
  const arma::mat other_step = take_first_step(other);
  Form form = forms[0];
  for (const Form& candidate : forms) {
    if (arma::approx_equal(usual_step, take_first_step(make_usual(candidate)), "absdiff", 1e-5) &&
        arma::approx_equal(other_step, take_first_step(make_other(candidate)), "absdiff", 1e-3)) {
      form = candidate;
    }
  }
  trial.accept_variant(form.description);

  trial.follow("η = 0.1, β1 = 0.9, β2 = 0.999", usual, make_usual(form));
  trial.follow("η = 0.3, β1 = 0.5, β2 = 0.9, ε = 0.01", other, make_other(form));
  trial.draw_paths(Adam{0.3}, nn::Adam<double>(0.3));
}

}  // namespace adam_update
