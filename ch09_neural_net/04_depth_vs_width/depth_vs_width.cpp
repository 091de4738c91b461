// 9.4: each layer can multiply a function's linear pieces, while each neuron of one layer adds one.
#include "ch09_neural_net/scatter_kinks.hpp"
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "datasets/synthetic.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
Count max_depth = 8;
Count hidden_width = 2;
double learning_rate = 0.02;
Count step_count = 1000;
Count trial_count = 50;

// [deep]
// Each hidden layer applies tent(x) = 2 relu(x) - 4 relu(x - 0.5) to the previous layer's result.
nn::Network<float> build_deep_sawtooth(Count depth) {
  nn::Network<float> network;
  arma::frowvec weights{1};  // they combine the previous layer's outputs into one number
  for (Count layer = 0; layer < depth; ++layer) {
    network.add(nn::Affine<float>(arma::join_cols(weights, weights), arma::fvec{0, -0.5}));
    network.add(nn::ReLU<float>());
    weights = {2, -4};
  }
  network.add(nn::Affine<float>(weights));
  return network;
}
// [/deep]

// The same function from one hidden layer, with a kink at the start of each piece.
nn::Network<float> build_wide_sawtooth(Count piece_count) {
  const arma::fvec kinks = arma::regspace<arma::fvec>(0, piece_count - 1) / piece_count;
  const double slope = piece_count;  // the pieces alternate between +slope and -slope
  arma::frowvec slope_changes(piece_count);
  slope_changes(0) = slope;
  for (Count i = 1; i < piece_count; ++i) slope_changes(i) = i % 2 == 0 ? 2 * slope : -2 * slope;

  nn::Network<float> network;
  network.add(nn::Affine<float>(arma::fvec(piece_count, arma::fill::ones), -kinks));
  network.add(nn::ReLU<float>());
  network.add(nn::Affine<float>(slope_changes));
  return network;
}

// `y` is a row of outputs at evenly spaced inputs. Its second difference is nonzero at each kink.
Count count_linear_pieces(const arma::fmat& y) {
  const arma::fmat second_differences = arma::diff(y, 2, 1);
  return 1 + arma::accu(arma::abs(second_differences) > 1e-4);
}

// Experiment 1: the parameters that a deep and a wide network need for the same sawtooth.
void compare_parameter_counts(nn::Report& report) {
  const arma::fmat x = arma::linspace<arma::frowvec>(0, 1, 2049);  // includes every kink
  nn::Table table({"layers", "pieces", "deep parameters", "wide parameters", "difference"});
  std::vector<figures::Sawtooth> sawteeth;
  for (Count depth = 1; depth <= max_depth; ++depth) {
    const nn::Network<float> deep = build_deep_sawtooth(depth);
    const arma::fmat y = nn::predict(deep, x);
    const Count piece_count = count_linear_pieces(y);
    const nn::Network<float> wide = build_wide_sawtooth(piece_count);
    const double difference = arma::abs(nn::predict(wide, x) - y).max();
    table.row({depth, piece_count, deep.parameter_count(), wide.parameter_count(), difference});
    sawteeth.push_back({depth, y, piece_count, deep.parameter_count(), wide.parameter_count()});
  }
  report.heading("The same sawtooth, deep and wide");
  report.table("sawteeth", table);
  report.figure("sawteeth", figures::plot_sawteeth(x, sawteeth));
}

// Trains `depth` hidden layers on the sawtooth of that depth. Records the final RMS error, and the
// outputs at `x`.
nn::History train_on_sawtooth(Count depth, const arma::fmat& x, nn::Seed seed) {
  const arma::fmat y = nn::predict(build_deep_sawtooth(depth), x);
  nn::Random random(seed);
  auto network = nn::build({.inputs = 1, .hidden = std::vector(depth, hidden_width), .outputs = 1},
                           random.bits());
  scatter_kinks(network, x, random);
  nn::History history =
      nn::train(network, nn::Adam<float>(learning_rate), nn::regression(x, y),
                {.epochs = step_count, .batch_size = x.n_cols, .schedule = nn::cosine_schedule()});

  const arma::fmat outputs = nn::predict(network, x);
  history.record("error", std::sqrt(arma::accu(arma::square(outputs - y)) / x.n_cols));
  for (const float output : outputs) history.record("output", output);
  return history;
}

