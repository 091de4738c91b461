// A layer of your own, from its gradient check to its checkpoint.
#include <iostream>

#include "common/checkpoint/checkpoint.hpp"
#include "common/nn.hpp"
#include "datasets/images.hpp"

// [layer]
// Like ReLU, but with a slope for negative inputs, which it learns.
template <typename Real>
struct PReLU : nn::Layer<Real> {
  using Matrix = nn::Matrix<Real>;
  nn::Parameter<Real> slope{Matrix(1, 1).fill(0.25), nn::Decay::spared};
  Matrix input;

  Matrix forward(const Matrix& x, nn::Inference) const override {
    Matrix y = x;
    for (Real& value : y) value *= value < 0 ? slope.value(0) : 1;
    return y;
  }
  Matrix forward(Matrix x, nn::Training) override {
    input = x;
    return forward(x, nn::Inference{});
  }
  Matrix backward(Matrix upstream) override {
    const Matrix negative_part = (input - arma::abs(input)) / 2;  // min(x, 0)
    slope.gradient(0) = arma::dot(upstream, negative_part);
    for (nn::Count i = 0; i < input.n_elem; ++i) upstream(i) *= input(i) < 0 ? slope.value(0) : 1;
    return upstream;
  }

  nn::State<Real> state() override { return {{"weight", slope}}; }
  nn::Description describe() const override { return {"PReLU"}; }
};
// [/layer]

int main() {
  // [use]
  nn::Random random(1);
  nn::Network<double> small;
  small.add(PReLU<double>());
  const arma::mat x = random.normal_matrix<double>(3, 4);
  const auto loss = [&](const arma::mat& y) { return nn::squared_error<double>(y, 2 * x); };
  const double error = nn::check_gradients(small, x, loss).worst();  // below 1e-6 if right

  const nn::Splits data = nn::load_images("mnist", {.train = 2000, .validation = 1000});
  nn::Network<float> network;
  network.add(nn::Affine<float>(784, 50, random)).add(PReLU<float>());
  network.add(nn::Affine<float>(50, 10, random));
  nn::EarlyStopping stopping(/*epochs_to_wait=*/3);
  const auto stop = [&] {
    return stopping.should_stop(network, nn::evaluate(network, data.validation).loss);
  };
  nn::train(network, nn::Adam<float>(0.003), nn::classification(data.train),
            {.epochs = 100, .stop_when = stop});

  nn::save_checkpoint("prelu.safetensors", stopping.best, data);
  const nn::Checkpoint loaded = nn::load_checkpoint("prelu.safetensors", network);
  // [/use]

  const double before = nn::evaluate(stopping.best, data.test).loss;
  const double after = nn::evaluate(loaded.network, data.test).loss;
  std::cout << "gradient error " << error << ", best epoch " << stopping.best_epoch << " of "
            << stopping.epoch << ", test loss " << before << " and, once loaded, " << after << '\n';
  return error < 1e-6 && stopping.epoch < 100 && before == after ? 0 : 1;
}
