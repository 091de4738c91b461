// Measuring a trained network, always in inference mode.
#pragma once

#include "common/layers/network.hpp"
#include "common/training/dataset.hpp"

namespace nn {

struct Score {
  double loss;      // cross-entropy, without any decay penalty
  double accuracy;  // from 0 to 1
};

// The outputs for any number of inputs, computed a few hundred at a time on all threads.
Matrix<float> predict(const Network<float>& network, const Matrix<float>& inputs);

// The class with the highest score in each column. Here and below, a single row of scores holds
// logits, as in logistic regression: class 1 above 0, and class 0 otherwise.
Labels predict_classes(const Matrix<float>& scores);

// The share of columns whose predicted class is the label. A column with a NaN or infinity is
// wrong.
double accuracy(const Matrix<float>& scores, const Labels& labels);

Score evaluate(const Network<float>& network, const Dataset& data);

// Entry (i, j) counts the samples of class i that were predicted as class j.
arma::umat confusion_matrix(const Matrix<float>& scores, const Labels& labels);

}  // namespace nn
