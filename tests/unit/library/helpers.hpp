#pragma once

#include <ranges>

#include "common/nn.hpp"
#include "tests/catch.hpp"

// The largest difference between two matrices; infinite if their shapes differ or one holds a NaN.
template <typename Real>
double distance(const nn::Matrix<Real>& a, const nn::Matrix<Real>& b) {
  if (arma::size(a) != arma::size(b) || !a.is_finite() || !b.is_finite()) return arma::datum::inf;
  return a.is_empty() ? 0 : arma::abs(a - b).max();
}

// Sets the number of threads until the end of the scope.
class ScopedThreadCount {
 public:
  explicit ScopedThreadCount(nn::Count count) { nn::set_thread_count(count); }
  ~ScopedThreadCount() { nn::set_thread_count(previous_count_); }

 private:
  nn::Count previous_count_ = nn::get_thread_count();
};
