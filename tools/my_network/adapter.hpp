// Follows one answer in its module, and registers its functions. NN_PART_ and the exercise's name
// select the block. The lambdas accept any signature that the exercise's check accepts.
#pragma once

#include "tools/my_network/parts.hpp"

namespace nn::my_network {

template <typename Rule>
UpdateFunction make_update_function(Rule rule) {
  return [rule](arma::mat& weights, const arma::mat& gradient) mutable {
    rule.update(weights, gradient);
  };
}

void nn_register_part(Parts& parts) {
  using Matrix = const arma::mat&;
  using Vector = const arma::vec&;
#if defined(NN_PART_affine_layer)
  parts.affine_forward = [](Matrix weights, Vector bias, Matrix x) -> arma::mat {
    return affine_layer::forward(weights, bias, x);
  };
  parts.affine_backward = [](Matrix weights, Matrix x, Matrix upstream) {
    auto gradients = affine_layer::backward(weights, x, upstream);
    return LayerGradients{std::move(gradients.weights), gradients.bias, std::move(gradients.x)};
  };
#elif defined(NN_PART_relu_layer)
  parts.relu_forward = [](Matrix x) -> arma::mat { return relu_layer::forward(x); };
  parts.relu_backward = [](Matrix x, Matrix upstream) -> arma::mat {
    return relu_layer::backward(x, upstream);
  };
#elif defined(NN_PART_softmax_loss)
  parts.cross_entropy = [](Matrix scores, const arma::uvec& labels) {
    const auto loss = softmax_loss::cross_entropy(scores, labels);
    return Loss<double>{loss.value, loss.gradient};
  };
#elif defined(NN_PART_initialisers)
  parts.he = [](Count output_count, Count input_count, Random& random) -> arma::mat {
    return initialisers::he(output_count, input_count, random);
  };
  parts.xavier = [](Count output_count, Count input_count, Random& random) -> arma::mat {
    return initialisers::xavier(output_count, input_count, random);
  };
// The optimizers' other settings are the library's defaults.
#elif defined(NN_PART_momentum_update)
  parts.optimizer_factories[OptimizerKind::momentum] = [](double rate) {
    return make_update_function(momentum_update::Momentum{rate, 0.9});
  };
#elif defined(NN_PART_nesterov_update)
  parts.optimizer_factories[OptimizerKind::nesterov] = [](double rate) {
    return make_update_function(nesterov_update::Nesterov{rate, 0.9});
  };
#elif defined(NN_PART_adagrad_update)
  parts.optimizer_factories[OptimizerKind::adagrad] = [](double rate) {
    return make_update_function(adagrad_update::AdaGrad{rate});
  };
#elif defined(NN_PART_rmsprop_update)
  parts.optimizer_factories[OptimizerKind::rmsprop] = [](double rate) {
    return make_update_function(rmsprop_update::RmsProp{rate, 0.99});
  };
#elif defined(NN_PART_adam_update)
  parts.optimizer_factories[OptimizerKind::adam] = [](double rate) {
    return make_update_function(adam_update::Adam{rate});
  };
#elif defined(NN_PART_batchnorm_forward)
  parts.batch_norm_forward = [](Matrix x, Vector gamma, Vector beta) -> arma::mat {
    return batchnorm_forward::forward(x, gamma, beta);
  };
#elif defined(NN_PART_batchnorm_backward)
  parts.batch_norm_backward = [](Matrix x, Vector gamma, Matrix upstream) {
    const auto gradients = batchnorm_backward::backward(x, gamma, upstream);
    return LayerGradients{gradients.gamma, gradients.beta, gradients.x};
  };
#elif defined(NN_PART_batchnorm_running)
  parts.batch_norm_observe = [](RunningStatistics& statistics, Matrix x) {
    batchnorm_running::Running running{statistics.mean, statistics.variance};
    running.observe(x);
    statistics = {running.mean, running.variance};
  };
  parts.batch_norm_infer = [](const RunningStatistics& statistics, Matrix x, Vector gamma,
                              Vector beta) -> arma::mat {
    return batchnorm_running::Running{statistics.mean, statistics.variance}.infer(x, gamma, beta);
  };
#elif defined(NN_PART_dropout_layer)
  parts.make_dropout = [](double ratio) {
    const auto dropout = std::make_shared<dropout_layer::Dropout>(dropout_layer::Dropout{ratio});
    return DropoutFunctions{
        [dropout](Matrix x, Random& random) -> arma::mat { return dropout->train(x, random); },
        [dropout](Matrix upstream) -> arma::mat { return dropout->backward(upstream); },
        [dropout](Matrix x) -> arma::mat { return dropout->infer(x); }};
  };
#elif defined(NN_PART_conv_forward)
  parts.convolve = [](Matrix image, Matrix filter, double bias) -> arma::mat {
    return conv_forward::convolve(image, filter, bias);
  };
#elif defined(NN_PART_pool_backward)
  parts.pool_backward = [](Matrix x, Matrix upstream) -> arma::mat {
    return pool_backward::backward(x, upstream);
  };
#endif
}

}  // namespace nn::my_network
