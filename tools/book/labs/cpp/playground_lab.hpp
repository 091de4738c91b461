// Trains a small network to separate two classes in the plane. A step is an epoch.
#pragma once

#include "datasets/synthetic.hpp"
#include "tools/book/labs/cpp/lab.hpp"

namespace live {

// The visible square of the plane. Canvas coordinates run from 0 to 1, with y downwards.
struct Viewport {
  float centre, side;

  arma::fmat to_plane(arma::fmat positions) const {
    positions.row(1) = 1 - positions.row(1);
    return (positions - 0.5F) * side + centre;
  }
  arma::fmat to_canvas(const arma::fmat& points) const {
    arma::fmat positions = (points - centre) / side + 0.5F;
    positions.row(1) = 1 - positions.row(1);
    return positions;
  }
  // The centres of `resolution` x `resolution` pixels, in row-major order.
  arma::fmat make_grid(Count resolution) const {
    arma::fmat positions(2, resolution * resolution);
    for (Count i = 0; i < positions.n_cols; ++i) {
      const Count row = i / resolution;
      positions(0, i) = (i % resolution + 0.5F) / resolution;
      positions(1, i) = (row + 0.5F) / resolution;
    }
    return to_plane(positions);
  }
};

inline double compute_rms(const arma::fmat& values) {
  return arma::norm(values, "fro") / std::sqrt(values.n_elem);
}

// The first and last bins also count the values outside [low, high].
inline std::vector<double> compute_histogram(const arma::fmat& values, float low, float high) {
  constexpr int bin_count = 21;
  std::vector<double> bins(bin_count);
  for (const float value : values) {
    if (!std::isfinite(value)) continue;
    ++bins[std::clamp(bin_count * (value - low) / (high - low), 0.0F, bin_count - 1.0F)];
  }
  return bins;
}

class PlaygroundLab final : public Lab {
 public:
  explicit PlaygroundLab(const Settings& settings)
      : Lab(settings.get_count("epochs")),
        viewport_(choose_viewport(settings)),
        shuffle_random_(settings.get_count("seed")),
        dropout_random_(shuffle_random_.bits()),
        train_(generate_samples(settings, settings.get_count("samples"), shuffle_random_.bits())),
        validation_(generate_samples(settings, 400, shuffle_random_.bits())),
        architecture_(parse_architecture(settings)),
        network_(nn::build(architecture_, shuffle_random_.bits())),
        updater_(network_, *settings.make_optimizer(), settings.get_number("decay")) {
    if (train_.size() > 0) record_metrics();
  }

  void advance() override {
    ++step_;
    for (const nn::Batch& batch : nn::batches(train_, 20, shuffle_random_)) {
      const auto logits = network_.forward(batch.inputs(), nn::Training{dropout_random_});
      const auto loss = nn::softmax_cross_entropy(logits, batch.labels());
      history_.add_loss(loss.value);
      if (history_.diverged()) return;
      network_.backward(loss.gradient);
      updater_.step();
    }
    record_metrics();
  }
  bool is_finished() const override {
    return Lab::is_finished() || history_.diverged() || train_.size() == 0;
  }

  Snapshot take_snapshot(const Settings& /*settings*/) const override {
    if (train_.size() == 0) return {};
    Snapshot snapshot = history_.curves;
    if (history_.diverged()) snapshot["diverged"].push_back(step_);
    snapshot["train positions"] = to_vector(viewport_.to_canvas(train_.inputs));
    snapshot["train labels"].assign(train_.labels.begin(), train_.labels.end());
    snapshot["boundary"] =
        to_vector(nn::softmax(nn::predict(network_, viewport_.make_grid(64))).row(1));
    add_layer_statistics(snapshot);
    return snapshot;
  }

 private:
  // For XOR, it grows with the noise so that every sample is visible.
  static Viewport choose_viewport(const Settings& settings) {
    const float noise = settings.get_number("noise");
    return settings.get_text("data") == "xor" ? Viewport{0.5, 2 + 4 * noise} : Viewport{0, 4.8};
  }

