#pragma once

#include "common/layers/layer.hpp"
#include "common/trackable.hpp"

namespace nn {

// Layers applied one after another. A copy has its own weights. With no layers, it is the identity.
template <typename Real>
class Network : public Trackable {  // which lets an Updater follow it when it is moved
 public:
  // Each appends a copy, and returns this network. A whole network becomes one Sequential layer.
  Network& add(AnyLayer<Real> layer);
  Network& add(const Network& network);

  Matrix<Real> forward(const Matrix<Real>& x, Inference) const;
  Matrix<Real> forward(Matrix<Real> x, Training mode);

  // Sets every parameter's gradient, from the gradient of the loss with respect to the outputs.
  void backward(Matrix<Real> upstream);
  // Does the same, and also returns the gradient with respect to the inputs, which takes longer.
  Matrix<Real> backward_to_input(Matrix<Real> upstream);

  State<Real> state();  // the layers, named "0", "1", ...
  std::vector<Parameter<Real>*> parameters() { return collect_parameters(state()); }
  Count parameter_count() const;

  Network copy_first_layers(Count count) const;  // for looking at a hidden layer's output

  Count size() const { return layers_.size(); }
  Layer<Real>& operator[](Count index) { return *layers_.at(index); }
  const Layer<Real>& operator[](Count index) const { return *layers_.at(index); }

  // The layers of one class, at any depth and in order: network.layers<Affine>().front()->weights.
  template <template <typename> typename Kind>
  std::vector<Kind<Real>*> layers() {
    return find_layers<Kind<Real>>();
  }
  template <template <typename> typename Kind>
  std::vector<const Kind<Real>*> layers() const {
    return find_layers<const Kind<Real>>();
  }

 private:
  // The rest is implementation, which no lesson depends on.
  Matrix<Real> backpropagate(Matrix<Real> upstream, Count first, bool needs_input_gradient);

  // Layer::state() is not const, so that a layer has only one list to write. Callers of this
  // function only read what it lists.
  State<Real> read_state() const { return const_cast<Network&>(*this).state(); }

  template <typename Kind>
  std::vector<Kind*> find_layers() const {
    std::vector<Kind*> found;
    for (const StateEntry<Real>& entry : expand_state(read_state())) {
      if (auto* layer = dynamic_cast<Kind*>(entry.layer)) found.push_back(layer);
    }
    return found;
  }

  std::vector<AnyLayer<Real>> layers_;
};

// The library compiles each such class for float and for double, with all optimisations. These
// lines tell other files to use that code.
extern template class Network<float>;
extern template class Network<double>;

}  // namespace nn
