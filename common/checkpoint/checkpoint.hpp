// Saves and loads trained networks as safetensors files. docs/checkpoints.md defines the format.
#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "common/layers/mlp.hpp"
#include "common/training/dataset.hpp"

namespace nn {

inline constexpr Count max_checkpoint_parameters = 30'000'000;

// scaled = (value - subtract) / divide
struct Scaling {
  double subtract = 0;
  double divide = 1;
};

// How a PNG or JPEG file is converted to the network's input.
enum class PicturePreparation {
  resize,       // the whole picture, resized to the input size
  handwriting,  // each digit cropped, light on dark and centred, as in MNIST
};

// The shape of a network's inputs, and how they are computed from raw values.
struct InputFormat {
  // `height` and `width` are 0 unless the inputs are pixels, which are stored channel by channel,
  // and row by row within a channel.
  Count channels = 1, height = 0, width = 0;
  // Empty if the file did not record it. Checkpoint::get_picture_preparation has the default.
  std::optional<PicturePreparation> preparation{};
  // Each list has one value for all inputs, or one for each input.
  std::vector<double> subtract{0};
  std::vector<double> divide{255};

  bool is_image() const { return height > 0; }
  double scale_value(double value, Count input_index) const {
    return (value - subtract[subtract.size() > 1 ? input_index : 0]) /
           divide[divide.size() > 1 ? input_index : 0];
  }
};

// The format of `data`, whose images have pixels from 0 to 1. The preparation is `handwriting` if
// the class names are digits and the images are centred on a blank background, as in MNIST.
InputFormat infer_input_format(const Splits& data);

struct Checkpoint {
  Network<float> network{};
  std::vector<std::string> class_names{};  // one for each output, or none
  InputFormat input{};
  std::optional<Scaling> output_scaling{};  // set for a regression model, which has one output
  // The application's own keys. The library saves and loads them, and does not interpret them.
  std::map<std::string, std::string> metadata{};
  // The input scaling is StateDictFacts::normalize, which is for pixels from 0 to 1, not to 255.
  bool has_unit_range_scaling = false;

  Count get_input_count() const;
  Count get_output_count() const;
  // Without `input.preparation`, it is `handwriting` if the classes are the ten digits.
  PicturePreparation get_picture_preparation() const;
  // Declares that the inputs are pixels, and converts a unit-range scaling to the range 0 to 255.
  void set_image_shape(Count channels, Count height, Count width);
};

// Throws unless `path` does not exist, or is a writable checkpoint that the workbook wrote.
// save_checkpoint calls it too; call it before training to fail early.
void check_checkpoint_path(const std::filesystem::path& path);

// Saving is atomic: an existing file is replaced only by a complete one.
void save_checkpoint(const std::filesystem::path& path, const Checkpoint& checkpoint);

// For a network that was trained on `data` without further scaling, as from load_images.
void save_checkpoint(const std::filesystem::path& path, const Network<float>& network,
                     const Splits& data);

// The properties of a model that a PyTorch state_dict without metadata does not record.
struct StateDictFacts {
  std::optional<Activation> activation{};
  std::optional<Scaling> normalize{};  // of pixels from 0 to 1, or else of the raw values
};

Checkpoint load_checkpoint(const std::filesystem::path& path, const StateDictFacts& facts = {});

// For a file with custom layers. Each is copied from the layer of `prototype` that has an equal
// description, and then given the file's tensors.
Checkpoint load_checkpoint(const std::filesystem::path& path, const Network<float>& prototype);

}  // namespace nn
