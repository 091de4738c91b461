#include <nlohmann/json.hpp>

#include "common/checkpoint/architecture.hpp"
#include "common/nn.hpp"
#include "common/system/fail.hpp"

namespace nn {

using nlohmann::json;

namespace {

template <template <typename> typename... Kinds>
bool is_one_of(const Layer<float>& layer) {
  return ((typeid(layer) == typeid(Kinds<float>)) || ...);
}

// A tensor is stored row after row, and a filter one channel after another.
Tensor make_tensor(const Matrix<float>& matrix, std::vector<Count> shape) {
  const Count channel_count = shape.size() == 4 ? shape[1] : 1;
  const auto rows = transpose_each_column<float>(matrix.t(), channel_count);
  const auto* bytes = reinterpret_cast<const char*>(rows.memptr());
  return {"F32", std::move(shape), {bytes, rows.n_elem * sizeof(float)}};
}

void export_tensors(Layer<float>& layer, const std::string& prefix, Tensors& tensors) {
  for (const StateEntry<float>& entry : expand_state(layer.state())) {
    if (entry.matrix == nullptr) continue;
    const std::string name = prefix + entry.name;
    if (!entry.matrix->is_finite()) fail("tensor {} holds NaN or infinity", name);
    if (tensors.contains(name)) fail("state() lists two members as {}", name);
    tensors[name] = make_tensor(*entry.matrix, get_tensor_shape(layer, entry));
  }
  if (is_one_of<BatchNorm, ChannelBatchNorm>(layer)) {
    tensors[prefix + "num_batches_tracked"] = {"I64", {}, std::string(8, '\0')};
  }
}

// Classic dropout scales by 1 - p at inference, and PyTorch's does not. This moves each such factor
// into the next weights, past layers for which f(c * x) = c * f(x).
void fold_dropout_factors(Network<float>& network, const std::string& prefix) {
  float factor = 1;
  for (Count i = 0; i <= network.size(); ++i) {
    if (i < network.size() && is_one_of<Affine, Convolution>(network[i])) {
      network[i].parameters().front()->value *= std::exchange(factor, 1);
    } else if (i < network.size() && is_one_of<Dropout>(network[i])) {
      factor *= network[i].forward(Matrix<float>(1, 1, arma::fill::ones), Inference{})(0);
    } else if (factor != 1 &&
               (i == network.size() ||
                !is_one_of<Flatten, Unflatten, MaxPool, AveragePool, GlobalAveragePool, ReLU>(
                    network[i]))) {
      fail(
          "a classic Dropout layer before index {}{} is not followed by an Affine or Convolution "
          "layer; construct it with nn::DropoutForm::inverted",
          prefix, i);
    }
  }
}

json export_network(const Network<float>& nested, const std::string& prefix, Tensors& tensors) {
  Network<float> network = flatten_sequentials(nested);
  fold_dropout_factors(network, prefix);
  json layers = json::array();
  for (Count i = 0; i < network.size(); ++i) {
    Layer<float>& layer = network[i];
    const std::string name = prefix + std::to_string(i);
    if (layer.describe().type.empty()) {
      fail("layer {} ({}) has no type name; override describe(), or give its function a name", name,
           get_class_name(typeid(layer)));
    }
    layers += description_to_json(layer.describe());
    if (const auto* block = dynamic_cast<const Residual<float>*>(&layer)) {
      layers.back()["body"] = export_network(block->body, name + ".body.", tensors);
      layers.back()["shortcut"] = export_network(block->shortcut, name + ".shortcut.", tensors);
    } else {
      export_tensors(layer, name + ".", tensors);
    }
  }
  return layers;
}

void append_flattened(const Network<float>& source, Network<float>& destination) {
  for (Count i = 0; i < source.size(); ++i) {
    if (const auto* sequential = dynamic_cast<const Sequential<float>*>(&source[i])) {
      append_flattened(sequential->body, destination);
    } else {
      destination.add(source[i]);
    }
  }
}

}  // namespace

bool is_custom_layer(const Layer<float>& layer) {
  return !is_one_of<Affine, ReLU, Sigmoid, Tanh, BatchNorm, ChannelBatchNorm, Dropout, Convolution,
                    MaxPool, AveragePool, GlobalAveragePool, Flatten, Unflatten, Sequential,
                    Residual>(layer);
}

json description_to_json(const Description& description) {
  json layer{{"type", description.type}};
  for (const auto& [name, argument] : description.arguments) {
    layer[name] = std::visit([](const auto& value) { return json(value); }, argument);
  }
  return layer;
}

Network<float> flatten_sequentials(const Network<float>& network) {
  Network<float> flat;
  append_flattened(network, flat);
  return flat;
}

std::vector<Count> get_tensor_shape(const Layer<float>& layer, const StateEntry<float>& entry) {
  const Matrix<float>& matrix = *entry.matrix;
  if (entry.name == "weight" && is_one_of<Convolution>(layer)) {
    const auto& convolution = static_cast<const Convolution<float>&>(layer);
    const Count size = convolution.window.size;
    return {matrix.n_rows, convolution.input.channels, size, size};
  }
  const bool is_vector =
      matrix.n_cols == 1 && !(entry.name == "weight" && is_one_of<Affine>(layer));
  if (is_vector) return {matrix.n_rows};
  return {matrix.n_rows, matrix.n_cols};
}

json export_layers(const Network<float>& network, Tensors& tensors) {
  return export_network(network, "", tensors);
}

}  // namespace nn
