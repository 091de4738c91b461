// 9.7: an affine layer, a ReLU, an affine layer and a softmax classify handwritten digits.
#include "common/checkpoint/checkpoint.hpp"
#include "common/nn.hpp"
#include "common/program/program.hpp"
#include "common/system/fail.hpp"
#include "datasets/images.hpp"
#include "figures.hpp"

using nn::Count;

// Default settings, chosen on the validation set. main() binds each one to a command-line flag.
Count hidden_width = 256;
Count epoch_count = 10;
Count batch_size = 128;
double sgd_learning_rate = 0.5;
double weight_decay = 0.1;
bool skip_test = false;
std::filesystem::path checkpoint_path;
std::string data_source = "mnist";

nn::Network<float> build_mlp(const nn::Splits& data, nn::Random& random) {
  // [network]
  nn::Network<float> mlp;
  mlp.add(nn::Affine<float>(data.features(), hidden_width, random));  // 784 to 256
  mlp.add(nn::ReLU<float>());
  mlp.add(nn::Affine<float>(hidden_width, data.classes(), random));  // 256 to 10
  // [/network]
  return mlp;
}

// Experiment 1: what can be checked before training: the parameter count, the shapes and the loss.
void inspect_untrained_network(nn::Report& report, const nn::Network<float>& mlp,
                               const nn::Splits& data) {
  std::vector<Count> parameter_counts;
  for (const nn::Affine<float>* layer : mlp.layers<nn::Affine>()) {
    parameter_counts.push_back(layer->weights.value.n_elem + layer->bias.value.n_elem);
  }
  const arma::fmat x = data.train.first(64).inputs;
  const arma::fmat logits = mlp.forward(x, nn::Inference{});
  const double initial_loss = nn::evaluate(mlp, data.train.first(1000)).loss;

  report.heading("Before training");
  report.say("The network has {} + {} = {} parameters.", parameter_counts.front(),
             parameter_counts.back(), mlp.parameter_count());
  report.say("A batch of {} x {} inputs gives {} x {} logits.", x.n_rows, x.n_cols, logits.n_rows,
             logits.n_cols);
  report.say("The loss is {:.2f}, and ln {} is {:.2f}.", initial_loss, data.classes(),
             std::log(data.classes()));
  report.result("parameters", mlp.parameter_count());
  report.result("layer_parameters", parameter_counts);
  report.result("initial_loss", initial_loss);
}

struct Learner {
  std::string name;
  nn::Network<float> initial_network;
  nn::AnyOptimizer<> optimizer;
  double weight_decay = 0;
  nn::Schedule schedule = nn::constant_schedule();  // multiplies the learning rate in each epoch
};

struct TrainingResult {
  std::string name;
  nn::Network<float> network;  // from the epoch with the lowest validation loss
  nn::History history;
};

// Reads the training and validation sets, and never the test set.
TrainingResult train_learner(const Learner& learner, const nn::Splits& data, nn::Seed seed) {
  nn::Random random(seed);
  nn::Network<float> network = learner.initial_network;
  nn::Updater updater(network, learner.optimizer, learner.weight_decay);
  nn::EarlyStopping early_stopping(epoch_count);  // never stops the run, but keeps the best epoch
  const nn::Dataset training_subset = data.train.first(5000);
  nn::History history;
  nn::Progress progress(learner.name, epoch_count);
  for (Count epoch = 0; epoch < epoch_count && !history.diverged(); ++epoch) {
    const double learning_rate =
        learner.optimizer->learning_rate * learner.schedule(epoch, epoch_count);
    // [loop]
    for (const nn::Batch& batch : nn::batches(data.train, batch_size, random)) {
      const auto logits = network.forward(batch.inputs(), nn::Training{random});
      const auto loss = nn::softmax_cross_entropy(logits, batch.labels());
      network.backward(loss.gradient);
      updater.step(learning_rate);
      history.add_loss(loss.value);
    }
    // [/loop]
    history.record("training", nn::evaluate(network, training_subset));
    history.record("validation", nn::evaluate(network, data.validation));
    early_stopping.should_stop(network, history.last("validation loss"));
    progress.step();
  }
  if (!history.diverged()) {
    history.record("best", nn::evaluate(early_stopping.best, data.validation));
    history.record("best epoch", early_stopping.best_epoch);
  }
  return {learner.name, early_stopping.best, history};
}

// Returns the result with the lower validation loss. A run that diverged is never selected.
TrainingResult select_better_result(const TrainingResult& first, const TrainingResult& second) {
  if (first.history.diverged() && second.history.diverged()) {
    nn::fail("both MLPs diverged: lower --lr ({}) or --weight-decay ({})", sgd_learning_rate,
             weight_decay);
  }
  if (first.history.diverged()) return second;
  if (second.history.diverged()) return first;
  return second.history.last("best loss") < first.history.last("best loss") ? second : first;
}

