// 6.14: a convolutional network reads digits better than a fully connected one, with fewer weights.
#include "ch06_learning_techniques/shifts.hpp"
#include "common/checkpoint/checkpoint.hpp"
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "conv_network.hpp"
#include "datasets/images.hpp"
#include "figures.hpp"

using nn::Count;
using Network = nn::Network<float>;

// Default settings. main() binds each one to a command-line flag.
Count epoch_count = 3;
Count training_shift = 1;
bool skip_test = false;
std::filesystem::path checkpoint_path;
std::string data_source = "mnist";

constexpr double learning_rate = 0.005;

struct NamedNetwork {
  std::string name;
  Network network;
};

Network build_mlp(const nn::Splits& data, nn::Seed seed) {
  return nn::build({.inputs = data.features(), .hidden = {256}, .outputs = data.classes()}, seed);
}

Network build_cnn(const nn::Splits& data, nn::Seed seed) {
  return build_conv_network({.height = data.height, .width = data.width}, data.classes(), seed);
}

const Network& get_feature_extractor(const Network& cnn) {
  return cnn.layers<nn::Sequential>().front()->body;
}

const Network& get_classifier(const Network& cnn) {
  return cnn.layers<nn::Sequential>().back()->body;
}

// Returns `network` after training with AdamW, a cosine schedule and shifts of up to `max_shift`.
Network train_network(Network network, const nn::Dataset& training_set, Count image_width,
                      Count max_shift, nn::Seed seed) {
  nn::Random random(nn::Random(seed).bits());  // `seed` itself has drawn the initial weights
  nn::Updater updater(network, nn::AdamW<float>(learning_rate), /*weight_decay=*/0.05);
  const nn::Schedule schedule = nn::cosine_schedule();
  nn::Progress progress("training", epoch_count);
  nn::History history;
  Count step = 0;
  for (Count epoch = 1; epoch <= epoch_count; ++epoch) {
    const auto batches = nn::batches(training_set, 64, random);
    for (const nn::Batch& batch : batches) {
      const arma::fmat x = apply_random_shifts(batch.inputs(), image_width, max_shift, random);
      const auto logits = network.forward(x, nn::Training{random});
      const auto loss = nn::softmax_cross_entropy(logits, batch.labels());
      network.backward(loss.gradient);
      updater.step(learning_rate * schedule(step, epoch_count * batches.size()));
      step += 1;
      history.add_loss(loss.value);
      if (history.diverged()) {
        throw std::runtime_error(nn::format_text(
            "training diverged at step {}; lower learning_rate ({})", step, learning_rate));
      }
    }
    progress.step();
  }
  return network;
}

// Experiment 1: the output sizes of several convolutions of a 28 x 28 image.
void print_output_sizes(nn::Report& report) {
  struct Geometry {
    Count filter_size;
    Count padding;
    Count stride;
  };
  const std::vector<Geometry> geometries{{5, 0, 1}, {5, 2, 1}, {3, 1, 1}, {3, 1, 2}, {3, 0, 2}};
  nn::Random random(0);
  nn::Table table({"filter k", "padding p", "stride s", "output side"});
  for (const auto& [filter_size, padding, stride] : geometries) {
    // [geometry]
    const nn::Convolution<float> convolution({.height = 28, .width = 28}, 16, filter_size, random,
                                             {.stride = stride, .padding = padding});
    // [/geometry]
    table.row({filter_size, padding, stride, convolution.output.width});
  }
  report.heading("Output sizes for a side of 28");
  report.table("output_sizes", table);
}

// Experiment 2: an MLP on images whose pixels are permuted. Returns its validation accuracy.
double train_on_scrambled_pixels(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  const nn::Indices permutation = nn::Random(seed).permutation(data.features());
  const nn::Dataset training_set{data.train.inputs.rows(permutation), data.train.labels};
  const nn::Dataset validation_set{data.validation.inputs.rows(permutation),
                                   data.validation.labels};
  const Network mlp =
      train_network(build_mlp(data, seed), training_set, data.width, /*max_shift=*/0, seed);
  report.figure("scrambled",
                figures::plot_scrambled_images(data.validation.inputs, permutation, data.width));
  return nn::evaluate(mlp, validation_set).accuracy;
}

