#pragma once

#include <string_view>

#include "common/matrix.hpp"

namespace nn {

// A loss, averaged over the batch, and its gradient with respect to the network's outputs.
template <typename Real>
struct Loss {
  double value;
  Matrix<Real> gradient;  // outputs x batch
};

// Throws unless there are `sample_count` labels, all below `class_count`.
void check_labels(std::string_view function_name, const Labels& labels, Count sample_count,
                  Count class_count);

// Turns each column of scores into probabilities.
template <typename Real>
Matrix<Real> softmax(const Matrix<Real>& scores);

// The mean of -log(probability of the true class).
template <typename Real>
Loss<Real> softmax_cross_entropy(const Matrix<Real>& scores, const Labels& labels);

// Logistic regression's loss: each score is a logit, and each target is 0 or 1.
template <typename Real>
Loss<Real> sigmoid_cross_entropy(const Matrix<Real>& scores, const Matrix<Real>& targets);

// The mean over samples of half the squared distance from the target.
template <typename Real>
Loss<Real> squared_error(const Matrix<Real>& outputs, const Matrix<Real>& targets);

}  // namespace nn
