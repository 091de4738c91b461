// 6.3: AdaGrad and RMSProp give every weight a learning rate of its own.
#include "ch06_learning_techniques/valley_sweep.hpp"
#include "common/optimizers/rules.hpp"
#include "common/program/program.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
double learning_rate = 1.5;
double rotation_degrees = 45;
double rho = 0.99;
double feature_ratio = 10;

// Experiment 1: three AdaGrad updates of one weight, with the gradients 2, 2, 2.
void trace_adagrad(nn::Report& report) {
  nn::AdaGrad<double> adagrad(0.1);
  const arma::vec gradient{2.0};
  arma::vec w{1.0};
  nn::Table table({"step", "gradient", "h", "effective rate", "w"});
  for (Count step = 1; step <= 3; ++step) {
    const double previous_w = w(0);
    adagrad.update(w, gradient);
    const double effective_rate = (previous_w - w(0)) / gradient(0);
    table.row({step, gradient(0), adagrad.sum_of_squares(0), effective_rate, w(0)});
  }
  report.heading("By hand");
  report.table("by_hand", table);
}

// The length of each of 1,000 steps, when the gradient is 2 for 100 steps and 0.2 afterwards.
std::vector<double> measure_step_lengths(nn::AnyOptimizer<double> optimizer) {
  std::vector<double> step_lengths;
  for (Count step = 1; step <= 1000; ++step) {
    arma::vec w{0.0};
    optimizer->update(w, arma::vec{step <= 100 ? 2 : 0.2});
    step_lengths.push_back(-w(0));
  }
  return step_lengths;
}

// Experiment 2: AdaGrad's steps decay, and RMSProp's recover.
void compare_step_decay(nn::Report& report) {
  const std::vector<double> adagrad_lengths = measure_step_lengths(nn::AdaGrad<double>(0.1));
  const std::vector<double> rmsprop_lengths = measure_step_lengths(nn::RmsProp<double>(0.1, rho));

  report.heading("The last of 1,000 steps");
  report.say("AdaGrad moves {:.4f}, and RMSProp {:.4f}.", adagrad_lengths.back(),
             rmsprop_lengths.back());
  report.result("late_step_adagrad", adagrad_lengths.back());
  report.result("late_step_rmsprop", rmsprop_lengths.back());
  report.figure("decay", figures::plot_step_lengths(adagrad_lengths, rmsprop_lengths));
}

struct Candidate {
  std::string name;
  nn::AnyOptimizer<double> optimizer;
  nn::plot::Colour colour;
};

std::vector<Candidate> make_candidates() {
  return {{"SGD", nn::Sgd<double>(0.9), figures::sgd_colour},
          {"AdaGrad", nn::AdaGrad<double>(learning_rate), figures::adagrad_colour}};
}

// Experiment 3: SGD and AdaGrad on a valley, at their given learning rates and at their best.
void compare_on_valley(nn::Report& report, const std::string& valley_name,
                       const valley::Valley& landscape) {
  nn::Table table({"optimizer", "steps to arrive", "rate", "best rate", "steps at best rate"});
  std::vector<nn::plot::Panel> panels;
  for (const auto& [name, optimizer, colour] : make_candidates()) {
    const nn::History full_path = valley::run_descent(landscape, optimizer, valley::max_steps);
    const valley::Sweep sweep = valley::sweep_learning_rates(landscape, optimizer, 0.02, 500);
    table.row({name, valley::format_convergence_step(full_path), optimizer->learning_rate,
               sweep.best_rate, valley::format_convergence_step(sweep.best_path)});

    const nn::History drawn_path = valley::run_descent(landscape, optimizer, 30);
    const std::string title = nn::format_text("{}, η = {:g}", name, optimizer->learning_rate);
    panels.push_back(figures::make_contour_panel(landscape, drawn_path, title, colour));
  }
  report.heading("On the " + valley_name + " valley");
  report.table(valley_name, table);
  report.figure(valley_name, figures::arrange_panels(panels, landscape.rotation_degrees));
}