// Experiment 2: logistic regression, and `mlp` trained in two ways. Returns the better MLP.
nn::Network<float> compare_learners(nn::Report& report, const nn::Network<float>& mlp,
                                    const nn::Splits& data, nn::Random& random) {
  const nn::Network<float> one_layer =
      nn::build({.inputs = data.features(), .outputs = data.classes()}, random.bits());
  // [learners]
  const Learner logistic{"logistic regression", one_layer, nn::Sgd<float>(0.2)};
  const Learner plain{"MLP, plain SGD", mlp, nn::Sgd<float>(sgd_learning_rate)};
  const Learner refined{"MLP, chapter 6", mlp, nn::AdamW<float>(0.005), weight_decay,
                        nn::cosine_schedule()};
  // [/learners]
  const nn::Seed batch_seed = random.bits();  // all three get the same batches
  const TrainingResult logistic_result = train_learner(logistic, data, batch_seed);
  const TrainingResult plain_result = train_learner(plain, data, batch_seed);
  const TrainingResult refined_result = train_learner(refined, data, batch_seed);

  nn::Table table({"learner", "validation accuracy", "validation loss"});
  std::vector<nn::Runs> curves;
  for (const auto& [name, network, history] : {logistic_result, plain_result, refined_result}) {
    table.row({name, nn::percent(history.last("best accuracy"), 2),
               nn::fixed(history.last("best loss"))});
    curves.push_back({name, {history}});
    if (history.diverged()) report.say("\"{}\" diverged.", name);
  }
  report.heading("Training");
  report.table("learners", table);
  report.result("train_accuracy", plain_result.history.last("training accuracy"));
  report.figure("learners", figures::plot_validation_accuracies(curves));
  report.figure("curves", figures::plot_learning_curves({plain.name, {plain_result.history}}));

  const TrainingResult selected = select_better_result(plain_result, refined_result);
  report.say("We keep \"{}\".", selected.name);
  return selected.network;
}

// Experiment 3: the hidden neurons' weights, drawn as images.
void draw_hidden_weights(nn::Report& report, const nn::Network<float>& mlp, Count image_width) {
  const auto layers = mlp.layers<nn::Affine>();
  report.figure("weights", figures::plot_hidden_weights(layers.front()->weights.value,
                                                        layers.back()->weights.value, image_width));
}

// Experiment 4: the only use of the test set.
void evaluate_on_test_set(nn::Report& report, const nn::Network<float>& network,
                          const nn::Splits& data) {
  const arma::fmat logits = nn::predict(network, data.test.inputs);
  const double accuracy = nn::accuracy(logits, data.test.labels);
  const arma::umat confusion = nn::confusion_matrix(logits, data.test.labels);
  const nn::Labels predictions = nn::predict_classes(logits);
  const arma::frowvec confidences = arma::max(nn::softmax(logits), 0);
  const nn::Indices mistakes = arma::find(predictions != data.test.labels);

  report.heading("The test");
  report.say("Test accuracy: {:.2f}% of {} images.", 100 * accuracy, data.test.size());
  report.result("test_accuracy", accuracy);
  report.result("test_mistakes", mistakes.n_elem);
  report.figure("confusion", nn::plot::confusion_figure(confusion, data.class_names));
  if (!mistakes.empty()) {
    report.figure("mistakes", figures::plot_mistakes(data, mistakes, predictions, confidences));
  }
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  if (!checkpoint_path.empty()) nn::check_checkpoint_path(checkpoint_path);  // fails early
  const nn::Splits data =
      nn::load_images(data_source, {.test = skip_test ? 0 : nn::SampleLimits::all});
  nn::Random random(seed);

  const nn::Network<float> untrained = build_mlp(data, random);
  inspect_untrained_network(report, untrained, data);
  const nn::Network<float> trained = compare_learners(report, untrained, data, random);
  draw_hidden_weights(report, trained, data.width);
  if (!checkpoint_path.empty()) nn::save_checkpoint(checkpoint_path, trained, data);
  if (!skip_test) evaluate_on_test_set(report, trained, data);
}

int main(int argc, char** argv) {
  nn::Program program("mlp_784_256_10", "Trains one hidden layer to read handwritten digits.");
  program.option("--epochs", epoch_count, "passes over the training images", nn::between(1, 1000));
  program.option("--lr", sgd_learning_rate, "the MLP's learning rate with plain SGD", nn::above(0));
  program.option("--hidden", hidden_width, "hidden neurons", nn::between(1, 4096));
  program.option("--batch", batch_size, "images in a mini-batch", nn::between(1, 10'000));
  program.option("--weight-decay", weight_decay, "the weight decay of the MLP with AdamW",
                 nn::at_least(0));
  program.option("--no-test", skip_test, "leave the test images unread, while you try settings");
  program.option("--save", checkpoint_path, "write the selected network to this safetensors file");
  program.data_option(data_source);
  return program.run(argc, argv, run_lesson);
}
