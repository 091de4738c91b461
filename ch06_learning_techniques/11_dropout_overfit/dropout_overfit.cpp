// 6.11: dropout against overfitting, and correct and incorrect ways to predict after training.
#include "ch06_learning_techniques/wrong_labels.hpp"
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "datasets/images.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
double dropout_ratio = 0.5;
bool use_inverted_form = false;
double lambda = 0.06;
double label_noise = 0.33;
double learning_rate = 0.1;
Count hidden_layer_count = 2;
Count epoch_count = 200;
Count seed_count = 5;
std::string data_source = "mnist";

struct Regulariser {
  std::string name;
  double input_dropout = 0;   // the dropout ratio of the pixels
  double hidden_dropout = 0;  // the dropout ratio of the hidden neurons
  double weight_decay = 0;
};

nn::Network<float> build_network(const Regulariser& regulariser, const nn::Splits& data,
                                 nn::Random& random) {
  // [network]
  const auto form = use_inverted_form ? nn::DropoutForm::inverted : nn::DropoutForm::classic;
  nn::Network<float> network;
  const auto add_dropout = [&](double p) {
    if (p > 0) network.add(nn::Dropout<float>(p, form));
  };
  add_dropout(regulariser.input_dropout);
  for (Count layer = 0; layer < hidden_layer_count; ++layer) {
    network.add(nn::Affine<float>(layer == 0 ? data.features() : 100, 100, random));
    network.add(nn::ReLU<float>());
    add_dropout(regulariser.hidden_dropout);
  }
  network.add(nn::Affine<float>(100, data.classes(), random));
  // [/network]
  return network;
}

struct TrainingResult {
  nn::Network<float> network;
  nn::History history;
};

TrainingResult train_network(const Regulariser& regulariser, const nn::Splits& data,
                             nn::Random& random) {
  const nn::Dataset training_set =
      corrupt_labels(data.train.sample(300, random), label_noise, data.classes(), random);
  nn::Network<float> network = build_network(regulariser, data, random);
  nn::Updater updater(network, nn::Sgd<float>(learning_rate), regulariser.weight_decay);
  nn::History history;
  // [loop]
  for (Count epoch = 1; epoch <= epoch_count && !history.diverged(); ++epoch) {
    for (const nn::Batch& batch : nn::batches(training_set, 50, random)) {
      const auto logits = network.forward(batch.inputs(), nn::Training{random});  // with masks
      const auto loss = nn::softmax_cross_entropy(logits, batch.labels());
      network.backward(loss.gradient);
      updater.step();
      history.add_loss(loss.value);
    }
    if (epoch % 10 != 0 && epoch != epoch_count) continue;  // evaluation costs more than an epoch
    history.record("epoch", epoch);
    history.record("training", nn::evaluate(network, training_set));  // without masks
    history.record("validation", nn::evaluate(network, data.validation));
  }
  // [/loop]
  return {network, history};
}

std::vector<nn::Runs> train_networks(const std::vector<Regulariser>& regularisers,
                                     const nn::Splits& data, nn::Seed seed) {
  const auto train_once = [&](const Regulariser& regulariser, nn::Seed run_seed) {
    nn::Random random(run_seed);
    return train_network(regulariser, data, random).history;
  };
  return nn::compare(regularisers, seed, seed_count, train_once);
}

// Experiment 1: dropout against weight decay and against no regularisation.
void compare_regularisers(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  const std::vector<Regulariser> regularisers{
      {.name = "none"},
      {.name = "weight decay", .weight_decay = lambda},
      {.name = "dropout", .input_dropout = dropout_ratio, .hidden_dropout = dropout_ratio},
      {.name = "dropout, hidden only", .hidden_dropout = dropout_ratio},
  };
  const auto results = train_networks(regularisers, data, seed);
  report.heading("Remedies");
  report.table("remedies",
               nn::summary("remedy", results, {"validation accuracy", "training accuracy"}));
  report.figure("curves", figures::plot_accuracy_curves(results));
}

