#include <nlohmann/json.hpp>

#include "common/checkpoint/architecture.hpp"
#include "common/checkpoint/checkpoint.hpp"
#include "common/nn.hpp"
#include "common/system/fail.hpp"

namespace nn {

using nlohmann::json;

namespace {

// Removes the arguments that cannot change a prediction, and writes the others in one spelling.
json normalise_arguments(json layer) {
  for (const char* key : {"name", "inplace", "momentum", "count_include_pad"}) layer.erase(key);
  for (const char* key : {"kernel_size", "stride", "padding", "dilation", "output_size"}) {
    const json value = layer.value(key, json());
    if (value.is_array() && value.size() == 2 && value[0] == value[1]) layer[key] = value[0];
    if (value.is_null() || (value == "valid" && key == std::string_view("padding"))) {
      layer.erase(key);
    }
  }
  return layer;
}

// Each argument must be one that `description` has, or else have PyTorch's default value.
void check_layer_arguments(const json& layer, const Description& description) {
  json supported = json::parse(R"({"eps": 1e-5, "track_running_stats": true, "stride": 1,
    "padding": 0, "dilation": 1, "groups": 1, "padding_mode": "zeros", "ceil_mode": false,
    "return_indices": false, "divisor_override": null, "start_dim": 1, "end_dim": -1})");
  if (description.type.ends_with("Pool2d")) supported["stride"] = layer.value("kernel_size", 1);
  supported.update(description_to_json(description));
  for (const auto& [key, value] : layer.items()) {
    // The importer applies these itself.
    const bool is_applied = key == "type" || key == "bias" || key == "affine" || key == "p" ||
                            (key == "padding" && value == "same" && description.type == "Conv2d");
    if (is_applied || (supported.contains(key) && supported[key] == value)) continue;
    fail("its {} layer has {} = {}, but the workbook's has {}", description.type, key, value.dump(),
         supported.contains(key) ? "only " + supported[key].dump() : "no such argument");
  }
}

// The layer of `prototype` to copy: the one at `index` if it matches, and else any custom one.
const Layer<float>* find_prototype_layer(const Network<float>& prototype, Count index, json layer) {
  layer.erase("name");
  const auto is_match = [&](Count i) {
    return description_to_json(prototype[i].describe()) == layer;
  };
  // The file's weights include classic dropout's factor, so Dropout is always made anew.
  if (index < prototype.size() && is_match(index) &&
      dynamic_cast<const Dropout<float>*>(&prototype[index]) == nullptr) {
    return &prototype[index];
  }
  for (Count i = 0; i < prototype.size(); ++i) {
    if (is_custom_layer(prototype[i]) && is_match(i)) return &prototype[i];
  }
  return nullptr;
}

// Builds a network layer by layer, and removes each tensor that it uses.
class Importer {
 public:
  Importer(Tensors tensors, ImageShape input_shape)
      : tensors_(std::move(tensors)), input_shape_(input_shape) {}

  Network<float> import_model(const json& layers, const Network<float>& prototype) {
    Network<float> network = import_network(layers, "", prototype);
    if (prototype.size() == 0) require_flat_input("the output");
    if (!tensors_.empty()) fail("tensor {} belongs to no known layer", tensors_.begin()->first);
    return network;
  }

 private:
  Network<float> import_network(const json& layers, const std::string& prefix,
                                const Network<float>& nested_prototype) {
    const Network<float> prototype = flatten_sequentials(nested_prototype);
    Network<float> network;
    for (Count i = 0; i < layers.size(); ++i) {
      if (++layer_count_ > max_layer_count) fail("it exceeds the limit of 1,000 layers");
      const json& layer = layers.at(i);
      const std::string type = layer.at("type");
      const std::string name = prefix + layer.value("name", std::to_string(i)) + ".";
      if (type == "Residual" && layer.contains("body")) {
        const auto* block =
            i < prototype.size() ? dynamic_cast<const Residual<float>*>(&prototype[i]) : nullptr;
        network.add(import_residual(layer, name, block ? *block : Residual<float>({})));
        continue;
      }
      if (const Layer<float>* original = find_prototype_layer(prototype, i, layer)) {
        network.add(*original);
      } else if (has_no_effect(layer, prefix.empty() && i + 1 == layers.size())) {
        continue;
      } else {
        // PyTorch's models usually take images, and ours take columns of pixels.
        if (prefix.empty() && network.size() == 0 && type.ends_with("2d") &&
            input_shape_.size() > 0) {
          network.add(Unflatten<float>(input_shape_));
          image_ = input_shape_;
        }
        const json arguments = normalise_arguments(layer);
        network.add(make_layer(arguments));
        check_layer_arguments(arguments, network[network.size() - 1].describe());
      }
      track_shape(network[network.size() - 1]);
      import_tensors(network[network.size() - 1], layer, name);
    }
    return network;
  }

