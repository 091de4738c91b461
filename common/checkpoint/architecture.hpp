// Converts between a network and PyTorch's view of it: a JSON list of layers, and named tensors.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "common/checkpoint/safetensors.hpp"
#include "common/layers/mlp.hpp"

namespace nn {

inline constexpr Count max_layer_count = 1000;

// Adds the network's tensors to `tensors`, and returns its layers as PyTorch would declare them.
nlohmann::json export_layers(const Network<float>& network, Tensors& tensors);

// The reverse. A first Conv2d layer takes images of `input_shape`, and custom layers are copied
// from `prototype`.
Network<float> import_layers(const nlohmann::json& layers, Tensors tensors, ImageShape input_shape,
                             const Network<float>& prototype);

// The layers of the one multilayer perceptron with this activation that fits the tensors' names and
// shapes. It throws if there is none, or more than one.
nlohmann::json infer_state_dict_layers(const Tensors& tensors, Activation activation);

Count parse_size(const nlohmann::json& number);  // throws unless it is from 1 to 30 million

// The type and the arguments, as one element of the list of layers.
nlohmann::json description_to_json(const Description& description);

// A copy in which each Sequential layer is replaced by its layers, as in a file.
Network<float> flatten_sequentials(const Network<float>& network);

// The shape that PyTorch gives `entry`, a matrix in the state of `layer`.
std::vector<Count> get_tensor_shape(const Layer<float>& layer, const StateEntry<float>& entry);

// Whether its class is not one of the library's, so that loading it needs a prototype.
bool is_custom_layer(const Layer<float>& layer);

}  // namespace nn
