#include "common/layers/shape_checks.hpp"

#include "common/check.hpp"

namespace nn {

void check_input(arma::SizeMat actual, Count expected_rows) {
  check_argument(actual.n_rows == expected_rows, "input has {} rows, expected {}", actual.n_rows,
                 expected_rows);
}

void check_input(arma::SizeMat actual, ImageShape expected) {
  check_argument(actual.n_rows == expected.size(),
                 "input has {} rows, expected {} for images of {} x {} x {}", actual.n_rows,
                 expected.size(), expected.channels, expected.height, expected.width);
}

void check_upstream(arma::SizeMat actual, arma::SizeMat expected) {
  check_argument(expected.n_cols > 0,
                 "backward needs an earlier forward pass in nn::Training mode; nn::Inference mode "
                 "saves no inputs");
  check_argument(actual == expected,
                 "upstream is {} x {}, expected {} x {} like the last output in nn::Training mode",
                 actual.n_rows, actual.n_cols, expected.n_rows, expected.n_cols);
}

}  // namespace nn
