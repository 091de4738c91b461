namespace xor_network_bug {

void check(checking::Trial& trial) {
  const arma::fmat corners = nn::make_xor_corners().inputs;
  const arma::fmat targets = {{0, 1, 1, 0}};
  for (const nn::Count width : {16, 23}) {
    INPUTS(width);
    nn::Network<float> network = xor_network(width, trial.random);
    trial.if_wrong(
        "The network has the wrong size. It needs one hidden layer of `width` units and one "
        "output.");
    EXPECT(network.parameter_count(), 4 * width + 1);
    trial.if_wrong("");
    const auto affine = network.layers<nn::Affine>();
    const arma::fmat x = trial.random.normal_matrix<float>(2, 20);
    const arma::fmat a = affine.at(0)->forward(x, nn::Inference{});
    const arma::fmat scores = affine.at(1)->forward((a + arma::abs(a)) / 2, nn::Inference{});
    const arma::fmat actual = network.forward(x, nn::Inference{});

    const nn::History history =
        nn::train(network, nn::Sgd<float>(0.1), nn::binary_classification(corners, targets),
                  {.epochs = 3000});
    if (actual.min() >= 0 && scores.min() < 0)
      trial.if_wrong(
          "No score is ever negative, as happens with an activation after the last layer. The "
          "output must be a raw score, and the ReLU belongs between the two layers.");
    trial.expect("the loss on XOR after 3,000 steps", history.losses.back(), 0,
                 checking::give_or_take(0.05));
    trial.if_wrong(
        "The network learns, but it is not an affine layer, a ReLU and an affine layer, in that "
        "order and with nothing else.");
    trial.expect_that("The network computes W2 relu(W1 x + b1) + b2.",
                      arma::approx_equal(actual, scores, "absdiff", 1e-4F));
  }
}

}  // namespace xor_network_bug
