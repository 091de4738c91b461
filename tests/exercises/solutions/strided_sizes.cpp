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
/// The padded width is 53. After its first position, the filter can move 23 times.
const double first_width = std::floor((47 + 2 * 3 - 7) / 2.0) + 1;

// How many pixels wide is the output of layer 2?
/// The filter can move 10 times. The last column of its input is never read.
const double second_width = std::floor((24 - 3) / 2.0) + 1;

// Which padding lets each convolution of the block keep the width?
/// Without padding the width would lose 5 - 1 pixels, and each side supplies half of them.
const double block_padding = (5 - 1) / 2.0;

// How many trained parameters does the batch norm of layer 4 have?
/// Each channel has one gamma and one beta, which all of its pixels share.
const double norm_parameter_count = 2 * 40;

// How many numbers come out of the pooling, for one photo?
/// Each channel is replaced by its mean.
const double pooled_count = 1 * 1 * 40;

}  // namespace strided_sizes
