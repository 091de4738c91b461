// 6.15: a deep plain network fits its training data badly, and residual connections prevent that.
#include "ch06_learning_techniques/shifts.hpp"
#include "common/checkpoint/checkpoint.hpp"
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "datasets/images.hpp"
#include "figures.hpp"

using nn::Count;
using Network = nn::Network<float>;

// Default settings. main() binds each one to a command-line flag.
std::vector<double> mlp_learning_rates{0.01, 0.03, 0.1};
Count mlp_epoch_count = 4;
Count seed_count = 3;
double cnn_learning_rate = 0.02;
Count cnn_epoch_count = 3;
bool skip_test = false;
std::filesystem::path checkpoint_path;
std::string data_source = "mnist";

const std::vector<Count> block_counts{2, 6, 12};
constexpr Count batch_size = 64;
constexpr double weight_decay = 0.05;

struct BlockKind {
  std::string name;
  bool has_shortcut = false;
  bool starts_at_zero = false;  // whether the weights of the body's last layer start at 0
};
const std::vector<BlockKind> block_kinds{
    {.name = "plain"},
    {.name = "residual", .has_shortcut = true},
    {.name = "residual, zero init", .has_shortcut = true, .starts_at_zero = true},
};

// For one seed, every kind of block gets the same layers and draws the same initial weights.
Network build_mlp(const BlockKind& kind, Count block_count, const nn::Splits& data, nn::Seed seed) {
  constexpr Count width = 32;
  nn::Random random(seed);
  // [mlp]
  Network network;
  network.add(nn::Affine<float>(data.features(), width, random));
  for (Count block = 0; block < block_count; ++block) {
    Network body;
    for (Count layer = 0; layer < 2; ++layer) {
      body.add(nn::BatchNorm<float>(width)).add(nn::ReLU<float>());
      body.add(nn::Affine<float>(width, width, random));
    }
    if (kind.starts_at_zero) body.layers<nn::Affine>().back()->weights.value.zeros();
    if (kind.has_shortcut) {
      network.add(nn::Residual<float>(body));  // y = x + f(x)
    } else {
      network.add(body);  // y = f(x)
    }
  }
  network.add(nn::BatchNorm<float>(width)).add(nn::ReLU<float>());
  return network.add(nn::Affine<float>(width, data.classes(), random));
  // [/mlp]
}

// Trains an MLP at each of mlp_learning_rates. Returns the runs of the rate with the lowest mean
// training loss, among those at which no seed diverged. Their name is that rate.
nn::Runs tune_mlp(const BlockKind& kind, Count block_count, const nn::Splits& data, nn::Seed seed) {
  const nn::Dataset training_set = data.train.first(5000);
  const auto train_mlp = [&](double learning_rate, nn::Seed run_seed) {
    nn::Random random(run_seed);
    Network network = build_mlp(kind, block_count, data, random.bits());
    nn::History history =
        nn::train(network, nn::AdamW<float>(learning_rate), nn::classification(training_set),
                  {.epochs = mlp_epoch_count,
                   .batch_size = batch_size,
                   .weight_decay = weight_decay,
                   .schedule = nn::cosine_schedule(),
                   .seed = random.bits()});
    history.record("training", nn::evaluate(network, training_set));
    return history;
  };
  const std::vector<nn::Runs> sweep = nn::compare(mlp_learning_rates, seed, seed_count, train_mlp);
  return std::ranges::min(sweep, {}, [](const nn::Runs& runs) {
    const nn::Spread loss = runs.last("training loss");
    return loss.diverged == 0 ? loss.mean : arma::datum::inf;
  });
}

// Experiment 1: the training accuracy at each depth, with and without residual connections.
void compare_depths(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  nn::Table table({"network", "blocks", "best rate", "accuracy"});
  std::vector<figures::DepthSweep> sweeps;
  for (const BlockKind& kind : block_kinds) {
    figures::DepthSweep sweep{.name = kind.name};
    for (const Count block_count : block_counts) {
      const nn::Runs runs = tune_mlp(kind, block_count, data, seed);
      table.row({kind.name, block_count, runs.name, runs.last("training accuracy")});
      sweep.runs.push_back(runs);
    }
    sweeps.push_back(sweep);
  }
  report.heading("Training accuracy by depth");
  report.table("depths", table);
  report.figure("depths", figures::plot_accuracy_by_depth(block_counts, sweeps));
}

// The norm of the gradient for the first layer's weights, before any training, over the seeds.
nn::Spread measure_initial_gradient(const BlockKind& kind, Count block_count,
                                    const nn::Splits& data, nn::Seed seed) {
  const nn::Dataset batch = data.train.first(batch_size);
  std::vector<double> norms;
  for (const nn::Seed run_seed : nn::derive_seeds(seed, seed_count)) {
    nn::Random random(run_seed);
    Network network = build_mlp(kind, block_count, data, random.bits());
    const auto logits = network.forward(batch.inputs, nn::Training{random});
    network.backward(nn::softmax_cross_entropy(logits, batch.labels).gradient);
    norms.push_back(arma::norm(network.layers<nn::Affine>().front()->weights.gradient, "fro"));
  }
  return nn::spread(norms);
}

// Experiment 2: how the gradient that reaches the first layer depends on the depth.
void compare_initial_gradients(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  nn::Table table({"network", "blocks", "norm"});
  for (const BlockKind& kind : block_kinds) {
    for (const Count block_count : block_counts) {
      const nn::Spread norm = measure_initial_gradient(kind, block_count, data, seed);
      table.row({kind.name, block_count, {norm, /*decimals=*/1}});
    }
  }
  report.heading("Norm of the first layer's gradient");
  report.table("gradients", table);
}