  Residual<float> import_residual(const json& layer, const std::string& name,
                                  const Residual<float>& prototype) {
    const std::optional<ImageShape> input = image_;
    Network<float> shortcut = import_network(layer.value("shortcut", json::array()),
                                             name + "shortcut.", prototype.shortcut);
    image_ = input;
    return Residual(import_network(layer.at("body"), name + "body.", prototype.body),
                    std::move(shortcut));
  }

  // Whether the predicted probabilities are the same without this layer.
  bool has_no_effect(const json& layer, bool is_last) const {
    const std::string type = layer.at("type");
    if (type == "Flatten" && !image_) {
      check_layer_arguments(normalise_arguments(layer), {"Flatten"});
      return true;
    }
    if (type != "Softmax" && type != "LogSoftmax") return type == "Identity";
    const json dim = layer.value("dim", json());
    if (is_last && (dim.is_null() || dim == 1 || dim == -1)) return true;
    fail("its {} layer must be the last layer, and have dim = 1", type);
  }

  AnyLayer<float> make_layer(const json& layer) {
    const std::string type = layer.at("type");
    const auto get_size = [&](const char* key) { return parse_size(layer.at(key)); };
    if (type == "ReLU") return ReLU<float>();
    if (type == "Sigmoid") return Sigmoid<float>();
    if (type == "Tanh") return Tanh<float>();
    if (type == "Dropout" || type == "Dropout2d") {
      return Dropout<float>(layer.value("p", 0.5), DropoutForm::inverted);
    }
    if (type == "Linear" || type == "BatchNorm1d" || type == "Unflatten") require_flat_input(type);
    if (type == "Linear") {
      count_parameters(1.0 * get_size("out_features") * get_size("in_features"));
      return Affine<float>(Matrix<float>(get_size("out_features"), get_size("in_features")));
    }
    const double epsilon = layer.value("eps", BatchNorm<float>::default_epsilon);
    if (!(epsilon > 0)) fail("its {} layer has eps = {}, expected a number above 0", type, epsilon);
    if (type == "BatchNorm1d") {
      count_parameters(get_size("num_features"));
      BatchNorm<float> norm(get_size("num_features"));
      norm.epsilon = epsilon;
      return norm;
    }
    if (type == "BatchNorm2d") {
      ChannelBatchNorm<float> channels(get_image(type));
      count_parameters(channels.input.channels);
      channels.norm.epsilon = epsilon;
      return channels;
    }
    if (type == "Unflatten") {
      const json& sizes = layer.at("unflattened_size");
      return Unflatten<float>(
          {parse_size(sizes.at(0)), parse_size(sizes.at(1)), parse_size(sizes.at(2))});
    }
    if (type == "Flatten") return Flatten<float>(get_image(type));
    if (type == "AdaptiveAvgPool2d") return GlobalAveragePool<float>(get_image(type));
    if (type == "MaxPool2d" || type == "AvgPool2d") {
      const Count size = get_size("kernel_size");
      const Count stride = layer.contains("stride") ? get_size("stride") : size;
      check_patch_memory(get_image(type), {size, stride});
      if (type == "MaxPool2d") return MaxPool<float>(get_image(type), size, stride);
      return AveragePool<float>(get_image(type), size, stride);
    }
    if (type == "Conv2d") return make_convolution(layer);
    fail(
        "the library has no layer {}; if it is your own, call nn::load_checkpoint(path, network) "
        "with a network that has such a layer",
        layer.dump());
  }

  Convolution<float> make_convolution(const json& layer) {
    const ImageShape input = get_image("Conv2d");
    const Count size = parse_size(layer.at("kernel_size"));
    const Count filter_count = parse_size(layer.at("out_channels"));
    ConvolutionSettings settings{.stride = parse_size(layer.value("stride", json(1U))),
                                 .has_bias = layer.value("bias", true)};
    if (const json padding = layer.value("padding", json(0)); padding == "same") {
      if (settings.stride != 1) fail("its Conv2d layer has padding = \"same\" with a stride");
      settings.padding = (size - 1) / 2;
      settings.extra_padding = (size - 1) % 2;
    } else if (padding != 0) {
      settings.padding = parse_size(padding);
    }
    check_patch_memory(input, {size, settings.stride, settings.padding, settings.extra_padding});
    count_parameters(1.0 * filter_count * input.channels * size * size);
    Random unused(0);
    return {input, filter_count, size, unused, settings};
  }

