// 6.2: momentum accumulates steady gradients and cancels alternating ones.
#include "ch06_learning_techniques/valley_sweep.hpp"
#include "common/optimizers/rules.hpp"
#include "common/program/program.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings for the valley. main() binds each one to a command-line flag.
double learning_rate = 0.95;
double alpha = 0.5;
Count step_count = 20;
valley::Valley landscape;

// Experiment 1: updates one weight with the gradients 2, 2 * factor, 2 * factor², ...
void trace_updates(nn::Report& report, const std::string& name, double factor) {
  nn::Table table({"step", "gradient", "SGD's w", "velocity", "momentum's w"});
  // [trace]
  nn::Sgd<double> sgd(0.1);
  nn::Momentum<double> momentum(0.1, 0.9);
  arma::vec sgd_w{1.0}, momentum_w{1.0}, gradient{2.0};
  for (Count step = 1; step <= 200; ++step) {
    sgd.update(sgd_w, gradient);
    momentum.update(momentum_w, gradient);
    if (step <= 3) table.row({step, gradient(0), sgd_w(0), momentum.velocity(0), momentum_w(0)});
    gradient *= factor;
  }
  // [/trace]
  const double final_step_length = std::abs(momentum.velocity(0));

  report.heading("With " + name + " gradients");
  report.table(name, table);
  report.say("After 200 steps, momentum moves {:.3f} a step.", final_step_length);
  report.result(name + "_step", final_step_length);
}

struct Candidate {
  std::string name;
  nn::AnyOptimizer<double> optimizer;
};

// Experiment 2: three optimizers on the valley, at one learning rate and at the best for each.
void compare_on_valley(nn::Report& report) {
  const nn::Sgd<double> sgd(learning_rate);
  const nn::Momentum<double> momentum(learning_rate, alpha);
  const nn::Nesterov<double> nesterov(learning_rate, alpha);
  const std::vector<Candidate> candidates{
      {"SGD", sgd}, {"Momentum", momentum}, {"Nesterov", nesterov}};

  nn::Table table({"optimizer", "steps to arrive", "best rate", "steps at best rate"});
  for (const auto& [name, optimizer] : candidates) {
    const nn::History path = valley::run_descent(landscape, optimizer, valley::max_steps);
    const valley::Sweep sweep = valley::sweep_learning_rates(landscape, optimizer, 0.01, 200);
    table.row({name, valley::format_convergence_step(path), sweep.best_rate,
               valley::format_convergence_step(sweep.best_path)});
  }
  const nn::History sgd_path = valley::run_descent(landscape, sgd, step_count);
  const nn::History momentum_path = valley::run_descent(landscape, momentum, step_count);

  report.heading("On the valley");
  report.say("The learning rate is {:g} and the momentum is {:g}.", learning_rate, alpha);
  report.table("valley", table);
  report.figure("valley",
                figures::plot_paths(landscape, sgd_path, momentum_path, learning_rate, alpha));
}

// Experiment 3: a grid search over the learning rate and the momentum, both in multiples of 0.05.
void search_rate_and_momentum(nn::Report& report) {
  const double spacing = 0.05;
  arma::mat convergence_steps(20, 40);  // momenta x learning rates
  double fewest_steps = arma::datum::inf;
  double best_rate = arma::datum::nan;
  double best_alpha = arma::datum::nan;
  for (Count row = 0; row < convergence_steps.n_rows; ++row) {
    const double row_alpha = row * spacing;
    const nn::Momentum<double> momentum(learning_rate, row_alpha);
    const valley::Sweep sweep =
        valley::sweep_learning_rates(landscape, momentum, spacing, convergence_steps.n_cols);
    convergence_steps.row(row) = arma::rowvec(sweep.convergence_steps);

    const double row_steps = valley::find_convergence_step(sweep.best_path);
    if (row_steps < fewest_steps) {
      fewest_steps = row_steps;
      best_rate = sweep.best_rate;
      best_alpha = row_alpha;
    }
  }

  report.heading("Both settings at once");
  report.say("The best of {} pairs is η = {:.3g}, α = {:.3g}. Steps to arrive: {}.",
             convergence_steps.n_elem, best_rate, best_alpha, fewest_steps);
  report.result("map_fewest_steps", fewest_steps);
  report.result("map_best_rate", best_rate);
  report.result("map_best_momentum", best_alpha);
  report.figure("map",
                figures::plot_grid_search(convergence_steps, spacing, best_rate, best_alpha));
}

void run_lesson(nn::Report& report, nn::Seed /*seed*/) {
  trace_updates(report, "steady", 1);
  trace_updates(report, "alternating", -1);
  compare_on_valley(report);
  search_rate_and_momentum(report);
}

int main(int argc, char** argv) {
  nn::Program program("momentum_trace", "Traces momentum on one weight, and then on the valley.");
  program.option("--lr", learning_rate, "the learning rate on the valley",
                 nn::above(0).at_most(100));
  program.option("--momentum", alpha, "α on the valley: the fraction of the velocity that is kept",
                 nn::between(0, 0.99));
  program.option("--steps", step_count, "steps in each drawn path", nn::between(1, 2000));
  program.option("--stretch", landscape.condition_number,
                 "the condition number: curvature across the valley / curvature along it",
                 nn::between(1, 5000));
  return program.run(argc, argv, run_lesson);
}
