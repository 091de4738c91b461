// Converts a picture that --predict names to network inputs, and draws pictures as the network sees
// them.
#pragma once

#include "common/layers/losses.hpp"
#include "common/program/report.hpp"
#include "common/system/files.hpp"
#include "common/training/evaluate.hpp"
#include "tools/nn_lab/data.hpp"
#include "tools/nn_lab/handwriting.hpp"

namespace nn::lab {

// One input for each handwritten digit, or one for the whole picture, as the model specifies.
// Throws a FileError if the picture is refused.
inline PredictionInputs read_picture_inputs(const Checkpoint& model, const std::string& path) {
  const InputFormat& format = model.input;
  if (!format.is_image()) throw FileError(path, "this model takes rows of a table, not pictures");
  if (format.channels != 1 && format.channels != 3) {
    throw FileError(path, format_text("this model takes {} channels, but a picture has 1 or 3",
                                      format.channels));
  }

  const Picture picture = read_picture(path);
  Matrix<float> inputs;
  if (model.get_picture_preparation() == PicturePreparation::handwriting) {
    const Matrix<float> digits = prepare_handwriting(picture, format.height, format.width);
    if (digits.empty()) {
      throw FileError(path, "no digit found: the picture is blank, or its ink is too faint");
    }
    inputs = arma::repmat(digits, format.channels, 1);
  } else {
    inputs = convert_to_sample(picture, format.channels, format.height, format.width);
  }
  rescale_pixels(inputs, format);

  std::vector<std::string> sources;
  for (Count number = 1; number <= inputs.n_cols; ++number) {
    sources.push_back(inputs.n_cols == 1 ? path : format_text("{}:{}", path, number));
  }
  return {std::move(inputs), std::move(sources)};
}

// `inputs` has one image in each column. Colour is drawn only for square images.
inline plot::Images make_images_mark(const InputFormat& format, const Matrix<float>& inputs) {
  const Count pixel_count = format.height * format.width;
  if (format.preparation == PicturePreparation::resize && format.height == format.width) {
    // Grey is drawn as three equal channels, because the ink palette would show its negative.
    if (format.channels == 1) return {.pixels = arma::repmat(inputs, 3, 1)};
    if (format.channels == 3) return {.pixels = inputs};
  }
  return {.pixels = inputs.head_rows(pixel_count), .width = format.width};
}

inline plot::Panel make_image_panel(const InputFormat& format, const Matrix<float>& input,
                                    const std::string& title) {
  return {.title = title, .marks = {make_images_mark(format, input)}};
}

// Lists the misclassified test pictures, the most confident first, and draws the first few.
inline void report_mistakes(const Checkpoint& model, const Data& data, Report& report) {
  constexpr Count max_drawn_count = 20;
  const Dataset& test = data.splits.test;
  const Matrix<float> probabilities = softmax(predict(model.network, test.inputs));
  const Labels predicted = predict_classes(probabilities);
  Indices mistakes = arma::find(predicted != test.labels);
  std::ranges::stable_sort(mistakes, std::greater{},
                           [&](Count i) { return probabilities(predicted(i), i); });

  Table table{"file", "class", "predicted class", "probability"};
  std::vector<std::string> captions;
  for (const Count i : mistakes) {
    const std::string& expected = model.class_names[test.labels(i)];
    const std::string& actual = model.class_names[predicted(i)];
    table.row(
        {data.test_files[i].string(), expected, actual, fixed(probabilities(predicted(i), i), 4)});
    if (captions.size() < max_drawn_count)
      captions.push_back(format_text("{} as {}", expected, actual));
  }
  report.save_table("mistakes", table);
  if (mistakes.empty()) return;

  plot::Images images =
      make_images_mark(model.input, test.select(mistakes.head(captions.size())).inputs);
  images.captions = captions;
  images.columns = 5;
  report.figure("mistakes",
                {.title = "The most confident mistakes", .panels = {{.marks = {images}}}});
}

}  // namespace nn::lab
