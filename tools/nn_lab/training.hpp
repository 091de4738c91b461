// Builds and trains a network as the flags ask.
#pragma once

#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "common/system/fail.hpp"
#include "common/system/text.hpp"
#include "tools/nn_lab/evaluation.hpp"
#include "tools/nn_lab/picture_training.hpp"

namespace nn::lab {

inline double get_default_learning_rate(OptimizerKind kind) {
  using enum OptimizerKind;
  if (kind == sgd) return 0.1;
  return kind == momentum || kind == nesterov || kind == adagrad ? 0.03 : 0.003;
}

// The scores after some of the epochs.
struct LearningCurves {
  void add_epoch(Count epoch, const Score& train, const Score& validation) {
    scores.insert_cols(scores.n_cols,
                       arma::vec{static_cast<double>(epoch), train.loss, validation.loss,
                                 train.accuracy, validation.accuracy});
  }

  plot::Panel make_panel(const std::string& metric, Count row) const {
    const bool has_markers = scores.n_cols <= 20;
    return {
        .x = {.label = "epoch"},
        .y = {.label = metric},
        .marks = {plot::Line{scores.row(0), scores.row(row), "training", plot::blue, has_markers},
                  plot::Line{scores.row(0), scores.row(row + 1), "validation", plot::vermilion,
                             has_markers}}};
  }

  arma::mat scores;  // a column for each epoch
};

// The techniques of chapter 6, one flag for each.
class TrainingOptions {
 public:
  // Declares the flags.
  explicit TrainingOptions(Program& program) : program_(program) {
    program.option("--hidden", architecture_.hidden, "the width of each hidden layer",
                   between(1, 16384));
    program.option("--activation", architecture_.activation,
                   "what follows each hidden layer, also in a bare PyTorch file",
                   {{"relu", Activation::relu},
                    {"sigmoid", Activation::sigmoid},
                    {"tanh", Activation::tanh},
                    {"identity", Activation::identity}});
    program.option("--init", initialiser_kind_,
                   "the initial weights; auto is he for ReLU, or else xavier",
                   {{"auto", InitialiserKind::automatic},
                    {"he", InitialiserKind::he},
                    {"xavier", InitialiserKind::xavier},
                    {"normal", InitialiserKind::normal},
                    {"zero", InitialiserKind::zero}});
    program.option("--init-std", initial_std_, "the standard deviation of --init normal",
                   above(0).at_most(1000));
    program.option("--batch-norm", architecture_.batch_norm, "normalise before each activation");
    program.option("--dropout", architecture_.dropout, "the fraction of hidden units to drop",
                   at_least(0).below(1));
    program.option("--optimizer", optimizer_, "the update rule", optimizer_choices());
    program.option("--lr", learning_rate_, "the learning rate; the default suits the optimizer",
                   above(0));
    program.option("--schedule", schedule_kind_,
                   "how the rate falls; step divides it by 10 after each third",
                   {{"constant", ScheduleKind::constant},
                    {"step", ScheduleKind::step},
                    {"cosine", ScheduleKind::cosine}});
    program.option("--weight-decay", settings_.weight_decay, "the strength of weight decay",
                   at_least(0));
    program.option("--batch-size", settings_.batch_size,
                   "samples in a step; smaller by default for small data", at_least(1));
    program.option("--epochs", settings_.epochs,
                   "passes over the data; by default, as many as the data needs", between(1, 1e6));
  }
  TrainingOptions(const TrainingOptions&) = delete;
  TrainingOptions& operator=(const TrainingOptions&) = delete;

  Activation get_activation() const { return architecture_.activation; }

  // Refuses flags that contradict each other, or that a loaded model would have to ignore.
  void check_flags(bool is_model_loaded) const {
    const auto reject_flags = [&](std::initializer_list<const char*> flags, const char* reason) {
      for (const char* flag : flags) {
        if (program_.given(flag)) fail("{} {}", flag, reason);
      }
    };
    if (is_model_loaded) {
      reject_flags({"--hidden", "--init", "--init-std", "--batch-norm", "--dropout"},
                   "defines a new network, so it cannot go with --load");
    }
    if (is_model_loaded && !program_.given("--epochs")) {
      reject_flags({"--optimizer", "--lr", "--schedule", "--weight-decay", "--batch-size"},
                   "has no effect on a loaded model, unless --epochs trains it further");
    }
    if (!is_model_loaded)
      reject_flags({"--normalize"}, "describes a bare PyTorch file, so it needs --load");
    if (initialiser_kind_ != InitialiserKind::normal)
      reject_flags({"--init-std"}, "needs --init normal");
    if (architecture_.batch_norm && settings_.batch_size < 2) {
      fail("with --batch-norm, --batch-size must be at least 2");
    }
  }

