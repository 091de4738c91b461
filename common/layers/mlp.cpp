#include "common/layers/mlp.hpp"

#include <algorithm>

#include "common/check.hpp"
#include "common/layers/activations.hpp"
#include "common/layers/affine.hpp"
#include "common/layers/batch_norm.hpp"

namespace nn {

template <typename Real>
Network<Real> build(const Mlp& plan, Seed seed) {
  check_argument(plan.inputs > 0 && plan.outputs > 0 && !std::ranges::contains(plan.hidden, 0U),
                 "build: inputs ({}), hidden ({}) and outputs ({}) must all be at least 1",
                 plan.inputs, plan.hidden, plan.outputs);
  // [build]
  Random random(seed);
  Network<Real> network;
  Count inputs = plan.inputs;
  for (const Count units : plan.hidden) {
    network.add(Affine<Real>(inputs, units, random, plan.initialiser));
    if (plan.batch_norm) network.add(BatchNorm<Real>(units));
    if (plan.activation == Activation::relu) network.add(ReLU<Real>());
    if (plan.activation == Activation::sigmoid) network.add(Sigmoid<Real>());
    if (plan.activation == Activation::tanh) network.add(Tanh<Real>());
    if (plan.dropout != 0) network.add(Dropout<Real>(plan.dropout, plan.dropout_form));
    inputs = units;
  }
  network.add(Affine<Real>(inputs, plan.outputs, random, plan.initialiser));
  // [/build]
  return network;
}

template Network<float> build(const Mlp&, Seed);
template Network<double> build(const Mlp&, Seed);

}  // namespace nn
