#pragma once

#include <cstdint>
#include <vector>

#include "common/matrix.hpp"

namespace nn {

using Seed = std::uint64_t;

// Seeded randomness (SplitMix64, by Steele, Lea and Flood). The standard library's distributions
// differ between compilers and Armadillo's between thread counts; these depend on the seed alone.
class Random {
 public:
  explicit Random(Seed seed) : state_(mix(seed)) {}

  // 64 random bits. To give something a generator of its own, seed it with these, never with
  // seed + 1: another run may have been given that.
  std::uint64_t bits() { return mix(state_ += increment); }

  double uniform(double low = 0, double high = 1);
  Count below(Count limit);          // one of 0, 1, ..., limit - 1
  Indices permutation(Count count);  // 0, 1, ..., count - 1 in a random order

  template <typename Real>
  Matrix<Real> uniform_matrix(Count rows, Count columns);  // in [0, 1)
  template <typename Real>
  Matrix<Real> normal_matrix(Count rows, Count columns);  // mean 0, standard deviation 1

 private:
  static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;

  static std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  std::uint64_t state_;
};

// Seeds for so many independent runs: the first results of Random(parent).bits().
std::vector<Seed> derive_seeds(Seed parent, Count count);

}  // namespace nn