// Experiment 3: the validation accuracy and the size of each network.
void compare_networks(nn::Report& report, const std::vector<NamedNetwork>& networks,
                      double scrambled_accuracy, const nn::Splits& data) {
  nn::Table table({"network", "accuracy", "parameters"});
  for (const auto& [name, network] : networks) {
    const double accuracy = nn::evaluate(network, data.validation).accuracy;
    table.row({name, nn::percent(accuracy), network.parameter_count()});
  }
  const Count mlp_parameter_count = build_mlp(data, /*seed=*/0).parameter_count();
  table.row({"MLP, scrambled", nn::percent(scrambled_accuracy), mlp_parameter_count});
  report.heading("On the validation images");
  report.table("networks", table);
}

void report_test_accuracy(nn::Report& report, const Network& cnn, const nn::Dataset& test_set) {
  const double accuracy = nn::evaluate(cnn, test_set).accuracy;
  report.say("The CNN scores {:.2f}% on the test images.", 100 * accuracy);
  report.result("test_accuracy", accuracy);
}

// Experiment 4: the accuracy on images that are translated down and right by 0 to 4 pixels.
void evaluate_on_translated_images(nn::Report& report, const std::vector<NamedNetwork>& networks,
                                   const nn::Splits& data) {
  const nn::Dataset validation_set = data.validation.first(2000);
  figures::AccuracyCurves curves;
  for (Count offset = 0; offset <= 4; ++offset) {
    const nn::Dataset translated_set{
        translate_images(validation_set.inputs, data.width, offset, offset), validation_set.labels};
    for (const auto& [name, network] : networks) {
      curves[name].push_back(nn::evaluate(network, translated_set).accuracy);
    }
  }
  report.result("moved", nn::JsonObject(curves.begin(), curves.end()));
  report.figure("moved", figures::plot_accuracy_by_offset(curves));
}

// Experiment 5: the first layer's filters, and the patches that maximise each layer's outputs.
void draw_learned_features(nn::Report& report, const Network& cnn, const nn::Splits& data) {
  const Network& feature_extractor = get_feature_extractor(cnn);
  const auto* first_convolution = feature_extractor.layers<nn::Convolution>().front();
  report.figure("filters", figures::plot_filters(first_convolution->weights.value));
  report.figure("patches", figures::plot_top_patches(feature_extractor, get_classifier(cnn),
                                                     data.validation.first(1000).inputs));
}

// For each of ten draws of 50 samples from `new_classes`, trains a logistic regression on their
// frozen features. Returns the ten validation accuracies. The draws depend only on `seed`.
arma::vec train_linear_heads(const Network& feature_extractor, const nn::Dataset& new_classes,
                             nn::Dataset validation_set, Count class_count, nn::Seed seed) {
  validation_set.inputs = nn::predict(feature_extractor, validation_set.inputs);
  const std::vector<nn::Seed> run_seeds = nn::derive_seeds(seed, 10);
  arma::vec accuracies(run_seeds.size());
  for (Count i = 0; i < run_seeds.size(); ++i) {
    nn::Random random(run_seeds[i]);
    // [transfer]
    nn::Dataset training_set = new_classes.sample(50, random);
    training_set.inputs = nn::predict(feature_extractor, training_set.inputs);
    Network head;
    head.add(nn::Affine<float>(arma::fmat(class_count, training_set.features())));  // all zeros
    nn::train(head, nn::Adam<float>(0.01), nn::classification(training_set), {.epochs = 100});
    // [/transfer]
    accuracies(i) = nn::evaluate(head, validation_set).accuracy;
  }
  return accuracies;
}

