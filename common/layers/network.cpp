#include "common/layers/network.hpp"

#include "common/check.hpp"
#include "common/kernels/parallel.hpp"
#include "common/layers/containers.hpp"

namespace nn {

// The lesson is in forward() and backpropagate(). These two helpers only make error messages.
namespace {

// The message with a prefix such as "layer 2 (Affine): ".
template <typename Real>
std::invalid_argument make_layer_error(Count index, const Layer<Real>& layer,
                                       const std::string& message) {
  std::string name = get_class_name(typeid(layer));
  if (name == "Elementwise" && !layer.describe().type.empty()) name = layer.describe().type;
  return std::invalid_argument(format_text("layer {} ({}): {}", index, name, message));
}

// The shape of the images that leave the last layer, if the layers' descriptions tell it.
template <typename Real>
std::optional<ImageShape> find_output_shape(const Network<Real>& network) {
  for (Count i = network.size(); i-- > 0;) {
    const Description description = network[i].describe();
    if (!description.keeps_shape) return description.output;
  }
  return std::nullopt;
}

}  // namespace

template <typename Real>
Network<Real>& Network<Real>::add(AnyLayer<Real> layer) {
  if (const std::optional<ImageShape> expected = layer->describe().input) {
    const ImageShape actual = find_output_shape(*this).value_or(*expected);
    if (actual != *expected) {
      throw make_layer_error(
          size(), *layer,
          format_text("input images are {}, expected {}", to_string(actual), to_string(*expected)));
    }
  }
  layers_.push_back(std::move(layer));
  return *this;
}

template <typename Real>
Network<Real>& Network<Real>::add(const Network& network) {
  return add(Sequential<Real>(network));
}

template <typename Real>
Matrix<Real> Network<Real>::forward(const Matrix<Real>& x, Inference) const {
  if (layers_.empty()) return x;
  const FlushDenormals
      flush_denormals;  // until the return, floats below 1e-38 count as 0, for speed
  Count i = 0;
  try {
    Matrix<Real> h = layers_[0]->forward(x, Inference{});  // x may be large, so it is not copied
    for (i = 1; i < size(); ++i) h = layers_[i]->forward(h, Inference{});
    return h;
  } catch (const std::logic_error& error) {
    throw make_layer_error(i, *layers_[i], error.what());
  }
}

template <typename Real>
Matrix<Real> Network<Real>::forward(Matrix<Real> x, Training mode) {
  const FlushDenormals flush_denormals;
  Count i = 0;
  try {
    // [forward]
    for (i = 0; i < size(); ++i) x = layers_[i]->forward(std::move(x), mode);
    // [/forward]
    return x;
  } catch (const std::logic_error& error) {
    throw make_layer_error(i, *layers_[i], error.what());
  }
}

// Runs the backward pass of every layer from the last one down to the one at index `first`.
template <typename Real>
Matrix<Real> Network<Real>::backpropagate(Matrix<Real> upstream, Count first,
                                          bool needs_input_gradient) {
  if (first == size()) return upstream;
  const FlushDenormals flush_denormals;
  layers_[first]->needs_input_gradient = needs_input_gradient;
  Count i = size();
  try {
    // [backward]
    while (i > first) {  // from the last layer to the first
      i -= 1;
      upstream = layers_[i]->backward(std::move(upstream));
    }
    // [/backward]
  } catch (const std::logic_error& error) {
    layers_[first]->needs_input_gradient = true;
    throw make_layer_error(i, *layers_[i], error.what());
  }
  layers_[first]->needs_input_gradient = true;
  return upstream;
}

template <typename Real>
void Network<Real>::backward(Matrix<Real> upstream) {
  Count first = 0;  // training changes nothing before the first layer that has parameters
  while (first < size() && layers_[first]->parameters().empty()) ++first;
  backpropagate(std::move(upstream), first, /*needs_input_gradient=*/false);
}

template <typename Real>
Matrix<Real> Network<Real>::backward_to_input(Matrix<Real> upstream) {
  return backpropagate(std::move(upstream), 0, /*needs_input_gradient=*/true);
}

template <typename Real>
State<Real> Network<Real>::state() {
  State<Real> entries;
  entries.reserve(size());
  for (Count i = 0; i < size(); ++i) entries.emplace_back(std::to_string(i), *layers_[i]);
  return entries;
}

template <typename Real>
Count Network<Real>::parameter_count() const {
  Count count = 0;
  for (const Parameter<Real>* parameter : collect_parameters(read_state())) {
    count += parameter->value.n_elem;
  }
  return count;
}

template <typename Real>
Network<Real> Network<Real>::copy_first_layers(Count count) const {
  check_argument(count <= size(), "copy_first_layers: count ({}) exceeds the network's {} layers",
                 count, size());
  Network part;
  for (Count i = 0; i < count; ++i) part.add(layers_[i]);
  return part;
}

template class Network<float>;
template class Network<double>;

}  // namespace nn
