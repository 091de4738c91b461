namespace move_image {

void check(checking::Trial& trial) {
  for (const std::array<int, 4>& sizes : {std::array{3, 3, 1, 0},
                                          {3, 3, 0, 1},
                                          {3, 3, 0, 0},
                                          {4, 4, -1, 2},
                                          {4, 4, 2, -1},
                                          {4, 4, -2, -3},
                                          {4, 6, 2, -1},
                                          {5, 4, -2, -3},
                                          {2, 3, 4, 0},
                                          {2, 3, 0, -3},
                                          {4, 5, 1, 2},
                                          {2, 3, -4, 1},
                                          {2, 3, 1, 4},
                                          {2, 3, -1, -4},
                                          {2, 3, 2, 0},
                                          {2, 3, -2, 0},
                                          {2, 3, 0, 3},
                                          {1, 4, 0, -1}}) {
    const int height = sizes[0], width = sizes[1], down = sizes[2], right = sizes[3];
    const arma::mat image = (down == -2 ? -1 : 1) * (0.1 + trial.uniform(height, width));
    // Lay the image on a larger blank sheet, and cut it out again at the old place.
    arma::mat sheet(height + 8, width + 8);
    sheet.submat(4 + down, 4 + right, arma::size(image)) = image;
    INPUTS(image, down, right);
    if (height != width)
      trial.if_wrong(
          "You are right for square images, but not for this one. A row index is limited by "
          "n_rows, and a column index by n_cols.");
    if (std::abs(down) >= height || std::abs(right) >= width)
      trial.if_wrong("You are right until the whole image moves out. Then every pixel must be 0.");
    EXPECT(moved(image, down, right), sheet.submat(4, 4, arma::size(image)));
  }
}

}  // namespace move_image
