#include "ch09_neural_net/09_tiny_autodiff/tape.hpp"
#include "common/nn.hpp"
#include "tests/claims/support/results.hpp"

TEST_CASE("The tape computes the gradients of the hand calculation") {
  const claims::Results& results = claims::run("tiny_autodiff");
  const std::vector<double> expected{-1,   -1.5, 3,    4.5, -0.5, 1.5, 2, 1, 0.5,  // the parameters
                                     -4.5, 2,                                      // x
                                     -0.5, 1.5,  -0.5, 1.5, -0.5, 1.5,             // W1 x, a and h
                                     0.5,  0.5,  1};
  CHECK(results.list("gradients") == expected);
  CHECK(results["shared_gradient"] == 7);
}

TEST_CASE("On random batches, the tape's gradients are those of the library's layers") {
  nn::Random random(GENERATE(range(1, 6)));
  const auto draw_node = [&](nn::Count rows, nn::Count columns) {
    return Node{"", random.normal_matrix<double>(rows, columns)};
  };
  Node w1 = draw_node(5, 3), b1 = draw_node(5, 1), w2 = draw_node(2, 5), b2 = draw_node(2, 1),
       x = draw_node(3, 7);
  const arma::mat y = draw_node(2, 7).value;
  Tape tape;
  Node& h = tape.relu(tape.add(tape.product(w1, x), b1));
  const Node& loss = tape.squared_error(tape.add(tape.product(w2, h), b2), y);
  tape.backward();

  nn::Network<double> layers;
  layers.add(nn::Affine<double>(w1.value, b1.value)).add(nn::ReLU<double>());
  layers.add(nn::Affine<double>(w2.value, b2.value));
  const auto expected = nn::squared_error(layers.forward(x.value, nn::Training{random}), y);
  CHECK(loss.value(0) == Approx(expected.value));
  CHECK(nn::relative_error(x.gradient, layers.backward_to_input(expected.gradient)) < 1e-12);
  const std::vector<const Node*> parameter_nodes{&w1, &b1, &w2, &b2};
  for (nn::Count i = 0; i < parameter_nodes.size(); ++i) {
    CHECK(nn::relative_error(parameter_nodes[i]->gradient, layers.parameters()[i]->gradient) <
          1e-12);
  }
}

TEST_CASE("XOR is learned if the gradients are cleared, and the loss does not converge if not") {
  for (const claims::Results& results : claims::over_seeds("tiny_autodiff", 2)) {
    // The best linear model has a loss of 0.125.
    CHECK(results["xor.mean_loss_of_last_100_steps_max[0]"] < 0.005);
    CHECK(results["xor.mean_loss_of_last_100_steps[1]"] > 1e-2);
  }
}