  Network<float> build_network(Count features, Count outputs) {
    architecture_.inputs = features;
    architecture_.outputs = outputs;
    Count parameters = 0;
    Count inputs = architecture_.inputs;
    for (const Count units : architecture_.hidden) {
      parameters += (std::exchange(inputs, units) + (architecture_.batch_norm ? 3 : 1)) * units;
    }
    if (parameters + (inputs + 1) * architecture_.outputs > max_checkpoint_parameters ||
        architecture_.hidden.size() > 200) {
      fail("--hidden exceeds the limit of 200 layers or 30 million parameters");
    }

    const bool is_automatic = initialiser_kind_ == InitialiserKind::automatic;
    if (is_automatic && architecture_.activation != Activation::relu)
      initialiser_kind_ = InitialiserKind::xavier;
    if (initialiser_kind_ == InitialiserKind::xavier)
      architecture_.initialiser = Initialiser::xavier();
    if (initialiser_kind_ == InitialiserKind::normal)
      architecture_.initialiser = Initialiser::normal(initial_std_);
    if (initialiser_kind_ == InitialiserKind::zero)
      architecture_.initialiser = Initialiser::constant(0);
    Network<float> network = build(architecture_, program_.seed());
    // A regression network starts near the mean, or its random initial function stays in the fit.
    if (outputs == 1 && is_automatic) {
      network.layers<Affine>().front()->weights.value /= 4;
      network.layers<Affine>().back()->weights.value /= 4;
    }
    return network;
  }

  // Convolution blocks, followed by the layers that the flags describe.
  Network<float> build_conv_network(const InputFormat& input, Count outputs) {
    const ImageShape shape{input.channels, input.height, input.width};
    Network<float> network = build_convolution_blocks(shape, Random(program_.seed()).bits());
    const Count features = network.layers<Flatten>().back()->input.size();
    const Network<float> classifier = build_network(features, outputs);
    for (Count i = 0; i < classifier.size(); ++i) network.add(classifier[i]);
    return network;
  }

