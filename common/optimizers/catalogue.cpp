#include "common/optimizers/catalogue.hpp"

#include "common/optimizers/rules.hpp"

namespace nn {

template <typename Real>
const std::vector<AnyOptimizer<Real>>& get_library_rules() {
  static const std::vector<AnyOptimizer<Real>> rules{
      Sgd<Real>(0),     Momentum<Real>(0), Nesterov<Real>(0), AdaGrad<Real>(0),
      RmsProp<Real>(0), Adam<Real>(0),     AdamW<Real>(0)};
  return rules;
}

std::string get_name(OptimizerKind kind) {
  constexpr std::array names{"SGD", "Momentum", "Nesterov", "AdaGrad", "RMSProp", "Adam", "AdamW"};
  return names.at(static_cast<std::size_t>(kind));
}

template <typename Real>
std::unique_ptr<Optimizer<Real>> make_optimizer(OptimizerKind kind, double learning_rate) {
  auto optimizer = get_library_rules<Real>().at(static_cast<std::size_t>(kind))->clone();
  optimizer->learning_rate = learning_rate;
  return optimizer;
}

template const std::vector<AnyOptimizer<float>>& get_library_rules();
template const std::vector<AnyOptimizer<double>>& get_library_rules();
template std::unique_ptr<Optimizer<float>> make_optimizer(OptimizerKind, double);
template std::unique_ptr<Optimizer<double>> make_optimizer(OptimizerKind, double);

}  // namespace nn
