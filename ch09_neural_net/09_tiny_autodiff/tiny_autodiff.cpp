// 9.9: the network defines only its forward pass, and a tape computes the gradients.
#include "common/program/program.hpp"
#include "figures.hpp"
#include "tape.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
Count hidden_width = 16;
Count step_count = 400;
double learning_rate = 0.1;
Count seed_count = 5;

// [network]
struct Network {
  Node w1, b1, w2, b2;
  std::vector<Node*> get_parameters() { return {&w1, &b1, &w2, &b2}; }
};

Node& forward(Tape& tape, Network& net, Node& x) {
  Node& h = tape.relu(tape.add(tape.product(net.w1, x), net.b1));
  return tape.add(tape.product(net.w2, h), net.b2);
}
// [/network]

// Experiment 1: every node of section 9.6's 2-2-1 network, with its value and its gradient.
void trace_hand_example(nn::Report& report) {
  Network net{.w1 = {"W1", {{3, -1}, {-2, 1}}},
              .b1 = {"b1", arma::vec{1, 3}},
              .w2 = {"W2", arma::rowvec{-1, 3}},
              .b2 = {"b2", arma::vec{1}}};
  Node x{"x", arma::vec{2, 3}};
  Tape tape;
  tape.squared_error(forward(tape, net, x), arma::vec{2.5});
  tape.backward();

  std::vector<Node*> nodes = net.get_parameters();
  nodes.push_back(&x);
  for (Node& node : tape.nodes) nodes.push_back(&node);

  nn::Table table({"node", "value", "gradient"});
  std::vector<double> gradients;
  for (const Node* node : nodes) {
    // Armadillo stores a matrix column by column, so its transpose lists it row by row.
    const arma::mat value = node->value.t();
    const arma::mat gradient = node->gradient.t();
    table.row({node->name, "(" + nn::listed(value) + ")", "(" + nn::listed(gradient) + ")"});
    for (const double element : gradient) gradients.push_back(element);
  }
  report.heading("The recorded graph");
  report.table("graph", table);
  report.result("gradients", gradients);
}

// Experiment 2: a node that is used three times accumulates three gradients.
void differentiate_shared_value(nn::Report& report) {
  // [shared]
  Node w{"w", arma::vec{3}};
  Tape tape;
  tape.add(tape.product(w, w), w);  // L = w * w + w
  tape.backward();
  // [/shared]
  report.heading("A value used three times");
  report.say("At w = 3, the gradient of w * w + w is {}.", w.gradient(0));
  report.result("shared_gradient", w.gradient(0));
}

struct Configuration {
  std::string name;
  bool clear_gradients;
};

nn::History train_on_xor(const Configuration& configuration, nn::Seed seed) {
  nn::Random random(seed);
  Network net{.w1 = {"W1", random.normal_matrix<double>(hidden_width, 2)},
              .b1 = {"b1", arma::zeros(hidden_width)},
              .w2 = {"W2", random.normal_matrix<double>(1, hidden_width) / std::sqrt(hidden_width)},
              .b2 = {"b2", arma::zeros(1)}};
  const arma::mat corners{{0, 0, 1, 1}, {0, 1, 0, 1}};
  const arma::rowvec y{0, 1, 1, 0};
  nn::History history;
  // [loop]
  for (Count step = 0; step < step_count && !history.diverged(); ++step) {
    Tape tape;
    Node x{"x", corners};
    const Node& loss = tape.squared_error(forward(tape, net, x), y);
    tape.backward();
    for (Node* parameter : net.get_parameters()) {
      parameter->value -= learning_rate * parameter->gradient;
      if (configuration.clear_gradients) parameter->gradient.zeros();
    }
    history.add_loss(loss.value(0));
  }
  // [/loop]
  history.record("mean loss of last 100 steps", nn::moving_average(history.losses, 100).back());
  return history;
}

// Experiment 3: training on XOR with and without clearing the gradients after each step.
void compare_gradient_clearing(nn::Report& report, nn::Seed seed) {
  const std::vector<Configuration> configurations{
      {.name = "cleared", .clear_gradients = true},
      {.name = "never cleared", .clear_gradients = false}};
  const auto results = nn::compare(configurations, seed, seed_count, train_on_xor);
  report.heading("XOR");
  report.table("xor", nn::summary("gradients", results, {"mean loss of last 100 steps"}));
  report.figure("xor", figures::plot_losses(results));
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  trace_hand_example(report);
  differentiate_shared_value(report);
  compare_gradient_clearing(report, seed);
}

int main(int argc, char** argv) {
  nn::Program program("tiny_autodiff", "Computes gradients from a record of the forward pass.");
  program.option("--width", hidden_width, "hidden neurons for XOR", nn::between(1, 1000));
  program.option("--steps", step_count, "steps of gradient descent", nn::between(1, 20'000));
  program.option("--lr", learning_rate, "the learning rate", nn::above(0));
  program.option("--seeds", seed_count, "runs with and without clearing", nn::between(1, 200));
  return program.run(argc, argv, run_lesson);
}