Regulariser make_combination(double weight_decay, double ratio) {
  return {.name = nn::format_text("λ = {:.2g}, p = {:.2g}", weight_decay, ratio),
          .input_dropout = ratio,
          .hidden_dropout = ratio,
          .weight_decay = weight_decay};
}

// Experiment 2: weight decay and dropout in one network, at full strength and weakened.
void combine_regularisers(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  const std::vector<Regulariser> regularisers{make_combination(lambda, dropout_ratio),
                                              make_combination(lambda / 3, 0.6 * dropout_ratio)};
  const auto results = train_networks(regularisers, data, seed);
  report.heading("Both together");
  report.table("combined",
               nn::summary("strengths", results, {"validation accuracy", "training accuracy"}));
}

// [ensemble]
// The accuracy of an ensemble of `mask_count` forward passes, each with new masks.
double evaluate_with_masks(nn::Network<float>& network, Count mask_count, const nn::Dataset& data,
                           nn::Random& random) {
  arma::fmat probability_sum = nn::softmax(network.forward(data.inputs, nn::Training{random}));
  for (Count mask = 2; mask <= mask_count; ++mask) {
    probability_sum += nn::softmax(network.forward(data.inputs, nn::Training{random}));
  }
  return nn::accuracy(probability_sum, data.labels);
}
// [/ensemble]

// Returns a copy without the Dropout layers, which therefore neither masks nor scales.
nn::Network<float> remove_dropout(const nn::Network<float>& network) {
  nn::Network<float> copy;
  for (Count i = 0; i < network.size(); ++i) {
    const bool is_dropout = dynamic_cast<const nn::Dropout<float>*>(&network[i]) != nullptr;
    if (!is_dropout) copy.add(network[i]);
  }
  return copy;
}

// Experiment 3: four ways to predict with a network that was trained with dropout.
void compare_prediction_modes(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  const Regulariser dropout{
      .name = "dropout", .input_dropout = dropout_ratio, .hidden_dropout = dropout_ratio};
  const nn::Runs runs = nn::repeat(dropout.name, seed, seed_count, [&](nn::Seed run_seed) {
    nn::Random random(run_seed);
    auto [network, history] = train_network(dropout, data, random);
    history.record("one mask", evaluate_with_masks(network, 1, data.validation, random));
    history.record("ensemble", evaluate_with_masks(network, 16, data.validation, random));
    history.record("unscaled", nn::evaluate(remove_dropout(network), data.validation));
    return history;
  });
  nn::Table table({"way of predicting", "validation accuracy"});
  table.row({"inference mode", runs.last("validation accuracy")});
  table.row({"average over 16 masks", runs.last("ensemble")});
  table.row({"masks left on", runs.last("one mask")});
  table.row({"no masks, no scaling", runs.last("unscaled accuracy")});
  report.heading("Ways to predict");
  report.table("predictions", table);
  report.result("scaled_loss", runs.last("validation loss"));
  report.result("unscaled_loss", runs.last("unscaled loss"));
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  const nn::Splits data =
      nn::load_images(data_source, {.train = 10000, .validation = 1000, .test = 0});
  compare_regularisers(report, data, seed);
  combine_regularisers(report, data, seed);
  compare_prediction_modes(report, data, seed);
}

int main(int argc, char** argv) {
  nn::Program program("dropout_overfit", "Overfits a few images, then tries dropout.");
  program.option("--ratio", dropout_ratio, "the dropout ratio p", nn::at_least(0).below(1));
  program.option("--inverted", use_inverted_form, "scale during training, and not at inference");
  program.option("--decay", lambda, "λ, in the runs with weight decay", nn::at_least(0));
  program.option("--noise", label_noise, "the fraction of wrong training labels",
                 nn::between(0, 1));
  program.option("--lr", learning_rate, "the learning rate", nn::above(0));
  program.option("--depth", hidden_layer_count, "number of hidden layers", nn::between(1, 20));
  program.option("--epochs", epoch_count, "passes over the training images", nn::between(1, 5000));
  program.option("--seeds", seed_count, "runs of each setting", nn::between(1, 20));
  program.data_option(data_source);
  return program.run(argc, argv, run_lesson);
}
