// 9.2: without an activation function, any number of layers equals one affine layer.
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "datasets/synthetic.hpp"
#include "figures.hpp"

using nn::Activation;
using nn::Count;

// Default settings. main() binds each one to a command-line flag.
Count bottleneck_width = 3;
Count linear_depth = 3;
Count hidden_width = 64;
Count step_count = 600;

// [collapse]
// Returns the one layer that equals the composition of the network's Affine layers.
nn::Affine<double> collapse_layers(const nn::Network<double>& network) {
  const auto layers = network.layers<nn::Affine>();
  arma::mat weights = layers[0]->weights.value;
  arma::mat bias = layers[0]->bias.value;
  for (Count i = 1; i < layers.size(); ++i) {
    weights = layers[i]->weights.value * weights;  // the later layer goes on the left
    bias = layers[i]->weights.value * bias + layers[i]->bias.value;
  }
  return {weights, bias};
}
// [/collapse]

// Experiment 1: the two layers that the text multiplies out by hand.
void collapse_hand_example(nn::Report& report) {
  nn::Network<double> network;
  network.add(nn::Affine<double>(arma::mat{{1, 2}, {3, 4}}, arma::vec{1, -1}));
  network.add(nn::Affine<double>(arma::mat{{0, 1}, {1, 1}}, arma::vec{2, 0}));
  const nn::Affine<double> collapsed = collapse_layers(network);
  const arma::mat& w = collapsed.weights.value;
  const arma::mat& b = collapsed.bias.value;

  nn::Table table({"W column 1", "W column 2", "b"});
  for (Count row = 0; row < w.n_rows; ++row) table.row({w(row, 0), w(row, 1), b(row)});
  report.heading("Two layers as one");
  report.table("by_hand", table);
}

nn::Affine<double> make_random_layer(Count input_count, Count output_count, nn::Random& random) {
  const arma::mat weights = random.normal_matrix<double>(output_count, input_count);
  const arma::mat bias = random.normal_matrix<double>(output_count, 1);
  return {weights, bias};
}

// Experiment 2: three random layers against their collapsed form, and the rank of that form.
void collapse_random_layers(nn::Report& report, nn::Seed seed) {
  nn::Random random(seed);
  const nn::Affine<double> first = make_random_layer(8, 8, random);
  const nn::Affine<double> second = make_random_layer(8, bottleneck_width, random);
  const nn::Affine<double> third = make_random_layer(bottleneck_width, 8, random);
  nn::Network<double> linear;
  linear.add(first).add(second).add(third);
  nn::Network<double> with_relu;
  with_relu.add(first).add(nn::ReLU<double>()).add(second).add(nn::ReLU<double>()).add(third);

  const nn::Affine<double> collapsed = collapse_layers(linear);
  const arma::mat x = random.normal_matrix<double>(8, 1000);
  const arma::mat z = collapsed.forward(x, nn::Inference{});
  nn::Table table({"between the layers", "largest difference"});
  table.row({"nothing", arma::abs(linear.forward(x, nn::Inference{}) - z).max()});
  table.row({"ReLU", arma::abs(with_relu.forward(x, nn::Inference{}) - z).max()});
  report.heading("Three layers against one");
  report.table("collapse", table);

  const Count rank = arma::rank(collapsed.weights.value);
  const arma::vec singular_values = arma::svd(collapsed.weights.value);
  report.heading("Rank");
  report.say("The sizes 8-8-{}-8 give W the rank {}.", bottleneck_width, rank);
  report.say("Singular values: {}", nn::listed(singular_values, "{:.1f}"));
  report.result("rank", rank);
}

struct Architecture {
  std::string name;
  std::vector<Count> hidden;  // the width of each hidden layer
  Activation activation;
};

struct TrainingResult {
  nn::Network<float> network;
  nn::History history;
};

TrainingResult train_network(const Architecture& architecture, const nn::Splits& data,
                             nn::Seed seed) {
  // [train]
  auto network = nn::build({.inputs = 2,
                            .hidden = architecture.hidden,
                            .outputs = 2,
                            .activation = architecture.activation},
                           seed);
  nn::History history = nn::train(network, nn::Adam<float>(0.01), nn::classification(data.train),
                                  {.epochs = step_count, .batch_size = data.train.size()});
  history.record("validation", nn::evaluate(network, data.validation));
  // [/train]
  return {network, history};
}

// Experiment 3: logistic regression, a deep linear network and one ReLU layer on two spirals.
void compare_on_spirals(nn::Report& report, nn::Seed seed) {
  nn::Random random(seed);
  nn::Splits data;
  data.train = nn::spirals(400, random.bits());
  data.validation = nn::spirals(400, random.bits());
  const std::vector<Architecture> architectures{
      {"no hidden layer", {}, Activation::identity},
      {"deep and linear", std::vector(linear_depth, hidden_width), Activation::identity},
      {"one ReLU layer", {hidden_width}, Activation::relu}};
  const auto results = nn::compare(architectures, random.bits(), 5,
                                   [&](const Architecture& architecture, nn::Seed run_seed) {
                                     return train_network(architecture, data, run_seed).history;
                                   });

  nn::Table table({"network", "validation accuracy", "parameters"});
  nn::plot::Figure figure{.title = "What each network answers after training"};
  for (Count i = 0; i < architectures.size(); ++i) {
    const nn::Runs& runs = results[i];
    const nn::Network<float> example = train_network(architectures[i], data, random.bits()).network;
    table.row({runs.name, runs.last("validation accuracy"), example.parameter_count()});
    figure.panels.push_back(figures::make_spirals_panel(runs.name, example, data.validation));
  }
  report.heading("Two spirals");
  report.table("spirals", table);
  report.figure("spirals", figure);
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  collapse_hand_example(report);
  collapse_random_layers(report, seed);
  compare_on_spirals(report, seed);
}

int main(int argc, char** argv) {
  nn::Program program("linear_collapse", "Multiplies a stack of linear layers out into one.");
  program.option("--neck", bottleneck_width, "neurons in the middle one of the three random layers",
                 nn::between(1, 64));
  program.option("--depth", linear_depth, "hidden layers of the deep, linear network",
                 nn::between(1, 10));
  program.option("--width", hidden_width, "neurons in a hidden layer on the spirals",
                 nn::between(1, 256));
  program.option("--steps", step_count, "updates in each run", nn::between(1, 20'000));
  return program.run(argc, argv, run_lesson);
}
