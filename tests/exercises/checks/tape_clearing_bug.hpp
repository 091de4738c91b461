namespace tape_clearing_bug {

void check(checking::Trial& trial) {
  const std::vector<Node> start{{trial.normal(2, 3)}, {trial.normal(5, 4)}};
  for (const int steps : {1, 2, 5, 0}) {
    const double rate = steps == 5 ? 0.1 : 0.25;
    trial.given("a loss for which each gradient equals its parameter",
                "parameters[0].value, steps, rate", {start[0].value, steps, rate});
    std::vector<Node> parameters = start;
    const auto forward_and_backward = [&] {
      for (Node& parameter : parameters) parameter.gradient += parameter.value;
    };
    train(parameters, forward_and_backward, steps, rate);
    EXPECT(parameters[0].value, std::pow(1 - rate, steps) * start[0].value);
    EXPECT(parameters[1].value, std::pow(1 - rate, steps) * start[1].value);
  }
}

}  // namespace tape_clearing_bug
