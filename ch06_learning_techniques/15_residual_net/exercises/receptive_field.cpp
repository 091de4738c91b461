// Compute a receptive field (section 6.15, about 15 minutes)
//
//   ./workbook check receptive_field
//   ./workbook hint receptive_field
//
// `layers` lists convolutions or pooling layers, from the input to the output. Return the width in
// pixels of one output's receptive field, from the first pixel that it depends on to the last.
//
// Assume that the image is so large that the field does not reach its border. With no layers, the
// width is 1.

#include "tools/exercises/exercise.hpp"

namespace receptive_field {

struct Window {
  int size;
  int stride;
};

int compute_field_width(const std::vector<Window>& layers) {
  todo();  // your code goes here
}

}  // namespace receptive_field
