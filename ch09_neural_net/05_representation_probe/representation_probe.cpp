// 9.5: the hidden layers give the data new coordinates, until a linear classifier can separate it.
#include "ch09_neural_net/scatter_kinks.hpp"
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "common/system/fail.hpp"
#include "datasets/images.hpp"
#include "datasets/synthetic.hpp"
#include "figures.hpp"

using nn::Count;

const std::vector<Count> similar_digits{4, 7, 9};

// Default settings. main() binds each one to a command-line flag.
std::vector<Count> hidden_widths{16, 16, 16};
nn::Activation activation = nn::Activation::relu;
Count step_count = 1000;
std::string data_source = "mnist";
std::vector<Count> plotted_classes = similar_digits;

// The data as each Affine layer receives it: the inputs, and then every hidden layer's activations.
std::vector<nn::Dataset> compute_representations(nn::Network<float> network, nn::Dataset data) {
  std::vector<nn::Dataset> representations;
  for (Count i = 0; i < network.size(); ++i) {
    const bool is_affine = !network[i].parameters().empty();
    if (is_affine) representations.push_back(data);
    data.inputs = network[i].forward(data.inputs, nn::Inference{});
  }
  return representations;
}

// [probe]
// Fits a linear classifier to `training`, and returns its scores for the samples of `validation`.
arma::fmat compute_probe_scores(const nn::Dataset& training, const nn::Dataset& validation) {
  arma::mat y(training.labels.max() + 1, training.size());  // 1 in the row of the true class
  for (Count i = 0; i < training.size(); ++i) y(training.labels(i), i) = 1;
  arma::mat h = arma::conv_to<arma::mat>::from(training.inputs);
  h.insert_rows(h.n_rows, arma::ones(1, h.n_cols));  // a row of ones, for the bias

  const double lambda = 0.1;  // keeps the solution unique, even if a neuron is dead
  arma::mat left_side = h * h.t();
  left_side.diag() += lambda;
  const auto w = arma::conv_to<arma::fmat>::from(arma::solve(left_side, h * y.t()).t());
  return w * arma::join_cols(validation.inputs, arma::ones<arma::frowvec>(validation.size()));
}
// [/probe]

double measure_probe_accuracy(const nn::Dataset& training, const nn::Dataset& validation) {
  return nn::accuracy(compute_probe_scores(training, validation), validation.labels);
}

struct Configuration {
  std::string name;
  nn::Mlp architecture;
  nn::TrainingSettings settings;  // with 0 epochs, the network keeps its initial weights
};

struct TrainingResult {
  nn::Network<float> network;
  nn::History history;
};

TrainingResult train_network(const nn::Mlp& architecture, nn::TrainingSettings settings,
                             const nn::Splits& data, nn::Seed seed) {
  nn::Random random(seed);
  auto network = nn::build(architecture, random.bits());
  const Count kink_sample_count = 400;
  scatter_kinks(network, data.train.first(kink_sample_count).inputs, random);
  settings.seed = random.bits();
  nn::History history =
      nn::train(network, nn::Adam<float>(0.005), nn::classification(data.train), settings);
  history.record("validation", nn::evaluate(network, data.validation));
  return {network, history};
}

// Trains a network. The curve "probe" gets an accuracy for the inputs and for each hidden layer.
nn::History probe_every_layer(const Configuration& configuration, const nn::Splits& data,
                              nn::Seed seed) {
  auto [network, history] =
      train_network(configuration.architecture, configuration.settings, data, seed);
  if (history.diverged()) return history;
  const std::vector<nn::Dataset> training = compute_representations(network, data.train);
  const std::vector<nn::Dataset> validation = compute_representations(network, data.validation);
  for (Count layer = 0; layer < training.size(); ++layer) {
    history.record("probe", measure_probe_accuracy(training[layer], validation[layer]));
  }
  return history;
}

// Trains a network, and records the accuracy of a probe on its last hidden layer as "probe".
nn::History probe_last_layer(const Configuration& configuration, const nn::Splits& data,
                             nn::Seed seed) {
  auto [network, history] =
      train_network(configuration.architecture, configuration.settings, data, seed);
  if (history.diverged()) return history;
  const nn::Dataset training = compute_representations(network, data.train).back();
  const nn::Dataset validation = compute_representations(network, data.validation).back();
  history.record("probe", measure_probe_accuracy(training, validation));
  return history;
}

nn::Mlp make_spirals_architecture(const std::vector<Count>& hidden) {
  return {.inputs = 2, .hidden = hidden, .outputs = 2, .activation = activation};
}

