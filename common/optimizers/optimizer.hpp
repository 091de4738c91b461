#pragma once

#include <memory>

#include "common/any.hpp"
#include "common/matrix.hpp"

namespace nn {

// An update rule, with its state for ONE matrix of weights. The Updater copies it for each matrix.
// A new rule needs only update(), and members for its state.
// [interface]
template <typename Real>
class Optimizer {
 public:
  explicit Optimizer(Real rate) : learning_rate(rate) {}
  virtual ~Optimizer() = default;

  virtual void update(Matrix<Real>& weights, const Matrix<Real>& gradient) = 0;
  // [/interface]

  // [decay]
  // Runs before update(). The penalty (lambda / 2) * sum(W^2) adds lambda * W to the gradient.
  virtual void decay(Matrix<Real>& weights, Matrix<Real>& gradient, Real lambda) {
    gradient += lambda * weights;
  }
  // [/decay]

  // A rule that treats every weight separately may return true. It then runs faster, because it is
  // given a large matrix in blocks, on several threads. By default, this is true only for the
  // library's own rules.
  virtual bool is_elementwise() const;

  // A copy of this rule and its state. The default works for the library's rules, and for any rule
  // that is held in an AnyOptimizer.
  virtual std::unique_ptr<Optimizer> clone() const;

  Real learning_rate;
};

extern template class Optimizer<float>;
extern template class Optimizer<double>;

// Holds a copy of an optimizer of any class. Like a pointer, a const one can still call update().
template <typename Real = float>
using AnyOptimizer = Any<Optimizer<Real>, /*ConstBase=*/Optimizer<Real>>;

}  // namespace nn
