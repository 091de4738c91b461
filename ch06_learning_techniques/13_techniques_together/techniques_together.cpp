// 6.13: adds the chapter's techniques to a network one at a time, then removes each in an ablation.
#include <set>

#include "ch06_learning_techniques/shifts.hpp"
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "datasets/images.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
Count image_count = 10000;
Count epoch_count = 10;
Count max_epochs_without_improvement = 5;
Count max_shift = 1;
bool search_rates = false;
bool skip_test = false;
std::string data_source = "mnist";

enum class Technique {
  adam,
  he_scale,
  batch_norm,
  schedule,
  weight_decay,
  dropout,
  shifts,
  more_data
};

// The learning rates were chosen on the validation set. --search tries their neighbours again.
struct Stage {
  Technique technique;
  std::string name;
  double rate_when_added;    // with this technique and those before it
  double rate_when_removed;  // with all techniques but this one
};

const std::vector<Stage> stages{
    {Technique::adam, "Adam", 0.01, 1},
    {Technique::he_scale, "He's scale", 0.003, 0.01},
    {Technique::batch_norm, "batch norm", 0.003, 0.003},
    {Technique::schedule, "schedule", 0.01, 0.001},
    {Technique::weight_decay, "weight decay", 0.01, 0.01},
    {Technique::dropout, "dropout", 0.01, 0.01},
    {Technique::shifts, "shifts", 0.01, 0.01},
};

struct Recipe {
  std::string name;
  double learning_rate;
  std::set<Technique> techniques{};

  bool uses(Technique technique) const { return techniques.contains(technique); }
};

struct TrainingResult {
  Recipe recipe;
  nn::Network<float> network;  // from the epoch with the lowest validation error
  Count best_epoch;
  double training_accuracy = arma::datum::nan;  // both accuracies are NaN if the run diverged
  double validation_accuracy = arma::datum::nan;
};

nn::Network<float> build_network(const Recipe& recipe, const nn::Splits& data, nn::Seed seed) {
  nn::Mlp architecture{.inputs = data.features(),
                       .hidden = {200, 100, 100, 100},
                       .outputs = data.classes(),
                       .initialiser = nn::Initialiser::normal(0.01)};
  if (recipe.uses(Technique::he_scale)) architecture.initialiser = nn::Initialiser::he();
  if (recipe.uses(Technique::batch_norm)) architecture.batch_norm = true;
  if (recipe.uses(Technique::dropout)) architecture.dropout = 0.1;
  return nn::build(architecture, seed);
}

// A step multiplies the weights by 1 - ηλ. SGD's η is 100 times AdamW's, so its λ is a hundredth.
double choose_weight_decay(const Recipe& recipe) {
  if (!recipe.uses(Technique::weight_decay)) return 0;
  return recipe.uses(Technique::adam) ? 0.1 : 0.001;
}

TrainingResult train_network(const Recipe& recipe, const nn::Splits& data, nn::Seed seed) {
  nn::Random random(seed);
  const nn::Dataset training_set =
      data.train.first(recipe.uses(Technique::more_data) ? data.train.size() : image_count);
  nn::Network<float> network = build_network(recipe, data, random.bits());
  nn::AnyOptimizer<> optimizer = nn::Sgd<float>(recipe.learning_rate);
  if (recipe.uses(Technique::adam)) optimizer = nn::AdamW<float>(recipe.learning_rate);
  nn::Updater updater(network, optimizer, choose_weight_decay(recipe));
  const nn::Schedule schedule =
      recipe.uses(Technique::schedule) ? nn::cosine_schedule() : nn::constant_schedule();
  nn::EarlyStopping stopping(max_epochs_without_improvement);
  nn::History history;
  // [loop]
  Count step = 0;
  for (Count epoch = 1; epoch <= epoch_count; ++epoch) {
    const auto batches = nn::batches(training_set, 100, random);
    for (const nn::Batch& batch : batches) {
      arma::fmat x = batch.inputs();
      if (recipe.uses(Technique::shifts)) x = apply_random_shifts(x, data.width, max_shift, random);
      const auto logits = network.forward(x, nn::Training{random});
      const auto loss = nn::softmax_cross_entropy(logits, batch.labels());
      network.backward(loss.gradient);
      updater.step(recipe.learning_rate * schedule(step, epoch_count * batches.size()));
      step += 1;
      history.add_loss(loss.value);
    }
    const double error = 1 - nn::evaluate(network, data.validation).accuracy;
    if (stopping.should_stop(network, error) || history.diverged()) break;
  }
  // [/loop]
  TrainingResult result{recipe, stopping.best, stopping.best_epoch};
  if (!history.diverged()) {
    result.training_accuracy = nn::evaluate(stopping.best, training_set).accuracy;
    result.validation_accuracy = 1 - stopping.best_loss;
  }
  return result;
}

