// Each of these throws std::invalid_argument with the actual and the expected shape.
#pragma once

#include "common/image_shape.hpp"

namespace nn {

void check_input(arma::SizeMat actual, Count expected_rows);
void check_input(arma::SizeMat actual, ImageShape expected);

// `expected` is the shape of the last output in training mode, with 0 columns if there was none.
void check_upstream(arma::SizeMat actual, arma::SizeMat expected);

}  // namespace nn
