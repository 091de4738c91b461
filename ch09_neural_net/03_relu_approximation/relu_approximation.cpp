// 9.3: one ReLU layer can approximate any continuous function, but training may not find the best
// weights.
#include "ch09_neural_net/scatter_kinks.hpp"
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "figures.hpp"

using nn::Count;

enum class Target { square, sine, jump };

// Default settings. main() binds each one to a command-line flag.
Target target = Target::square;
Count piece_count = 4;
double learning_rate = 0.02;
Count step_count = 2000;

const std::vector<Count> widths{2, 4, 8, 16, 32, 64};

arma::rowvec evaluate_target(const arma::rowvec& x) {
  if (target == Target::square) return arma::square(x);
  if (target == Target::sine) return arma::sin(2 * arma::datum::pi * x);
  return arma::conv_to<arma::rowvec>::from(x > 1.0 / 3);
}

// The interval_count + 1 points that divide [0, 1] into equal intervals.
arma::rowvec make_grid(Count interval_count) {
  return arma::linspace<arma::rowvec>(0, 1, interval_count + 1);
}

// [interpolation]
// The hidden layer: row i is relu(x - i / width). The last row is all ones, for the output's bias.
arma::mat compute_hinges(Count width, const arma::rowvec& x) {
  arma::mat h(width + 1, x.n_elem, arma::fill::ones);
  for (Count i = 0; i < width; ++i) {
    const double kink = 1.0 * i / width;
    h.row(i) = arma::clamp(x - kink, 0, arma::datum::inf);
  }
  return h;
}

// The output layer: a weight for each hinge, and then the bias.
arma::rowvec interpolate_target(Count width) {
  const arma::rowvec y = evaluate_target(make_grid(width));
  arma::rowvec weights(width + 1);
  double previous_slope = 0;
  for (Count i = 0; i < width; ++i) {
    const double slope = (y(i + 1) - y(i)) * width;
    weights(i) = slope - previous_slope;
    previous_slope = slope;
  }
  weights(width) = y(0);
  return weights;
}
// [/interpolation]

// Experiment 1: the output weights of the interpolation, and the weighted hinges that it adds up.
void draw_hinges(nn::Report& report) {
  const arma::rowvec x = make_grid(256);
  const arma::rowvec weights = interpolate_target(piece_count);
  report.say("The output weights are {}.", nn::listed(weights.head(piece_count), "{:.4g}"));
  report.result("weights", weights);
  report.figure("hinges", figures::plot_hinges(x, evaluate_target(x),
                                               compute_hinges(piece_count, x), weights));
}

// Experiment 2: the interpolation's largest error at each width.
void measure_interpolation_error(nn::Report& report) {
  nn::Table table({"neurons", "largest error"});
  for (const Count width : widths) {
    const arma::rowvec x = make_grid(64 * width);
    const arma::rowvec y_hat = interpolate_target(width) * compute_hinges(width, x);
    table.row({width, arma::abs(y_hat - evaluate_target(x)).max()});
  }
  report.heading("Joining the dots");
  report.table("interpolation", table);
}

// The output weights that minimise the squared error at `x`, for evenly spaced kinks.
// [least_squares]
arma::rowvec fit_least_squares(Count width, const arma::rowvec& x) {
  return arma::solve(compute_hinges(width, x).t(), evaluate_target(x).t()).t();
}
// [/least_squares]

double compute_rms(const arma::rowvec& errors) {
  return std::sqrt(arma::mean(arma::square(errors)));
}

// Trains both layers from random weights, and records the final RMS error at `x`.
nn::History train_network(Count width, const arma::rowvec& x, nn::Seed seed) {
  const auto inputs = arma::conv_to<arma::fmat>::from(x);
  const auto targets = arma::conv_to<arma::fmat>::from(evaluate_target(x));
  nn::Random random(seed);
  auto network = nn::build({.inputs = 1, .hidden = {width}, .outputs = 1}, random.bits());
  scatter_kinks(network, inputs, random);
  nn::History history =
      nn::train(network, nn::Adam<float>(learning_rate), nn::regression(inputs, targets),
                {.epochs = step_count, .batch_size = x.n_elem, .schedule = nn::cosine_schedule()});
  const arma::fmat errors = nn::predict(network, inputs) - targets;
  history.record("error", compute_rms(arma::conv_to<arma::rowvec>::from(errors)));
  return history;
}

// Experiment 3: the RMS errors of interpolation, least squares and training at each width.
void compare_methods(nn::Report& report, nn::Seed seed) {
  const arma::rowvec x = make_grid(256);
  const arma::rowvec y = evaluate_target(x);
  const auto results = nn::compare(widths, seed, 5, [&](Count width, nn::Seed run_seed) {
    return train_network(width, x, run_seed);
  });

  nn::Table table({"neurons", "training", "least squares", "joining the dots"});
  std::vector<double> interpolation_errors, least_squares_errors;
  for (Count i = 0; i < widths.size(); ++i) {
    const arma::mat h = compute_hinges(widths[i], x);
    interpolation_errors.push_back(compute_rms(interpolate_target(widths[i]) * h - y));
    least_squares_errors.push_back(compute_rms(fit_least_squares(widths[i], x) * h - y));
    table.row({widths[i], nn::Cell(results[i].last("error"), 5),
               nn::fixed(least_squares_errors[i], 6), nn::fixed(interpolation_errors[i], 6)});
  }

  report.heading("RMS error of three methods");
  report.table("methods", table);
  report.result("training_over_least_squares",
                results.back().last("error").mean / least_squares_errors.back());
  report.figure("errors",
                figures::plot_errors(widths, interpolation_errors, least_squares_errors, results));
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  draw_hinges(report);
  measure_interpolation_error(report);
  compare_methods(report, seed);
}

int main(int argc, char** argv) {
  nn::Program program("relu_approximation", "Builds a curve out of ReLU hinges, in three ways.");
  program.option("--target", target, "the curve: x^2, sin(2 pi x), or a jump from 0 to 1",
                 {{"square", Target::square}, {"sine", Target::sine}, {"jump", Target::jump}});
  program.option("--pieces", piece_count, "hidden neurons in the figure of the hinges",
                 nn::between(1, 64));
  program.option("--lr", learning_rate, "the initial learning rate", nn::above(0));
  program.option("--steps", step_count, "updates in each run", nn::between(1, 100'000));
  return program.run(argc, argv, run_lesson);
}
