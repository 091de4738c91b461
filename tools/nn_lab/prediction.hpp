// Prints a model's predictions for pictures and for the rows of CSV files.
#pragma once

#include <format>
#include <ranges>

#include "common/layers/losses.hpp"
#include "common/program/report.hpp"
#include "common/system/files.hpp"
#include "common/system/text.hpp"
#include "common/training/evaluate.hpp"
#include "tools/nn_lab/data.hpp"
#include "tools/nn_lab/picture_prediction.hpp"

namespace nn::lab {

inline constexpr Count max_drawn_samples = 8;
inline constexpr Count max_drawn_classes = 10;
inline constexpr Count max_row_errors = 5;  // that are printed for one file

inline PredictionInputs read_inputs(Model& model, const DataRequest& request) {
  const std::string& path = request.source;
  if (is_picture(path)) return read_picture_inputs(model, path);
  Data table = load_data(request, model);
  PredictionInputs inputs{std::move(table.splits.test.inputs), {}, std::move(table.encoding)};
  for (const Count line : table.test_lines)
    inputs.sources.push_back(std::format("{}:{}", path, line));
  return inputs;
}

// Escapes the separators of tab-separated output.
inline std::string escape_field(const std::string& text) {
  return replace_all(replace_all(replace_all(text, "\t", "\\t"), "\n", "\\n"), "\r", "\\r");
}

inline plot::Panel make_input_panel(const InputFormat& format, const Matrix<float>& input,
                                    const std::string& source) {
  const std::string title = std::filesystem::path(source).filename().string();
  if (format.is_image()) return make_image_panel(format, input, title);
  return {.title = title,
          .x = {.label = "feature"},
          .y = {.label = "scaled value"},
          .marks = {
              plot::Bars{.x = arma::regspace(1, input.n_elem), .y = input, .colour = plot::grey}}};
}

inline plot::Panel make_probability_panel(const std::vector<std::string>& classes,
                                          const arma::fvec& probabilities) {
  Indices drawn_classes = arma::regspace<Indices>(0, classes.size() - 1);
  std::ranges::sort(drawn_classes, std::greater{},
                    [&](Count index) { return probabilities(index); });
  drawn_classes.resize(std::min(max_drawn_classes, drawn_classes.n_elem));
  std::ranges::sort(drawn_classes);
  std::vector<std::string> names;
  for (const Count index : drawn_classes) names.push_back(classes[index]);
  return {.title = std::format("{} ({:.1f}%)", classes[probabilities.index_max()],
                               100 * probabilities.max()),
          .x = {.label = "class", .ticks = plot::named_ticks(names)},
          .y = {.label = "probability", .range = {0, 1}},
          .marks = {plot::Bars{.y = probabilities(drawn_classes), .colour = plot::blue}}};
}

// Prints the prediction for each picture and each CSV row, and draws the first few. A file or row
// that is refused does not stop the others: the error messages are returned.
inline std::vector<std::string> predict_files(Model& model,
                                              const std::vector<std::filesystem::path>& files,
                                              DataRequest request, Report& report) {
  Table table =
      model.output_scaling ? Table{"source", "value"} : Table{"source", "class", "probability"};
  plot::Figure figure{.title = "The network's inputs and its predictions"};
  Count prediction_count = 0;
  Count missing_count = 0;
  Count unseen_category_count = 0;
  const auto print_prediction = [&](const PredictionInputs& inputs, Count i,
                                    const Matrix<float>& outputs) {
    const std::string& source = inputs.sources[i];
    ++prediction_count;
    if (model.output_scaling) {
      const double value =
          model.output_scaling->subtract + model.output_scaling->divide * outputs(i);
      // To a ten-thousandth of the quantity's deviation, however large its mean is.
      const int decimals = std::max(4 - std::floor(std::log10(model.output_scaling->divide)), 0.0);
      const std::string text = std::format("{:.{}f}", value, decimals);
      Report::print(escape_field(source) + '\t' + text);
      table.row({source, text});
      return;
    }
    const arma::fvec probabilities = softmax<float>(outputs.col(i));
    const std::string& name = model.class_names[probabilities.index_max()];
    Report::print(std::format("{}\t{}\t{:.4f}", escape_field(source), escape_field(name),
                              probabilities.max()));
    table.row({source, name, fixed(probabilities.max(), 4)});
    if (prediction_count > max_drawn_samples) return;
    figure.panels.push_back(make_input_panel(model.input, inputs.values.col(i), source));
    figure.panels.push_back(make_probability_panel(model.class_names, probabilities));
  };

  if (!model.output_scaling) match_classes({}, model);
  std::vector<std::string> errors;
  for (const std::filesystem::path& file : files) {
    request.source = file;
    try {
      const PredictionInputs inputs = read_inputs(model, request);
      const Matrix<float> outputs = predict(model.network, inputs.values);
      if (!outputs.is_finite())
        throw FileError(file, "its numbers are so large that the scores overflow");
      for (Count i = 0; i < outputs.n_cols; ++i) print_prediction(inputs, i, outputs);
      missing_count += inputs.encoding.count_missing_values();
      unseen_category_count += inputs.encoding.unseen_category_count;
      const auto& row_errors = inputs.encoding.row_errors;
      for (const auto& [row, message] : row_errors | std::views::take(max_row_errors)) {
        errors.emplace_back(FileError(file, message).what());
      }
      if (row_errors.size() > max_row_errors) {
        errors.back() += std::format("; {} rows were refused in all", row_errors.size());
      }
    } catch (const FileError& error) {
      errors.emplace_back(error.what());
    }
  }

  report.save_table("predictions", table);
  report.result("predictions", prediction_count);
  report.result("predictions_filled_cells", missing_count);
  report.result("predictions_unseen_categories", unseen_category_count);
  figure.columns = prediction_count > 2 ? 4 : 2;
  if (!figure.panels.empty()) report.figure("predictions", figure);
  return errors;
}

}  // namespace nn::lab
