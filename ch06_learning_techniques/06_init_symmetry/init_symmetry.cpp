// 6.6: neurons that start with equal weights stay equal.
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "datasets/images.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
Count neuron_count = 32;
nn::Activation activation = nn::Activation::relu;
double constant_weight = 0.01;
double weight_std = 0.01;
double learning_rate = 0.1;
Count epoch_count = 5;
std::string data_source = "mnist";

// Experiment 1: one SGD step of a 2-2-1 network whose weights are all 0.5.
void trace_symmetric_step(nn::Report& report, nn::Seed seed) {
  nn::Random random(seed);
  auto network = nn::build<double>(
      {.inputs = 2, .hidden = {2}, .outputs = 1, .initialiser = nn::Initialiser::constant(0.5)},
      seed);
  const arma::mat x = arma::vec{1, 2};
  const arma::mat y = arma::vec{0.5};
  nn::Updater updater(network, nn::Sgd<double>(0.1));
  const arma::mat y_hat = network.forward(x, nn::Training{random});
  network.backward(nn::squared_error(y_hat, y).gradient);
  updater.step();

  const auto layers = network.layers<nn::Affine>();
  const arma::mat& w = layers.front()->weights.value;
  const arma::mat& b = layers.front()->bias.value;
  const arma::mat& u = layers.back()->weights.value;
  nn::Table table({"neuron", "weight 1", "weight 2", "bias", "outgoing weight"});
  for (Count j = 0; j < w.n_rows; ++j) table.row({j + 1, w(j, 0), w(j, 1), b(j), u(j)});
  report.heading("One step by hand");
  report.table("by_hand", table);
}

// [distinct]
// Row i is neuron i. A neuron is a copy if it differs from an earlier one only by rounding error.
Count count_distinct_neurons(const arma::fmat& weights) {
  const float tolerance = 1e-4F * arma::abs(weights).max();
  Count distinct_count = 0;
  for (Count row = 0; row < weights.n_rows; ++row) {
    bool is_copy = false;
    for (Count earlier_row = 0; earlier_row < row && !is_copy; ++earlier_row) {
      is_copy = arma::abs(weights.row(row) - weights.row(earlier_row)).max() <= tolerance;
    }
    if (!is_copy) ++distinct_count;
  }
  return distinct_count;
}
// [/distinct]

struct Configuration {
  std::string name;
  nn::Initialiser initialiser;
  Count width;
};

struct TrainingResult {
  nn::History history;
  arma::fmat hidden_weights;  // neurons x pixels
};

TrainingResult train_network(const nn::Initialiser& initialiser, Count width,
                             const nn::Splits& data, nn::Seed seed) {
  nn::Random random(seed);
  auto network = nn::build({.inputs = data.features(),
                            .hidden = {width},
                            .outputs = data.classes(),
                            .activation = activation,
                            .initialiser = initialiser},
                           random.bits());
  nn::History history =
      nn::train(network, nn::Sgd<float>(learning_rate), nn::classification(data.train),
                {.epochs = epoch_count, .batch_size = 50, .seed = random.bits()});

  const arma::fmat hidden_weights = network.layers<nn::Affine>().front()->weights.value;
  history.record("validation", nn::evaluate(network, data.validation));
  history.record("distinct", count_distinct_neurons(hidden_weights));
  history.record("inner std", arma::stddev(hidden_weights.row(0), 1));
  return {history, hidden_weights};
}

// Experiment 2: random, constant and zero initial weights, with one hidden neuron as a baseline.
void compare_initialisers(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  const std::vector<Configuration> configurations{
      {"random", nn::Initialiser::normal(weight_std), neuron_count},
      {"constant", nn::Initialiser::constant(constant_weight), neuron_count},
      {"zero", nn::Initialiser::constant(0), neuron_count},
      {"one neuron", nn::Initialiser::constant(constant_weight), 1}};
  const auto results = nn::compare(
      configurations, seed, 5, [&](const Configuration& configuration, nn::Seed run_seed) {
        return train_network(configuration.initialiser, configuration.width, data, run_seed)
            .history;
      });

  nn::Table table({"start", "validation accuracy", "distinct", "inner std"});
  std::vector<nn::plot::Line> loss_lines;
  for (Count i = 0; i < results.size(); ++i) {
    const nn::Runs& runs = results[i];
    table.row({runs.name, runs.last("validation accuracy"), runs.last("distinct").mean,
               nn::fixed(runs.last("inner std").mean)});
    const bool is_baseline = configurations[i].width == 1;
    loss_lines.push_back(figures::make_loss_line(runs, is_baseline));
  }
  report.heading("After training");
  report.table("starts", table);
  report.figure("losses", figures::plot_losses(loss_lines));
}

// Experiment 3: each hidden neuron's trained weights, drawn as an image.
void draw_hidden_weights(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  const TrainingResult from_constant =
      train_network(nn::Initialiser::constant(constant_weight), neuron_count, data, seed);
  const TrainingResult from_random =
      train_network(nn::Initialiser::normal(weight_std), neuron_count, data, seed);
  report.figure("units", figures::plot_hidden_weights(from_constant.hidden_weights,
                                                      from_random.hidden_weights, data.width));
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  const nn::Splits data =
      nn::load_images(data_source, {.train = 5000, .validation = 2000, .test = 0});
  trace_symmetric_step(report, seed);
  compare_initialisers(report, data, seed);
  draw_hidden_weights(report, data, seed);
}

int main(int argc, char** argv) {
  nn::Program program("init_symmetry", "Trains one network from random, equal and zero weights.");
  program.option("--units", neuron_count, "hidden neurons", nn::between(2, 1000));
  program.option("--activation", activation, "the hidden layer's activation function",
                 {{"relu", nn::Activation::relu},
                  {"sigmoid", nn::Activation::sigmoid},
                  {"tanh", nn::Activation::tanh}});
  program.option("--constant", constant_weight, "the value of the constant initial weights",
                 nn::between(-10, 10));
  program.option("--std", weight_std, "the standard deviation of the random initial weights",
                 nn::above(0).at_most(10));
  program.option("--lr", learning_rate, "the learning rate", nn::above(0));
  program.option("--epochs", epoch_count, "passes over the images", nn::between(1, 100));
  program.data_option(data_source);
  return program.run(argc, argv, run_lesson);
}
