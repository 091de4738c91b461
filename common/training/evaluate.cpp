#include "common/training/evaluate.hpp"

#include "common/kernels/memory.hpp"
#include "common/layers/losses.hpp"

namespace nn {

namespace {

// A single output is the logit of class 1, as in logistic regression.
bool is_binary(const Matrix<float>& scores) { return scores.n_rows == 1; }

Count count_classes(const Matrix<float>& scores) { return is_binary(scores) ? 2 : scores.n_rows; }

}  // namespace

Matrix<float> predict(const Network<float>& network, const Matrix<float>& inputs) {
  constexpr Count chunk_size = 240;  // few enough that every layer's output stays in the cache
  const Count output_count = network.forward(inputs.head_cols(0), Inference{}).n_rows;
  Matrix<float> scores(output_count, inputs.n_cols, arma::fill::none);
  const Count work = network.parameter_count() * inputs.n_cols;
  parallel_for_chunks(inputs.n_cols, chunk_size, work, [&](Chunk chunk) {
    scores.cols(chunk.first, chunk.first + chunk.size - 1) =
        network.forward(ColumnView(inputs, chunk).matrix, Inference{});
  });
  return scores;
}

Labels predict_classes(const Matrix<float>& scores) {
  if (is_binary(scores)) return (scores > 0).t();
  return arma::index_max(scores, 0).t();
}

double accuracy(const Matrix<float>& scores, const Labels& labels) {
  check_labels("accuracy", labels, scores.n_cols, count_classes(scores));
  // [accuracy]
  const Labels predicted = predict_classes(scores);
  double correct_count = 0;
  for (Count sample = 0; sample < scores.n_cols; ++sample) {
    correct_count += predicted(sample) == labels(sample) && scores.col(sample).is_finite();
  }
  return correct_count / scores.n_cols;
  // [/accuracy]
}

Score evaluate(const Network<float>& network, const Dataset& data) {
  const Matrix<float> scores = predict(network, data.inputs);
  check_labels("evaluate", data.labels, scores.n_cols, count_classes(scores));
  const Loss<float> loss =
      is_binary(scores)
          ? sigmoid_cross_entropy(scores, arma::conv_to<Matrix<float>>::from(data.labels.t()))
          : softmax_cross_entropy(scores, data.labels);
  return {loss.value, accuracy(scores, data.labels)};
}

arma::umat confusion_matrix(const Matrix<float>& scores, const Labels& labels) {
  const Count class_count = count_classes(scores);
  check_labels("confusion_matrix", labels, scores.n_cols, class_count);
  const Labels predicted = predict_classes(scores);
  arma::umat counts(class_count, class_count);
  for (Count sample = 0; sample < labels.n_elem; ++sample) {
    ++counts(labels(sample), predicted(sample));
  }
  return counts;
}

}  // namespace nn
