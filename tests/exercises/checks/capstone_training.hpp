namespace capstone_training {

void check(checking::Trial& trial) {
  // The learner's pieces may be any of their accepted variants, so they serve as the reference
  // here.
  const auto assemble = [](const Parameters& parameters, double ratio, double lambda) {
    const nn::Count hidden = parameters.gamma.n_elem;
    const adam_update::Adam adam{0.01};
    return Model{parameters, lambda, {arma::zeros(hidden), arma::ones(hidden)}, {ratio}, adam, adam,
                 adam,       adam};
  };
  const auto each = [](Parameters& p) {
    return std::array<arma::mat*, 4>{&p.w1, &p.gamma, &p.beta, &p.w2};
  };
  const std::array<std::string, 4> names{"w1", "gamma", "beta", "w2"};

  trial.given("initialise(784, 100, 10, random)");
  const Parameters start = initialise(784, 100, 10, trial.random);
  trial.expect("the shapes of w1 and w2",
               arma::join_cols(checking::get_shape(start.w1), checking::get_shape(start.w2)),
               arma::mat{{100, 784}, {10, 100}});
  trial.if_wrong("The weights do not have He's deviation, √(2/inputs).");
  trial.expect("the deviation of w1", checking::compute_deviation(start.w1), std::sqrt(2.0 / 784),
               checking::per_cent(5));
  trial.expect("the deviation of w2", checking::compute_deviation(start.w2), std::sqrt(2.0 / 100),
               checking::per_cent(12));
  trial.if_wrong("γ must start at 1 and β at 0, with one of each for every hidden unit.");
  trial.expect("gamma", start.gamma, arma::ones(100));
  trial.expect("beta", start.beta, arma::zeros(100));
  trial.given("initialise(5, 4, 3, random)");
  trial.expect_drawn_from([](nn::Random& random) { return initialise(5, 4, 3, random).w1; });
  trial.expect_drawn_from([](nn::Random& random) { return initialise(5, 4, 3, random).w2; });

  for (const double ratio : {0.0, 0.4}) {
    const double lambda = 0.1 + ratio;
    Model model = assemble(
        {trial.normal(4, 3), trial.normal(4), trial.normal(4), trial.normal(2, 4)}, ratio, lambda);
    const arma::mat x = trial.normal(3, 6);
    const arma::uvec labels = {0, 1, 1, 0, 1, 0};
    Model twin = model;
    Parameters& p = twin.parameters;
    const auto relu = [](const arma::mat& a) {
      return nn::ReLU<double>().forward(a, nn::Inference{});
    };
    const auto objective = [&] {
      nn::Random masks(7);
      const arma::mat h =
          twin.dropout.train(relu(batchnorm_forward::forward(p.w1 * x, p.gamma, p.beta)), masks);
      return nn::softmax_cross_entropy<double>(p.w2 * h, labels).value +
             lambda * (arma::dot(p.w1, p.w1) + arma::dot(p.w2, p.w2)) / 2;
    };
    trial.given("a random 3-4-2 network", "w1, gamma, beta, w2, x, labels, ratio, lambda",
                {p.w1, p.gamma, p.beta, p.w2, x, labels, ratio, lambda});
    nn::Random masks(7);
    Pass pass = training_pass(model, x, labels, masks);
    EXPECT(pass.objective, objective());
    for (int i = 3; i >= 0; --i)
      trial.expect(trial.words("the gradient of {}", {names[i]}), *each(pass.gradients)[i],
                   nn::numerical_gradient(objective, *each(p)[i]));
    twin.running.observe(p.w1 * x);
    trial.if_wrong("The running statistics must observe w1 * x, exactly once in each pass.");
    EXPECT(model.running.mean, twin.running.mean);
    EXPECT(model.running.variance, twin.running.variance);
    trial.if_wrong("");
    EXPECT(predict(model, x),
           p.w2 * twin.dropout.infer(relu(twin.running.infer(p.w1 * x, p.gamma, p.beta))));

    std::array adams{twin.for_w1, twin.for_gamma, twin.for_beta, twin.for_w2};
    for (int step = 1; step <= 2; ++step) {
      Parameters gradients{trial.normal(4, 3), trial.normal(4), trial.normal(4),
                           trial.normal(2, 4)};
      trial.given("update(), with random gradients", "step", {step});
      trial.if_wrong(
          "update() must move each of the four parameters once, with its own gradient and its own "
          "Adam.");
      update(model, gradients);
      for (int i = 0; i < 4; ++i) {
        adams[i].update(*each(p)[i], *each(gradients)[i]);
        trial.expect(names[i], *each(model.parameters)[i], *each(p)[i]);
      }
    }
  }

  Model reader = assemble(start, 0.2, 1e-4);
  trial.train_on_mnist(
      [&](const arma::mat& x, const arma::uvec& labels) {
        const Pass pass = training_pass(reader, x, labels, trial.random);
        update(reader, pass.gradients);
        return pass.objective;
      },
      [&](const arma::mat& x) { return predict(reader, x); });
}

}  // namespace capstone_training
