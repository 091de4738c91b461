#pragma once

#include "common/layers/random.hpp"
#include "common/matrix.hpp"

namespace nn {

// A rule that chooses a layer's initial weights.
class Initialiser {
 public:
  static Initialiser constant(double value) { return {Kind::constant, value}; }
  static Initialiser normal(double deviation) { return {Kind::normal, deviation}; }
  static Initialiser xavier() { return {Kind::xavier, 0}; }  // Glorot and Bengio, 2010
  static Initialiser he() { return {Kind::he, 0}; }          // He and others, 2015

  // The standard deviation of the weights of a unit with this many inputs.
  double deviation(Count inputs) const;

  template <typename Real>
  Matrix<Real> weights(Count outputs, Count inputs, Random& random) const;

 private:
  enum class Kind { constant, normal, xavier, he };
  Initialiser(Kind kind, double value) : kind_(kind), value_(value) {}

  Kind kind_;
  double value_;
};

}  // namespace nn
