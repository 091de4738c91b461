namespace dropout_layer {

void check(checking::Trial& trial) {
  // Only what holds however the numbers are drawn is compared: shares, and factors.
  const auto mark_nonzero = [](const arma::mat& m) {
    return arma::conv_to<arma::mat>::from(m != 0);
  };
  const auto expect_share = [&](const std::string& what, const arma::mat& marks, double expected) {
    trial.expect(trial.words("the share of {}", {what}), checking::compute_mean(arma::abs(marks)),
                 expected, checking::give_or_take(0.025));
  };
  const auto expect_factor = [&](const std::string& what, const arma::mat& factors,
                                 double expected) {
    const arma::vec kept = arma::nonzeros(factors);
    trial.expect(trial.words("the mean and deviation of the factor on {}", {what}),
                 arma::rowvec{checking::compute_mean(kept), checking::compute_deviation(kept)},
                 arma::rowvec{expected, 0});
  };
  bool is_inverted = false;
  for (const double ratio : {0.2, 0.65, 0.0}) {
    Dropout dropout{ratio};
    const arma::mat x = trial.normal(150, 100), upstream = trial.normal(150, 100);
    const double unlike = 2 * ratio * (1 - ratio);  // the chance that two independent draws differ
    INPUTS(ratio, x);
    const arma::mat y = dropout.train(x, trial.random), kept = mark_nonzero(y);
    expect_share("elements that train() drops", 1 - kept, ratio);
    if (ratio == 0.2 && std::abs(checking::compute_mean(arma::nonzeros(y / x)) - 1.25) < 1e-4) {
      is_inverted = true;
      trial.accept_variant(
          "This is inverted dropout, which PyTorch uses. It scales in training, so that inference "
          "has nothing to do.");
    }
    const double training_factor = is_inverted ? 1 / (1 - ratio) : 1;
    const double inference_factor = is_inverted ? 1 : 1 - ratio;
    expect_factor("the survivors", y / x, training_factor);
    expect_share("neighbouring units with different fates", arma::diff(kept, 1, 0), unlike);
    expect_share("neighbouring samples with different fates", arma::diff(kept, 1, 1), unlike);
    const arma::mat gradient = dropout.backward(upstream);
    expect_share("elements where backward() and train() disagree", mark_nonzero(gradient) - kept,
                 0);
    expect_factor("the gradients that pass", gradient / upstream, training_factor);
    if (ratio == 0)
      trial.expect_that("A ratio of 0 drops nothing at all.", checking::are_close(y, x));
    Dropout{0.5}.train(x, trial.random);
    trial.if_wrong(
        "Training a second layer changes the first one's backward(). They share their mask, as a "
        "static or global variable does.");
    trial.expect_that("Another layer's train() leaves this one's backward() as it was.",
                      checking::are_close(gradient, dropout.backward(upstream)));
    trial.if_wrong("");
    const arma::mat kept_next = mark_nonzero(dropout.train(x, trial.random));
    expect_share("elements whose fate differs at the next call", kept_next - kept, unlike);
    trial.expect_that("backward() stops exactly the elements that the latest train() dropped.",
                      checking::are_close(mark_nonzero(dropout.backward(upstream)), kept_next));
    dropout.train(0 * x, trial.random);
    trial.if_wrong(
        "Where x is 0, the gradient is stopped even if the element was kept. Remember the mask "
        "itself, and do not work it out from the output.");
    expect_share("gradients that are stopped when x is all 0",
                 1 - mark_nonzero(dropout.backward(upstream)), ratio);
    trial.if_wrong("");
    expect_share("elements that infer() drops", 1 - mark_nonzero(dropout.infer(x)), 0);

    const arma::mat small = trial.normal(2, 3);
    trial.given("", "ratio, x", {ratio, small});
    trial.expect("infer(x)", dropout.infer(small), inference_factor * small);
    trial.expect("infer(x) before any training", Dropout{ratio}.infer(small),
                 inference_factor * small);
    trial.if_wrong(
        "train() is right for the first batch, but not for one of another size. Make the mask anew "
        "at each call.");
    trial.expect("the shape from train() for a batch of another size",
                 checking::get_shape(dropout.train(small, trial.random)),
                 checking::get_shape(small));

    trial.given("4,000 calls of train() on a single number", "ratio", {ratio});
    arma::vec fates(4'000);
    for (double& fate : fates) fate = dropout.train(arma::ones(1, 1), trial.random)(0);
    trial.expect("the share of calls whose fate differs from the last",
                 checking::compute_mean(mark_nonzero(arma::diff(fates))), unlike,
                 checking::give_or_take(0.06));
  }
  trial.given("a ratio of 0.5");
  trial.expect_drawn_from(
      [](nn::Random& random) { return Dropout{0.5}.train(arma::ones(8, 8), random); });
}

}  // namespace dropout_layer
