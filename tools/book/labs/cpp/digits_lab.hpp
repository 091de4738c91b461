// Trains the networks of sections 9.7 and 6.14 on MNIST, and classifies the reader's drawing.
#pragma once

#include <list>

#include "ch06_learning_techniques/14_conv_digits/conv_network.hpp"
#include "ch06_learning_techniques/shifts.hpp"
#include "common/optimizers/schedules.hpp"
#include "tools/book/labs/cpp/lab.hpp"
#include "tools/nn_lab/digit.hpp"

namespace live {

// As in bundle.sh.
inline constexpr Count training_sample_count = 20'000, validation_sample_count = 1'000;

inline Network build_digit_network(const std::string& name, nn::Seed seed) {
  if (name == "mlp") return nn::build({.inputs = 784, .hidden = {256}, .outputs = 10}, seed);
  return build_conv_network({.channels = 1, .height = 28, .width = 28}, 10, seed);
}

// Draws the strokes with a round brush, and normalises the image as MNIST's were. In `points`, the
// tag 0 starts a stroke.
inline arma::fmat rasterise_digit(const arma::fmat& points) {
  constexpr int radius = 4, margin = 10;
  arma::fmat image(101 + 2 * margin, 101 + 2 * margin);
  for (Count i = 0; i < points.n_cols; ++i) {
    const Count previous = i > 0 && points(2, i) > 0 ? i - 1 : i;
    const float dx = points(0, i) - points(0, previous), dy = points(1, i) - points(1, previous);
    const int step_count = 1 + std::max(std::abs(dx), std::abs(dy));
    for (int step = 1; step <= step_count; ++step) {
      const int x = margin + points(0, previous) + dx * step / step_count;
      const int y = margin + points(1, previous) + dy * step / step_count;
      for (int u = -radius; u <= radius; ++u) {
        for (int v = -radius; v <= radius; ++v) {
          if (u * u + v * v <= radius * radius + 1) image(y + v, x + u) = 1;
        }
      }
    }
  }
  return nn::lab::prepare_digit(image, 28, 28);
}

// The output of the first ReLU. In 6.14's network, that is inside the nested feature extractor.
inline arma::fmat compute_first_activations(const Network& network, arma::fmat x) {
  const auto nested = network.layers<nn::Sequential>();
  const Network& layers = nested.empty() ? network : nested.front()->body;
  const nn::Layer<float>* relu = layers.layers<nn::ReLU>().front();
  for (Count i = 0; &layers[i] != relu; ++i) x = layers[i].forward(x, nn::Inference{});
  return relu->forward(x, nn::Inference{});
}

class DigitsLab final : public Lab {
 public:
  // `data` must outlive the lab. While it is empty, advance() must not be called.
  DigitsLab(const Settings& settings, const nn::Splits& data)
      : Lab(settings.get_count("steps")),
        data_(data),
        learning_rate_(settings.get_number("rate")),
        random_(settings.get_count("seed")) {
    const nn::Seed seed = random_.bits();
    for (const std::string& name : settings.get_list("networks")) {
      models_.emplace_back(name, seed, settings);
    }
  }

  void advance() override { unevaluated_count_ > 0 ? evaluate_chunk() : train_batch(); }
  bool is_finished() const override {
    const auto has_diverged = [](const Model& model) { return model.history.diverged(); };
    return std::ranges::all_of(models_, has_diverged) ||
           (Lab::is_finished() && unevaluated_count_ == 0);
  }

  Snapshot take_snapshot(const Settings& settings) const override {
    arma::fmat digit(784, 1);
    if (const arma::fmat points = settings.get_points(); !points.is_empty()) {
      digit = rasterise_digit(points);
    } else if (data_.validation.size() > 0) {
      digit = data_.validation.inputs.col(settings.get_count("sample"));
    }
    digit = translate_images(digit, 28, settings.get_number("down"), settings.get_number("right"));

    Snapshot snapshot{{"digit", to_vector(digit)}};
    for (const auto& [name, network, updater, history, correct_count] : models_) {
      const std::string prefix = name + " ";
      for (const auto& [curve, values] : history.curves) snapshot[prefix + curve] = values;
      if (const auto step = history.diverged_at) snapshot[prefix + "diverged"].push_back(*step);
      // The first layer's weights and the first ReLU's outputs, one neuron or filter at a time.
      const bool is_mlp = name == "mlp";
      const arma::fmat weights =
          is_mlp ? arma::fmat(network.layers<nn::Affine>().front()->weights.value.head_rows(16))
                 : network.layers<nn::Convolution>().front()->weights.value;
      snapshot[prefix + "weights"] = to_vector(weights.t());
      const arma::fmat features = compute_first_activations(network, digit);
      snapshot[prefix + "features"] =
          to_vector(nn::transpose_each_column(features, is_mlp ? 1 : 16));
      snapshot[prefix + "probabilities"] =
          to_vector(nn::softmax(network.forward(digit, nn::Inference{})));
    }
    return snapshot;
  }

 private:
  struct Model {
    Model(std::string network_name, nn::Seed seed, const Settings& settings)
        : name(std::move(network_name)),
          network(build_digit_network(name, seed)),
          updater(network, *settings.make_optimizer(), settings.get_number("decay")) {}

    std::string name;
    Network network;
    nn::Updater<float> updater;
    nn::History history;
    double correct_count = 0;  // in the evaluation that is in progress
  };

  // Every model gets the same batch.
  void train_batch() {
    constexpr Count batch_size = 32, evaluation_interval = 50;
    if (batches_.empty()) batches_ = nn::batches(data_.train, batch_size, random_);
    const nn::Batch& batch = batches_.back();
    for (Model& model : models_) {
      if (model.history.diverged()) continue;
      const auto logits = model.network.forward(batch.inputs(), nn::Training{random_});
      const auto loss = nn::softmax_cross_entropy(logits, batch.labels());
      model.history.add_loss(loss.value);
      model.network.backward(loss.gradient);
      model.updater.step(learning_rate_ * nn::cosine_schedule()(step_, step_count_));
    }
    batches_.pop_back();
    ++step_;
    if (step_ % evaluation_interval == 0 || step_ == step_count_) {
      unevaluated_count_ = data_.validation.size();
    }
  }

  // Evaluating the whole validation set in one call would delay the worker's next response.
  void evaluate_chunk() {
    const Count count = std::min<Count>(unevaluated_count_, 100);
    unevaluated_count_ -= count;
    const nn::Dataset chunk = data_.validation.select(
        arma::regspace<nn::Indices>(unevaluated_count_, unevaluated_count_ + count - 1));
    for (Model& model : models_) {
      model.correct_count += std::round(count * nn::evaluate(model.network, chunk).accuracy);
      if (unevaluated_count_ > 0) continue;
      model.history.record("step", step_);
      model.history.record("accuracy",
                           std::exchange(model.correct_count, 0) / data_.validation.size());
    }
  }

  const nn::Splits& data_;
  double learning_rate_;
  nn::Random random_;
  std::list<Model> models_;  // a list never moves its elements
  std::vector<nn::Batch> batches_;
  Count unevaluated_count_ = 0;
};

}  // namespace live
