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
  // [answer]
  int width = 1;
  /// `spacing` is the distance in pixels between adjacent inputs of the current layer.
  int spacing = 1;
  for (const Window& layer : layers) {
    width += (layer.size - 1) * spacing;
    spacing *= layer.stride;
  }
  return width;
  // [/answer]
}

}  // namespace receptive_field
