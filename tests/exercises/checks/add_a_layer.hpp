namespace add_a_layer {

void check(checking::Trial& trial) {
  const auto compare = [&](const Parameters& net, const arma::mat& x, const arma::mat& delta_z) {
    nn::Network<double> network;
    network.add(nn::Affine<double>(net.w1, net.b1)).add(nn::ReLU<double>());
    network.add(nn::Affine<double>(net.w2, net.b2)).add(nn::ReLU<double>());
    network.add(nn::Affine<double>(net.w3, net.b3));
    const Activations saved{network.copy_first_layers(2).forward(x, nn::Inference{}),
                            network.copy_first_layers(4).forward(x, nn::Inference{}),
                            network.forward(x, nn::Training{trial.random})};
    network.backward(delta_z);

    INPUTS(net.w1, net.b1, net.w2, net.b2, net.w3, net.b3, x, delta_z);
    EXPECT(forward(net, x).h1, saved.h1);
    EXPECT(forward(net, x).h2, saved.h2);
    EXPECT(forward(net, x).z, saved.z);
    const Parameters gradient = backward(net, x, saved, delta_z);
    const auto expected = network.parameters();
    EXPECT(gradient.w3, expected[4]->gradient);
    EXPECT(gradient.b3, expected[5]->gradient);
    EXPECT(gradient.w2, expected[2]->gradient);
    EXPECT(gradient.b2, expected[3]->gradient);
    EXPECT(gradient.w1, expected[0]->gradient);
    EXPECT(gradient.b1, expected[1]->gradient);
  };

  // Small integers come first, so that a failure can be worked by hand. Each hidden layer has a
  // unit that is off for one sample.
  compare({{{1, 2}, {-1, 1}}, {0, 1}, {{1, -2}, {2, 1}}, {1, -1}, {{1, -1}, {2, 1}}, {0, -2}},
          {{1, 3}, {2, -1}}, {{1, -2}, {3, 1}});
  using Sizes = std::array<nn::Count, 5>;
  for (const auto& [inputs, first, second, classes, samples] :
       {Sizes{4, 4, 4, 4, 4}, {3, 6, 5, 2, 7}, {2, 1, 3, 2, 1}, {2, 3, 1, 2, 2}}) {
    // A layer of one unit gets a bias that turns it off.
    const Parameters net{
        trial.normal(first, inputs),   trial.normal(first) - (first == 1 ? 20 : 0),
        trial.normal(second, first),   trial.normal(second) - (second == 1 ? 50 : 0),
        trial.normal(classes, second), trial.normal(classes)};
    const arma::mat x = trial.normal(inputs, samples);
    compare(net, x, trial.normal(classes, samples));
  }
}

}  // namespace add_a_layer
