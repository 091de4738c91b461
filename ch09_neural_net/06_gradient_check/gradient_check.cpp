// 9.6: backpropagation computes every partial derivative at once, and central differences check it.
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "common/system/fail.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
std::vector<double> input{2, 3};
double target = 2.5;
std::vector<double> logits{1, 2, 3};
double difference_step = 1e-5;

// Experiment 1: the nine gradients of the 2-2-1 network, by backpropagation and by differences.
void check_hand_example(nn::Report& report, nn::Seed seed) {
  if (input.size() != 2) nn::fail("--input needs two numbers, such as 2,3, not {}", input.size());
  const arma::mat x = arma::vec(input);
  const arma::mat y = arma::vec{target};
  nn::Random random(seed);  // the training mode needs one, although these layers do not use it
  // [network]
  nn::Network<double> network;
  network.add(nn::Affine<double>(arma::mat{{3, -1}, {-2, 1}}, arma::vec{1, 3}));
  network.add(nn::ReLU<double>());
  network.add(nn::Affine<double>(arma::rowvec{-1, 3}, arma::vec{1}));

  const arma::mat y_hat = network.forward(x, nn::Training{random});
  const auto loss = nn::squared_error(y_hat, y);
  network.backward(loss.gradient);
  // [/network]

  Count pass_count = 0;
  const auto compute_loss = [&] {
    ++pass_count;
    return nn::squared_error(network.forward(x, nn::Inference{}), y).value;
  };
  const std::vector<std::string> names{"W1", "b1", "W2", "b2"};
  nn::Table table({"parameter", "backpropagation", "differences"});
  for (Count k = 0; k < names.size(); ++k) {
    nn::Parameter<double>& parameter = *network.parameters()[k];
    const arma::mat analytic = parameter.gradient + 0.0;  // adding 0 turns -0 into 0
    const arma::mat numeric =
        nn::numerical_gradient(compute_loss, parameter.value, difference_step);
    for (Count i = 0; i < numeric.n_rows; ++i) {
      for (Count j = 0; j < numeric.n_cols; ++j) {
        const std::string element = nn::format_text("{}({},{})", names[k], i + 1, j + 1);
        table.row({element, analytic(i, j), numeric(i, j)});
      }
    }
  }

  report.heading("The 2-2-1 network");
  report.table("gradients", table);
  report.say("The loss is {:.4g}. The differences took {} forward passes.", loss.value, pass_count);
  report.result("small_loss", loss.value);
  report.result("passes", pass_count);
}

// Experiment 2: softmax, the cross-entropy and its gradient for one sample.
void trace_softmax_loss(nn::Report& report) {
  const arma::mat z = arma::vec(logits);
  const Count true_class = z.n_rows - 1;
  const arma::mat probabilities = nn::softmax(z);
  const auto loss = nn::softmax_cross_entropy(z, {true_class});

  nn::Table table({"logit", "probability", "gradient"});
  for (Count i = 0; i < z.n_rows; ++i) table.row({z(i), probabilities(i), loss.gradient(i)});
  report.heading("Softmax and cross-entropy");
  report.table("softmax", table);
  report.say("If the last class is the true one, the loss is {:.6f}.", loss.value);
  report.result("loss", loss.value);
}

// With float32, only the loss is rounded to that precision. The layers always compute in float64.
enum class Precision { float64, float32 };

// The largest relative error in the gradients of a layer with 5 inputs and 5 outputs, on a random
// batch of 8 samples.
double measure_gradient_error(const nn::AnyLayer<double>& layer, double step, Precision precision,
                              nn::Seed seed) {
  const arma::mat x = nn::Random(seed).normal_matrix<double>(5, 8);
  const nn::Labels labels{0, 1, 2, 3, 4, 0, 2, 4};
  const auto compute_loss = [&](const arma::mat& z) {
    auto loss = nn::softmax_cross_entropy(z, labels);
    if (precision == Precision::float32) loss.value = static_cast<float>(loss.value);
    return loss;
  };
  nn::Network<double> network;
  network.add(layer);
  return nn::check_gradients(network, x, compute_loss, step).worst();
}

// [bug]
struct WrongSigmoid {
  static double value(double a) { return 1 / (1 + std::exp(-a)); }
  static double slope(double a) { return value(a) * (1 - a); }  // should be 1 - value(a)
};
// [/bug]

struct Candidate {
  std::string name;
  nn::AnyLayer<double> layer;
};

// Experiment 3: a gradient check of six correct layers and one with a bug.
void check_layers(nn::Report& report, nn::Random& random) {
  const double tolerance = 1e-6;
  const std::vector<Candidate> candidates{
      {"Affine", nn::Affine<double>(5, 5, random)},
      {"ReLU", nn::ReLU<double>()},
      {"Sigmoid", nn::Sigmoid<double>()},
      {"Tanh", nn::Tanh<double>()},
      {"BatchNorm", nn::BatchNorm<double>(5)},
      {"Dropout", nn::Dropout<double>(0.5)},
      {"WrongSigmoid", nn::Elementwise<double, WrongSigmoid>()}};
  nn::Table table({"layer", "verdict", "relative error"});
  for (const auto& [name, layer] : candidates) {
    const double error =
        measure_gradient_error(layer, difference_step, Precision::float64, random.bits());
    table.row({name, error < tolerance ? "passes" : "FAILS",
               nn::Cell(error, nn::format_text("{:.0e}", error))});
  }
  report.heading("Every layer");
  report.table("layers", table);
}

// Experiment 4: the error of the check on a correct layer, against the step of the differences.
void sweep_difference_steps(nn::Report& report, nn::Seed seed) {
  const nn::Tanh<double> layer;
  const std::vector<double> steps = nn::make_log_space(1e-12, 1, 25);
  const nn::Runs errors = nn::repeat("errors", seed, 5, [&](nn::Seed run_seed) {
    nn::History history;
    for (const double step : steps) {
      history.record("float64", measure_gradient_error(layer, step, Precision::float64, run_seed));
      history.record("float32", measure_gradient_error(layer, step, Precision::float32, run_seed));
    }
    return history;
  });
  report.result("steps", steps);
  report.result("float64_errors", errors.curve("float64").y);
  report.result("float32_errors", errors.curve("float32").y);
  report.figure("step_size", figures::plot_errors_by_step(steps, errors));
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  nn::Random random(seed);
  check_hand_example(report, seed);
  trace_softmax_loss(report);
  check_layers(report, random);
  sweep_difference_steps(report, random.bits());
}

int main(int argc, char** argv) {
  nn::Program program("gradient_check", "Backpropagates, and checks the result by differences.");
  program.option("--input", input, "the 2-2-1 network's two inputs", nn::between(-100, 100));
  program.option("--target", target, "the 2-2-1 network's target", nn::between(-1000, 1000));
  program.option("--scores", logits, "logits; the last class is true", nn::between(-1e6, 1e6));
  program.option("--step", difference_step, "ε: the step of the central differences",
                 nn::above(0).at_most(10));
  return program.run(argc, argv, run_lesson);
}
