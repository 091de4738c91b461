namespace mode_bug {

void check(checking::Trial& trial) {
  // The larger counts are prime, so an answer that works in batches is left with a short one.
  for (const auto& [batch_norm, samples] :
       {std::pair{false, 200}, {true, 200}, {false, 37}, {true, 2503}}) {
    auto network = nn::build(
        {.inputs = 5, .hidden = {20}, .outputs = 4, .batch_norm = batch_norm, .dropout = 0.5}, 1);
    nn::Dataset data{arma::conv_to<arma::fmat>::from(trial.normal(5, samples) + 0.5), {}};
    data.labels = nn::predict_classes(nn::predict(network, data.inputs));
    for (const int mislabelled : {0, 30}) {
      data.labels.head(mislabelled).transform([](nn::Count label) { return (label + 1) % 4; });
      trial.given("a network with dropout, and samples that it labelled itself",
                  "batch_norm, samples, mislabelled", {batch_norm, samples, mislabelled});
      const double share = accuracy(network, data, trial.random);
      if (mislabelled == 0 && samples == 200 && share > 0 && share < 0.99) {
        trial.if_wrong(
            "The network gets samples wrong that it labelled itself at inference. Run it in that "
            "mode alone, so that nothing is dropped and nothing is learnt from the batch.");
      }
      trial.expect("accuracy(network, data, random)", share, 1 - 1.0 * mislabelled / samples);
    }
  }
}

}  // namespace mode_bug
