namespace collapse_layers {

void check(checking::Trial& trial) {
  for (const arma::uvec& widths :
       {arma::uvec{2, 2, 2}, {3, 3, 3, 3}, {3, 2}, {4, 2, 5, 1, 3, 2}, {5, 18, 17}}) {
    std::vector<Layer> layers;
    nn::Network<double> network;
    for (nn::Count i = 1; i < widths.n_elem; ++i) {
      layers.push_back({trial.normal(widths(i), widths(i - 1)), trial.normal(widths(i))});
      network.add(nn::Affine<double>(layers.back().weights, layers.back().bias));
    }
    // A layer gives its bias for the input 0, and adds a column of its weights for each unit
    // vector.
    const arma::vec bias = network.forward(arma::zeros(widths(0), 1), nn::Inference{});
    const arma::mat moved = network.forward(arma::eye(widths(0), widths(0)), nn::Inference{});
    if (layers.size() == 2) {
      INPUTS(layers[0].weights, layers[0].bias, layers[1].weights, layers[1].bias);
    } else {
      trial.given("random layers", "widths", {widths});
    }
    if (layers.size() == 1)
      trial.if_wrong("Longer stacks are right, but a single layer should come back as it is.");

    EXPECT(collapse(layers).weights, moved.each_col() - bias);
    EXPECT(collapse(layers).bias, bias);
  }
}

}  // namespace collapse_layers
