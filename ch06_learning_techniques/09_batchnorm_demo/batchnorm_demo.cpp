// 6.9: batch norm makes training less sensitive to the initial scale and the learning rate.
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "datasets/images.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings. main() binds each one to a command-line flag.
double base_learning_rate = 0.1;
std::vector<double> learning_rates{0.01, 0.03, 0.1, 0.3, 1, 3};
Count batch_size = 50;
Count epoch_count = 10;
Count seed_count = 3;
std::string data_source = "mnist";

// Experiment 1: one neuron and a batch of four, forward and backward.
void print_worked_example(nn::Report& report) {
  const arma::mat a{{2, 4, 6, 8}};
  const arma::mat upstream{{1, 0, 0, 0}};
  nn::Random unused(0);
  nn::BatchNorm<double> layer(1);
  const arma::mat normalised = layer.forward(a, nn::Training{unused});
  const arma::mat input_gradient = layer.backward(upstream);

  nn::Table table({"a", "normalised", "upstream gradient", "input gradient"});
  for (Count i = 0; i < a.n_elem; ++i) {
    table.row({a(i), nn::fixed(normalised(i)), upstream(i), nn::fixed(input_gradient(i))});
  }
  const double mean = arma::accu(a) / a.n_elem;
  const double variance = arma::accu(arma::square(a - mean)) / a.n_elem;
  report.heading("One batch by hand");
  report.say("The batch has mean {:g} and variance {:g}.", mean, variance);
  report.table("worked_example", table);
}

nn::Network<float> build_network(bool batch_norm, nn::Initialiser initialiser,
                                 const nn::Splits& data, nn::Random& random) {
  const nn::Mlp architecture{.inputs = data.features(),
                             .hidden = {50, 50, 50, 50, 50},
                             .outputs = data.classes(),
                             .initialiser = initialiser,
                             .batch_norm = batch_norm};
  return nn::build(architecture, random.bits());
}

nn::History train_network(nn::Network<float>& network, double learning_rate, const nn::Splits& data,
                          nn::Random& random) {
  // [loop]
  nn::Updater updater(network, nn::Sgd<float>(learning_rate));
  nn::History history;
  for (Count epoch = 1; epoch <= epoch_count && !history.diverged(); ++epoch) {
    const auto batches = nn::batches(data.train, batch_size, random);
    double loss_sum = 0;
    for (const nn::Batch& batch : batches) {
      const auto logits = network.forward(batch.inputs(), nn::Training{random});
      const auto loss = nn::softmax_cross_entropy(logits, batch.labels());
      network.backward(loss.gradient);
      updater.step();
      history.add_loss(loss.value);
      loss_sum += loss.value;
    }
    history.record("training loss", loss_sum / batches.size());
  }
  history.record("validation", nn::evaluate(network, data.validation));
  // [/loop]
  return history;
}

// Each vector has one element for each value of a sweep.
nn::Table tabulate_sweep(const std::string& heading, const std::vector<double>& values,
                         const std::vector<nn::Runs>& normalised,
                         const std::vector<nn::Runs>& plain) {
  nn::Table table({heading, "with batch norm", "without"});
  for (Count i = 0; i < values.size(); ++i) {
    table.row({{values[i], nn::format_text("{:.2g}", values[i])},
               {normalised[i].last("validation accuracy"), 2},
               {plain[i].last("validation accuracy"), 2}});
  }
  return table;
}

// Experiment 2: sixteen initial scales, at one learning rate.
void compare_initial_scales(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  const std::vector<double> scales = nn::make_log_space(0.001, 1, 16);
  const auto sweep_scales = [&](bool batch_norm) {
    return nn::compare(scales, seed, seed_count, [&](double scale, nn::Seed run_seed) {
      nn::Random random(run_seed);
      auto network = build_network(batch_norm, nn::Initialiser::normal(scale), data, random);
      return train_network(network, base_learning_rate, data, random);
    });
  };
  const auto normalised = sweep_scales(/*batch_norm=*/true);
  const auto plain = sweep_scales(/*batch_norm=*/false);
  report.heading("Initial scales");
  report.table("scales", tabulate_sweep("scale", scales, normalised, plain));
  report.figure("scales",
                figures::plot_sweep("std of the first weights", scales, normalised, plain));
}