  void train_network(Model& model, const Data& data, Report& report) {
    Network<float>& network = model.network;
    const Dataset& samples = data.splits.train;
    set_data_dependent_defaults(samples.size(), model.input.is_image(), data.is_from_pictures());
    const Count epochs = settings_.epochs;
    const Count steps = epochs * (samples.size() / settings_.batch_size);
    if (schedule_kind_ == ScheduleKind::step)
      settings_.schedule = step_schedule((steps + 2) / 3, 0.1);
    if (schedule_kind_ == ScheduleKind::cosine) settings_.schedule = cosine_schedule();
    settings_.seed = program_.seed();
    report.say("Training with {} at rate {:g}: {} epochs in batches of {}, or {} steps.",
               get_name(optimizer_), learning_rate_, epochs, settings_.batch_size, steps);

    // For a quantity, R² replaces the accuracy.
    const std::string metric = model.output_scaling ? "R2" : "accuracy";
    const auto compute_score = [&](const Dataset& dataset, const Matrix<float>& targets) -> Score {
      if (!model.output_scaling) return evaluate(network, dataset);
      const Matrix<float> outputs = predict(network, dataset.inputs);
      const Matrix<float> expected = targets.head_cols(dataset.size());
      return {squared_error(outputs, expected).value, compute_r_squared(outputs, expected)};
    };
    const Dataset training_subset = samples.first(5000);  // enough to draw a curve
    LearningCurves curves;
    Table table{"epoch", "training loss", "validation loss", "training " + metric,
                "validation " + metric};
    const bool keeps_best_epoch = !program_.given("--epochs") && !model.input.is_image();
    // Each epoch gets newly shifted copies of a directory's pictures.
    Dataset augmented = data.is_from_pictures() ? samples : Dataset{};
    Random shift_random(derive_seeds(program_.seed(), 3).back());
    const auto augment_samples = [&] {
      const ImageShape shape{model.input.channels, model.input.height, model.input.width};
      if (data.is_from_pictures())
        shift_randomly(samples.inputs, shape, shift_random, augmented.inputs);
    };
    EarlyStopping stopping(epochs);
    Progress progress("training", epochs);
    const auto after_epoch = [&](Count epoch) {
      const auto is_sampled_epoch = [&](Count sample_count) {  // evenly spaced
        return epoch * sample_count / epochs > (epoch - 1) * sample_count / epochs;
      };
      progress.step();
      augment_samples();
      if (!keeps_best_epoch && !is_sampled_epoch(200)) return;
      const Score train_score = compute_score(training_subset, data.train_targets);
      const Score validation_score = compute_score(data.splits.validation, data.validation_targets);
      curves.add_epoch(epoch, train_score, validation_score);
      if (keeps_best_epoch) stopping.should_stop(network, validation_score.loss);
      if (!is_sampled_epoch(10)) return;
      table.row({epoch, fixed(train_score.loss, 4), fixed(validation_score.loss, 4),
                 fixed(train_score.accuracy, 4), fixed(validation_score.accuracy, 4)});
    };
    const Task task = model.output_scaling
                          ? regression(samples.inputs, data.train_targets)
                          : classification(data.is_from_pictures() ? augmented : samples);
    const History history =
        train(network, *make_optimizer(optimizer_, learning_rate_), task, settings_, after_epoch);
    if (history.diverged_at) {
      fail("training diverged at step {}; try a smaller --lr than {:g}", *history.diverged_at,
           learning_rate_);
    }

    report.table("epochs", table);
    if (stopping.best_epoch > 0) {
      network = stopping.best;
      report.say("The weights of epoch {} are kept, because its validation loss is the lowest.",
                 stopping.best_epoch);
    }
    report.result("steps", steps);
    report.result("validation_" + to_lower_case(metric),
                  compute_score(data.splits.validation, data.validation_targets).accuracy);
    plot::Figure figure{.title = "Learning curves", .panels = {curves.make_panel("loss", 1)}};
    // R² is undefined for a validation set with one target value.
    if (!curves.scores.has_nan()) figure.panels.push_back(curves.make_panel(metric, 3));
    report.figure("curves", figure);
  }

 private:
  enum class InitialiserKind { automatic, he, xavier, normal, zero };
  enum class ScheduleKind { constant, step, cosine };

  // Ten epochs of a small table are too few steps, so the default number of epochs grows.
  void set_data_dependent_defaults(Count sample_count, bool is_image, bool is_from_pictures) {
    if (!program_.given("--lr")) learning_rate_ = get_default_learning_rate(optimizer_);
    if (!program_.given("--batch-size")) {
      settings_.batch_size = std::clamp<Count>(sample_count / 10, 16, is_from_pictures ? 32 : 100);
    }
    settings_.batch_size = std::min(settings_.batch_size, sample_count);
    if (program_.given("--epochs")) return;
    const auto count_epochs = [&](Count steps) {
      return (steps - 1) / (sample_count / settings_.batch_size) + 1;
    };
    const Count image_epochs = is_from_pictures ? 20 : 10;
    const Count default_epochs =
        is_image ? image_epochs : std::clamp<Count>(count_epochs(20'000), 10, 100);
    settings_.epochs = std::max(default_epochs, count_epochs(1000));
  }

  const Program& program_;
  Mlp architecture_{.hidden = {256}, .dropout_form = DropoutForm::inverted};
  InitialiserKind initialiser_kind_ = InitialiserKind::automatic;
  double initial_std_ = 0.01;
  OptimizerKind optimizer_ = OptimizerKind::adam;
  double learning_rate_ = 0.003;
  ScheduleKind schedule_kind_ = ScheduleKind::cosine;
  TrainingSettings settings_{.epochs = 10, .batch_size = 100};
};

}  // namespace nn::lab
