namespace receptive_field {

void check(checking::Trial& trial) {
  const auto check_layers = [&](const arma::rowvec& sizes, const arma::rowvec& strides) {
    std::vector<Window> layers(sizes.n_elem);
    for (nn::Count i = 0; i < sizes.n_elem; ++i) {
      layers[i] = {static_cast<int>(sizes(i)), static_cast<int>(strides(i))};
    }
    // Output 0 depends on pixel 0. Follows its last input back to the image, one layer at a time.
    int last_index = 0;
    for (nn::Count i = layers.size(); i > 0; --i) {
      last_index = last_index * layers[i - 1].stride + layers[i - 1].size - 1;
    }
    INPUTS(sizes, strides);
    EXPECT(compute_field_width(layers), last_index + 1);
  };
  check_layers({3}, {1});
  check_layers({3, 3}, {1, 1});
  check_layers({5}, {2});
  check_layers({5, 3}, {2, 1});
  check_layers({3, 5}, {1, 2});
  check_layers({5, 2, 5}, {1, 2, 1});
  check_layers({7, 1, 4, 3}, {3, 2, 3, 1});
  check_layers({5, 3, 3, 3, 3, 3}, {2, 1, 1, 2, 1, 1});
  trial.given("no layers");
  EXPECT(compute_field_width({}), 1);
}

}  // namespace receptive_field
