// Sizes with padding and stride (section 6.15, about 10 minutes)
//
//   ./workbook check strided_sizes
//   ./workbook hint strided_sizes
//
// A network reads colour photos of 47 x 47 pixels. Its layers are:
//
//   1. 16 filters of 7 x 7, with stride 2 and padding 3
//   2. 40 filters of 3 x 3, with stride 2 and no padding
//   3. a residual block, whose filters are 5 x 5, with stride 1
//   4. batch norm for each channel, ReLU, and global average pooling
//
// The padding is the number of zeros on each side. Give exact values, or formulas.

#include "tools/exercises/exercise.hpp"

namespace strided_sizes {

// How many pixels wide is the output of layer 1?
const double first_width = unknown;

// How many pixels wide is the output of layer 2?
const double second_width = unknown;

// Which padding lets each convolution of the block keep the width?
const double block_padding = unknown;

// How many trained parameters does the batch norm of layer 4 have?
const double norm_parameter_count = unknown;

// How many numbers come out of the pooling, for one photo?
const double pooled_count = unknown;

}  // namespace strided_sizes
