namespace tape_sharing_bug {

void check(checking::Trial& trial) {
  for (const auto& [size, samples] : {std::pair{2, 2}, {5, 4}}) {
    Node w{trial.normal(size, size)}, b{trial.normal(size)}, x{trial.normal(size, samples)};
    const arma::mat upstream = trial.normal(size, samples);
    const auto loss = [&] {
      const nn::Affine<double> layer(w.value, b.value);
      const arma::mat once = layer.forward(x.value, nn::Inference{});
      return arma::accu(upstream % layer.forward(once, nn::Inference{}));
    };

    trial.given("W (W x + b) + b", "W, b, x, upstream", {w.value, b.value, x.value, upstream});
    Node first = product(w, x), second = add(first, b);
    Node third = product(w, second), last = add(third, b);
    last.gradient = upstream;
    for (const Node* node : {&last, &third, &second, &first}) node->pass_back(node->gradient);
    EXPECT(b.gradient, nn::numerical_gradient(loss, b.value));
    EXPECT(w.gradient, nn::numerical_gradient(loss, w.value));
    EXPECT(x.gradient, nn::numerical_gradient(loss, x.value));

    // Either operand of either operation may have been used before.
    const arma::mat w_before = w.gradient, x_before = x.gradient, a_before = first.gradient;
    trial.given("add(a, b), with gradients from an earlier use", "a.gradient, upstream",
                {a_before, upstream});
    add(first, b).pass_back(upstream);
    trial.expect("a.gradient", first.gradient, a_before + upstream);
    trial.given("product(w, x), with gradients from an earlier use",
                "w.value, w.gradient, x.value, x.gradient, upstream",
                {w.value, w_before, x.value, x_before, upstream});
    product(w, x).pass_back(upstream);
    EXPECT(w.gradient, w_before + upstream * x.value.t());
    EXPECT(x.gradient, x_before + w.value.t() * upstream);
  }
}

}  // namespace tape_sharing_bug