  static void check_patch_memory(ImageShape input, Window window) {
    const double step = std::max(window.size, window.stride);
    const ImageShape output = compute_output_shape(input, window, 1);
    if (step * step * input.channels * output.height * output.width > 1e8) {
      fail(
          "a window of size {} over {} exceeds the limit of 100 million numbers in an image's "
          "patches",
          window.size, to_string(input));
    }
  }

  ImageShape get_image(const std::string& type) const {
    if (image_) return *image_;
    fail("its {} layer needs image_size in the metadata, or an Unflatten layer before it", type);
  }

  // With one channel or one pixel, an image is stored as its flattened form is.
  void require_flat_input(const std::string& consumer) const {
    if (image_ && image_->channels > 1 && image_->pixels() > 1) {
      fail("it needs a Flatten layer between images of {} and {}", to_string(*image_), consumer);
    }
  }

  void track_shape(const Layer<float>& layer) {
    const Description description = layer.describe();
    if (description.keeps_shape || (is_custom_layer(layer) && !description.output)) return;
    image_ = description.output;
    if (image_ && 1.0 * image_->channels * image_->height * image_->width > 1 << 20) {
      fail("the output of its {} layer, {}, exceeds the limit of a million numbers",
           description.type, to_string(*image_));
    }
  }

  void count_parameters(double count) {  // before they are allocated
    parameter_count_ += count;
    if (parameter_count_ > max_checkpoint_parameters) {
      fail("it exceeds the limit of 30 million parameters");
    }
  }

  void import_tensors(Layer<float>& layer, const json& arguments, const std::string& prefix) {
    const bool is_custom = is_custom_layer(layer);
    const bool has_weight = is_custom || arguments.value("affine", true);
    const bool has_bias = is_custom || (has_weight && arguments.value("bias", true));
    Count parameter_index = 0;
    for (const StateEntry<float>& entry : expand_state(layer.state())) {
      if (entry.matrix == nullptr) continue;
      if ((entry.name == "weight" && !has_weight) || (entry.name == "bias" && !has_bias)) continue;
      std::string name = prefix + entry.name;
      if (is_custom && entry.parameter != nullptr) {
        // Format 2 names a custom layer's parameters by their index.
        const Count index = parameter_index++;
        const std::string indexed_name = index == 0   ? prefix + "weight"
                                         : index == 1 ? prefix + "bias"
                                                      : format_text("{}parameter{}", prefix, index);
        if (!tensors_.contains(name) && tensors_.contains(indexed_name)) name = indexed_name;
      }
      read_tensor(name, get_tensor_shape(layer, entry), is_custom, *entry.matrix);
    }
    tensors_.erase(prefix + "num_batches_tracked");
  }

  // A custom layer's tensor may split each row into any axes.
  void read_tensor(const std::string& name, const std::vector<Count>& expected_shape,
                   bool is_custom, Matrix<float>& matrix) {
    const auto node = tensors_.extract(name);
    if (node.empty()) fail("tensor {} is missing", name);
    const std::vector<Count>& shape = node.mapped().shape;
    if (is_custom ? shape.empty() || shape[0] != matrix.n_rows : shape != expected_shape) {
      fail("tensor {} has the shape {} instead of {}", name, json(shape).dump(),
           json(expected_shape).dump());
    }
    if (matrix.is_empty() && node.mapped().bytes.empty()) return;
    Matrix<float> rows = read_values(node.mapped(), name);
    const Count channel_count = shape.size() == 4 ? shape[1] : 1;
    if (rows.n_elem != matrix.n_elem || channel_count == 0 || matrix.n_cols % channel_count != 0) {
      fail("tensor {} has the wrong number of bytes for its shape", name);
    }
    if (name.ends_with(".running_var") && rows.min() < 0) fail("tensor {} is negative", name);
    rows.reshape(matrix.n_cols, matrix.n_rows);
    matrix = transpose_each_column(rows, rows.n_rows / channel_count).t();
  }

  Tensors tensors_;
  ImageShape input_shape_;
  std::optional<ImageShape> image_;  // what the next layer receives, between Unflatten and Flatten
  Count layer_count_ = 0;
  double parameter_count_ = 0;
};

}  // namespace

Count parse_size(const json& number) {
  if (!number.is_number_unsigned() || number == 0 || number > max_checkpoint_parameters) {
    fail("its metadata has {} where one size from 1 to 30 million is expected", number.dump());
  }
  return number;
}

Network<float> import_layers(const json& layers, Tensors tensors, ImageShape input_shape,
                             const Network<float>& prototype) {
  return Importer(std::move(tensors), input_shape).import_model(layers, prototype);
}

}  // namespace nn