// Returns the index of the lowest final training loss, among the runs in which no seed diverged.
Count find_lowest_loss(const std::vector<nn::Runs>& results) {
  Count best_index = 0;
  double best_loss = arma::datum::inf;
  for (Count i = 0; i < results.size(); ++i) {
    const nn::Spread loss = results[i].last("training loss");
    if (loss.diverged == 0 && loss.mean < best_loss) {
      best_index = i;
      best_loss = loss.mean;
    }
  }
  return best_index;
}

// Experiment 3: several learning rates, from He's scale.
void compare_learning_rates(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  const auto sweep_rates = [&](bool batch_norm) {
    return nn::compare(
        learning_rates, seed, seed_count, [&](double learning_rate, nn::Seed run_seed) {
          nn::Random random(run_seed);
          auto network = build_network(batch_norm, nn::Initialiser::he(), data, random);
          return train_network(network, learning_rate, data, random);
        });
  };
  const auto normalised = sweep_rates(/*batch_norm=*/true);
  const auto plain = sweep_rates(/*batch_norm=*/false);
  report.heading("Learning rates");
  report.table("rates", tabulate_sweep("η", learning_rates, normalised, plain));
  report.figure("rates", figures::plot_sweep("learning rate η", learning_rates, normalised, plain));

  const nn::Runs& best_normalised = normalised[find_lowest_loss(normalised)];
  const nn::Runs& best_plain = plain[find_lowest_loss(plain)];
  report.result("normalised_losses", best_normalised.curve("training loss").y);
  report.result("plain_losses", best_plain.curve("training loss").y);
  report.figure("curves", figures::plot_loss_curves(best_normalised, best_plain));
}

// The accuracy when each batch of 50 is normalised by its own statistics, which is a mistake.
// `network` is a copy, because a forward pass in training mode updates the running statistics.
double evaluate_in_training_mode(nn::Network<float> network, const nn::Dataset& data) {
  nn::Random unused(0);
  const Count batch_count = data.size() / 50;
  double accuracy_sum = 0;
  for (Count i = 0; i < batch_count; ++i) {
    const nn::Dataset batch = data.select(arma::regspace<nn::Indices>(50 * i, 50 * i + 49));
    accuracy_sum += nn::accuracy(network.forward(batch.inputs, nn::Training{unused}), batch.labels);
  }
  return accuracy_sum / batch_count;
}

// Experiment 4: the same trained networks, evaluated in inference mode and in training mode.
void compare_modes(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  const nn::Dataset sorted_set = data.validation.select(arma::sort_index(data.validation.labels));
  const nn::Runs runs = nn::repeat("batch norm", seed, seed_count, [&](nn::Seed run_seed) {
    nn::Random random(run_seed);
    auto network = build_network(/*batch_norm=*/true, nn::Initialiser::he(), data, random);
    nn::History history = train_network(network, base_learning_rate, data, random);
    history.record("mixed", evaluate_in_training_mode(network, data.validation));
    history.record("sorted", evaluate_in_training_mode(network, sorted_set));
    return history;
  });
  nn::Table table({"mode and batches", "validation accuracy"});
  table.row({"inference", runs.last("validation accuracy")});
  table.row({"training, mixed classes", runs.last("mixed")});
  table.row({"training, sorted by class", runs.last("sorted")});
  report.heading("The two modes");
  report.table("modes", table);
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  const nn::Splits data =
      nn::load_images(data_source, {.train = 1000, .validation = 1000, .test = 0});
  print_worked_example(report);
  compare_initial_scales(report, data, seed);
  compare_learning_rates(report, data, seed);
  compare_modes(report, data, seed);
}

int main(int argc, char** argv) {
  nn::Program program("batchnorm_demo", "Trains a deep network with and without batch norm.");
  program.option("--lr", base_learning_rate, "the learning rate, outside the sweep over rates",
                 nn::above(0));
  program.option("--rates", learning_rates, "the learning rates to sweep", nn::above(0));
  program.option("--batch", batch_size, "images in a batch", nn::between(2, 1000));
  program.option("--epochs", epoch_count, "passes over the images", nn::between(1, 200));
  program.option("--seeds", seed_count, "runs of each setting", nn::between(1, 20));
  program.data_option(data_source);
  return program.run(argc, argv, run_lesson);
}
