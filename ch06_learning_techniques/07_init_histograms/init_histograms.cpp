// 6.7: the effect of the initial weight scale on training, activations and gradients.
#include "ch06_learning_techniques/rms.hpp"
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "common/system/text.hpp"
#include "datasets/images.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
std::vector<double> weight_deviations{1, 0.01};
std::vector<double> learning_rates{0.0003, 0.01, 0.1, 1};
Count layer_count = 5;
Count unit_count = 100;
bool use_adam = false;
Count seed_count = 3;
std::string data_source = "mnist";

struct Activation {
  std::string name;
  nn::AnyLayer<> layer;
};

struct Scale {
  std::string name;
  nn::Initialiser initialiser;
};

const std::vector<Activation> activations{
    {"ReLU", nn::ReLU<float>()},
    {"tanh", nn::Tanh<float>()},
    {"sigmoid", nn::Sigmoid<float>()},
};

nn::History train_network(const Activation& activation, const Scale& scale, double learning_rate,
                          const nn::Splits& data, nn::Seed seed) {
  nn::Random random(seed);
  nn::Network<float> network;
  Count input_count = data.features();
  for (Count layer = 1; layer < layer_count; ++layer) {
    network.add(nn::Affine<float>(input_count, 50, random, scale.initialiser));
    network.add(activation.layer);
    input_count = 50;
  }
  network.add(nn::Affine<float>(input_count, data.classes(), random, scale.initialiser));

  nn::AnyOptimizer<> optimizer = nn::Sgd<float>(learning_rate);
  if (use_adam) optimizer = nn::Adam<float>(learning_rate / 100);
  nn::Updater updater(network, optimizer);
  nn::History history;
  for (Count epoch = 1; epoch <= 4 && !history.diverged(); ++epoch) {
    for (const nn::Batch& batch : nn::batches(data.train, 50, random)) {
      const auto logits = network.forward(batch.inputs(), nn::Training{random});
      const auto loss = nn::softmax_cross_entropy(logits, batch.labels());
      network.backward(loss.gradient);
      updater.step();
      history.add_loss(loss.value);
    }
  }
  history.record("validation", nn::evaluate(network, data.validation));
  return history;
}

// Returns the validation accuracy at the best of `learning_rates` at which no run diverges.
nn::Spread find_best_accuracy(const Activation& activation, const Scale& scale,
                              const nn::Splits& data, nn::Seed seed) {
  const auto train_at_rate = [&](double learning_rate, nn::Seed run_seed) {
    return train_network(activation, scale, learning_rate, data, run_seed);
  };
  const auto results = nn::compare(learning_rates, seed, seed_count, train_at_rate);
  nn::Spread best = results[0].last("validation accuracy");
  for (const nn::Runs& runs : results) {
    const nn::Spread accuracy = runs.last("validation accuracy");
    if (accuracy.diverged == 0 && (best.diverged > 0 || accuracy.mean > best.mean)) best = accuracy;
  }
  return best;
}

// Runs one forward and one backward pass through untrained layers, on random inputs and a random
// upstream gradient.
figures::LayerStatistics measure_layer_statistics(const Activation& activation, const Scale& scale,
                                                  nn::Seed seed) {
  nn::Random random(seed);
  figures::LayerStatistics statistics(layer_count);
  std::vector<nn::Affine<float>> affine_layers;
  std::vector<nn::AnyLayer<>> activation_layers(layer_count, activation.layer);
  // [propagate]
  arma::fmat h = random.normal_matrix<float>(unit_count, 300);
  for (Count i = 0; i < layer_count; ++i) {
    affine_layers.emplace_back(unit_count, unit_count, random, scale.initialiser);
    statistics.input_rms[i] = compute_rms(h);
    const arma::fmat a = affine_layers[i].forward(h, nn::Training{random});
    h = activation_layers[i]->forward(a, nn::Training{random});
    statistics.activations.push_back(h);
  }
  arma::fmat upstream = random.normal_matrix<float>(unit_count, 300);
  for (Count i = layer_count; i-- > 0;) {
    const arma::fmat delta = activation_layers[i]->backward(upstream);
    upstream = affine_layers[i].backward(delta);  // also sets weights.gradient
    statistics.delta_rms[i] = compute_rms(delta);
    statistics.weight_gradient_rms[i] = compute_rms(affine_layers[i].weights.gradient);
  }
  // [/propagate]
  return statistics;
}

