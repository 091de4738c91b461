namespace descent_loop {

void check(checking::Trial& trial) {
  for (const auto& [size, steps] : {std::array{2, 3}, {2, 3}, {3, 20}, {1, 0}}) {
    for (const nn::OptimizerKind kind : nn::all_optimizers) {
      const arma::vec start = trial.normal(size), curvatures = trial.uniform(size) + 0.5;
      const Gradient gradient_at = [&](const arma::vec& point) {
        return arma::vec(curvatures % point);
      };
      const auto reference = nn::make_optimizer<double>(kind, 0.1);
      arma::mat expected = start;
      for (arma::vec point = start; std::cmp_less_equal(expected.n_cols, steps);) {
        reference->update(point, gradient_at(point));
        expected.insert_cols(expected.n_cols, point);
      }
      trial.given(
          trial.words("{} with η = 0.1, and the gradient curvatures % point", {nn::get_name(kind)}),
          "curvatures, start, steps", {curvatures, start, steps});
      trial.expect("the path",
                   descend(*nn::make_optimizer<double>(kind, 0.1), gradient_at, start, steps),
                   expected);
    }
  }

  const nn::Momentum<double> pattern(0.1);
  const Gradient bowl = [](const arma::vec& point) { return point; };
  trial.given("two runs of momentum from one pattern");
  const arma::mat first = descend(pattern, bowl, {1}, 3);
  trial.if_wrong(
      "A second run from the same pattern differs from the first, so the first has changed it. "
      "Move the point with a clone.");
  trial.expect("the second path", descend(pattern, bowl, {1}, 3), first);

  // Where the gradient is 0, an optimizer with a memory still moves.
  const Gradient ramp = [](const arma::vec& point) { return arma::vec{point(0) > 0 ? 1.0 : 0.0}; };
  trial.given("momentum with η = 1 and α = 0.5, on a ramp that is flat below 0", "start, steps",
              {0.5, 3});
  trial.expect("the path", descend(nn::Momentum<double>(1, 0.5), ramp, {0.5}, 3),
               arma::rowvec{0.5, -0.5, -1, -1.25});
}

}  // namespace descent_loop
