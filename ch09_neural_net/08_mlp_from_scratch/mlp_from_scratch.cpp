// 9.8: the whole digit classifier in plain Armadillo. The workbook only loads, records and plots.
#include "common/program/program.hpp"
#include "datasets/images.hpp"
#include "figures.hpp"

using arma::fmat, arma::fvec, arma::uvec, nn::Count;

// Default settings, chosen on the validation set. main() binds each one to a command-line flag.
Count hidden_width = 256;
Count epoch_count = 6;
Count batch_size = 100;
double learning_rate = 0.5;
bool skip_test = false;
std::string data_source = "mnist";

// [parameters]
struct Parameters {
  fmat w1;  // hidden x pixels
  fvec b1;  // hidden
  fmat w2;  // classes x hidden
  fvec b2;  // classes
};

Parameters initialise_parameters(Count pixel_count, Count class_count) {
  return {.w1 = arma::randn<fmat>(hidden_width, pixel_count) * std::sqrt(2.0 / pixel_count),
          .b1 = arma::zeros<fvec>(hidden_width),
          .w2 = arma::randn<fmat>(class_count, hidden_width) * std::sqrt(2.0 / hidden_width),
          .b2 = arma::zeros<fvec>(class_count)};
}
// [/parameters]

// [forward]
struct Activations {
  fmat h;          // hidden x N
  fmat log_y_hat;  // classes x N, the logarithms of the probabilities
};

Activations forward(const Parameters& net, const fmat& x) {
  fmat a = net.w1 * x;
  a.each_col() += net.b1;
  const fmat h = arma::clamp(a, 0, arma::fdatum::inf);  // ReLU
  fmat z = net.w2 * h;
  z.each_col() += net.b2;
  z.each_row() -= arma::max(z, 0);  // so that exp cannot overflow
  return {h, z.each_row() - arma::log(arma::sum(arma::exp(z), 0))};
}
// [/forward]

// [loss]
double compute_cross_entropy(const fmat& log_y_hat, const uvec& labels) {
  double total = 0;
  for (Count i = 0; i < labels.n_elem; ++i) total -= log_y_hat(labels(i), i);
  return total / labels.n_elem;
}
// [/loss]

// [backward]
Parameters backward(const Parameters& net, const fmat& x, const Activations& saved,
                    const uvec& labels) {
  fmat delta_z = arma::exp(saved.log_y_hat);                             // classes x N
  for (Count i = 0; i < labels.n_elem; ++i) delta_z(labels(i), i) -= 1;  // y_hat - y
  delta_z /= labels.n_elem;                                              // the loss is a mean
  const fmat delta_h = net.w2.t() * delta_z;                             // hidden x N
  const fmat delta_a = delta_h % (saved.h > 0);                          // hidden x N
  return {.w1 = delta_a * x.t(),
          .b1 = arma::sum(delta_a, 1),
          .w2 = delta_z * saved.h.t(),
          .b2 = arma::sum(delta_z, 1)};
}
// [/backward]

// [epoch]
void train_one_epoch(Parameters& net, const nn::Dataset& data, nn::History& history) {
  const uvec order = arma::randperm(data.size());
  for (Count first = 0; first < data.size(); first += batch_size) {
    const Count last = std::min(first + batch_size, data.size()) - 1;
    const uvec batch = order.subvec(first, last);
    const fmat x = data.inputs.cols(batch);
    const uvec labels = data.labels.elem(batch);

    const Activations saved = forward(net, x);
    history.add_loss(compute_cross_entropy(saved.log_y_hat, labels));
    const Parameters gradients = backward(net, x, saved, labels);

    net.w1 -= learning_rate * gradients.w1;
    net.b1 -= learning_rate * gradients.b1;
    net.w2 -= learning_rate * gradients.w2;
    net.b2 -= learning_rate * gradients.b2;
  }
}
// [/epoch]

// [evaluate]
nn::Score evaluate_network(const Parameters& net, const nn::Dataset& data) {
  const fmat log_y_hat = forward(net, data.inputs).log_y_hat;
  const uvec predictions = arma::index_max(log_y_hat, 0).t();
  const double correct_count = arma::accu(predictions == data.labels);
  return {.loss = compute_cross_entropy(log_y_hat, data.labels),
          .accuracy = correct_count / data.size()};
}
// [/evaluate]

// Returns the parameters of the epoch with the lowest validation loss.
// [train]
Parameters train_network(const nn::Splits& data, nn::History& history, nn::Seed seed) {
  arma::arma_rng::set_seed(seed);
  Parameters net = initialise_parameters(data.features(), data.classes());
  Parameters best = net;
  double lowest_loss = arma::datum::inf;
  for (Count epoch = 1; epoch <= epoch_count && !history.diverged(); ++epoch) {
    train_one_epoch(net, data.train, history);
    const nn::Score score = evaluate_network(net, data.validation);
    history.record("validation", score);
    if (score.loss < lowest_loss) {
      best = net;
      lowest_loss = score.loss;
    }
  }
  return best;
}
// [/train]

void report_training(nn::Report& report, const nn::History& history, Count class_count) {
  const std::vector<double> accuracies = history.curve("validation accuracy");
  const std::vector<double> losses = history.curve("validation loss");
  nn::Table table({"epoch", "validation accuracy", "validation loss"});
  for (Count i = 0; i < losses.size(); ++i) {
    table.row({i + 1, nn::percent(accuracies[i], 2), nn::fixed(losses[i])});
  }

  report.heading("Training");
  report.table("epochs", table);
  report.result("diverged_at", history.diverged_at);
  report.figure("loss", figures::plot_batch_losses(history, class_count));
  if (history.diverged_at) {
    report.say("Training diverged at step {}. Try a lower --lr.", *history.diverged_at);
  } else {
    report.result("initial_loss", history.losses.front());
  }
}

void evaluate_on_test_set(nn::Report& report, const Parameters& net, const nn::Dataset& test_set) {
  const double accuracy = evaluate_network(net, test_set).accuracy;
  report.heading("The test");
  report.say("Test accuracy: {:.2f}% of {} images.", 100 * accuracy, test_set.size());
  report.result("test_accuracy", accuracy);
}

void run_lesson(nn::Report& report, nn::Seed seed) {
  const nn::Splits data =
      nn::load_images(data_source, {.test = skip_test ? 0 : nn::SampleLimits::all});
  nn::History history;
  const Parameters net = train_network(data, history, seed);
  report_training(report, history, data.classes());
  if (!history.diverged() && !skip_test) evaluate_on_test_set(report, net, data.test);
}

int main(int argc, char** argv) {
  nn::Program program("mlp_from_scratch", "Reads digits with nothing but matrices.");
  program.option("--epochs", epoch_count, "passes over the training images", nn::between(1, 1000));
  program.option("--lr", learning_rate, "the learning rate", nn::above(0));
  program.option("--hidden", hidden_width, "hidden neurons", nn::between(1, 4096));
  program.option("--batch", batch_size, "images in a mini-batch", nn::between(1, 10'000));
  program.option("--no-test", skip_test, "leave the test images unread, while you try settings");
  program.data_option(data_source);
  return program.run(argc, argv, run_lesson);
}
