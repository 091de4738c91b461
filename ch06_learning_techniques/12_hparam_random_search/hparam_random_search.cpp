// 6.12: chooses the learning rate and the weight decay on validation data, then tests once.
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "datasets/images.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
std::vector<double> learning_rate_bounds{1e-4, 10};
std::vector<double> weight_decay_bounds{1e-8, 1e-2};
Count screening_trial_count = 24;
Count finalist_count = 12;
bool skip_test = false;
std::string data_source = "mnist";

constexpr Count screening_epoch_count = 4;
constexpr Count finalist_epoch_count = 16;

struct Interval {
  double low;
  double high;
};

struct SearchSpace {
  Interval learning_rate;
  Interval weight_decay;
};

struct Trial {
  double learning_rate;
  double weight_decay;
  nn::Network<float> network{};
  nn::History history{};
  double accuracy = 0;  // on the validation set; 0 if the run diverged, so that it ranks last
};

// `seed` determines the initial weights and the order of the batches.
Trial run_trial(Trial trial, Count epoch_count, const nn::Splits& data, nn::Seed seed) {
  nn::Random random(seed);
  trial.network = nn::build({.inputs = data.features(), .hidden = {50}, .outputs = data.classes()},
                            random.bits());
  nn::Updater updater(trial.network, nn::Sgd<float>(trial.learning_rate), trial.weight_decay);
  for (Count epoch = 1; epoch <= epoch_count && !trial.history.diverged(); ++epoch) {
    for (const nn::Batch& batch : nn::batches(data.train, 50, random)) {
      const auto logits = trial.network.forward(batch.inputs(), nn::Training{random});
      const auto loss = nn::softmax_cross_entropy(logits, batch.labels());
      trial.network.backward(loss.gradient);
      updater.step();
      trial.history.add_loss(loss.value);
    }
  }
  trial.history.record("validation", nn::evaluate(trial.network, data.validation));
  if (!trial.history.diverged()) trial.accuracy = trial.history.last("validation accuracy");
  return trial;
}

// [search]
double sample_log_uniform(Interval interval, nn::Random& random) {
  return std::pow(10, random.uniform(std::log10(interval.low), std::log10(interval.high)));
}

// Returns the trials, best first. They share one seed, so they differ only in η and λ.
std::vector<Trial> run_random_search(SearchSpace space, Count trial_count, Count epoch_count,
                                     const nn::Splits& data, nn::Random& random) {
  std::vector<Trial> trials(trial_count);
  for (Trial& trial : trials) {
    trial.learning_rate = sample_log_uniform(space.learning_rate, random);
    trial.weight_decay = sample_log_uniform(space.weight_decay, random);
  }
  const nn::Seed seed = random.bits();
  trials = nn::in_parallel(trial_count,
                           [&](Count i) { return run_trial(trials[i], epoch_count, data, seed); });
  std::ranges::sort(trials, [](const Trial& a, const Trial& b) { return a.accuracy > b.accuracy; });
  return trials;
}
// [/search]

// [narrow]
// The smallest space that contains the best four trials, with a margin of a factor of 1.25.
SearchSpace narrow_search_space(const std::vector<Trial>& trials) {
  arma::vec rates(4);
  arma::vec decays(4);
  for (Count i = 0; i < 4; ++i) {
    rates(i) = trials[i].learning_rate;
    decays(i) = trials[i].weight_decay;
  }
  return {.learning_rate = {rates.min() / 1.25, rates.max() * 1.25},
          .weight_decay = {decays.min() / 1.25, decays.max() * 1.25}};
}
// [/narrow]

// The best four trials and the worst one.
nn::Table tabulate_trials(const std::vector<Trial>& trials) {
  nn::Table table({"rank", "validation accuracy", "η", "λ"});
  for (Count i = 0; i < trials.size(); ++i) {
    if (i >= 4 && i + 1 < trials.size()) continue;
    const nn::Spread accuracy = nn::Runs{"", {trials[i].history}}.last("validation accuracy");
    table.row({i + 1, accuracy, trials[i].learning_rate, trials[i].weight_decay});
  }
  return table;
}

std::vector<figures::TrialPoint> collect_points(const std::vector<Trial>& trials) {
  std::vector<figures::TrialPoint> points(trials.size());
  for (Count i = 0; i < trials.size(); ++i) {
    const Trial& trial = trials[i];
    points[i] = {trial.learning_rate, trial.weight_decay,
                 trial.history.last("validation accuracy")};
  }
  return points;
}

// Experiment 1: short trials over wide ranges.
std::vector<Trial> run_first_round(nn::Report& report, SearchSpace space, const nn::Splits& data,
                                   nn::Random& random) {
  auto trials =
      run_random_search(space, screening_trial_count, screening_epoch_count, data, random);
  report.heading("First round");
  report.table("screening", tabulate_trials(trials));
  const double best_rate = trials[0].learning_rate;
  if (best_rate < 3 * space.learning_rate.low || best_rate > space.learning_rate.high / 3) {
    report.say("The best η is at the edge of its range. A better one may lie beyond.");
  }
  return trials;
}

