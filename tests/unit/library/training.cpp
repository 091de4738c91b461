#include "tests/unit/library/helpers.hpp"

namespace {

// Sparse random inputs, whose class is the largest of the first three features.
nn::Dataset make_dataset(nn::Count samples, nn::Count features = 6) {
  nn::Random random(samples);
  arma::fmat inputs = random.normal_matrix<float>(features, samples);
  const nn::Labels labels = nn::predict_classes(inputs.head_rows(3));
  inputs.tail_rows(features - 3).clamp(0, 10);
  return {inputs, labels};
}

const nn::Mlp small{.inputs = 6, .hidden = {16}, .outputs = 3};

// Each row of the gradient is scaled to length 1, which no block could do by itself.
struct Normalised : nn::Sgd<double> {
  using Sgd::Sgd;
  void update(arma::mat& weights, const arma::mat& gradient) override {
    Sgd::update(weights, gradient.each_col() / arma::sqrt(arma::sum(arma::square(gradient), 1)));
  }
};

// Defines clone(), which a rule may do.
struct WithClone : nn::Sgd<float> {
  using Sgd::Sgd;
  std::unique_ptr<Optimizer> clone() const override { return std::make_unique<WithClone>(*this); }
};

struct Frozen : WithClone {
  using WithClone::WithClone;
  void update(arma::fmat& /*weights*/, const arma::fmat& /*gradient*/) override {}
};

}  // namespace

TEST_CASE("every optimizer learns a rule that holds on unseen samples", "[training]") {
  const nn::Dataset data = make_dataset(500);
  for (const nn::OptimizerKind kind : nn::all_optimizers) {
    CAPTURE(nn::get_name(kind));
    auto network = nn::build(small, 1);
    const nn::History history =
        nn::train(network, *nn::make_optimizer(kind, 0.03), nn::classification(data),
                  {.epochs = 30, .batch_size = 20});
    CHECK(history.losses.size() == 750);
    CHECK(nn::evaluate(network, make_dataset(1000)).accuracy > 0.9);
  }
}

TEST_CASE("regression finds a line", "[training]") {
  const arma::fmat x{{-1, 0, 1, 2}};
  const nn::Task task = nn::regression(x + 0, 3 * x - 2);  // it must keep both temporaries
  auto network = nn::build({.inputs = 1, .outputs = 1}, 1);
  nn::train(network, nn::Sgd<float>(0.3), task, {.epochs = 200});
  CHECK(network.layers<nn::Affine>()[0]->weights.value(0) == Approx(3));
  CHECK(network.layers<nn::Affine>()[0]->bias.value(0) == Approx(-2));
}

TEST_CASE("a run depends on its seed and not on the threads", "[training]") {
  const nn::Dataset data = make_dataset(600, 640);  // 640 x 260 weights are summed in two halves
  const nn::Count batch_size = GENERATE(30, 300);
  const auto run = [&](nn::Count threads, nn::Seed seed) {
    const ScopedThreadCount scope(threads);
    auto network = nn::build(
        {.inputs = 640, .hidden = {260, 70}, .outputs = 3, .batch_norm = true, .dropout = 0.1}, 1);
    nn::train(network, nn::Adam<float>(0.01), nn::classification(data),
              {.batch_size = batch_size, .weight_decay = 1e-3, .seed = seed});
    return nn::predict(network, data.inputs);
  };
  const arma::fmat single_threaded = run(1, 7);
  for (const nn::Count threads : {2, 3, 8}) CHECK(distance(single_threaded, run(threads, 7)) == 0);
  CHECK(distance(single_threaded, run(1, 8)) > 0);
}

TEST_CASE("splitting parameters into blocks changes no update", "[training]") {
  for (const nn::OptimizerKind kind : nn::all_optimizers) {
    auto network = nn::build<double>({.inputs = 101, .outputs = 53}, 1);
    nn::Parameter<double>& weights = network.layers<nn::Affine>()[0]->weights;
    arma::mat whole = weights.value;
    const auto optimizer = nn::make_optimizer<double>(kind, 0.1);
    nn::Updater updater(network, *optimizer, 0.05);
    nn::Random random(2);
    for (int step = 0; step < 3; ++step) {
      arma::mat gradient = weights.gradient = random.normal_matrix<double>(53, 101);
      updater.step(0.1);
      optimizer->decay(whole, gradient, 0.05);
      optimizer->update(whole, gradient);
    }
    CHECK(distance(whole, weights.value) < 1e-13);
  }
}

