#include "tools/my_network/training.hpp"

#include <ranges>

#include "common/system/fail.hpp"
#include "tools/my_network/own_layers.hpp"

namespace nn::my_network {

namespace {

constexpr Count filter_count = 8;
constexpr Count filter_size = 3;
constexpr Count hidden_count = 64;
constexpr double dropout_ratio = 0.1;

arma::fmat draw_weights(decltype(Parts::he) own_initialiser, Initialiser library_initialiser,
                        Count output_count, Count input_count, Random& random) {
  Random weight_random(random.bits());  // an answer may draw any amount of numbers
  return to_float(
      own_initialiser != nullptr
          ? own_initialiser(output_count, input_count, weight_random)
          : library_initialiser.weights<double>(output_count, input_count, weight_random));
}

// `layer`, with the student's code in it if `is_own`.
template <typename Own, typename Library>
AnyLayer<> select_layer(bool is_own, const Library& layer, const Parts& parts) {
  return is_own ? AnyLayer<>(Own(layer, parts)) : AnyLayer<>(layer);
}

AnyOptimizer<> select_optimizer(const Parts& parts, Stage stage) {
  const auto factory = parts.optimizer_factories.find(stage.optimizer);
  if (factory == parts.optimizer_factories.end())
    return *make_optimizer(stage.optimizer, stage.learning_rate);
  return OwnOptimizer(stage.learning_rate, factory->second(stage.learning_rate));
}

Loss<float> compute_loss(const Parts& parts, const arma::fmat& scores, const Labels& labels) {
  if (parts.cross_entropy == nullptr) return softmax_cross_entropy(scores, labels);
  const Loss<double> loss = parts.cross_entropy(to_double(scores), labels);
  return {loss.value, to_float(loss.gradient)};
}

Network<float> assemble_network(const Parts& parts, const AnyLayer<>& dropout, Random& random) {
  Convolution<float> convolution(image_shape, filter_count, filter_size, random);
  convolution.weights.value =
      draw_weights(parts.he, Initialiser::he(), filter_count, filter_size * filter_size, random);
  const MaxPool<float> pool(convolution.output);
  const Affine<float> hidden(
      draw_weights(parts.he, Initialiser::he(), hidden_count, pool.output.size(), random));
  const Affine<float> output(
      draw_weights(parts.xavier, Initialiser::xavier(), class_count, hidden_count, random));
  const AnyLayer<> relu =
      select_layer<OwnReLU>(parts.relu_forward != nullptr, ReLU<float>(), parts);
  const bool has_own_affine = parts.affine_forward != nullptr;
  const bool has_own_batch_norm = parts.batch_norm_forward != nullptr ||
                                  parts.batch_norm_backward != nullptr ||
                                  parts.batch_norm_observe != nullptr;

  Network<float> network;
  network.add(Unflatten<float>(image_shape))
      .add(select_layer<OwnConvolution>(parts.convolve != nullptr, convolution, parts))
      .add(select_layer<OwnMaxPool>(parts.pool_backward != nullptr, pool, parts))
      .add(relu)
      .add(Flatten<float>(pool.output))
      .add(select_layer<OwnAffine>(has_own_affine, hidden, parts))
      .add(select_layer<OwnBatchNorm>(has_own_batch_norm, BatchNorm<float>(hidden_count), parts))
      .add(relu)
      .add(dropout)
      .add(select_layer<OwnAffine>(has_own_affine, output, parts));
  return network;
}

}  // namespace

Network<float> build_network(const Parts& parts, Random& random) {
  if (parts.make_dropout == nullptr)
    return assemble_network(parts, Dropout<float>(dropout_ratio), random);
  return assemble_network(parts, OwnDropout(parts.make_dropout(dropout_ratio)), random);
}

void train_network(Network<float>& network, const Parts& parts, const Dataset& data, Random& random,
                   const std::function<void(Count)>& after_step) {
  const std::vector<Batch> all_batches = batches(data, batch_size, random);
  const Count steps_per_stage = all_batches.size() / stages.size();
  History history;
  Count step = 0;
  for (const Stage& stage : stages) {
    Updater updater(network, select_optimizer(parts, stage));
    for (const Batch& batch : std::span(all_batches).subspan(step, steps_per_stage)) {
      const arma::fmat scores = network.forward(batch.inputs(), Training{random});
      const Loss<float> loss = compute_loss(parts, scores, batch.labels());
      history.add_loss(loss.value);
      ++step;
      if (history.diverged()) fail("the training diverged at step {}", step);
      network.backward(loss.gradient);
      updater.step();
      after_step(step * batch_size);
    }
  }
}

double measure_accuracy(const Network<float>& network, const Dataset& data) {
  arma::fmat scores(class_count, data.size());
  for (Count first = 0; first < data.size(); first += batch_size) {
    const Count last = std::min(first + batch_size, data.size()) - 1;
    scores.cols(first, last) = network.forward(data.inputs.cols(first, last), Inference{});
  }
  return accuracy(scores, data.labels);
}

Network<float> convert_to_library_layers(Network<float> network, const Parts& parts) {
  // The inverted form is the identity at inference, and the classic one scales by 1 - ratio.
  const bool is_inverted =
      parts.make_dropout != nullptr &&
      parts.make_dropout(dropout_ratio).infer(arma::ones(1, 1))(0) > 1 - dropout_ratio / 2;
  const Dropout<float> dropout(dropout_ratio,
                               is_inverted ? DropoutForm::inverted : DropoutForm::classic);
  Random random(0);  // every weight is replaced
  Network<float> converted = assemble_network(Parts{}, dropout, random);
  const State<float> sources = expand_state(network.state());
  const State<float> destinations = expand_state(converted.state());
  for (const auto& [source, destination] : std::views::zip(sources, destinations)) {
    if (source.matrix != nullptr) *destination.matrix = *source.matrix;
  }
  return converted;
}

}  // namespace nn::my_network
