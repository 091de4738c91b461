namespace capstone_mlp {

void check(checking::Trial& trial) {
  Mlp mlp{trial.normal(4, 3), trial.normal(4), trial.normal(2, 4), trial.normal(2)};
  nn::Network<double> network;
  network.add(nn::Affine<double>(mlp.w1, mlp.b1))
      .add(nn::ReLU<double>())
      .add(nn::Affine<double>(mlp.w2, mlp.b2));
  const auto expected = network.parameters();
  for (const double rate : {0.5, 0.1, 0.3}) {
    const arma::mat x = trial.normal(3, rate == 0.1 ? 7 : 5);
    const arma::uvec labels = trial.labels(x.n_cols, 2);
    trial.given("a random 3-4-2 network", "w1, b1, w2, b2, x, labels, rate",
                {mlp.w1, mlp.b1, mlp.w2, mlp.b2, x, labels, rate});
    const arma::mat scores = network.forward(x, nn::Training{trial.random});
    EXPECT(predict(mlp, x), scores);
    const nn::Loss<double> loss = nn::softmax_cross_entropy(scores, labels);
    network.backward(loss.gradient);
    for (auto* parameter : expected) parameter->value -= rate * parameter->gradient;
    EXPECT(train_step(mlp, x, labels, rate), loss.value);
    EXPECT(mlp.w2, expected[2]->value);
    EXPECT(mlp.b2, expected[3]->value);
    EXPECT(mlp.w1, expected[0]->value);
    EXPECT(mlp.b1, expected[1]->value);
  }

  const auto he = nn::Initialiser::he();
  Mlp reader{he.weights<double>(256, 784, trial.random), arma::zeros(256),
             he.weights<double>(10, 256, trial.random), arma::zeros(10)};
  trial.train_on_mnist([&](const arma::mat& x,
                           const arma::uvec& labels) { return train_step(reader, x, labels, 0.3); },
                       [&](const arma::mat& x) { return predict(reader, x); });
}

}  // namespace capstone_mlp
