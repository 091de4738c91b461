namespace reseeding_bug {

void check(checking::Trial& trial) {
  const nn::Count units = 40, inputs = 3000;
  for (const nn::Seed seed : {1, 77, 0}) {
    INPUTS(units, inputs, seed);
    const arma::mat weights = random_weights(units, inputs, seed);
    trial.expect("the rows and columns", checking::get_shape(weights), arma::rowvec{units, inputs});
    trial.expect(
        "the correlation between neighbouring units",
        checking::compute_correlation(weights.head_rows(units - 1), weights.tail_rows(units - 1)),
        0, checking::give_or_take(0.05));
    trial.expect(
        "the correlation between neighbouring inputs",
        checking::compute_correlation(weights.head_cols(inputs - 1), weights.tail_cols(inputs - 1)),
        0, checking::give_or_take(0.05));
    trial.expect("the number of independent units", checking::compute_rank(weights), units);
    trial.expect("the mean", checking::compute_mean(weights), 0, checking::give_or_take(0.01));
    trial.expect("the standard deviation", checking::compute_deviation(weights), 0.1,
                 checking::per_cent(5));
    trial.expect("the share within one deviation of 0",
                 checking::compute_fraction_between(weights, -0.1, 0.1), 0.6827,
                 checking::give_or_take(0.04));
    trial.if_wrong(
        "The same seed gives other weights at the next call. They must depend on the seed alone, "
        "so keep no generator between calls.");
    trial.expect_that("The same seed gives the same weights.",
                      checking::are_close(weights, random_weights(units, inputs, seed)));
    trial.if_wrong("Every seed gives the same weights. Start the generator from `seed`.");
    trial.expect_that("Another seed gives other weights.",
                      !checking::are_close(weights, random_weights(units, inputs, seed + 1)));
  }
}

}  // namespace reseeding_bug
