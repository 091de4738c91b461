// 9.1: XOR is not linearly separable in its inputs, but it is in features that a network can learn.
#include <map>
#include <set>

#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
Count hidden_width = 8;
nn::Activation activation = nn::Activation::relu;
double learning_rate = 0.5;
Count step_count = 2000;
Count trial_count = 200;

const arma::fmat x{{0, 0, 1, 1}, {0, 1, 0, 1}};  // one corner of the square in each column
const arma::fmat y{{0, 1, 1, 0}};                // XOR of each column

// The step function: 1 where `a` is positive, and 0 elsewhere.
arma::fmat apply_threshold(const arma::fmat& a) { return arma::conv_to<arma::fmat>::from(a > 0); }

// Experiment 1: counts the functions of two bits that are linearly separable. Vertical, horizontal
// and diagonal lines give every labelling of the four corners that any line can give.
void count_separable_functions(nn::Report& report) {
  std::set<float> truth_tables;  // the four outputs, read as one binary number
  for (const float w1 : {-1, 0, 1}) {
    for (const float w2 : {-1, 0, 1}) {
      for (const float b : {-1.5, -0.5, 0.5, 1.5}) {
        const arma::fmat outputs = apply_threshold(w1 * x.row(0) + w2 * x.row(1) + b);
        truth_tables.insert(arma::dot(outputs, arma::frowvec{8, 4, 2, 1}));
      }
    }
  }
  report.say("A line separates {} of the 16 functions of two bits.", truth_tables.size());
  report.result("separable_functions", truth_tables.size());
}

// Experiment 2: two pairs of engineered features, from each of which a linear output gives XOR.
void build_features_by_hand(nn::Report& report) {
  // [by_hand]
  const nn::Affine<float> hidden({{1, 1}, {1, 1}}, arma::fvec{0, -1});  // W and b
  const nn::ReLU<float> relu;
  const arma::fmat a = hidden.forward(x, nn::Inference{});  // 2 neurons x 4 corners
  const arma::fmat h = relu.forward(a, nn::Inference{});    // 2 x 4
  const arma::fmat output = arma::frowvec{1, -2} * h;       // 1 x 4
  // [/by_hand]
  const arma::fmat gates = apply_threshold(a - 0.5);  // row 0 is OR, and row 1 is AND

  nn::Table table({"x1", "x2", "OR", "AND", "OR - AND", "h1", "h2", "h1 - 2 h2"});
  for (Count i = 0; i < x.n_cols; ++i) {
    table.row({x(0, i), x(1, i), gates(0, i), gates(1, i), gates(0, i) - gates(1, i), h(0, i),
               h(1, i), output(i)});
  }
  report.heading("Features built by hand");
  report.table("features", table);
  report.figure("spaces", figures::plot_feature_spaces(x, gates, h, y));
}

struct TrainingResult {
  nn::Network<float> network;
  nn::History history;
};

// `hidden` lists the widths of the hidden layers. If it is empty, this is logistic regression.
TrainingResult train_network(const std::vector<Count>& hidden, Count last_step, nn::Seed seed) {
  nn::Random random(seed);
  nn::History history;
  // [loop]
  auto network = nn::build({.inputs = 2, .hidden = hidden, .outputs = 1, .activation = activation},
                           random.bits());
  nn::Updater updater(network, nn::Sgd<float>(learning_rate));
  for (Count step = 1; step <= last_step && !history.diverged(); ++step) {
    const arma::fmat z = network.forward(x, nn::Training{random});  // the four logits
    const auto loss = nn::sigmoid_cross_entropy(z, y);              // L and dL/dz
    network.backward(loss.gradient);                                // dL/dw for every parameter
    updater.step();                                                 // w -= learning_rate * dL/dw
    history.add_loss(loss.value);
  }
  // [/loop]
  const arma::fmat probabilities = 1 / (1 + arma::exp(-nn::predict(network, x)));
  history.record("correct corners", arma::accu(arma::abs(probabilities - y) < 0.25));
  return {network, history};
}

// Experiment 3: gradient descent without a hidden layer, and with one.
void learn_features(nn::Report& report, nn::Seed seed) {
  const nn::History linear = train_network({}, step_count, seed).history;
  const nn::History nonlinear = train_network({hidden_width}, step_count, seed).history;
  nn::Table table({"model", "final loss"});
  table.row({"logistic regression", nn::Cell(nn::spread({linear.last("batch loss")}), 4)});
  table.row({"one hidden layer", nn::Cell(nn::spread({nonlinear.last("batch loss")}), 4)});
  report.heading("Features that are learned");
  report.table("learned", table);

  // The same seed repeats the same run, so a shorter run gives the network at an earlier step.
  std::vector<nn::plot::Figure> frames;
  for (Count step = 0; step < nonlinear.losses.size(); step += 1 + step / 2) {
    const nn::Network<float> snapshot = train_network({hidden_width}, step, seed).network;
    frames.push_back(figures::plot_training_frame(snapshot, x, y, nonlinear.losses, step));
  }
  if (!frames.empty()) report.animation("learning", frames, 0.4);
}

// Experiment 4: at each width, the fraction of the seeds for which all four corners end correct.
void compare_widths(nn::Report& report, nn::Seed seed) {
  const std::vector<Count> widths{2, 3, 4, 8, 16};
  const auto results = nn::compare(widths, seed, trial_count, [](Count width, nn::Seed run_seed) {
    return train_network({width}, step_count, run_seed).history;
  });

  nn::Table table({"hidden neurons", "solved", "diverged"});
  std::vector<double> success_rates;
  for (const nn::Runs& runs : results) {
    double success_count = 0;
    for (const nn::History& history : runs.histories) {
      if (history.last("correct corners") == 4) success_count += 1;
    }
    const double success_rate = success_count / trial_count;
    table.row({runs.name, nn::percent(success_rate), runs.last("correct corners").diverged});
    success_rates.push_back(success_rate);
  }
  report.heading("Success by width");
  report.table("widths", table);
  report.figure("widths", figures::plot_success_rates(widths, success_rates));
}

// Experiment 5: two hidden neurons after training, with one example of each outcome.
void draw_narrow_outcomes(nn::Report& report, nn::Seed seed) {
  std::map<Count, nn::Network<float>> examples;  // the key is the number of correct corners
  for (const nn::Seed run_seed : nn::derive_seeds(seed, std::min<Count>(trial_count, 30))) {
    const auto [network, history] = train_network({2}, step_count, run_seed);
    const double correct_count = history.last("correct corners");     // NaN if the run diverged
    if (correct_count > 0) examples.emplace(correct_count, network);  // keeps the first of each
  }
  if (!examples.empty()) report.figure("endings", figures::plot_outcomes(examples, x, y));
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  count_separable_functions(report);
  build_features_by_hand(report);
  learn_features(report, seed);
  compare_widths(report, seed);
  draw_narrow_outcomes(report, seed);
}

int main(int argc, char** argv) {
  nn::Program program("xor_relu", "Solves XOR with features built by hand, and then learns them.");
  program.option("--width", hidden_width, "hidden neurons in the animated run",
                 nn::between(1, 256));
  program.option("--activation", activation, "the hidden layer's activation function",
                 {{"relu", nn::Activation::relu},
                  {"tanh", nn::Activation::tanh},
                  {"identity", nn::Activation::identity}});
  program.option("--lr", learning_rate, "the learning rate", nn::above(0));
  program.option("--steps", step_count, "updates in each run", nn::between(1, 20'000));
  program.option("--trials", trial_count, "seeds at each width", nn::between(1, 2000));
  return program.run(argc, argv, run_lesson);
}