TEST_CASE("batch norm survives a lone last sample and a batch larger than the data", "[training]") {
  const nn::Dataset data = make_dataset(101);
  const auto [batch_size, steps] = GENERATE(table<nn::Count, nn::Count>({{10, 30}, {500, 3}}));
  auto network = nn::build({.inputs = 6, .hidden = {8}, .outputs = 3, .batch_norm = true}, 1);
  const nn::History history = nn::train(network, nn::Sgd<float>(0.1), nn::classification(data),
                                        {.epochs = 3, .batch_size = batch_size});
  CHECK(history.losses.size() == steps);
  CHECK_FALSE(history.diverged());
  const arma::fmat scores = nn::predict(network, data.inputs);
  CHECK(distance<float>(scores.col(100), nn::predict(network, data.inputs.col(100))) == 0);
}

TEST_CASE("a diverging run stops, and says at which step", "[training]") {
  const nn::Dataset data = make_dataset(100);
  // With one epoch there is a single step, whose damage no later loss reveals.
  const nn::Count epochs = GENERATE(1, 50);
  const float rate = GENERATE(1e5F, 1e30F);
  auto network = nn::build(small, 1);
  const auto history =
      nn::train(network, nn::Sgd<float>(rate), nn::classification(data), {.epochs = epochs});
  CHECK(history.diverged_at == std::min<nn::Count>(epochs, 2));
  CHECK(history.losses.size() == 1);
}

TEST_CASE("scores that are not numbers are never right", "[training]") {
  const float nan = arma::fdatum::nan;
  CHECK(nn::accuracy({{nan, 2, 0, 0}, {nan, 1, 1, 1}}, {0, 0, 1, 0}) == 0.5);
  const arma::umat expected{{1, 1}, {0, 1}};
  CHECK(arma::accu(nn::confusion_matrix({{2, 0, 0}, {1, 1, 1}}, {0, 1, 0}) != expected) == 0);
}

TEST_CASE("schedules give the factors worked by hand, and training follows them", "[training]") {
  CHECK(nn::step_schedule(10, 0.5)(9, 100) == 1);
  CHECK(nn::step_schedule(10, 0.5)(25, 100) == 0.25);
  CHECK(nn::cosine_schedule()(0, 90) == 1);
  CHECK(nn::cosine_schedule()(30, 90) == Approx(0.75));
  const nn::Schedule warmup = nn::warmup_schedule(10, nn::cosine_schedule());
  CHECK(warmup(0, 100) == 0.1);
  CHECK(warmup(9, 100) == 1);
  CHECK(warmup(40, 100) == Approx(0.75));

  const arma::fmat x(1, 1);
  const arma::fmat y(1, 1, arma::fill::ones);
  auto network = nn::build({.inputs = 1, .outputs = 1}, 1);
  nn::train(network, nn::Sgd<float>(0.5), nn::regression(x, y),
            {.epochs = 2, .schedule = nn::step_schedule(1, 0.5)});
  CHECK(network.layers<nn::Affine>()[0]->bias.value(0) == 0.5 + 0.25 * 0.5);
}

TEST_CASE("a rule sees whole matrices unless it says that it is elementwise", "[training]") {
  auto network = nn::build<double>({.inputs = 100, .outputs = 90}, 1);
  nn::Affine<double>& layer = *network.layers<nn::Affine>()[0];
  layer.weights.value.zeros();
  layer.weights.gradient.fill(3);
  layer.bias.gradient.fill(3);
  nn::Updater(network, Normalised(1)).step();
  CHECK(distance<double>(layer.weights.value, arma::mat(90, 100).fill(-0.1)) < 1e-15);
}

TEST_CASE("a derived rule is copied as itself, and never as its base class", "[training]") {
  auto network = nn::build(small, 1);
  const arma::fmat initial_weights = network.parameters()[0]->value;
  nn::train(network, Frozen(0.1), nn::classification(make_dataset(100)), {});
  CHECK(distance(network.parameters()[0]->value, initial_weights) == 0);
  CHECK(dynamic_cast<Normalised*>(nn::AnyOptimizer<double>(Normalised(1))->clone().get()));
  const nn::Optimizer<double>& library_rule = nn::AdamW<double>(0.1);
  CHECK(dynamic_cast<nn::AdamW<double>*>(library_rule.clone().get()));
  CHECK(library_rule.is_elementwise());
}

