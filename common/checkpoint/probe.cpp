#include "common/checkpoint/probe.hpp"

#include "common/checkpoint/architecture.hpp"
#include "common/system/fail.hpp"

namespace nn {

namespace {

Matrix<float> make_probe_batch(Count input_count) {
  return Random(0).uniform_matrix<float>(input_count, 2);
}

}  // namespace

Matrix<float> compute_probe_outputs(const Network<float>& network, Count input_count) {
  Matrix<float> outputs = network.forward(make_probe_batch(input_count), Inference{});
  outputs.elem(arma::find_nonfinite(outputs)).zeros();  // JSON has no NaN
  return outputs;
}

bool are_probe_outputs_equal(const Matrix<float>& a, const Matrix<float>& b) {
  if (a.n_elem != b.n_elem) return false;
  const auto get_magnitude = [](const Matrix<float>& m) { return arma::norm(m.as_col(), "inf"); };
  return get_magnitude(a.as_col() - b.as_col()) <= 1e-3 * get_magnitude(a) + 1e-6;
}

bool has_custom_layers(const Network<float>& network) {
  return std::ranges::any_of(network.layers<Layer>(),
                             [](const Layer<float>* layer) { return is_custom_layer(*layer); });
}

void check_state_is_listed(const Network<float>& network, Count input_count) {
  Network<float> original = flatten_sequentials(network);
  Network<float> trained = original;
  Random masks(0);
  trained.forward(make_probe_batch(input_count), Training{masks});

  const State<float> original_state = expand_state(original.state());
  const State<float> trained_state = expand_state(trained.state());
  for (Count i = 0; i < trained_state.size(); ++i) {
    if (trained_state[i].matrix) *trained_state[i].matrix = *original_state.at(i).matrix;
  }

  Matrix<float> x = make_probe_batch(input_count);
  for (Count i = 0; i < original.size(); ++i) {
    const Layer<float>& layer = original[i];
    const Matrix<float> y = layer.forward(x, Inference{});
    if (arma::any(arma::abs(y - trained[i].forward(x, Inference{})).as_col() > 0)) {
      fail(
          "training changes a member of layer {} ({}) that state() does not list, so the file "
          "would predict differently; list each such matrix, layer or network in state()",
          i, get_class_name(typeid(layer)));
    }
    x = y;
  }
}

}  // namespace nn
