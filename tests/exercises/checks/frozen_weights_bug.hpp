namespace frozen_weights_bug {

void check(checking::Trial& trial) {
  for (const nn::OptimizerKind kind : nn::all_optimizers) {
    for (const int steps : {1, 5, 0}) {
      const arma::mat start = trial.normal(2, 3);
      const auto yours = nn::make_optimizer<double>(kind, 0.1), reference = yours->clone();
      arma::mat expected = start;
      for (int i = 0; i < steps; ++i) reference->update(expected, 2 * expected);
      trial.given(trial.words("{} with η = 0.1", {nn::get_name(kind)}), "start, steps",
                  {start, steps});
      trial.expect("train(optimizer, start, steps)", train(*yours, start, steps), expected);
    }
  }
}

}  // namespace frozen_weights_bug
