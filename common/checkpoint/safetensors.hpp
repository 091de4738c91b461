// The safetensors container: the length of a JSON header, that header, and the tensors' bytes.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/matrix.hpp"

namespace nn {

struct Tensor {
  std::string type;  // such as "F32"
  std::vector<Count> shape;
  std::string bytes;  // little-endian, row after row
};

using Tensors = std::map<std::string, Tensor>;

struct Safetensors {
  Tensors tensors;
  std::map<std::string, std::string> metadata;
};

std::string encode(const Safetensors& contents);
Safetensors decode_safetensors(std::string_view file);  // throws if it is damaged

arma::fvec read_values(const Tensor& tensor, const std::string& name);  // finite, or it throws

inline void require(bool condition, const std::string& message) {
  if (!condition) throw std::runtime_error(message);
}

}  // namespace nn
