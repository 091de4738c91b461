namespace softmax_loss {

void check(checking::Trial& trial) {
  const auto compare = [&](const arma::mat& scores, const arma::uvec& labels,
                           const std::string& failure_hint = "") {
    const nn::Loss<double> expected = nn::softmax_cross_entropy(scores, labels);
    INPUTS(scores, labels);
    trial.if_wrong(failure_hint);
    const Loss loss = cross_entropy(scores, labels);
    EXPECT(loss.value, expected.value, {.absolute = 1e-4});
    EXPECT(loss.gradient, expected.gradient);
  };
  compare(arma::vec{1, 2, 3}, {2});
  compare(trial.normal(3, 3), {1, 0, 0},
          "You are right for one sample, but not for a batch. Each column needs a softmax of its "
          "own, and both results are then divided by the number of columns.");
  compare(trial.normal(10, 64), trial.labels(64, 10));
  compare(arma::vec{1000, 1001, 999}, {0},
          "You are right for small scores, but not near 1,000, where exp overflows. Subtract each "
          "column's largest score first.");
  compare(arma::vec{-1000, -1001, -999}, {0},
          "You are right until all of a sample's scores are far below 0, where every exp is 0. "
          "Subtract the column's own largest score, even if it is negative.");
  compare({{1000, -1000}, {998, -1001}, {999, -1003}}, {1, 0},
          "You are right until two samples have very different scores. Each column needs a shift "
          "of its own.");
  compare(
      arma::vec{1000, 0}, {1},
      "You are right until the true class is 1,000 behind, where its probability rounds to 0. Find "
      "the loss from the scores, as ln(sum of exp) - score, and not from that probability.");
  compare(
      1000 * arma::eye(5, 5), {0, 1, 2, 3, 4},
      "You are right until one score is 1,000 above the others. Shift each column by its largest "
      "score, wherever that stands, and not by its first score or its mean.");
}

}  // namespace softmax_loss
