// 6.4: Adam combines momentum with RMSProp, and divides both moving averages by 1 - beta^t.
#include "ch06_learning_techniques/valley_sweep.hpp"
#include "common/optimizers/rules.hpp"
#include "common/program/program.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
double learning_rate = 0.1;
double beta1 = 0.9;
double beta2 = 0.999;
valley::Valley landscape{.condition_number = 5000, .rotation_degrees = 3};

// Experiment 1: three updates of one weight, with both moments before and after the correction.
void trace_adam(nn::Report& report) {
  nn::Adam<double> adam(learning_rate, beta1, beta2);
  arma::vec w{1.0};
  nn::Table table({"t", "g", "m", "v", "corrected m", "corrected v", "w"});
  for (const double gradient : {2.0, 0.5, -1.0}) {
    adam.update(w, arma::vec{gradient});
    const double corrected_m = adam.m(0) / (1 - std::pow(beta1, adam.t));
    const double corrected_v = adam.v(0) / (1 - std::pow(beta2, adam.t));
    table.row({adam.t, gradient, nn::fixed(adam.m(0)), nn::fixed(adam.v(0), 6),
               nn::fixed(corrected_m, 4), nn::fixed(corrected_v, 4), nn::fixed(w(0), 4)});
  }
  report.heading("By hand");
  report.table("by_hand", table);
}

struct Candidate {
  std::string name;
  nn::AnyOptimizer<double> optimizer;
  nn::plot::Colour colour;
};

// Experiment 2: five optimizers on the valley. The sweep replaces each one's learning rate.
// Momentum's alpha is beta1, so that it averages over as many steps as Adam does.
void compare_on_valley(nn::Report& report) {
  const std::vector<Candidate> candidates{
      {"SGD", nn::Sgd<double>(learning_rate), figures::sgd_colour},
      {"Momentum", nn::Momentum<double>(learning_rate, beta1), figures::momentum_colour},
      {"AdaGrad", nn::AdaGrad<double>(learning_rate), figures::adagrad_colour},
      {"RMSProp", nn::RmsProp<double>(learning_rate), figures::rmsprop_colour},
      {"Adam", nn::Adam<double>(learning_rate, beta1, beta2), figures::adam_colour}};

  nn::Table table({"optimizer", "steps to arrive", "best rate"});
  nn::plot::Panel panel = figures::make_loss_panel();
  for (const auto& [name, optimizer, colour] : candidates) {
    const valley::Sweep sweep = valley::sweep_learning_rates(landscape, optimizer, 0.02, 500);
    table.row({name, valley::format_convergence_step(sweep.best_path), sweep.best_rate});
    panel.marks.push_back(figures::make_loss_line(sweep.best_path, name, colour));
  }

  report.heading("On the valley");
  report.say("Its condition number is {:g}, and it is turned by {:g}°.", landscape.condition_number,
             landscape.rotation_degrees);
  report.table("valley", table);
  report.figure("valley", {.panels = {panel}, .aspect = 0.55});
}

// Experiment 3: the step under a constant gradient, with and without the bias correction.
void measure_bias_correction(nn::Report& report) {
  const Count step_count = 5000;
  arma::vec corrected_steps(step_count), uncorrected_steps(step_count);
  // [uncorrected]
  nn::Adam<double> adam(learning_rate, beta1, beta2);
  for (Count i = 0; i < step_count; ++i) {
    arma::vec w{0.0};
    adam.update(w, arma::vec{2.0});
    corrected_steps(i) = -w(0);
    uncorrected_steps(i) = learning_rate * adam.m(0) / (std::sqrt(adam.v(0)) + adam.epsilon);
  }
  // [/uncorrected]
  const arma::vec ratios = uncorrected_steps / corrected_steps;  // index 0 is t = 1
  nn::Table table({"t", "uncorrected step / corrected step"});
  for (const Count t : {1, 2, 12, 100, 1000, 5000}) table.row({t, nn::fixed(ratios(t - 1), 2)});

  report.heading("Without the correction");
  report.table("ratios", table);
  report.result("first_ratio", ratios.front());
  report.result("largest_ratio", ratios.max());
  report.result("largest_ratio_at", ratios.index_max() + 1);
  report.result("ratio_at_1000", ratios(999));
  report.figure("steps", figures::plot_step_lengths(corrected_steps, uncorrected_steps));
}

void run_lesson(nn::Report& report, nn::Seed /*seed*/) {
  trace_adam(report);
  compare_on_valley(report);
  measure_bias_correction(report);
}

int main(int argc, char** argv) {
  nn::Program program("adam_bias_correction", "Runs Adam with and without its bias correction.");
  program.option("--lr", learning_rate, "the learning rate of the single weight",
                 nn::between(1e-6, 100));
  program.option("--beta1", beta1, "the fraction of m that each step keeps, and momentum's α",
                 nn::between(0, 0.9999));
  program.option("--beta2", beta2, "the fraction of v that each step keeps",
                 nn::between(0, 0.9999));
  program.option("--stretch", landscape.condition_number,
                 "the condition number: curvature across the valley / curvature along it",
                 nn::between(1, 100000));
  program.option("--turn", landscape.rotation_degrees, "the valley's rotation, in degrees",
                 nn::between(0, 90));
  return program.run(argc, argv, run_lesson);
}
