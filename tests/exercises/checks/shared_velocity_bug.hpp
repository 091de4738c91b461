namespace shared_velocity_bug {

void check(checking::Trial& trial) {
  for (const double alpha : {0.9, 0.5}) {
    const double rate = alpha / 9;
    Line line{rate, alpha};
    nn::Momentum<double> reference(rate, alpha);
    arma::vec expected = {1, 1};
    for (int step = 1; step <= 6; ++step) {
      arma::vec gradients = step == 1 ? arma::vec{2, 2} : arma::vec(trial.normal(2));
      if (step >= 5) gradients(step - 5) = 0;  // each must coast on its own velocity
      INPUTS(rate, alpha, step, gradients);
      if (alpha == 0.5)
        trial.if_wrong(
            "The first Line is right, but not a second one. Keep each velocity in a member, and "
            "not in a static or global variable, and use the members for the settings too.");
      line.update(gradients(0), gradients(1));
      reference.update(expected, gradients);
      trial.expect("the weight and the bias", arma::vec{line.weight, line.bias}, expected);
    }
  }
}

}  // namespace shared_velocity_bug
