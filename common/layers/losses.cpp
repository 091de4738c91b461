#include "common/layers/losses.hpp"

#include "common/check.hpp"

namespace nn {

namespace {

void check_targets(std::string_view function_name, arma::SizeMat targets, arma::SizeMat outputs) {
  check_argument(targets == outputs, "{}: targets is {} x {}, expected {} x {} like the outputs",
                 function_name, targets.n_rows, targets.n_cols, outputs.n_rows, outputs.n_cols);
}

}  // namespace

void check_labels(std::string_view function_name, const Labels& labels, Count sample_count,
                  Count class_count) {
  check_argument(labels.n_elem == sample_count,
                 "{}: labels.n_elem ({}) must equal the number of samples ({})", function_name,
                 labels.n_elem, sample_count);
  for (const Count label : labels) {
    check_argument(label < class_count,
                   "{}: label {} is out of range for {} classes, which are numbered from 0",
                   function_name, label, class_count);
  }
}

// [softmax]
template <typename Real>
Matrix<Real> softmax(const Matrix<Real>& scores) {
  // Subtracting each column's largest score changes no probability, and exp cannot overflow.
  const Matrix<Real> powers = arma::exp(scores.each_row() - arma::max(scores, 0));
  return powers.each_row() / arma::sum(powers, 0);
}
// [/softmax]

template <typename Real>
Loss<Real> softmax_cross_entropy(const Matrix<Real>& scores, const Labels& labels) {
  check_labels("softmax_cross_entropy", labels, scores.n_cols, scores.n_rows);
  // [cross_entropy]
  const Real n = scores.n_cols;
  const Matrix<Real> probabilities = softmax(scores);
  Matrix<Real> gradient = probabilities;
  double total = 0;
  for (Count sample = 0; sample < scores.n_cols; ++sample) {
    // The true class's probability can round to 0, so its logarithm is reached from the best
    // class's: log p(true) = log p(best) + score(true) - score(best).
    const Count best = scores.col(sample).index_max();
    const Count label = labels(sample);
    total -= std::log(probabilities(best, sample)) + (scores(label, sample) - scores(best, sample));
    gradient(label, sample) -= 1;  // the gradient is the probabilities minus the one-hot label
  }
  return {total / n, gradient / n};
  // [/cross_entropy]
}

template <typename Real>
Loss<Real> sigmoid_cross_entropy(const Matrix<Real>& scores, const Matrix<Real>& targets) {
  check_targets("sigmoid_cross_entropy", arma::size(targets), arma::size(scores));
  const Real n = scores.n_cols;
  // This is log(1 + exp(score)), arranged so that exp cannot overflow.
  const Matrix<Real> magnitude = arma::abs(scores);
  const Matrix<Real> softplus = (scores + magnitude) / 2 + arma::log1p(arma::exp(-magnitude));
  return {arma::accu(softplus - targets % scores) / n,
          (1 / (1 + arma::exp(-scores)) - targets) / n};
}

template <typename Real>
Loss<Real> squared_error(const Matrix<Real>& outputs, const Matrix<Real>& targets) {
  check_targets("squared_error", arma::size(targets), arma::size(outputs));
  const Real n = outputs.n_cols;
  const Matrix<Real> error = outputs - targets;
  return {arma::accu(arma::square(error)) / (2 * n), error / n};
}

template Matrix<float> softmax(const Matrix<float>&);
template Matrix<double> softmax(const Matrix<double>&);
template Loss<float> softmax_cross_entropy(const Matrix<float>&, const Labels&);
template Loss<double> softmax_cross_entropy(const Matrix<double>&, const Labels&);
template Loss<float> sigmoid_cross_entropy(const Matrix<float>&, const Matrix<float>&);
template Loss<double> sigmoid_cross_entropy(const Matrix<double>&, const Matrix<double>&);
template Loss<float> squared_error(const Matrix<float>&, const Matrix<float>&);
template Loss<double> squared_error(const Matrix<double>&, const Matrix<double>&);

}  // namespace nn