// [cnn]
nn::Residual<float> build_residual_block(nn::ImageShape shape, nn::Random& random) {
  Network body;
  for (Count layer = 0; layer < 2; ++layer) {
    body.add(nn::ChannelBatchNorm<float>(shape)).add(nn::ReLU<float>());
    body.add(nn::Convolution<float>(shape, shape.channels, 3, random, {.padding = 1}));
  }
  body.layers<nn::Convolution>().back()->weights.value.zeros();
  return nn::Residual<float>(body);
}

Network build_cnn(nn::ImageShape shape, Count class_count, nn::Random& random) {
  Network network;
  network.add(nn::Unflatten<float>(shape));
  for (const auto& [filter_count, size] : {std::pair<Count, Count>{16, 5}, {32, 3}}) {
    const nn::Convolution<float> downsampling(shape, filter_count, size, random,
                                              {.stride = 2, .padding = size / 2});
    shape = downsampling.output;
    network.add(downsampling).add(build_residual_block(shape, random));
    network.add(nn::ChannelBatchNorm<float>(shape)).add(nn::ReLU<float>());
  }
  const nn::GlobalAveragePool<float> pool(shape);
  network.add(pool).add(nn::Flatten<float>(pool.output));
  return network.add(nn::Affine<float>(shape.channels, class_count, random));
}
// [/cnn]

// Returns a CNN that is trained with AdamW, a cosine schedule and shifts of up to one pixel.
Network train_cnn(const nn::Splits& data, nn::Seed seed) {
  nn::Random random(seed);
  Network network = build_cnn({.height = data.height, .width = data.width}, data.classes(), random);
  nn::Updater updater(network, nn::AdamW<float>(cnn_learning_rate), weight_decay);
  const nn::Schedule schedule = nn::cosine_schedule();
  nn::Progress progress("training", cnn_epoch_count);
  nn::History history;
  Count step = 0;
  for (Count epoch = 1; epoch <= cnn_epoch_count; ++epoch) {
    const auto batches = nn::batches(data.train, batch_size, random);
    for (const nn::Batch& batch : batches) {
      const arma::fmat x = apply_random_shifts(batch.inputs(), data.width, /*max_shift=*/1, random);
      const auto logits = network.forward(x, nn::Training{random});
      const auto loss = nn::softmax_cross_entropy(logits, batch.labels());
      network.backward(loss.gradient);
      updater.step(cnn_learning_rate * schedule(step, cnn_epoch_count * batches.size()));
      step += 1;
      history.add_loss(loss.value);
      if (history.diverged()) {
        throw std::runtime_error(nn::format_text("training diverged at step {}; lower --lr ({:g})",
                                                 step, cnn_learning_rate));
      }
    }
    progress.step();
  }
  return network;
}

// Experiment 3: the size and the accuracy of the residual CNN.
void evaluate_cnn(nn::Report& report, const Network& cnn, const nn::Splits& data) {
  const double validation_accuracy = nn::evaluate(cnn, data.validation).accuracy;
  report.heading("The residual CNN");
  report.say("It has {} parameters.", cnn.parameter_count());
  report.say("It scores {:.2f}% on the validation images.", 100 * validation_accuracy);
  report.result("parameters", cnn.parameter_count());
  report.result("validation_accuracy", validation_accuracy);
  if (skip_test) return;
  const double test_accuracy = nn::evaluate(cnn, data.test).accuracy;
  report.say("It scores {:.2f}% on the test images.", 100 * test_accuracy);
  report.result("test_accuracy", test_accuracy);
}

// Experiment 4: the accuracy on images that are translated down and right, as in section 6.14.
void evaluate_on_translated_images(nn::Report& report, const Network& cnn, const nn::Splits& data) {
  const nn::Dataset validation_set = data.validation.first(2000);
  nn::Table table({"offset", "accuracy"});
  for (const Count offset : {0, 2, 4}) {
    const nn::Dataset translated_set{
        translate_images(validation_set.inputs, data.width, offset, offset), validation_set.labels};
    table.row({offset, nn::percent(nn::evaluate(cnn, translated_set).accuracy)});
  }
  report.heading("Translated images");
  report.table("translated", table);
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  if (!checkpoint_path.empty()) nn::check_checkpoint_path(checkpoint_path);
  const nn::Splits data =
      nn::load_images(data_source, {.test = skip_test ? 0 : nn::SampleLimits::all});
  compare_depths(report, data, seed);
  compare_initial_gradients(report, data, seed);

  const Network cnn = train_cnn(data, seed);
  if (!checkpoint_path.empty()) nn::save_checkpoint(checkpoint_path, cnn, data);
  evaluate_cnn(report, cnn, data);
  evaluate_on_translated_images(report, cnn, data);
}

int main(int argc, char** argv) {
  nn::Program program("residual_net", "Trains deep networks with residual connections.");
  program.option("--mlp-rates", mlp_learning_rates, "the learning rates to try for each MLP",
                 nn::above(0));
  program.option("--mlp-epochs", mlp_epoch_count, "each MLP's passes over its training images",
                 nn::between(1, 1000));
  program.option("--seeds", seed_count, "runs of each MLP at each rate", nn::between(1, 20));
  program.option("--lr", cnn_learning_rate, "the CNN's learning rate", nn::above(0));
  program.option("--epochs", cnn_epoch_count, "the CNN's passes over the training images",
                 nn::between(1, 1000));
  program.option("--save", checkpoint_path, "write the CNN to this file");
  program.option("--no-test", skip_test, "do not read the test images");
  program.data_option(data_source);
  return program.run(argc, argv, run_lesson);
}
