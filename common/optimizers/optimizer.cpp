// Infrastructure: how a rule is copied, and recognised as one of the library's. No lesson depends
// on reading it.
#include "common/optimizers/optimizer.hpp"

#include "common/optimizers/catalogue.hpp"

namespace nn {

// The class must match exactly, because a class that is derived from a rule may not be elementwise.
template <typename Real>
bool Optimizer<Real>::is_elementwise() const {
  for (const AnyOptimizer<Real>& held : get_library_rules<Real>()) {
    if (const Optimizer& rule = *held; typeid(rule) == typeid(*this)) return true;
  }
  return false;
}

template <typename Real>
std::unique_ptr<Optimizer<Real>> Optimizer<Real>::clone() const {
  // Holding the library's rules in an Any makes their classes known to copy_object().
  if (find_copy_function(typeid(*this)) == nullptr) get_library_rules<Real>();
  return copy_object(*this);
}

template class Optimizer<float>;
template class Optimizer<double>;

}  // namespace nn