// Each feature is `feature_ratio` times smaller, or rarer, than the one before it.
enum class Imbalance { scale, frequency };

// Returns 3 features x 2,000 samples.
arma::mat generate_features(Imbalance imbalance, nn::Seed seed) {
  nn::Random random(seed);
  arma::mat x = random.normal_matrix<double>(3, 2000);
  for (Count feature = 0; feature < x.n_rows; ++feature) {
    for (Count sample = 0; sample < x.n_cols; ++sample) {
      if (imbalance == Imbalance::scale) {
        x(feature, sample) *= std::pow(feature_ratio, 1.0 - feature);
      } else if (random.uniform() * std::pow(feature_ratio, feature) > 1) {
        x(feature, sample) = 0;
      }
    }
  }
  return x;
}

// Trains a linear regression on `x` for 50 steps. Records the third weight over its true value.
nn::History train_regression(nn::AnyOptimizer<double> optimizer, double rate, const arma::mat& x) {
  optimizer->learning_rate = rate;
  const arma::rowvec true_w{2, -1.5, 2.5};
  arma::rowvec w(3, arma::fill::zeros);
  nn::History history;
  for (Count step = 1; step <= 50; ++step) {
    const arma::rowvec errors = (w - true_w) * x;
    history.add_loss(arma::dot(errors, errors) / (2 * x.n_cols));
    optimizer->update(w, errors * x.t() / x.n_cols);
    history.record("third weight", w(2) / true_w(2));
  }
  return history;
}

// Returns five runs at the learning rate, of 37, that gives the lowest mean loss.
nn::Runs train_at_best_rate(const Candidate& candidate, Imbalance imbalance, nn::Seed seed) {
  const auto results =
      nn::compare(nn::make_log_space(1e-5, 10, 37), seed, 5, [&](double rate, nn::Seed run_seed) {
        return train_regression(candidate.optimizer, rate, generate_features(imbalance, run_seed));
      });
  nn::Runs best = results.front();
  for (const nn::Runs& runs : results) {
    const nn::Spread loss = runs.last("batch loss");
    if (loss.diverged == 0 && loss.mean < best.last("batch loss").mean) best = runs;
  }
  best.name = candidate.name;
  return best;
}

// Experiment 4: how much of the weight of a small feature, and of a rare one, is learned.
void compare_on_unequal_features(nn::Report& report, nn::Seed seed) {
  std::vector<nn::Runs> small_results, rare_results;
  std::vector<nn::plot::Colour> colours;
  for (const Candidate& candidate : make_candidates()) {
    small_results.push_back(train_at_best_rate(candidate, Imbalance::scale, seed));
    rare_results.push_back(train_at_best_rate(candidate, Imbalance::frequency, seed));
    colours.push_back(candidate.colour);
  }
  report.heading("The share of the third weight that is found in 50 steps");
  report.table("small", nn::summary("small feature", small_results, {"third weight"}));
  report.table("rare", nn::summary("rare feature", rare_results, {"third weight"}));
  report.figure("features", figures::plot_third_weight(small_results, rare_results, colours));
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  trace_adagrad(report);
  compare_step_decay(report);
  compare_on_valley(report, "upright", {.rotation_degrees = 0});
  compare_on_valley(report, "turned", {.rotation_degrees = rotation_degrees});
  compare_on_unequal_features(report, seed);
}

int main(int argc, char** argv) {
  nn::Program program("adagrad_decay", "Shows what a learning rate for each weight can do.");
  program.option("--lr", learning_rate, "AdaGrad's learning rate on the valley",
                 nn::above(0).at_most(100));
  program.option("--turn", rotation_degrees, "the valley's rotation, in degrees",
                 nn::between(0, 90));
  program.option("--rho", rho, "ρ: the fraction of h that RMSProp keeps", nn::at_least(0).below(1));
  program.option("--scale", feature_ratio,
                 "the ratio of each feature's scale, or frequency, to the next one's",
                 nn::between(1, 100));
  return program.run(argc, argv, run_lesson);
}
