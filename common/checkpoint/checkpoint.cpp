#include "common/checkpoint/checkpoint.hpp"

#include <nlohmann/json.hpp>

#include "common/checkpoint/architecture.hpp"
#include "common/checkpoint/probe.hpp"
#include "common/system/fail.hpp"
#include "common/system/files.hpp"

namespace nn {

namespace fs = std::filesystem;
using nlohmann::json;

namespace {

constexpr std::size_t max_checkpoint_size = 256 * mebibyte;
constexpr std::array preparation_names{"resize", "handwriting"};  // by PicturePreparation
// The metadata keys that the library interprets. All others belong to Checkpoint::metadata.
constexpr std::array reserved_keys{
    "format",         "format_version", "architecture", "class_names",         "input_scaling",
    "output_scaling", "image_channels", "image_size",   "picture_preparation", "probe_outputs"};

// Checks the invariants of a checkpoint, both before saving and after loading.
void validate_checkpoint(const Checkpoint& checkpoint) {
  if (const Count count = checkpoint.network.parameter_count(); count > max_checkpoint_parameters) {
    fail("the network has {} parameters, and the limit is 30 million", count);
  }
  const Count input_count = checkpoint.get_input_count();
  if (input_count == 0) fail("neither image_size nor any layer gives the number of inputs");
  if (input_count > max_checkpoint_parameters) {
    fail("the network has {} inputs, and the limit is 30 million", input_count);
  }
  const Count output_count = checkpoint.get_output_count();
  if (const Count count = checkpoint.class_names.size(); count != 0 && count != output_count) {
    fail("class_names has {} entries, expected {}, one for each output", count, output_count);
  }
  if (const auto& scaling = checkpoint.output_scaling) {
    if (output_count != 1) fail("output_scaling needs 1 output, but there are {}", output_count);
    if (!(scaling->divide > 0)) fail("output_scaling divides by {}", scaling->divide);
  }
  for (const Count count : {checkpoint.input.subtract.size(), checkpoint.input.divide.size()}) {
    if (count != 1 && count != input_count) {
      fail("input_scaling has {} values, expected 1 or {}", count, input_count);
    }
  }
  if (std::ranges::contains(checkpoint.input.divide, 0)) fail("input_scaling divides by 0");
}

bool is_digit_name(const std::string& name) {
  return name.size() == 1 && name[0] >= '0' && name[0] <= '9';
}

// Whether `image` has a blank border, and its centre of mass within 10% of the centre.
bool is_centred_on_blank_background(const arma::fmat& image) {
  const auto is_centred = [](const arma::fvec& profile) {
    const arma::fvec offsets = arma::linspace<arma::fvec>(-0.5, 0.5, profile.n_elem);
    const float mass = arma::accu(profile);
    return profile.front() + profile.back() < 0.002F * mass &&
           std::abs(arma::dot(profile, offsets)) < 0.1F * mass;
  };
  return is_centred(arma::sum(image, 1)) && is_centred(arma::sum(image, 0).t());
}

// ---- Saving ----

Safetensors export_checkpoint(const Checkpoint& checkpoint) {
  for (const std::string key : reserved_keys) {
    if (checkpoint.metadata.contains(key)) fail("the metadata key {} is reserved", key);
  }
  Safetensors file{{}, checkpoint.metadata};
  file.metadata.insert({{"format", "pt"}, {"format_version", "3"}});
  const auto set_json = [&](const char* key, const json& value) {
    file.metadata[key] = value.dump();
  };
  set_json("architecture", export_layers(checkpoint.network, file.tensors));
  validate_checkpoint(checkpoint);

  const InputFormat& input = checkpoint.input;
  set_json("input_scaling", {{"subtract", input.subtract}, {"divide", input.divide}});
  if (!checkpoint.class_names.empty()) set_json("class_names", checkpoint.class_names);
  if (input.is_image()) {
    set_json("image_channels", input.channels);
    set_json("image_size", {input.height, input.width});
    file.metadata["picture_preparation"] =
        preparation_names.at(std::to_underlying(checkpoint.get_picture_preparation()));
  }
  if (const auto& scaling = checkpoint.output_scaling) {
    set_json("output_scaling", {{"subtract", scaling->subtract}, {"divide", scaling->divide}});
  }
  // A file cannot hold a custom layer's code, so loading checks the prototype against these.
  if (has_custom_layers(checkpoint.network)) {
    const Count input_count = checkpoint.get_input_count();
    check_state_is_listed(checkpoint.network, input_count);
    const Matrix<float> outputs = compute_probe_outputs(checkpoint.network, input_count);
    set_json("probe_outputs", std::vector(outputs.begin(), outputs.end()));
  }
  return file;
}

// Other programs order a header differently, so only our own files encode back to the same bytes.
bool is_workbook_checkpoint(const fs::path& path) try {
  const Bytes bytes = read_file(path, max_checkpoint_size);
  const Safetensors file = decode_safetensors(bytes.view());
  return file.metadata.contains("format_version") && encode(file) == bytes.view();
} catch (const std::exception&) {
  return false;
}

// ---- Loading ----

// The JSON value of the metadata key `key`, or null if the key is absent.
json parse_metadata(const Safetensors& file, const std::string& key) {
  if (!file.metadata.contains(key)) return {};
  // Copying and printing JSON are recursive, so values past this depth are discarded.
  const auto is_shallow = [](int depth, json::parse_event_t, json&) { return depth < 64; };
  const std::string_view text = file.metadata.at(key);  // a string would compile a second parser
  json value = json::parse(text, is_shallow, /*allow_exceptions=*/false);
  if (key == "image_channels" ? !value.is_number() : !value.is_structured()) {
    fail("the metadata key {} has the invalid value {:?}", key, text.substr(0, 40));
  }
  return value;
}

void import_image_format(const Safetensors& file, InputFormat& input) {
  if (const json size = parse_metadata(file, "image_size"); !size.is_null()) {
    input.height = parse_size(size.at(0));
    input.width = parse_size(size.at(1));
  }
  if (const json channels = parse_metadata(file, "image_channels"); !channels.is_null()) {
    if (!input.is_image()) fail("the metadata has image_channels but no image_size");
    input.channels = parse_size(channels);
  }
  if (1.0 * input.channels * input.height * input.width > max_checkpoint_parameters) {
    fail("an image of {} x {} x {} exceeds the limit of 30 million inputs", input.channels,
         input.height, input.width);
  }
  if (const auto entry = file.metadata.find("picture_preparation"); entry != file.metadata.end()) {
    const auto name = std::ranges::find(preparation_names, entry->second);
    if (name == preparation_names.end()) {
      fail("picture_preparation is {:.40?}, expected resize or handwriting", entry->second);
    }
    input.preparation = static_cast<PicturePreparation>(name - preparation_names.begin());
  }
}

// The layers and the input scaling each come from either the metadata or `facts`.
void check_state_dict_facts(const Safetensors& file, const StateDictFacts& facts) {
  const bool has_layers = file.metadata.contains("architecture");
  const bool has_scaling = file.metadata.contains("input_scaling");
  if (has_layers && facts.activation) fail("it has an architecture, so leave out --activation");
  if (has_scaling && facts.normalize) fail("it has an input_scaling, so leave out --normalize");
  // Reports first the errors that no flag would fix.
  if (!has_layers) infer_state_dict_layers(file.tensors, Activation::identity);

  std::string missing_flags;
  if (!has_layers && !facts.activation) {
    missing_flags = " --activation NAME (relu, sigmoid, tanh or identity)";
  }
  if (!has_scaling && !facts.normalize) {
    missing_flags += missing_flags.empty() ? "" : " and";
    missing_flags += " --normalize MEAN,STD (as given to Normalize, or 0,1 if it was not used)";
  }
  if (!missing_flags.empty()) {
    fail("a PyTorch state_dict does not record the whole model; add{}", missing_flags);
  }
}

Checkpoint import_checkpoint(Safetensors file, const StateDictFacts& facts,
                             const Network<float>& prototype) {
  const bool has_version = file.metadata.contains("format_version");
  const std::string version = has_version ? file.metadata.at("format_version") : "3";
  if (version != "1" && version != "2" && version != "3") {
    fail("it has format version {}, and this program reads versions 1 to 3", version);
  }
  check_state_dict_facts(file, facts);

  Checkpoint checkpoint;
  InputFormat& input = checkpoint.input;
  for (const json& name : parse_metadata(file, "class_names")) {
    checkpoint.class_names.push_back(name);
  }
  import_image_format(file, input);
  const json layers = facts.activation ? infer_state_dict_layers(file.tensors, *facts.activation)
                                       : parse_metadata(file, "architecture");
  checkpoint.network = import_layers(layers, std::move(file.tensors),
                                     {input.channels, input.height, input.width}, prototype);

  if (facts.normalize) {
    input.subtract = {facts.normalize->subtract};
    input.divide = {facts.normalize->divide};
    checkpoint.has_unit_range_scaling = true;
  } else {
    const json scaling = parse_metadata(file, "input_scaling");
    scaling.at("subtract").get_to(input.subtract);
    scaling.at("divide").get_to(input.divide);
  }
  if (const json scaling = parse_metadata(file, "output_scaling"); !scaling.is_null()) {
    checkpoint.output_scaling = Scaling{scaling.at("subtract"), scaling.at("divide")};
  }
  const json probe_outputs = parse_metadata(file, "probe_outputs");
  for (const char* key : reserved_keys) file.metadata.erase(key);
  checkpoint.metadata = std::move(file.metadata);

  // 784 inputs are MNIST's pixels, unless the application that saved the file describes them.
  const bool has_application_keys = has_version && !checkpoint.metadata.empty();
  if (input.is_image()) {
    checkpoint.set_image_shape(input.channels, input.height, input.width);
  } else if (checkpoint.get_input_count() == 28 * 28 && !has_application_keys) {
    checkpoint.set_image_shape(1, 28, 28);
  }
  validate_checkpoint(checkpoint);
  if (!probe_outputs.is_null() &&
      !are_probe_outputs_equal(
          arma::fvec(probe_outputs.get<std::vector<float>>()),
          compute_probe_outputs(checkpoint.network, checkpoint.get_input_count()))) {
    fail(
        "the loaded network predicts differently from the saved one; call "
        "nn::load_checkpoint(path, network) "
        "with a network whose custom layers were constructed in the same way");
  }
  return checkpoint;
}

// Throws unless `file`, which was exported from `checkpoint`, loads with the same predictions.
void check_round_trip(const Safetensors& file, const Checkpoint& checkpoint) {
  const Network<float>& network = checkpoint.network;
  const Checkpoint loaded =
      import_checkpoint(file, {}, has_custom_layers(network) ? network : Network<float>());
  const Count input_count = checkpoint.get_input_count();
  if (!are_probe_outputs_equal(compute_probe_outputs(network, input_count),
                               compute_probe_outputs(loaded.network, input_count))) {
    fail(
        "it would predict differently after loading; begin its image layers with an Unflatten "
        "layer, and end them with a Flatten layer");
  }
}

Checkpoint read_checkpoint_file(const fs::path& path, const StateDictFacts& facts,
                                const Network<float>& prototype) {
  const Bytes bytes = read_file(path, max_checkpoint_size);
  try {
    return import_checkpoint(decode_safetensors(bytes.view()), facts, prototype);
  } catch (const json::exception& error) {
    throw FileError(path, std::string("its header is invalid: ") + error.what());
  } catch (const std::exception& error) {
    throw FileError(path, error.what());
  }
}

}  // namespace

InputFormat infer_input_format(const Splits& data) {
  if (data.height == 0) return {.divide = {1}};
  const Matrix<float>& images = (data.train.size() > 0 ? data.train : data.test).inputs;
  const Count channels = images.n_rows / (data.height * data.width);
  const Count sample_count = channels == 1 ? std::min<Count>(images.n_cols, 200) : 0;
  Count centred_count = 0;
  for (Count i = 0; i < sample_count; ++i) {
    centred_count +=
        is_centred_on_blank_background(arma::reshape(images.col(i), data.width, data.height));
  }
  const bool is_handwriting =
      4 * centred_count > 3 * sample_count && std::ranges::all_of(data.class_names, is_digit_name);
  return {std::max<Count>(channels, 1), data.height, data.width,
          is_handwriting ? PicturePreparation::handwriting : PicturePreparation::resize};
}

Count Checkpoint::get_input_count() const {
  if (input.is_image()) return input.channels * input.height * input.width;
  for (const Layer<float>* layer : network.layers<Layer>()) {
    const Description description = layer->describe();
    if (description.input) return description.input->size();
    if (description.type == "Unflatten" && description.output) return description.output->size();
    for (const auto& [name, value] : description.arguments) {
      if (name == "in_features" || name == "num_features") return std::get<Count>(value);
    }
  }
  return 0;
}

Count Checkpoint::get_output_count() const {
  return network.forward(Matrix<float>(get_input_count(), 1), Inference{}).n_rows;
}

PicturePreparation Checkpoint::get_picture_preparation() const {
  if (input.preparation) return *input.preparation;
  // Without class names, the classes are 0, 1, 2, ...
  const bool has_digit_classes = input.channels == 1 && get_output_count() == 10 &&
                                 std::ranges::all_of(class_names, is_digit_name);
  return has_digit_classes ? PicturePreparation::handwriting : PicturePreparation::resize;
}

void Checkpoint::set_image_shape(Count channels, Count height, Count width) {
  input.channels = channels;
  input.height = height;
  input.width = width;
  if (!std::exchange(has_unit_range_scaling, false)) return;
  input.subtract.front() *= 255;
  input.divide.front() *= 255;
}

void check_checkpoint_path(const fs::path& path) {
  std::error_code ignored;  // check_writable reports an inaccessible path
  if (fs::is_regular_file(path, ignored)) {
    if ((fs::status(path).permissions() & fs::perms::owner_write) == fs::perms::none) {
      throw FileError(path, "it is read-only, so it is not replaced; save under another name");
    }
    if (fs::file_size(path) > 0 && !is_workbook_checkpoint(path)) {
      throw FileError(path,
                      "it is not a checkpoint that the workbook wrote, so it is not replaced; save "
                      "under another name");
    }
  }
  check_writable(path);
}

void save_checkpoint(const fs::path& path, const Checkpoint& checkpoint) {
  std::string bytes;
  try {
    const Safetensors file = export_checkpoint(checkpoint);
    check_round_trip(file, checkpoint);
    bytes = encode(file);
  } catch (const std::exception& error) {
    throw FileError(path, std::string("cannot save the model: ") + error.what());
  }
  check_checkpoint_path(path);
  write_atomically(path, bytes);
}

void save_checkpoint(const fs::path& path, const Network<float>& network, const Splits& data) {
  save_checkpoint(path, {network, data.class_names, infer_input_format(data)});
}

Checkpoint load_checkpoint(const fs::path& path, const StateDictFacts& facts) {
  return read_checkpoint_file(path, facts, {});
}

Checkpoint load_checkpoint(const fs::path& path, const Network<float>& prototype) {
  return read_checkpoint_file(path, {}, prototype);
}

}  // namespace nn
