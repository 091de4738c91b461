namespace split_data {

void check(checking::Trial& trial) {
  for (const auto& [samples, validation, test] :
       {std::array<nn::Count, 3>{6000, 2000, 1500}, {3, 1, 1}, {11, 2, 5}}) {
    // Each sample carries its own number, in its inputs and in its label.
    const arma::uvec numbers = arma::regspace<arma::uvec>(0, samples - 1);
    const nn::Dataset data{arma::repmat(arma::conv_to<arma::frowvec>::from(numbers), 2, 1),
                           numbers};
    INPUTS(samples, validation, test);
    const Parts parts = deal(data, validation, test, trial.random);
    trial.if_wrong(
        "The parts have the wrong sizes. Check where each one starts and ends; a range such as "
        "subvec(a, b) includes both ends.");
    trial.expect("the sizes of train, validation and test",
                 arma::urowvec{parts.train.size(), parts.validation.size(), parts.test.size()},
                 arma::urowvec{samples - validation - test, validation, test});
    const arma::fmat inputs =
        arma::join_rows(parts.train.inputs, parts.validation.inputs, parts.test.inputs);
    const arma::uvec labels =
        arma::join_cols(parts.train.labels, parts.validation.labels, parts.test.labels);
    const arma::uvec dealt = arma::conv_to<arma::uvec>::from(inputs.row(1));
    trial.if_wrong(
        "Some samples are dealt twice, and others never. Shuffle once, and cut that one order into "
        "three pieces that do not overlap.");
    trial.expect_that("Every sample is in exactly one part.",
                      std::ranges::equal(arma::uvec(arma::sort(dealt)), numbers));
    if (samples < 100) continue;

    trial.if_wrong("The inputs and the labels are not shuffled together. select() moves both.");
    trial.expect_that("Every sample has its own label.", std::ranges::equal(dealt, labels));
    trial.if_wrong(
        "A part comes mostly from one end of the data. Shuffle all the samples before you cut them "
        "into parts.");
    for (const nn::Dataset& part : {parts.train, parts.validation, parts.test}) {
      const arma::mat places = arma::conv_to<arma::mat>::from(part.inputs) / samples;
      trial.expect("the share of a part that is from the data's first half",
                   checking::compute_fraction_between(places, 0, 0.5), 0.5,
                   checking::give_or_take(0.07));
    }
    trial.expect_drawn_from([&, held = validation, tested = test](nn::Random& random) {
      const Parts again = deal(data, held, tested, random);
      return arma::conv_to<arma::mat>::from(
          arma::join_cols(again.validation.labels, again.test.labels));
    });
  }

  const nn::Dataset three{arma::frowvec{0, 1, 2}, {0, 1, 2}};
  arma::uvec in_validation(3), in_test(3);
  trial.given("60 deals of three samples, one to each part");
  for (int i = 0; i < 60; ++i) {
    const Parts parts = deal(three, 1, 1, trial.random);
    in_validation(parts.validation.labels).ones();
    in_test(parts.test.labels).ones();
  }
  trial.if_wrong(
      "Your shuffle cannot give every order. Any sample may go to any place, or stay where it is.");
  trial.expect_that("Each sample is sometimes the one for validation.", arma::all(in_validation));
  trial.expect_that("Each sample is sometimes the one for testing.", arma::all(in_test));
}

}  // namespace split_data
