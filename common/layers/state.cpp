#include "common/layers/state.hpp"

#include "common/layers/network.hpp"

namespace nn {

namespace {

template <typename Real>
State<Real> get_inner_state(const StateEntry<Real>& entry) {
  if (entry.layer != nullptr) return entry.layer->state();
  if (entry.network != nullptr) return entry.network->state();
  return {};
}

}  // namespace

template <typename Real>
State<Real> expand_state(const State<Real>& state) {
  State<Real> expanded;
  for (const StateEntry<Real>& entry : state) {
    expanded.push_back(entry);
    for (StateEntry<Real>& inner : expand_state(get_inner_state(entry))) {
      inner.name = entry.name + "." + inner.name;
      expanded.push_back(inner);
    }
  }
  return expanded;
}

template <typename Real>
std::vector<Parameter<Real>*> collect_parameters(const State<Real>& state) {
  std::vector<Parameter<Real>*> parameters;
  for (const StateEntry<Real>& entry : state) {
    if (entry.parameter != nullptr) parameters.push_back(entry.parameter);
    for (Parameter<Real>* inner : collect_parameters(get_inner_state(entry))) {
      parameters.push_back(inner);
    }
  }
  return parameters;
}

template State<float> expand_state(const State<float>&);
template State<double> expand_state(const State<double>&);
template std::vector<Parameter<float>*> collect_parameters(const State<float>&);
template std::vector<Parameter<double>*> collect_parameters(const State<double>&);

}  // namespace nn
