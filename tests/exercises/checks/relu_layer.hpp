namespace relu_layer {

void check(checking::Trial& trial) {
  for (const arma::mat& x :
       {arma::mat{{2, -1, 0.5}, {-3, 4, 0}}, arma::mat(300 * trial.normal(5, 4)),
        arma::mat(1e-8 * trial.normal(3, 6)), trial.normal(7, 1), arma::mat{{-1, -2, -3}},
        arma::mat{{1e15, 2, 3}}, arma::mat{{0, 0}}}) {
    const arma::mat upstream = trial.normal(x.n_rows, x.n_cols);
    nn::ReLU<double> layer;
    INPUTS(x);
    if (x.max() > 1e9)
      trial.if_wrong("Your ReLU is right until x is very large. It has no upper limit.");
    EXPECT(forward(x), layer.forward(x, nn::Training{trial.random}), {.absolute = 0});
    INPUTS(x, upstream);
    EXPECT(backward(x, upstream), layer.backward(upstream));
  }
}

}  // namespace relu_layer
