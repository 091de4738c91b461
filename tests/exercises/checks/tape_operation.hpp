namespace tape_operation {

void check(checking::Trial& trial) {
  for (const auto& [rows, columns] : {std::pair{2, 2}, {3, 6}}) {
    Node a{trial.normal(rows, columns)}, b{trial.normal(rows, columns)};
    const arma::mat upstream = trial.normal(rows, columns);
    const auto pass_back = [&](const Node& node) {
      trial.expect_that("the node has a pass_back", node.pass_back != nullptr);
      if (node.pass_back) node.pass_back(upstream);
    };
    const auto product_loss = [&] { return arma::accu(upstream % a.value % b.value); };
    const arma::mat for_a = nn::numerical_gradient(product_loss, a.value);
    const arma::mat for_b = nn::numerical_gradient(product_loss, b.value);

    trial.given("multiply(a, b)", "a.value, b.value, upstream", {a.value, b.value, upstream});
    const Node product = multiply(a, b);
    EXPECT(product.value, a.value % b.value);
    pass_back(product);
    EXPECT(a.gradient, for_a);
    EXPECT(b.gradient, for_b);

    trial.given("multiply(a, a), with a gradient that is 1 already", "a.value, upstream",
                {a.value, upstream});
    a.gradient.ones();
    pass_back(multiply(a, a));
    EXPECT(a.gradient, 1 + 2 * upstream % a.value);

    trial.given("multiply(a, b), with gradients that are 1 already", "a.value, b.value, upstream",
                {a.value, b.value, upstream});
    a.gradient.ones();
    b.gradient.ones();
    pass_back(multiply(a, b));
    EXPECT(a.gradient, 1 + for_a);
    EXPECT(b.gradient, 1 + for_b);

    nn::Sigmoid<double> layer;
    const arma::mat h = layer.forward(a.value, nn::Training{trial.random});
    for (const double earlier : {0, 1}) {
      a.gradient.fill(earlier);
      trial.given("sigmoid(a)", "a.value, a.gradient, upstream", {a.value, a.gradient, upstream});
      // The tape keeps a copy, and records other operations before it goes back.
      Node latest = sigmoid(a);
      const Node activation = latest;
      latest = sigmoid(b);
      EXPECT(activation.value, h);
      pass_back(activation);
      EXPECT(a.gradient, earlier + layer.backward(upstream));
    }
  }
}

}  // namespace tape_operation