// Experiment 1: every activation function with every scale.
void compare_scales(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  std::vector<Scale> scales{{"Xavier", nn::Initialiser::xavier()}, {"He", nn::Initialiser::he()}};
  for (const double deviation : weight_deviations) {
    scales.push_back({nn::format_text("std {:g}", deviation), nn::Initialiser::normal(deviation)});
  }

  std::vector<figures::ActivationResult> results;
  for (const Activation& activation : activations) {
    figures::ActivationResult result{
        .name = activation.name,
        .output_limits = activation.layer->forward({-3, 3}, nn::Inference{})};
    nn::Table table({"scale", "validation accuracy", "gradient at layer 1"});
    for (const Scale& scale : scales) {
      const nn::Spread accuracy = find_best_accuracy(activation, scale, data, seed);
      const figures::LayerStatistics statistics = measure_layer_statistics(activation, scale, seed);
      const double ratio = statistics.delta_rms.front() / statistics.delta_rms.back();
      table.row({scale.name, accuracy, {ratio, nn::format_text("{:.2g}", ratio)}});
      result.by_scale.push_back({scale.name, accuracy, statistics});
    }
    report.heading(activation.name);
    report.table(nn::to_lower_case(activation.name), table);
    report.figure(nn::to_lower_case(activation.name), figures::plot_histograms(result));
    results.push_back(result);
  }
  report.figure("training", figures::plot_accuracies(results));
  report.figure("gradients", figures::plot_gradients(results));
}

// Experiment 2: the weight gradient δhᵀ of each ReLU layer, at scale 0.01 and at He's scale.
void compare_weight_gradients(nn::Report& report, nn::Seed seed) {
  const Activation relu{"ReLU", nn::ReLU<float>()};
  const auto small = measure_layer_statistics(relu, {"0.01", nn::Initialiser::normal(0.01)}, seed);
  const auto he = measure_layer_statistics(relu, {"He", nn::Initialiser::he()}, seed);
  const auto format_cell = [](double rms) { return nn::Cell(rms, nn::format_text("{:.1e}", rms)); };

  nn::Table table({"layer", "input h", "δ", "weight gradient", "with He's scale"});
  for (Count i = 0; i < layer_count; ++i) {
    table.row({i + 1, format_cell(small.input_rms[i]), format_cell(small.delta_rms[i]),
               format_cell(small.weight_gradient_rms[i]), format_cell(he.weight_gradient_rms[i])});
  }
  report.heading("ReLU layers at scale 0.01");
  report.table("weight_gradients", table);
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  const nn::Splits data =
      nn::load_images(data_source, {.train = 2500, .validation = 1000, .test = 0});
  compare_scales(report, data, seed);
  compare_weight_gradients(report, seed);
}

int main(int argc, char** argv) {
  nn::Program program("init_histograms", "Starts deep networks at several scales of weights.");
  program.option("--scales", weight_deviations, "std(w) to try beside Xavier's and He's",
                 nn::between(1e-4, 10));
  program.option("--rates", learning_rates, "learning rates to try for each scale", nn::above(0));
  program.option("--layers", layer_count, "number of Affine layers", nn::between(2, 30));
  program.option("--units", unit_count, "neurons in each untrained layer", nn::between(10, 500));
  program.option("--adam", use_adam, "train with Adam, at a hundredth of each rate");
  program.option("--seeds", seed_count, "training runs of each setting", nn::between(1, 20));
  program.data_option(data_source);
  return program.run(argc, argv, run_lesson);
}
