namespace conv_forward {

void check(checking::Trial& trial) {
  for (const auto& [height, width, rows, columns] : {std::array{3, 3, 2, 2},
                                                     {5, 5, 3, 3},
                                                     {3, 3, 3, 3},
                                                     {4, 6, 2, 3},
                                                     {6, 3, 1, 1},
                                                     {6, 4, 3, 2}}) {
    arma::mat image = trial.normal(height, width);
    if (rows == 1) image = -arma::abs(image);
    const arma::mat filter = trial.normal(rows, columns);
    const double bias = trial.random.uniform(0.5, 2) * (rows > columns ? -1 : 1);
    // Armadillo's convolution turns the filter round, and also visits the places outside the image.
    const arma::mat full = arma::conv2(image, arma::flipud(arma::fliplr(filter)).eval());
    INPUTS(image, filter, bias);
    EXPECT(convolve(image, filter, bias),
           full.submat(rows - 1, columns - 1, height - 1, width - 1) + bias);
  }
}

}  // namespace conv_forward