// Experiment 2: at each depth, the fraction of the seeds for which training finds the sawtooth.
void measure_success_by_depth(nn::Report& report, nn::Seed seed) {
  const double error_tolerance = 0.05;
  const arma::fmat x = arma::linspace<arma::frowvec>(0, 1, 65);
  const std::vector<Count> depths{1, 2, 3, 4};
  const auto results = nn::compare(depths, seed, trial_count, [&](Count depth, nn::Seed run_seed) {
    return train_on_sawtooth(depth, x, run_seed);
  });

  nn::Table table({"layers", "found it", "least RMS error", "diverged"});
  nn::plot::Figure figure{.title = "The best run at each depth", .aspect = 0.5};
  for (Count i = 0; i < depths.size(); ++i) {
    const nn::Spread errors = results[i].last("error");
    double success_count = 0;
    std::vector<double> best_outputs;
    for (const nn::History& history : results[i].histories) {
      if (history.last("error") < error_tolerance) success_count += 1;
      if (history.last("error") == errors.min) best_outputs = history.curve("output");
    }
    table.row({depths[i], nn::percent(success_count / trial_count, 0), nn::fixed(errors.min),
               errors.diverged});
    const arma::fmat y = nn::predict(build_deep_sawtooth(depths[i]), x);
    figure.panels.push_back(figures::make_fit_panel(depths[i], x, y, best_outputs));
  }
  report.heading("Training on the sawtooth");
  report.table("training", table);
  report.figure("training", figure);
}

struct Architecture {
  std::string name;
  std::vector<Count> hidden;  // the width of each hidden layer
};

nn::History train_on_spirals(const Architecture& architecture, nn::Seed seed) {
  nn::Random random(seed);
  const nn::Dataset training_set = nn::spirals(400, random.bits());
  const nn::Dataset validation_set = nn::spirals(400, random.bits());
  auto network =
      nn::build({.inputs = 2, .hidden = architecture.hidden, .outputs = 2}, random.bits());
  nn::History history =
      nn::train(network, nn::Adam<float>(learning_rate), nn::classification(training_set),
                {.epochs = step_count, .batch_size = training_set.size()});
  history.record("validation", nn::evaluate(network, validation_set));
  return history;
}

// Experiment 3: a deep network of 626 parameters and a wide one of 627 on two spirals.
void compare_on_spirals(nn::Report& report, nn::Seed seed) {
  const std::vector<Architecture> architectures{{"2-16-16-16-2", {16, 16, 16}}, {"2-125-2", {125}}};
  const auto results = nn::compare(architectures, seed, 5, train_on_spirals);
  report.heading("Deep and wide on the spirals");
  report.table("spirals", nn::summary("network", results, {"validation accuracy"}));
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  compare_parameter_counts(report);
  measure_success_by_depth(report, seed);
  compare_on_spirals(report, seed);
}

int main(int argc, char** argv) {
  nn::Program program("depth_vs_width", "Compares deep, narrow networks with one wide layer.");
  program.option("--depth", max_depth, "layers of the sawtooth built by hand", nn::between(1, 10));
  program.option("--units", hidden_width, "neurons in each layer that is trained on the sawtooth",
                 nn::between(1, 128));
  program.option("--lr", learning_rate, "the learning rate", nn::above(0));
  program.option("--steps", step_count, "updates in each run", nn::between(1, 20'000));
  program.option("--trials", trial_count, "seeds at each depth", nn::between(1, 1000));
  return program.run(argc, argv, run_lesson);
}