// Experiment 2: longer trials over narrowed ranges, against a baseline with a guessed η.
std::vector<Trial> run_second_round(nn::Report& report, const std::vector<Trial>& first_round,
                                    const nn::Splits& data, nn::Random& random) {
  const SearchSpace space = narrow_search_space(first_round);
  auto finalists = run_random_search(space, finalist_count, finalist_epoch_count, data, random);
  const Trial baseline = run_trial({.learning_rate = 0.01, .weight_decay = 0}, finalist_epoch_count,
                                   data, random.bits());
  report.heading("Second round");
  report.table("finalists", tabulate_trials(finalists));
  report.say("Without a search, η = {} scores {:.3f}.", baseline.learning_rate, baseline.accuracy);
  report.result("guess_accuracy", baseline.accuracy);
  report.figure("rounds",
                figures::plot_rounds(collect_points(first_round), collect_points(finalists),
                                     baseline.learning_rate, baseline.accuracy));
  report.figure("curves", figures::plot_loss_curves(finalists[0].history, baseline.history));
  return finalists;
}

// Experiment 3: selects the best trial on a random tenth of `data`, and measures by how much its
// accuracy there exceeds its accuracy on the remaining samples.
void measure_selection_bias(nn::Report& report, const std::vector<Trial>& trials,
                            const nn::Dataset& data, nn::Random& random) {
  arma::mat is_correct(data.size(), trials.size());
  for (Count i = 0; i < trials.size(); ++i) {
    const nn::Labels predictions = nn::predict_classes(nn::predict(trials[i].network, data.inputs));
    for (Count j = 0; j < data.size(); ++j) is_correct(j, i) = predictions(j) == data.labels(j);
  }
  const Count selection_size = (data.size() + 9) / 10;
  const Count repetition_count = 500;
  double bias_sum = 0;
  for (Count repetition = 0; repetition < repetition_count; ++repetition) {
    const arma::mat shuffled = is_correct.rows(random.permutation(data.size()));
    const arma::rowvec selection_accuracy = arma::mean(shuffled.head_rows(selection_size));
    const arma::rowvec holdout_accuracy =
        arma::mean(shuffled.tail_rows(data.size() - selection_size));
    bias_sum += selection_accuracy.max() - holdout_accuracy(selection_accuracy.index_max());
  }
  const double bias_points = 100 * bias_sum / repetition_count;
  report.say("Choosing on a tenth of the images would add {:.1f} points of luck.", bias_points);
  report.result("winners_excess_points", bias_points);
}

enum class Sampling { grid, random };

// The mean distance from a random optimum in the unit square to the nearest of nine trials,
// measured along the first `axis_count` axes.
double measure_mean_distance(Sampling sampling, Count axis_count, nn::Random& random) {
  const arma::mat grid = arma::mat{{1, 1, 1, 3, 3, 3, 5, 5, 5}, {1, 3, 5, 1, 3, 5, 1, 3, 5}} / 6;
  const Count repetition_count = 5000;
  double distance_sum = 0;
  for (Count repetition = 0; repetition < repetition_count; ++repetition) {
    arma::mat offsets = sampling == Sampling::grid ? grid : random.uniform_matrix<double>(2, 9);
    offsets.each_col() -= random.uniform_matrix<double>(2, 1);  // the optimum
    distance_sum += arma::sqrt(arma::sum(arma::square(offsets.head_rows(axis_count)), 0)).min();
  }
  return distance_sum / repetition_count;
}

// Experiment 4: grid search against random search, with nine trials each.
void compare_grid_and_random(nn::Report& report, nn::Random& random) {
  nn::Table table({"settings that matter", "grid's miss", "random's miss"});
  for (const Count axis_count : {1, 2}) {
    table.row({axis_count, measure_mean_distance(Sampling::grid, axis_count, random),
               measure_mean_distance(Sampling::random, axis_count, random)});
  }
  report.heading("Grid against random");
  report.table("contest", table);
}

void report_test_accuracy(nn::Report& report, const Trial& winner, const nn::Dataset& test_set) {
  const double accuracy = nn::evaluate(winner.network, test_set).accuracy;
  report.heading("One look at the test set");
  report.say("The winner scores {:.3f} on {} test images.", accuracy, test_set.size());
  report.result("test_accuracy", accuracy);
}

Interval parse_interval(const std::string& flag, const std::vector<double>& bounds) {
  if (bounds.size() != 2 || bounds[0] >= bounds[1]) {
    throw std::invalid_argument(flag + ": expected two numbers LOW,HIGH with LOW < HIGH, got " +
                                nn::listed(bounds));
  }
  return {bounds[0], bounds[1]};
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  const SearchSpace space{.learning_rate = parse_interval("--rates", learning_rate_bounds),
                          .weight_decay = parse_interval("--decays", weight_decay_bounds)};
  const nn::Splits data = nn::load_images(
      data_source,
      {.train = 400, .validation = 1000, .test = skip_test ? 0 : nn::SampleLimits::all});
  nn::Random random(seed);

  const std::vector<Trial> first_round = run_first_round(report, space, data, random);
  const std::vector<Trial> finalists = run_second_round(report, first_round, data, random);
  measure_selection_bias(report, finalists, data.validation, random);
  compare_grid_and_random(report, random);
  if (!skip_test && !finalists[0].history.diverged()) {
    report_test_accuracy(report, finalists[0], data.test);
  }
}

int main(int argc, char** argv) {
  nn::Program program("hparam_random_search", "Finds η and λ by random search, in two rounds.");
  program.option("--rates", learning_rate_bounds, "the lower and upper bound of η",
                 nn::between(1e-12, 1e6));
  program.option("--decays", weight_decay_bounds, "the lower and upper bound of λ",
                 nn::between(1e-12, 1e6));
  program.option("--trials", screening_trial_count, "trials in the first round",
                 nn::between(4, 500));
  program.option("--finalists", finalist_count, "trials in the second round", nn::between(1, 200));
  program.option("--no-test", skip_test, "do not read the test images");
  program.data_option(data_source);
  return program.run(argc, argv, run_lesson);
}
