#include "common/layers/random.hpp"

#include <cmath>
#include <numbers>

#include "common/check.hpp"

namespace nn {

double Random::uniform(double low, double high) {
  // 53 random bits, divided by 2^53, are a double from 0 to 1.
  return low + (high - low) * static_cast<double>(bits() >> 11) * 0x1p-53;
}

Count Random::below(Count limit) {
  check_argument(limit > 0, "Random::below: limit ({}) must be at least 1", limit);
  return bits() % limit;
}

Indices Random::permutation(Count count) {
  Indices order(count);
  for (Count i = 0; i < count; ++i) order[i] = i;
  for (Count i = count; i > 1; --i) std::swap(order[i - 1], order[below(i)]);  // Fisher and Yates
  return order;
}

template <typename Real>
Matrix<Real> Random::uniform_matrix(Count rows, Count columns) {
  // 24 random bits, divided by 2^24. They fit a float, so both precisions draw the same numbers.
  Matrix<Real> values(rows, columns, arma::fill::none);
  for (Real& value : values) value = static_cast<Real>(static_cast<int>(bits() >> 40)) * 0x1p-24F;
  return values;
}

template <typename Real>
Matrix<Real> Random::normal_matrix(Count rows, Count columns) {
  // Box and Muller: a random radius and a random angle give two independent normal numbers.
  const Matrix<float> draws = uniform_matrix<float>(2, (rows * columns + 1) / 2);
  Matrix<Real> values(rows, columns, arma::fill::none);
  for (Count i = 0; i < values.n_elem; i += 2) {
    const float radius = std::sqrt(-2 * std::log(1 - draws[i]));
    const float angle = 2 * std::numbers::pi_v<float> * draws[i + 1];
    const float x = radius * std::cos(angle);
    const float y = radius * std::sin(angle);
    values[i] = x;
    if (i + 1 < values.n_elem) values[i + 1] = y;
  }
  return values;
}

std::vector<Seed> derive_seeds(Seed parent, Count count) {
  Random random(parent);
  std::vector<Seed> seeds(count);
  for (Seed& seed : seeds) seed = random.bits();
  return seeds;
}

template Matrix<float> Random::uniform_matrix(Count, Count);
template Matrix<double> Random::uniform_matrix(Count, Count);
template Matrix<float> Random::normal_matrix(Count, Count);
template Matrix<double> Random::normal_matrix(Count, Count);

}  // namespace nn
