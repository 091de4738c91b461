// 6.8: predicts the standard deviation of a layer's weighted sums, and then measures it.
#include "ch06_learning_techniques/rms.hpp"
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "datasets/images.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
Count input_count = 100;
Count output_count = 400;
Count layer_count = 20;
Count seed_count = 5;
std::string data_source = "mnist";

struct Scale {
  std::string name;
  nn::Initialiser initialiser;
};

const Scale large{"1", nn::Initialiser::normal(1)};
const Scale small{"0.01", nn::Initialiser::normal(0.01)};
const Scale xavier{"Xavier", nn::Initialiser::xavier()};
const Scale he{"He", nn::Initialiser::he()};

// Experiment 1: the sigmoid at a = ±std(a), for inputs whose rms is 1.
void print_worked_example(nn::Report& report) {
  nn::Table table({"scale", "std(w)", "std(a)", "low output", "high output", "slope"});
  for (const Scale& scale : {large, small, xavier, he}) {
    const double weight_deviation = scale.initialiser.deviation(input_count);
    const double a = std::sqrt(input_count) * weight_deviation;
    const double sigmoid = 1 / (1 + std::exp(-a));
    const double slope = sigmoid * (1 - sigmoid);
    table.row({scale.name,
               nn::fixed(weight_deviation),
               nn::fixed(a),
               nn::fixed(1 - sigmoid),
               nn::fixed(sigmoid),
               {slope, nn::format_text("{:.3g}", slope)}});
  }
  report.heading("The sigmoid at ±std(a)");
  report.table("sigmoid", table);
}

// [predict]
// The standard deviation of a = Wx, for inputs x with one sample in each column.
double predict_deviation(const Scale& scale, const arma::fmat& x) {
  const Count n = x.n_rows;
  return std::sqrt(n) * scale.initialiser.deviation(n) * compute_rms(x);
}

// Every weighted sum that a newly initialised layer computes from x.
arma::fvec compute_weighted_sums(const Scale& scale, const arma::fmat& x, nn::Random& random) {
  const nn::Affine<float> layer(x.n_rows, output_count, random, scale.initialiser);
  return layer.forward(x, nn::Inference{}).as_col();
}
// [/predict]

nn::Table tabulate_deviations(const std::vector<Scale>& scales, const arma::fmat& x,
                              nn::Random& random) {
  nn::Table table({"scale", "predicted std(a)", "measured std(a)"});
  for (const Scale& scale : scales) {
    const double measured = arma::stddev(compute_weighted_sums(scale, x, random));
    table.row({scale.name, nn::fixed(predict_deviation(scale, x)), nn::fixed(measured)});
  }
  return table;
}

// Experiment 2: the formula against a real layer, on normally distributed inputs and on images.
void compare_deviations(nn::Report& report, const arma::fmat& images, nn::Random& random) {
  const arma::fmat x = random.normal_matrix<float>(input_count, 500);
  const Scale fan_out{"fan-out mistake", nn::Initialiser::normal(1 / std::sqrt(output_count))};
  report.heading("Random inputs");
  report.table("random", tabulate_deviations({large, small, xavier, he, fan_out}, x, random));
  report.heading("Real images");
  report.table("images", tabulate_deviations({large, small, xavier}, images, random));

  const arma::fvec large_sums = compute_weighted_sums(large, x, random);
  const arma::fvec small_sums = compute_weighted_sums(small, x, random);
  const arma::fvec xavier_sums = compute_weighted_sums(xavier, x, random);
  report.figure("landing", figures::plot_sums_on_sigmoid(large_sums, small_sums, xavier_sums));
}

// Experiment 3: the moments of relu(a) for a standard normal a. Returns the variance.
double measure_relu_moments(nn::Report& report, nn::Random& random) {
  const arma::vec a = random.normal_matrix<double>(500'000, 1);
  const arma::vec h = arma::clamp(a, 0, arma::datum::inf);
  const double variance = arma::var(h);
  nn::Table table({"mean", "mean square", "variance"});
  table.row({nn::fixed(arma::mean(h), 2), nn::fixed(arma::mean(arma::square(h)), 2),
             nn::fixed(variance, 2)});
  report.heading("After a ReLU");
  report.table("relu", table);
  return variance;
}

// Records the rms of the activations after each of `layer_count` ReLU layers.
nn::History propagate_signal(const Scale& scale, nn::Seed seed) {
  nn::Random random(seed);
  nn::History history;
  arma::fmat h = random.normal_matrix<float>(input_count, 200);
  for (Count i = 0; i < layer_count; ++i) {
    const nn::Affine<float> layer(input_count, input_count, random, scale.initialiser);
    const arma::fmat a = layer.forward(h, nn::Inference{});
    h = nn::ReLU<float>().forward(a, nn::Inference{});
    history.record("size", compute_rms(h));
  }
  return history;
}

// Experiment 4: three scales in a deep stack of ReLU layers.
void compare_deep_stacks(nn::Report& report, double relu_variance, nn::Seed seed) {
  const Scale restored{"variance restored",
                       nn::Initialiser::normal(1 / std::sqrt(relu_variance * input_count))};
  const std::vector<Scale> scales{xavier, he, restored};
  const auto results = nn::compare(scales, seed, seed_count, propagate_signal);
  report.heading("Through many layers");
  report.table("depth", nn::summary("scale", results, {"size"}));
  report.figure("depth", figures::plot_rms_by_layer(results));
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  const nn::Splits data = nn::load_images(data_source, {.train = 500, .validation = 0, .test = 0});
  nn::Random random(seed);
  print_worked_example(report);
  compare_deviations(report, data.train.inputs, random);
  const double relu_variance = measure_relu_moments(report, random);
  compare_deep_stacks(report, relu_variance, seed);
}

int main(int argc, char** argv) {
  nn::Program program("init_variance", "Predicts the size of a layer's sums, and measures it.");
  program.option("--inputs", input_count, "inputs of each neuron, n", nn::between(2, 1000));
  program.option("--outputs", output_count, "neurons in the single layer", nn::between(2, 2000));
  program.option("--layers", layer_count, "layers in the ReLU stack", nn::between(1, 100));
  program.option("--seeds", seed_count, "draws of the stack's weights", nn::between(1, 20));
  program.data_option(data_source);
  return program.run(argc, argv, run_lesson);
}
