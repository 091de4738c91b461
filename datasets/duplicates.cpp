#include "datasets/duplicates.hpp"

#include <algorithm>
#include <array>

namespace nn {

namespace {

// The root mean square difference between copies, relative to their standard deviation.
constexpr float relative_tolerance = 0.1;
// The largest difference between their mean values, over the whole picture or a part of it.
constexpr float mean_tolerance = 0.01;

// A cheap summary that rules out most pairs.
struct Signature {
  Count index;
  std::array<float, 16> block_means;  // of a 4 x 4 grid
  float mean, variance;               // the variance is within each channel
};

Signature compute_signature(const Matrix<float>& samples, Count index, ImageShape shape) {
  const Matrix<float> channels = arma::reshape(samples.col(index), shape.pixels(), shape.channels);
  Signature signature{
      index, {}, arma::mean(samples.col(index)), arma::mean(arma::var(channels, 1, 0).t())};
  for (Count i = 0; i < channels.n_elem; ++i) {
    const Count y = i % shape.pixels() / shape.width, x = i % shape.width;
    signature.block_means[4 * (4 * y / shape.height) + 4 * x / shape.width] +=
        16 * channels[i] / channels.n_elem;
  }
  return signature;
}

bool is_copy(const Signature& a, const Signature& b, const Matrix<float>& samples) {
  const auto is_close = [](float x, float y) { return std::abs(x - y) <= 2 * mean_tolerance; };
  if (!std::ranges::equal(a.block_means, b.block_means, is_close)) return false;
  const float squared_error =
      arma::accu(arma::square(samples.col(a.index) - samples.col(b.index))) / samples.n_rows;
  return squared_error <=
         relative_tolerance * relative_tolerance * std::min(a.variance, b.variance);
}

}  // namespace

Indices find_originals(const Matrix<float>& samples, ImageShape shape) {
  std::vector<Signature> signatures;
  signatures.reserve(samples.n_cols);
  for (Count i = 0; i < samples.n_cols; ++i)
    signatures.push_back(compute_signature(samples, i, shape));
  std::ranges::stable_sort(signatures, {}, &Signature::mean);

  // A sample is compared only with originals, so a chain of similar pictures is not one group.
  Indices original_indices(samples.n_cols);
  std::vector<Signature> originals;
  for (const Signature& signature : signatures) {
    const auto first =
        std::ranges::lower_bound(originals, signature.mean - mean_tolerance, {}, &Signature::mean);
    const auto original = std::find_if(first, originals.end(), [&](const Signature& candidate) {
      return is_copy(signature, candidate, samples);
    });
    const bool is_original = original == originals.end();
    original_indices(signature.index) = is_original ? signature.index : original->index;
    if (is_original) originals.push_back(signature);
  }
  return original_indices;
}

}  // namespace nn
