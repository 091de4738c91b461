#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/image_shape.hpp"

namespace nn {

// What kind of layer something is, apart from its numbers.
struct Description {
  using Sizes = std::vector<Count>;
  using Argument = std::variant<Count, double, bool, std::string, Sizes>;  // any one of these

  // A checkpoint stores these two. The library's layers give the name and the constructor arguments
  // of the matching class in PyTorch. A layer with no `type` cannot be saved.
  std::string type{};
  std::map<std::string, Argument> arguments{};

  // With these, Network::add checks that a layer fits the images that reach it.
  std::optional<ImageShape> input{};
  std::optional<ImageShape> output{};
  bool keeps_shape = false;  // the output has the shape of the input, whatever that is
};

}  // namespace nn
