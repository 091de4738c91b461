#include "tools/nn_lab/data.hpp"

#include "common/system/fail.hpp"
#include "common/system/files.hpp"
#include "common/system/text.hpp"
#include "datasets/images.hpp"
#include "datasets/picture_directory.hpp"
#include "tools/nn_lab/cell_values.hpp"
#include "tools/nn_lab/picture_data.hpp"

namespace nn::lab {

namespace {

bool is_table(const std::string& source) {
  namespace fs = std::filesystem;
  if (source == "mnist" || source == "fashion" || fs::is_directory(source)) return false;
  if (!fs::exists(source)) {
    throw FileError(
        source, "there is no such file; --data takes mnist, fashion, a directory or a CSV file");
  }
  if (source.ends_with("-ubyte") || source.ends_with("-ubyte.gz")) {
    throw FileError(source, "for IDX files, give --data the directory that holds them");
  }
  return true;
}

// IDX files have priority, since their directory may also hold exported images or figures.
bool has_pictures(const std::string& source) {
  namespace fs = std::filesystem;
  if (source == "mnist" || source == "fashion") return false;
  const auto is_idx_file = [](const fs::path& entry) {
    return to_lower_case(entry.filename().string()).contains("idx3") && fs::is_regular_file(entry);
  };
  std::error_code ignored;  // load_images reports it
  const fs::directory_iterator entries(source, ignored);
  if (std::ranges::any_of(entries, is_idx_file)) return false;
  return is_picture_directory(source);
}

// Converts images to the input scaling and the class indices of a saved model.
void adapt_images(Model& model, Splits& splits) {
  InputFormat& input = model.input;
  if (model.output_scaling) fail("the model predicts a quantity; give --data a table");
  if (splits.test.features() != model.get_input_count() ||
      (input.is_image() && input.height != splits.height)) {
    fail("its images are {} x {}, which does not fit the model with its {} inputs", splits.height,
         splits.width, model.get_input_count());
  }
  if (!input.is_image()) model.set_image_shape(1, splits.height, splits.width);
  if (!input.preparation) input.preparation = infer_input_format(splits).preparation;
  const Labels outputs = match_classes(splits.class_names, model);
  for (Dataset* dataset : {&splits.train, &splits.validation, &splits.test}) {
    rescale_pixels(dataset->inputs, input);
    dataset->labels = outputs(dataset->labels).eval();
  }
  splits.class_names = model.class_names;
}

}  // namespace

Data load_data(const DataRequest& request, Model& model) {
  if (request.purpose == Purpose::predict || is_table(request.source))
    return read_table(request, model);

  const ColumnFlags& flags = request.columns;
  if (!(flags.label + flags.target).empty() || !flags.ignore.empty() || !flags.keep.empty()) {
    fail("--label, --target, --ignore and --keep need a CSV file as --data");
  }
  const bool is_evaluation = request.purpose == Purpose::evaluate;
  const SampleLimits limits =
      is_evaluation ? SampleLimits{.train = 0, .validation = 0} : SampleLimits{};
  Data data = has_pictures(request.source) ? load_picture_data(request, model)
                                           : Data{load_images(request.source, limits)};
  Splits& splits = data.splits;
  if (request.purpose == Purpose::train_new) {
    if (splits.classes() < 2) throw FileError(request.source, "it holds only one class");
    model.class_names = splits.class_names;
    model.input = infer_input_format(splits);
    if (data.is_from_pictures()) model.input.preparation = PicturePreparation::resize;
    return data;
  }
  try {
    adapt_images(model, splits);
  } catch (const std::runtime_error& error) {
    throw FileError(request.source, error.what());
  }
  return data;
}

void rescale_pixels(Matrix<float>& pixels, const InputFormat& format) {
  const InputFormat default_format;
  if (format.subtract == default_format.subtract && format.divide == default_format.divide) return;
  for (Count i = 0; i < pixels.n_elem; ++i) {
    pixels[i] = format.scale_value(255 * pixels[i], i % pixels.n_rows);
  }
}

Labels match_classes(const std::vector<std::string>& names, Model& model) {
  std::vector<std::string>& class_names = model.class_names;
  if (class_names.empty() && names.size() == model.get_output_count()) class_names = names;
  if (class_names.empty()) {
    for (Count i = 0, count = model.get_output_count(); i < count; ++i) {
      class_names.push_back(std::to_string(i));
    }
  }

  std::vector<Count> outputs;
  for (const std::string& name : names) {
    auto match = std::ranges::find(class_names, name);
    if (const auto number = parse_number(name); number && match == class_names.end()) {
      // Another spelling of the same value, such as True for TRUE.
      match = std::ranges::find(class_names, number,
                                [](const std::string& text) { return parse_number(text); });
    }
    if (match == class_names.end()) {
      fail("the model has no class {}; its classes run from {} to {}", quote_text(name),
           quote_text(class_names.front()), quote_text(class_names.back()));
    }
    outputs.push_back(match - class_names.begin());
  }
  return outputs;
}

}  // namespace nn::lab