// Experiment 1: probes on the spirals, in a trained network and in two untrained controls.
void probe_spirals(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  const nn::Mlp narrow = make_spirals_architecture(hidden_widths);
  const nn::Mlp wide = make_spirals_architecture(std::vector<Count>(hidden_widths.size(), 256));
  const std::vector<Configuration> configurations{
      {"trained", narrow, {.epochs = step_count, .batch_size = data.train.size()}},
      {"untrained", narrow, {.epochs = 0}},
      {"untrained, 256 wide", wide, {.epochs = 0}}};
  const auto results = nn::compare(configurations, seed, 5,
                                   [&](const Configuration& configuration, nn::Seed run_seed) {
                                     return probe_every_layer(configuration, data, run_seed);
                                   });
  const std::vector<double> trained_accuracies = results.front().curve("probe").y;

  report.heading("The trained network, layer by layer");
  report.say("From the inputs to the last hidden layer, the probe scores {}.",
             nn::listed(trained_accuracies, "{:.2f}"));
  report.result("trained_by_layer", trained_accuracies);
  report.heading("The probe's accuracy on the spirals");
  report.table("spirals", nn::summary("last hidden layer", results, {"probe"}));
  report.figure("probes", figures::plot_probe_accuracies(results, hidden_widths.size()));
}

// Experiment 2: the spirals as each layer of one trained network represents them.
void draw_spiral_representations(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  const auto [network, history] =
      train_network(make_spirals_architecture(hidden_widths),
                    {.epochs = step_count, .batch_size = data.train.size()}, data, seed);
  if (history.diverged()) return;
  const std::vector<nn::Dataset> training = compute_representations(network, data.train);
  const std::vector<nn::Dataset> validation = compute_representations(network, data.validation);

  nn::plot::Figure figure{.title = "Each layer brings the classes further apart", .aspect = 0.8};
  for (Count layer = 0; layer < training.size(); ++layer) {
    const arma::fmat scores = compute_probe_scores(training[layer], validation[layer]);
    figure.panels.push_back(figures::make_layer_panel(layer, validation[layer], scores));
  }
  report.figure("layers", figure);
}

nn::Mlp make_image_architecture(const nn::Splits& data, const std::vector<Count>& hidden) {
  return {.inputs = data.features(), .hidden = hidden, .outputs = data.classes()};
}

// Experiment 3: probes on pixels and on a hidden layer, with logistic regression as a baseline.
void probe_images(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  const nn::Mlp mlp = make_image_architecture(data, {256});
  const std::vector<Configuration> configurations{{"untrained layer", mlp, {.epochs = 0}},
                                                  {"trained layer", mlp, {.epochs = 4}}};
  const auto results = nn::compare(configurations, seed, 3,
                                   [&](const Configuration& configuration, nn::Seed run_seed) {
                                     return probe_last_layer(configuration, data, run_seed);
                                   });
  const nn::History logistic =
      train_network(make_image_architecture(data, {}), {.epochs = 4}, data, seed).history;
  const double logistic_accuracy = logistic.last("validation accuracy");

  nn::Table table({"the probe reads", "accuracy"});
  table.row({"pixels", nn::fixed(measure_probe_accuracy(data.train, data.validation))});
  for (const nn::Runs& runs : results) table.row({runs.name, runs.last("probe")});
  report.heading("The probe's accuracy on images");
  report.table("images", table);
  report.say("Logistic regression on the pixels: {:.3f}", logistic_accuracy);
  report.result("logistic_regression", logistic_accuracy);
}

// Experiment 4: the images of `plotted_classes`, as pixels and as a trained layer represents them.
void draw_image_representations(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  const nn::Network<float> network =
      train_network(make_image_architecture(data, {256}), {.epochs = 4}, data, seed).network;
  const nn::Dataset activations = compute_representations(network, data.validation).back();
  report.figure("images", figures::plot_principal_components(data.validation, activations,
                                                             plotted_classes, data.class_names));
}

// Loads the images, and checks them against the flags before any training starts.
nn::Splits load_probe_images() {
  nn::Splits data = nn::load_images(data_source, {.train = 10000, .validation = 2000, .test = 0});
  const Count max_pixels = 4096;  // the probe solves one equation for each pixel
  if (data.features() > max_pixels) {
    nn::fail("--data: the images have {} pixels; the probe takes at most {}", data.features(),
             max_pixels);
  }
  if (plotted_classes == similar_digits && data.classes() < 10) {
    plotted_classes = {0, data.classes() - 1};
  }
  for (const Count label : plotted_classes) {
    if (label >= data.classes()) {
      nn::fail("--classes must be below {}, but one is {}", data.classes(), label);
    }
  }
  return data;
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  const nn::Splits images = load_probe_images();
  nn::Random random(seed);
  nn::Splits spirals;
  spirals.train = nn::spirals(400, random.bits());
  spirals.validation = nn::spirals(400, random.bits());

  probe_spirals(report, spirals, random.bits());
  draw_spiral_representations(report, spirals, random.bits());
  probe_images(report, images, seed);
  draw_image_representations(report, images, seed);
}

int main(int argc, char** argv) {
  nn::Program program("representation_probe", "Fits a linear probe to each layer of a network.");
  program.option("--hidden", hidden_widths, "the hidden layers' widths on the spirals",
                 nn::between(1, 256));
  program.option("--activation", activation, "the activation function on the spirals",
                 {{"relu", nn::Activation::relu},
                  {"tanh", nn::Activation::tanh},
                  {"identity", nn::Activation::identity}});
  program.option("--steps", step_count, "updates on the spirals", nn::between(1, 20'000));
  program.data_option(data_source);
  program.option("--classes", plotted_classes, "the classes of image to draw", nn::at_least(0));
  return program.run(argc, argv, run_lesson);
}
