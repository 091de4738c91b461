// Times one workload through the lessons' own network, optimizers and training loop. The clock
// covers initialisation, training and every accuracy check, and leaves out reading the files.

#include <format>
#include <print>
#include <ranges>

#include "datasets/images.hpp"
#include "tests/bench/shapes.hpp"
#include "tests/bench/workloads.hpp"

namespace {

using bench::Recipe;

// A padded 3 x 3 convolution and batch norm, which update `shape`.
nn::Network<float> build_convolution(nn::ImageShape& shape, nn::Count filters, nn::Count stride,
                                     nn::Random& random) {
  const nn::Convolution<float> convolution(shape, filters, 3, random,
                                           {.stride = stride, .padding = 1, .has_bias = false});
  shape = convolution.output;
  return nn::Network<float>().add(convolution).add(nn::ChannelBatchNorm<float>(shape));
}

nn::Network<float> build_network(const Recipe& recipe, const nn::Splits& data, nn::Seed seed) {
  nn::Network<float> network;
  nn::ImageShape shape{.height = data.height, .width = data.width};
  nn::Random random(nn::Random(seed).bits());
  for (const nn::Count filters : recipe.filters) {
    const nn::Convolution<float> convolution(shape, filters, 5, random);
    const nn::MaxPool<float> pool(convolution.output);
    network.add(convolution).add(pool).add(nn::ReLU<float>());
    shape = pool.output;
  }
  for (const nn::Count filters : recipe.stages) {
    const nn::Count stride = network.size() == 0 ? 1 : 2;
    network.add(build_convolution(shape, filters, stride, random)).add(nn::ReLU<float>());
    nn::Network<float> body = build_convolution(shape, filters, 1, random);
    body.add(nn::ReLU<float>()).add(build_convolution(shape, filters, 1, random));
    network.add(nn::Residual(body)).add(nn::ReLU<float>());
  }
  if (!recipe.stages.empty()) {
    network.add(nn::GlobalAveragePool<float>(shape));
    shape = {shape.channels, 1, 1};
  }
  if (!recipe.filters.empty()) network.add(nn::Flatten<float>(shape));
  const auto classifier =
      nn::build({.inputs = shape.size(),
                 .hidden = recipe.hidden,
                 .outputs = data.classes(),
                 .initialiser = recipe.deviation > 0 ? nn::Initialiser::normal(recipe.deviation)
                                                     : nn::Initialiser::he(),
                 .batch_norm = recipe.batch_norm,
                 .dropout = recipe.dropout,
                 .dropout_form = nn::DropoutForm::inverted},  // as the peers do
                seed);
  for (nn::Count i = 0; i < classifier.size(); ++i) network.add(classifier[i]);
  return network;
}

// The last accuracy, or nothing if the run diverged.
std::optional<double> run_recipe(const Recipe& recipe, const nn::Splits& data, nn::Seed seed) {
  nn::Network<float> network = build_network(recipe, data, seed);
  double accuracy = 0;
  const nn::History history = nn::train(
      network, *nn::make_optimizer(recipe.optimizer, recipe.rate), nn::classification(data.train),
      {.epochs = recipe.epochs,
       .batch_size = recipe.batch,
       .weight_decay = recipe.decay,
       .seed = seed},
      [&](nn::Count) {
        accuracy = nn::accuracy(nn::predict(network, data.test.inputs), data.test.labels);
      });
  return history.diverged() ? std::nullopt : std::optional(accuracy);
}

void time_workload(const std::string& name, const std::vector<Recipe>& recipes,
                   const std::string& source) {
  const nn::Splits data = nn::load_images(
      source, {.train = recipes[0].train, .validation = 0, .test = recipes[0].check});
  std::vector<std::optional<double>> results;
  const double seconds = bench::measure_seconds([&] {
    results = nn::in_parallel(recipes.size(),
                              [&](nn::Count i) { return run_recipe(recipes[i], data, i); });
  });
  std::vector<double> accuracies;
  std::vector<nn::Count> diverged;
  for (const std::optional<double>& result : results) {
    if (!result) diverged.push_back(accuracies.size());
    accuracies.push_back(result.value_or(0));
  }
  std::print(R"({{"peer": "workbook", "workload": "{}", "seconds": {:.3f}, )"
             R"("accuracies": {::.4f}, "diverged": {}}})"
             "\n",
             name, seconds, accuracies, diverged);
}

// One line of JSON a recipe, from which peers/compare.py builds the same workload.
void print_recipes(const std::vector<Recipe>& recipes) {
  for (const Recipe& recipe : recipes) {
    std::print(R"({{"filters": {}, "stages": {}, "hidden": {}, "optimizer": "{}", "rate": {}, )"
               R"("train": {}, )"
               R"("batch": {}, "epochs": {}, "check": {}, "deviation": {}, "batch_norm": {}, )"
               R"("dropout": {}, "decay": {}}})"
               "\n",
               recipe.filters, recipe.stages, recipe.hidden, nn::get_name(recipe.optimizer),
               recipe.rate, recipe.train, recipe.batch, recipe.epochs, recipe.check,
               recipe.deviation, recipe.batch_norm, recipe.dropout, recipe.decay);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const auto workloads = bench::make_workloads();
  const std::string usage = std::format(
      "usage: bench WORKLOAD [--data DIR | --describe], or bench shapes; the workloads are {}",
      std::format("{:n:s}", std::views::keys(workloads)));
  const std::string name = arguments.empty() ? "" : arguments[0];
  const bool is_workload = workloads.contains(name);

  if (name == "--help") {
    std::println("{}", usage);
  } else if (name == "shapes" && arguments.size() == 1) {
    bench::compare_shapes();
  } else if (is_workload && arguments.size() == 1) {
    time_workload(name, workloads.at(name), "mnist");
  } else if (is_workload && arguments.size() == 3 && arguments[1] == "--data") {
    time_workload(name, workloads.at(name), arguments[2]);
  } else if (is_workload && arguments.size() == 2 && arguments[1] == "--describe") {
    print_recipes(workloads.at(name));
  } else {
    throw std::invalid_argument(usage);
  }
} catch (const std::exception& error) {
  std::println(stderr, "bench: {}", error.what());
  return 1;
}
