namespace hinge_weights {

void check(checking::Trial& trial) {
  for (const nn::Count n : {4, 1, 3, 8, 20}) {
    const arma::vec knots =
        n == 4 ? arma::linspace(0, 1, 5) : arma::vec(arma::cumsum(trial.uniform(n + 1) + 0.2) - 1);
    const arma::vec heights = n == 4 ? arma::square(knots) : trial.normal(n + 1);
    // One equation for each point after the first.
    const arma::mat distances =
        arma::repmat(knots.tail(n), 1, n) - arma::repmat(knots.head(n).t(), n, 1);
    const arma::mat hinges = arma::trimatl(distances);
    INPUTS(knots, heights);
    EXPECT(weights_through(knots, heights),
           checking::solve_least_squares(hinges, heights.tail(n) - heights(0)));
  }
}

}  // namespace hinge_weights