// Experiment 6: features that were learned on the first half of the classes, used on the others.
void compare_transfer_features(nn::Report& report, const nn::Splits& data, nn::Seed seed) {
  const Count first_new_class = data.classes() / 2;
  const nn::Dataset training_subset = data.train.first(10000);
  const nn::Dataset validation_subset = data.validation.first(2000);
  const nn::Dataset old_classes =
      training_subset.select(arma::find(training_subset.labels < first_new_class));
  const nn::Dataset new_classes =
      training_subset.select(arma::find(training_subset.labels >= first_new_class));
  const nn::Dataset validation_set =
      validation_subset.select(arma::find(validation_subset.labels >= first_new_class));

  const Network untrained_cnn = build_cnn(data, seed);
  const Network trained_cnn =
      train_network(untrained_cnn, old_classes, data.width, training_shift, seed);
  const auto evaluate_features = [&](const Network& feature_extractor) {
    return train_linear_heads(feature_extractor, new_classes, validation_set, data.classes(), seed);
  };
  const arma::vec pixels = evaluate_features(Network());  // an empty network returns its input
  const arma::vec untrained = evaluate_features(get_feature_extractor(untrained_cnn));
  const arma::vec trained = evaluate_features(get_feature_extractor(trained_cnn));

  nn::Table accuracy_table({"features", "accuracy"});
  accuracy_table.row({"pixels", nn::spread(pixels)});
  accuracy_table.row({"untrained filters", nn::spread(untrained)});
  accuracy_table.row({"trained filters", nn::spread(trained)});
  report.heading("New classes from 50 samples");
  report.table("transfer", accuracy_table);

  nn::Table difference_table({"comparison", "difference", "wins"});
  difference_table.row(
      {"untrained - pixels", nn::spread(untrained - pixels), arma::accu(untrained > pixels)});
  difference_table.row(
      {"trained - untrained", nn::spread(trained - untrained), arma::accu(trained > untrained)});
  report.heading("Paired differences");
  report.table("paired", difference_table);
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  if (!checkpoint_path.empty()) nn::check_checkpoint_path(checkpoint_path);
  const nn::Splits data =
      nn::load_images(data_source, {.test = skip_test ? 0 : nn::SampleLimits::all});
  if (std::min(data.height, data.width) < 16) {
    throw std::invalid_argument(nn::format_text(
        "two 5 x 5 convolutions need images of at least 16 x 16 pixels, got {} x {}", data.height,
        data.width));
  }
  const auto train_with_shift = [&](const Network& network, Count max_shift) {
    return train_network(network, data.train, data.width, max_shift, seed);
  };
  const Network cnn = train_with_shift(build_cnn(data, seed), training_shift);
  const std::vector<NamedNetwork> networks{
      {"MLP", train_with_shift(build_mlp(data, seed), 0)},
      {"MLP, shifts", train_with_shift(build_mlp(data, seed), training_shift)},
      {"CNN, shifts", cnn},
  };
  report.result("parameters", cnn.parameter_count());
  if (!checkpoint_path.empty()) nn::save_checkpoint(checkpoint_path, cnn, data);

  print_output_sizes(report);
  const double scrambled_accuracy = train_on_scrambled_pixels(report, data, seed);
  compare_networks(report, networks, scrambled_accuracy, data);
  if (!skip_test) report_test_accuracy(report, cnn, data.test);
  evaluate_on_translated_images(report, networks, data);
  draw_learned_features(report, cnn, data);
  compare_transfer_features(report, data, seed);
}

int main(int argc, char** argv) {
  nn::Program program("conv_digits", "Reads digits with a convolutional network.");
  program.option("--epochs", epoch_count, "passes over the training images", nn::between(1, 1000));
  program.option("--shift", training_shift, "the maximum shift in training, in pixels",
                 nn::between(0, 8));
  program.option("--save", checkpoint_path, "write the convolutional network to this file");
  program.option("--no-test", skip_test, "do not read the test images");
  program.data_option(data_source);
  return program.run(argc, argv, run_lesson);
}
