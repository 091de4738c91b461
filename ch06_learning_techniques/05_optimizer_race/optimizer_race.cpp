// 6.5: six optimizers on the valley and on digits, with everything but the update rule held equal.
#include "ch06_learning_techniques/valley_sweep.hpp"
#include "common/nn.hpp"
#include "common/optimizers/plain_rule.hpp"
#include "common/program/program.hpp"
#include "datasets/images.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
std::string data_source = "mnist";
Count image_count = 5000;
Count epoch_count = 2;
Count seed_count = 5;
bool use_cosine_schedule = false;

template <typename Real>  // double on the valley, and float in a network
struct Candidate {
  std::string name;
  nn::AnyOptimizer<Real> optimizer;  // with the usual first learning rate for a network
  double valley_rate;
};

// [candidates]
template <typename Real>
std::vector<Candidate<Real>> make_candidates() {
  return {
      {.name = "SGD", .optimizer = nn::Sgd<Real>(0.01), .valley_rate = 0.9},
      {.name = "Momentum", .optimizer = nn::Momentum<Real>(0.01), .valley_rate = 0.1},
      {.name = "Nesterov", .optimizer = nn::Nesterov<Real>(0.01), .valley_rate = 0.1},
      {.name = "AdaGrad", .optimizer = nn::AdaGrad<Real>(0.01), .valley_rate = 1.5},
      {.name = "RMSProp", .optimizer = nn::RmsProp<Real>(0.001), .valley_rate = 0.1},
      {.name = "Adam", .optimizer = nn::Adam<Real>(0.001), .valley_rate = 0.3},
  };
}
// [/candidates]

// Experiment 1: every optimizer on the valley of section 6.1.
void compare_on_valley(nn::Report& report) {
  const valley::Valley landscape;
  nn::Table table({"optimizer", "steps to arrive", "rate"});
  std::vector<figures::NamedPath> paths;
  for (auto [name, optimizer, valley_rate] : make_candidates<double>()) {
    optimizer->learning_rate = valley_rate;
    const nn::History path = valley::run_descent(landscape, optimizer, valley::max_steps);
    table.row({name, valley::format_convergence_step(path), valley_rate});
    paths.push_back({name, path});
  }
  report.heading("On the valley");
  report.table("valley", table);
  report.animation("race", figures::animate_paths(landscape, paths), 0.2);
}

// `seed` alone determines the initial weights and the batches, so all optimizers get the same ones.
nn::History train_network(const nn::AnyOptimizer<float>& optimizer, double learning_rate,
                          const nn::Splits& data, nn::Seed seed) {
  nn::Random random(seed);
  auto network = nn::build(
      {.inputs = data.features(), .hidden = {50, 50}, .outputs = data.classes()}, random.bits());
  const nn::Schedule schedule =
      use_cosine_schedule ? nn::cosine_schedule() : nn::constant_schedule();
  nn::History history;
  // [loop]
  nn::Updater updater(network, optimizer);
  Count step = 0;
  for (Count epoch = 1; epoch <= epoch_count && !history.diverged(); ++epoch) {
    const std::vector<nn::Batch> batches = nn::batches(data.train, 50, random);
    const Count total_steps = epoch_count * batches.size();
    for (const nn::Batch& batch : batches) {
      const auto logits = network.forward(batch.inputs(), nn::Training{random});
      const auto loss = nn::softmax_cross_entropy(logits, batch.labels());
      network.backward(loss.gradient);
      updater.step(learning_rate * schedule(step, total_steps));
      history.add_loss(loss.value);
      ++step;
    }
  }
  // [/loop]
  history.record("validation", nn::evaluate(network, data.validation));
  return history;
}

// A sweep multiplies the usual learning rate by each of these.
const std::vector<double> rate_factors{0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100};

figures::RateSweep sweep_learning_rates(const Candidate<float>& candidate, const nn::Splits& data,
                                        nn::Seed seed) {
  figures::RateSweep sweep{.name = candidate.name};
  for (const double factor : rate_factors) {
    sweep.rates.push_back(factor * candidate.optimizer->learning_rate);
  }
  const auto results =
      nn::compare(sweep.rates, seed, seed_count, [&](double rate, nn::Seed run_seed) {
        return train_network(candidate.optimizer, rate, data, run_seed);
      });
  for (const nn::Runs& runs : results) sweep.accuracies.push_back(runs.last("validation accuracy"));
  return sweep;
}

// Experiment 2: every optimizer on images, at its usual learning rate and at its best.
void compare_on_images(nn::Report& report, nn::Seed seed) {
  const nn::Splits data =
      nn::load_images(data_source, {.train = image_count, .validation = 2000, .test = 0});
  nn::Table usual_table({"optimizer", "accuracy", "rate"});
  nn::Table best_table({"optimizer", "accuracy", "rate"});
  std::vector<figures::RateSweep> sweeps;
  for (const Candidate<float>& candidate : make_candidates<float>()) {
    const figures::RateSweep sweep = sweep_learning_rates(candidate, data, seed);
    std::vector<double> means;  // NaN at a rate where any seed diverged
    Count best_index = 0;
    for (Count i = 0; i < sweep.rates.size(); ++i) {
      const nn::Spread& accuracy = sweep.accuracies[i];
      means.push_back(accuracy.diverged == 0 ? accuracy.mean : arma::datum::nan);
      if (means[i] > means[best_index] || std::isnan(means[best_index])) best_index = i;
      if (rate_factors[i] == 1) usual_table.row({sweep.name, accuracy, sweep.rates[i]});
    }
    best_table.row({sweep.name, sweep.accuracies[best_index], sweep.rates[best_index]});
    report.result("sweep_" + sweep.name, means);
    sweeps.push_back(sweep);
  }

  report.heading("At the usual rates");
  report.table("usual", usual_table);
  report.heading("Each at its best rate");
  report.table("best", best_table);
  report.figure("sweep", figures::plot_sweeps(sweeps));
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  compare_on_valley(report);
  compare_on_images(report, seed);
}

int main(int argc, char** argv) {
  nn::Program program("optimizer_race", "Compares the optimizers on the valley and on images.");
  program.data_option(data_source);
  program.option("--images", image_count, "training images", nn::between(50, 60000));
  program.option("--epochs", epoch_count, "passes over the training images", nn::between(1, 100));
  program.option("--seeds", seed_count, "runs of each optimizer at each rate", nn::between(1, 20));
  program.option("--cosine", use_cosine_schedule, "lower every rate to 0 along a cosine schedule");
  return program.run(argc, argv, run_lesson);
}
