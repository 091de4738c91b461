// Finds a sheet of paper in a photograph that also shows the desk.
#pragma once

#include <optional>

#include "datasets/picture.hpp"

namespace nn::lab {

// The largest quadrilateral whose colour differs from the colour of the picture's border, warped to
// an upright rectangle. Returns nullopt if there is none, as when the paper fills the picture.
std::optional<Picture> extract_sheet(const Picture& picture);

}  // namespace nn::lab
