// Reports a model's results on the test set.
#pragma once

#include "common/layers/losses.hpp"
#include "common/program/report.hpp"
#include "common/system/fail.hpp"
#include "common/training/evaluate.hpp"
#include "tools/nn_lab/data.hpp"

namespace nn::lab {

inline arma::vec to_double_vector(const Matrix<float>& row) {
  return arma::conv_to<arma::vec>::from(row);
}

// The fraction of the variance of `targets` that `outputs` explain. NaN if they have no variance.
inline double compute_r_squared(const Matrix<float>& outputs, const Matrix<float>& targets) {
  if (targets.min() == targets.max()) return arma::datum::nan;
  return 1 - arma::mean(arma::square(to_double_vector(outputs - targets))) /
                 arma::var(to_double_vector(targets), 1);
}

inline void report_classification(const Matrix<float>& scores, const Splits& data, Report& report) {
  const arma::umat confusion = confusion_matrix(scores, data.test.labels);

  Table table{"class", "test samples", "right"};
  Count majority_count = 0;
  for (Count i = 0; i < data.classes(); ++i) {
    const Count sample_count = arma::accu(confusion.row(i));
    majority_count = std::max(majority_count, sample_count);
    table.row({data.class_names[i], sample_count, confusion(i, i)});
  }
  report.table("classes", table);

  const double test_accuracy = accuracy(scores, data.test.labels);
  report.say(
      "Test accuracy: {:.2f}% ({} of {}). Always predicting the most frequent class gives {:.2f}%.",
      100 * test_accuracy, arma::trace(confusion), data.test.size(),
      100.0 * majority_count / data.test.size());
  report.result("test_accuracy", test_accuracy);
  report.result("test_loss", softmax_cross_entropy(scores, data.test.labels).value);
  if (data.classes() <= 64) {
    report.figure("confusion", plot::confusion_figure(confusion, data.class_names));
  } else {
    report.say("There are too many classes to draw the confusion matrix; the limit is 64.");
  }
}

inline void report_regression(const Matrix<float>& outputs, const Matrix<float>& targets,
                              Scaling scaling, Report& report) {
  Table table{"predictor", "root mean square error", "mean absolute error", "R2"};
  const auto add_predictor = [&](const char* name, const std::string& key,
                                 const Matrix<float>& predictions) {
    const arma::vec errors = scaling.divide * to_double_vector(predictions - targets);
    const double rms_error = std::sqrt(arma::mean(arma::square(errors)));
    const double r_squared = compute_r_squared(predictions, targets);
    table.row({name, rms_error, arma::mean(arma::abs(errors)), fixed(r_squared)});
    report.result(key + "_rmse", rms_error);
    report.result(key + "_r2", r_squared);
  };
  add_predictor("the network", "test", outputs);
  add_predictor("the training set's mean", "mean",
                Matrix<float>(arma::size(targets)));  // scaled to 0
  report.table("errors", table);
  if (targets.min() == targets.max())
    report.say("R2 is undefined, because the test set has only one target value.");

  const Count point_count = std::min<Count>(targets.n_elem, 2000);
  const Indices samples = arma::linspace<Indices>(0, targets.n_elem - 1, point_count);
  const arma::vec expected = scaling.subtract + scaling.divide * to_double_vector(targets(samples));
  const arma::vec predicted =
      scaling.subtract + scaling.divide * to_double_vector(outputs(samples));
  const arma::vec range{expected.min(), expected.max()};
  report.figure(
      "fit", {.title = "Predictions for the test set",
              .panels = {{.x = {.label = "true value"},
                          .y = {.label = "predicted value"},
                          .marks = {plot::Line{range, range, "no error", plot::grey},
                                    plot::Points{expected, predicted, "test rows", plot::blue}}}}});
}

// For classes, the accuracy and the confusion matrix. For a quantity, the error and R².
inline void report_test_results(const Model& model, const Data& data, Report& report) {
  const Matrix<float> outputs = predict(model.network, data.splits.test.inputs);
  if (!outputs.is_finite()) fail("the network's scores for the test set overflow");
  if (model.output_scaling) {
    report_regression(outputs, data.test_targets, *model.output_scaling, report);
  } else {
    report_classification(outputs, data.splits, report);
  }
}

}  // namespace nn::lab
