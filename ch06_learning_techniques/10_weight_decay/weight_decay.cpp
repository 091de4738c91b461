// 6.10: a network overfits 300 images, and an L2 penalty on its weights reduces the overfitting.
#include "ch06_learning_techniques/wrong_labels.hpp"
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "datasets/images.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
std::vector<double> weight_decays{0.02, 0.06, 0.1, 0.2};
double label_noise = 0.33;
double learning_rate = 0.05;
Count image_count = 300;
Count epoch_count = 150;
Count seed_count = 5;
std::string data_source = "mnist";

// The L2 norm of all weights, excluding the biases.
double compute_weight_norm(const nn::Network<float>& network) {
  double sum_of_squares = 0;
  for (const auto* layer : network.layers<nn::Affine>()) {
    sum_of_squares += arma::dot(layer->weights.value, layer->weights.value);
  }
  return std::sqrt(sum_of_squares);
}

nn::History train_network(double lambda, const nn::Splits& data, nn::Seed seed) {
  nn::Random random(seed);
  const nn::Dataset training_set =
      corrupt_labels(data.train.sample(image_count, random), label_noise, data.classes(), random);
  auto network = nn::build(
      {.inputs = data.features(), .hidden = {100, 100}, .outputs = data.classes()}, random.bits());
  nn::History history;
  history.record("initial norm", compute_weight_norm(network));
  // [loop]
  nn::Updater updater(network, nn::Sgd<float>(learning_rate), /*weight_decay=*/lambda);
  for (Count epoch = 1; epoch <= epoch_count && !history.diverged(); ++epoch) {
    for (const nn::Batch& batch : nn::batches(training_set, 50, random)) {
      const auto logits = network.forward(batch.inputs(), nn::Training{random});
      const auto loss = nn::softmax_cross_entropy(logits, batch.labels());
      network.backward(loss.gradient);
      updater.step();
      history.add_loss(loss.value);
    }
    if (epoch % 10 != 0 && epoch != epoch_count) continue;  // evaluation costs more than an epoch
    history.record("epoch", epoch);
    history.record("training", nn::evaluate(network, training_set));
    history.record("validation", nn::evaluate(network, data.validation));
    history.record("norm", compute_weight_norm(network));
  }
  // [/loop]
  history.record("gap", history.last("training accuracy") - history.last("validation accuracy"));
  return history;
}

// Experiment 1: λ = 0 against each of `weight_decays`.
void compare_decay_strengths(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  std::vector<double> lambdas = weight_decays;
  lambdas.push_back(0);
  std::ranges::sort(lambdas);
  const auto results = nn::compare(
      lambdas, seed, seed_count,
      [&](double lambda, nn::Seed run_seed) { return train_network(lambda, data, run_seed); });

  Count best_index = 1;  // of the λ > 0 with the highest validation accuracy
  for (Count i = 2; i < results.size(); ++i) {
    const double accuracy = results[i].last("validation accuracy").mean;
    if (accuracy > results[best_index].last("validation accuracy").mean) best_index = i;
  }
  const nn::Runs& plain = results[0];
  const nn::Runs& decayed = results[best_index];

  report.heading("Strengths of decay");
  report.say("{:.0f}% of the training labels are wrong. Means over {} seeds.", 100 * label_noise,
             seed_count);
  report.table("sweep", nn::summary("λ", results,
                                    {"validation accuracy", "training accuracy", "gap", "norm"}));
  report.result("initial_norm", plain.last("initial norm"));
  report.result("plain_loss", plain.last("validation loss"));
  report.result("decayed_loss", decayed.last("validation loss"));
  report.figure("overfitting", figures::plot_accuracy_curves(plain, decayed));
  report.figure("norms", figures::plot_norm_curves(plain, decayed));
  report.figure("sweep", figures::plot_sweep(results));
}

// Returns two weights that start at 1, after 1,000 steps with decay. Their gradients, ±0.1 and
// ±10, alternate in sign, so only the decay has a lasting effect.
arma::mat decay_two_weights(nn::AnyOptimizer<double> optimizer) {
  arma::mat weights = arma::vec{1, 1};
  for (Count step = 0; step < 1000; ++step) {
    arma::mat gradient = (step % 2 == 0 ? 1 : -1) * arma::vec{0.1, 10};
    optimizer->decay(weights, gradient, /*lambda=*/0.1);
    optimizer->update(weights, gradient);
  }
  return weights;
}

// Experiment 2: decay inside the gradient (Adam) against decoupled decay (AdamW).
void compare_adam_and_adamw(nn::Report& report) {
  const arma::mat adam = decay_two_weights(nn::Adam<double>(0.01));
  const arma::mat adamw = decay_two_weights(nn::AdamW<double>(0.01));
  nn::Table table({"optimizer", "small gradients", "large gradients"});
  table.row({"Adam", nn::fixed(adam(0)), nn::fixed(adam(1))});
  table.row({"AdamW", nn::fixed(adamw(0)), nn::fixed(adamw(1))});
  report.heading("Adam and AdamW");
  report.table("adamw", table);
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  const nn::Splits data =
      nn::load_images(data_source, {.train = 10000, .validation = 1000, .test = 0});
  compare_decay_strengths(report, data, seed);
  compare_adam_and_adamw(report);
}

int main(int argc, char** argv) {
  nn::Program program("weight_decay", "Overfits a few images, then tries weight decay.");
  program.option("--decays", weight_decays, "the values of λ to try beside 0", nn::above(0));
  program.option("--noise", label_noise, "the fraction of wrong training labels",
                 nn::between(0, 1));
  program.option("--lr", learning_rate, "the learning rate", nn::above(0));
  program.option("--images", image_count, "training images in each run", nn::between(10, 10000));
  program.option("--epochs", epoch_count, "passes over the training images", nn::between(1, 5000));
  program.option("--seeds", seed_count, "runs of each setting", nn::between(1, 20));
  program.data_option(data_source);
  return program.run(argc, argv, run_lesson);
}