  // The reader's own points are repeated cyclically with added noise, as the corners of XOR are.
  nn::Dataset generate_samples(const Settings& settings, Count count, nn::Seed seed) const {
    const float noise = settings.get_number("noise");
    if (settings.get_text("data") == "xor") return nn::make_noisy_xor(count, seed, noise);
    if (settings.get_text("data") == "spirals") return nn::spirals(count, seed, noise);
    const arma::fmat drawing = settings.get_points();
    if (drawing.is_empty()) return {};
    const arma::fmat points = viewport_.to_plane(drawing.head_rows(2) / 100);
    count = std::max(count, drawing.n_cols);
    nn::Dataset data{noise * nn::Random(seed).normal_matrix<float>(2, count), nn::Labels(count)};
    for (Count i = 0; i < count; ++i) {
      data.inputs.col(i) += points.col(i % drawing.n_cols);
      data.labels(i) = drawing(2, i % drawing.n_cols) > 0 ? 1 : 0;
    }
    return data;
  }

  static nn::Mlp parse_architecture(const Settings& settings) {
    const std::map<std::string, nn::Activation> activations{{"none", nn::Activation::identity},
                                                            {"ReLU", nn::Activation::relu},
                                                            {"sigmoid", nn::Activation::sigmoid},
                                                            {"tanh", nn::Activation::tanh}};
    const std::map<std::string, nn::Initialiser> initialisers{
        {"He", nn::Initialiser::he()},
        {"Xavier", nn::Initialiser::xavier()},
        {"normal", nn::Initialiser::normal(settings.get_number("scale"))},
        {"constant", nn::Initialiser::constant(settings.get_number("scale"))}};
    return {.inputs = 2,
            .hidden = std::vector<Count>(settings.get_count("depth"), settings.get_count("width")),
            .outputs = 2,
            .activation = activations.at(settings.get_text("activation")),
            .initialiser = initialisers.at(settings.get_text("start")),
            .batch_norm = settings.get_text("norm") == "on",
            .dropout = settings.get_number("dropout")};
  }

  void record_metrics() {
    history_.record("train", nn::evaluate(network_, train_));
    history_.record("validation", nn::evaluate(network_, validation_));
  }

  // For each hidden layer: its neurons' outputs over the viewport, a histogram of its activations,
  // and the root mean square of those and of its weights' gradient. A copy of the network takes
  // the training set as one batch, so batch norm has statistics even before the first step.
  void add_layer_statistics(Snapshot& snapshot) const {
    using enum nn::Activation;
    const nn::Activation activation = architecture_.activation;
    const float high = activation == sigmoid || activation == tanh ? 1 : 3;
    const float low = activation == identity || activation == tanh ? -high : 0;
    snapshot["range"] = {low, high};

    // A block is an affine layer, any batch norm, any activation and any dropout.
    Network copy = network_;
    const Count block_size = (copy.size() - 1) / std::max<Count>(architecture_.hidden.size(), 1);
    const Count size_before_dropout = block_size - (architecture_.dropout > 0 ? 1 : 0);
    nn::Random random(0);
    arma::fmat grid = viewport_.make_grid(16), h = train_.inputs;
    for (Count i = 0; i + 1 < copy.size(); ++i) {
      grid = network_[i].forward(grid, nn::Inference{});
      h = copy[i].forward(h, nn::Training{random});
      if (i % block_size + 1 != size_before_dropout) continue;
      const std::string block = std::to_string(i / block_size);
      snapshot["neurons " + block] = to_vector(grid.t());
      snapshot["activation rms"].push_back(compute_rms(h));
      snapshot["histogram " + block] = compute_histogram(h, low, high);
    }
    const auto logits = copy[copy.size() - 1].forward(h, nn::Training{random});
    copy.backward(nn::softmax_cross_entropy(logits, train_.labels).gradient);
    for (const auto* affine : copy.layers<nn::Affine>()) {
      snapshot["gradient rms"].push_back(compute_rms(affine->weights.gradient));
    }
  }

  Viewport viewport_;
  nn::Random shuffle_random_, dropout_random_;  // separate, so dropout does not alter the batches
  nn::Dataset train_, validation_;
  nn::Mlp architecture_;
  Network network_;
  nn::Updater<float> updater_;
  nn::History history_;
};

}  // namespace live