// With --search, also trains at a third and at three times the recipe's rate, and returns the best.
TrainingResult train_at_best_rate(const Recipe& recipe, const nn::Splits& data, nn::Seed seed) {
  TrainingResult best = train_network(recipe, data, seed);
  if (!search_rates) return best;
  for (const double learning_rate : {recipe.learning_rate / 3, recipe.learning_rate * 3}) {
    const TrainingResult result =
        train_network({recipe.name, learning_rate, recipe.techniques}, data, seed);
    if (result.validation_accuracy > best.validation_accuracy ||
        std::isnan(best.validation_accuracy)) {
      best = result;
    }
  }
  return best;
}

std::vector<TrainingResult> train_recipes(const std::vector<Recipe>& recipes,
                                          const nn::Splits& data, nn::Seed seed) {
  nn::Progress progress("training", recipes.size());
  return nn::in_parallel(recipes.size(), [&](Count i) {
    TrainingResult result = train_at_best_rate(recipes[i], data, seed);
    progress.step();
    return result;
  });
}

nn::Table tabulate_results(const std::vector<TrainingResult>& results) {
  nn::Table table({"recipe", "accuracy", "training accuracy", "rate", "λ", "best epoch"});
  for (const TrainingResult& result : results) {
    table.row({result.recipe.name, nn::percent(result.validation_accuracy),
               nn::percent(result.training_accuracy), result.recipe.learning_rate,
               choose_weight_decay(result.recipe), result.best_epoch});
  }
  return table;
}

// Experiment 1: each recipe adds one technique to the previous one. Returns the result that has
// every stage's technique, on `image_count` images.
TrainingResult add_techniques(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  std::vector<Recipe> recipes{{"plain SGD", 0.3}};
  std::set<Technique> techniques;
  for (const Stage& stage : stages) {
    techniques.insert(stage.technique);
    recipes.push_back({"+ " + stage.name, stage.rate_when_added, techniques});
  }
  techniques.insert(Technique::more_data);
  recipes.push_back({"+ more data", 0.005, techniques});
  const std::vector<TrainingResult> results = train_recipes(recipes, data, seed);

  report.heading("Adding one at a time");
  report.table("added", tabulate_results(results));
  if (!skip_test && !std::isnan(results.back().validation_accuracy)) {
    const double accuracy = nn::evaluate(results.back().network, data.test).accuracy;
    report.say("The last network scores {:.2f}% on the test images.", 100 * accuracy);
    report.result("test_accuracy", accuracy);
  }
  std::vector<figures::Score> scores;
  scores.reserve(results.size());
  for (const TrainingResult& result : results) {
    scores.push_back({result.recipe.name, result.validation_accuracy});
  }
  report.figure("scoreboard", figures::plot_errors(scores));
  return results[stages.size()];
}

// Experiment 2: each recipe removes one technique from `baseline`.
void remove_techniques(nn::Report& report, const TrainingResult& baseline, const nn::Splits& data,
                       nn::Seed seed) {
  std::vector<Recipe> recipes;
  for (const Stage& stage : stages) {
    Recipe recipe{"no " + stage.name, stage.rate_when_removed, baseline.recipe.techniques};
    recipe.techniques.erase(stage.technique);
    recipes.push_back(recipe);
  }
  const std::vector<TrainingResult> results = train_recipes(recipes, data, seed);

  report.heading("Taking one away");
  report.table("removed", tabulate_results(results));
  std::vector<figures::Score> scores{{"all of them", baseline.validation_accuracy}};
  for (const TrainingResult& result : results) {
    scores.push_back({result.recipe.name, result.validation_accuracy});
  }
  report.figure("removed", figures::plot_errors(scores));
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  const nn::Splits data =
      nn::load_images(data_source, {.test = skip_test ? 0 : nn::SampleLimits::all});
  const TrainingResult baseline = add_techniques(report, data, seed);
  remove_techniques(report, baseline, data, seed);
}

int main(int argc, char** argv) {
  nn::Program program("techniques_together", "Adds the chapter's techniques one at a time.");
  program.option("--images", image_count, "training images before \"more data\"", nn::at_least(2));
  program.option("--epochs", epoch_count, "the maximum number of epochs", nn::between(1, 1000));
  program.option("--patience", max_epochs_without_improvement,
                 "stop after this many epochs without a lower validation error", nn::at_least(1));
  program.option("--shift", max_shift, "the maximum shift, in pixels", nn::between(0, 28));
  program.option("--search", search_rates, "also try a third of each rate, and three times it");
  program.option("--no-test", skip_test, "do not read the test images");
  program.data_option(data_source);
  return program.run(argc, argv, run_lesson);
}
