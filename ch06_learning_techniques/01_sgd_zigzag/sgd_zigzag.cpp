// 6.1: in a long, narrow valley, gradient descent zigzags or converges slowly.
#include "ch06_learning_techniques/valley_sweep.hpp"
#include "common/optimizers/rules.hpp"
#include "common/program/program.hpp"
#include "figures.hpp"

using nn::Count;
using valley::Point;
using Sgd = nn::Sgd<double>;

// Default settings. main() binds each one to a command-line flag.
double learning_rate = 0.9;
Count step_count = 30;
valley::Valley landscape;

// Counts the steps that change the sign of y. Each step restarts from y = 1 or y = -1, because
// only the sign matters, and in a long run y would underflow to 0.
Count count_crossings(Sgd sgd) {
  Point position = landscape.start;
  Count crossing_count = 0;
  for (Count step = 1; step <= step_count; ++step) {
    const double previous_y = position(1);
    sgd.update(position, landscape.compute_gradient(position));
    if (previous_y * position(1) < 0) ++crossing_count;
    position = arma::sign(position);
  }
  return crossing_count;
}

// Experiment 1: the angle between the negative gradient and the direction to the minimum.
void measure_start_gradient(nn::Report& report) {
  const Point gradient = landscape.compute_gradient(landscape.start);
  const Point to_minimum = -landscape.start;
  const double cosine = std::min(arma::norm_dot(Point(-gradient), to_minimum), 1.0);
  const double degrees = std::acos(cosine) * 180 / std::numbers::pi;

  report.heading("The gradient at the start");
  report.say("At ({}), the gradient is ({}).", nn::listed(landscape.start),
             nn::listed(gradient, "{:.4g}"));
  report.say("The minimum lies along ({}).", nn::listed(to_minimum));
  report.say("The first step is {:.0f}° off target.", degrees);
  report.result("start_gradient", gradient);
  report.result("degrees_off_target", degrees);
}

// Experiment 2: the path of SGD at one learning rate.
void trace_descent(nn::Report& report) {
  nn::Table table({"step", "x", "y", "f"});
  // [loop]
  Sgd sgd(learning_rate);
  Point position = landscape.start;
  for (Count step = 1; step <= 4; ++step) {
    sgd.update(position, landscape.compute_gradient(position));
    table.row({step, position(0), position(1), landscape.compute_loss(position)});
  }
  // [/loop]
  const Count crossing_count = count_crossings(sgd);
  const nn::History full_path = valley::run_descent(landscape, sgd, valley::max_steps);
  const nn::History drawn_path = valley::run_descent(landscape, sgd, step_count);

  report.heading("The first steps");
  report.table("first_steps", table);
  report.say("Of {} steps, {} cross the floor.", step_count, crossing_count);
  report.say("Steps until f stays below {:g}: {}.", valley::loss_tolerance,
             valley::format_convergence_step(full_path).text);
  report.result("crossings", crossing_count);
  report.result("steps_needed", valley::find_convergence_step(full_path));
  report.figure("path", figures::plot_path(landscape, drawn_path, learning_rate));
}

// Experiment 3: learning rates on both sides of the limits 0.5 and 1.
void compare_learning_rates(nn::Report& report) {
  nn::Table table({"rate", "steps to arrive", "crossings"});
  nn::plot::Figure figure{.columns = 2};
  for (const double rate : {0.1, 0.45, 0.7, 0.9, 1.0, 1.05}) {
    const Sgd sgd(rate);
    const nn::History full_path = valley::run_descent(landscape, sgd, valley::max_steps);
    const nn::History drawn_path = valley::run_descent(landscape, sgd, step_count);
    table.row(
        {nn::fixed(rate, 2), valley::format_convergence_step(full_path), count_crossings(sgd)});
    figure.panels.push_back(figures::make_rate_panel(landscape, drawn_path, rate));
  }
  report.heading("Six learning rates");
  report.table("rates", table);
  report.figure("rates", figure);
}

// Experiment 4: the limits that the Hessian predicts, beside a sweep of the learning rate.
void find_best_learning_rate(nn::Report& report) {
  // [curvature]
  // Column j of the Hessian is the change in the gradient over one unit along axis j.
  const arma::mat hessian =
      arma::join_rows(landscape.compute_gradient({1, 0}), landscape.compute_gradient({0, 1}));
  const arma::vec curvatures = arma::eig_sym(hessian);
  const double condition_number = curvatures.max() / curvatures.min();
  // [/curvature]
  const double overshoot_rate = 1 / curvatures.max();
  const double divergence_rate = 2 / curvatures.max();
  const valley::Sweep sweep =
      valley::sweep_learning_rates(landscape, Sgd(learning_rate), 0.005, 220);

  report.heading("What the curvature allows");
  report.say("The curvatures are {:.4g} and {:.4g}, so the condition number is {:.4g}.",
             curvatures.min(), curvatures.max(), condition_number);
  report.say("Steps overshoot above a rate of {:.4g}, and grow above {:.4g}.", overshoot_rate,
             divergence_rate);
  report.say("The best of {} rates is {:.4g}. Steps to arrive: {}.", sweep.rates.size(),
             sweep.best_rate, valley::format_convergence_step(sweep.best_path).text);
  report.result("condition_number", condition_number);
  report.result("best_rate", sweep.best_rate);
  report.result("fewest_steps", valley::find_convergence_step(sweep.best_path));
  report.figure("steps", figures::plot_sweep(sweep, overshoot_rate, divergence_rate));
}

void run_lesson(nn::Report& report, nn::Seed /*seed*/) {
  measure_start_gradient(report);
  trace_descent(report);
  compare_learning_rates(report);
  find_best_learning_rate(report);
}

int main(int argc, char** argv) {
  nn::Program program("sgd_zigzag", "Follows gradient descent down a long, narrow valley.");
  program.option("--lr", learning_rate, "the learning rate", nn::above(0).at_most(100));
  program.option("--steps", step_count, "steps in each drawn path", nn::between(1, 2000));
  program.option("--stretch", landscape.condition_number,
                 "the condition number: curvature across the valley / curvature along it",
                 nn::between(1, 200));
  return program.run(argc, argv, run_lesson);
}
