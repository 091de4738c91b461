namespace loss_curve_bug {

void check(checking::Trial& trial) {
  const arma::mat images = trial.normal(4, 6);
  const arma::uvec labels{0, 1, 2, 0, 2, 1}, order{4, 0, 5, 2, 1, 3};
  for (const arma::uword batch_size : {6, 2}) {
    const double rate = batch_size == 6 ? 0.5 : 0.2;
    Parameters net{trial.normal(5, 4), trial.normal(5), trial.normal(3, 5), trial.normal(3)};
    nn::Network<double> network;
    network.add(nn::Affine<double>(net.w1, net.b1)).add(nn::ReLU<double>());
    network.add(nn::Affine<double>(net.w2, net.b2));
    const auto expected = network.parameters();
    for (arma::uword first = 0; first < order.n_elem; first += batch_size) {
      const arma::uvec batch = order.subvec(first, first + batch_size - 1);
      const arma::mat z = network.forward(images.cols(batch), nn::Training{trial.random});
      network.backward(nn::softmax_cross_entropy(z, labels.elem(batch)).gradient);
      for (auto* parameter : expected) parameter->value -= rate * parameter->gradient;
    }

    trial.given("a random 4-5-3 network", "w1, b1, w2, b2, images, labels, order, batch_size, rate",
                {net.w1, net.b1, net.w2, net.b2, images, labels, order, batch_size, rate});
    train_one_epoch(net, images, labels, order, batch_size, rate);
    EXPECT(net.b2, expected[3]->value);
    EXPECT(net.w2, expected[2]->value);
    EXPECT(net.b1, expected[1]->value);
    EXPECT(net.w1, expected[0]->value);
  }
}

}  // namespace loss_curve_bug