TEST_CASE("an updater follows its network through an assignment and a move", "[training]") {
  struct Learner {
    nn::Network<float> network = nn::build({.inputs = 1, .outputs = 1}, 1);
    nn::Updater<float> updater{network, nn::Sgd<float>(0.5)};
  };
  std::vector<Learner> learners(1);
  learners.resize(100);  // moves the first
  auto best = nn::build({.inputs = 1, .outputs = 1}, 2);
  best.parameters()[1]->value.fill(3);
  best.parameters()[1]->gradient.fill(2);
  learners[0].network = best;
  learners[0].updater.step();
  CHECK(learners[0].network.parameters()[1]->value(0) == 2);
  CHECK(best.parameters()[1]->value(0) == 3);
}

TEST_CASE("a single output is scored as the logit of class 1", "[training]") {
  nn::Network<float> network;
  network.add(nn::Affine<float>(arma::fmat(1, 1, arma::fill::ones)));
  const nn::Dataset data{{{-2, 2, 2, -2}}, {0, 1, 1, 0}};
  CHECK(nn::evaluate(network, data).accuracy == 1);
  CHECK(nn::evaluate(network, data).loss == Approx(std::log1p(std::exp(-2))));
  CHECK(nn::accuracy(data.inputs, {0, 1, 0, 0}) == 0.75);
  CHECK(nn::confusion_matrix(data.inputs, {0, 1, 0, 0})(0, 1) == 1);
}

TEST_CASE("clipping scales all gradients to one length, and train applies it", "[training]") {
  nn::Network<float> network;
  network.add(nn::Affine<float>(arma::fmat(1, 1)));
  // At x = 0.75 with the target -4, the gradients are 3 and 4.
  const nn::Task task = nn::regression(arma::fmat(1, 1).fill(0.75), arma::fmat(1, 1).fill(-4));
  const auto [max_norm, scale] = GENERATE(table<double, double>({{1, 0.2}, {10, 1}}));
  nn::train(network, nn::Sgd<float>(1), task, {.max_gradient_norm = max_norm});
  CHECK(network.parameters()[0]->value(0) == Approx(-3 * scale));
  CHECK(network.parameters()[1]->value(0) == Approx(-4 * scale));
}

TEST_CASE("the lessons' own loop gives the same bits as train", "[training]") {
  const nn::Mlp plan{.inputs = 6, .hidden = {16}, .outputs = 3, .dropout = 0.2};
  auto trained = nn::build(plan, 1);
  const nn::Task task = nn::classification(make_dataset(205));
  nn::train(trained, nn::Adam<float>(0.01), task, {.epochs = 3, .batch_size = 20, .seed = 4});

  const nn::Dataset data = make_dataset(205);
  auto network = nn::build(plan, 1);
  nn::Random shuffling(nn::derive_seeds(4, 2)[0]);
  nn::Random masks(nn::derive_seeds(4, 2)[1]);
  nn::Updater updater(network, nn::Adam<float>(0.01));
  for (int epoch = 0; epoch < 3; ++epoch) {
    for (const nn::Batch& batch : nn::batches(data, 20, shuffling)) {
      const auto scores = network.forward(batch.inputs(), nn::Training{masks});
      network.backward(nn::softmax_cross_entropy(scores, batch.labels()).gradient);
      updater.step();
    }
  }
  CHECK(distance(nn::predict(network, data.inputs), nn::predict(trained, data.inputs)) == 0);
}

TEST_CASE("early stopping waits for its patience, and keeps the best network", "[training]") {
  const std::vector losses{3.0, 1.0, 2.0, 1.5, 0.1};
  auto network = nn::build(small, 1);
  nn::EarlyStopping stopping(2);
  std::vector<arma::fmat> weights;
  const auto stop = [&] {
    weights.push_back(network.parameters()[0]->value);
    return stopping.should_stop(network, losses.at(weights.size() - 1));
  };
  const nn::History history =
      nn::train(network, nn::Sgd<float>(0.1), nn::classification(make_dataset(100)),
                {.epochs = 5, .stop_when = stop});
  CHECK(history.losses.size() == 4);
  CHECK(stopping.best_epoch == 2);
  CHECK(distance(stopping.best.parameters()[0]->value, weights[1]) == 0);
}
