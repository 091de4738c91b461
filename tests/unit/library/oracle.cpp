// pytorch.json was computed by PyTorch 2.10 in float64: three small nn.Sequential networks with
// their logits and gradients, and five full-batch steps of each optimizer. Arrays are in PyTorch's
// layout, so a batch is [sample][feature] and a weight is [output][input].
#include <fstream>
#include <nlohmann/json.hpp>

#include "tests/unit/library/helpers.hpp"

namespace {

using Json = nlohmann::json;
constexpr double tolerance = 1e-9;

arma::mat parse_matrix(const Json& array) {
  if (!array[0].is_array()) return arma::vec(array.get<std::vector<double>>());
  arma::mat rows;
  for (const Json& row : array) rows.insert_rows(rows.n_rows, parse_matrix(row).t());
  return rows;
}

nn::Network<double> parse_network(const Json& example) {
  nn::Network<double> network;
  for (const std::string layer : example["layers"]) {
    const auto state = [&](const char* name) {
      return parse_matrix(example["state"][std::to_string(network.size()) + name]);
    };
    if (layer.starts_with("Linear")) network.add(nn::Affine(state(".weight"), state(".bias")));
    if (layer.starts_with("ReLU")) network.add(nn::ReLU<double>());
    if (layer.starts_with("Sigmoid")) network.add(nn::Sigmoid<double>());
    if (layer.starts_with("Tanh")) network.add(nn::Tanh<double>());
    if (layer.starts_with("BatchNorm")) {
      nn::BatchNorm<double> norm(state(".weight").n_elem);
      norm.gamma.value = state(".weight");
      norm.beta.value = state(".bias");
      network.add(norm);
    }
  }
  REQUIRE(network.size() == example["layers"].size());
  return network;
}

// Our array for one of PyTorch's names, such as "1.running_var".
arma::mat find_array(nn::Network<double>& network, const std::string& name, bool gradient) {
  nn::Layer<double>& layer = network[std::stoi(name)];
  if (name.ends_with("mean")) return dynamic_cast<nn::BatchNorm<double>&>(layer).running_mean;
  if (name.ends_with("var")) return dynamic_cast<nn::BatchNorm<double>&>(layer).running_variance;
  const nn::Parameter<double>* parameter = layer.parameters().at(name.ends_with("bias") ? 1 : 0);
  return gradient ? parameter->gradient : parameter->value;
}

nn::OptimizerKind find_optimizer_kind(const std::string& name) {
  using enum nn::OptimizerKind;
  const std::map<std::string, nn::OptimizerKind> kinds{
      {"sgd", sgd},           {"sgd_weight_decay", sgd}, {"momentum", momentum},
      {"nesterov", nesterov}, {"adagrad", adagrad},      {"rmsprop", rmsprop},
      {"adam", adam},         {"adamw", adamw}};
  return kinds.at(name);
}

}  // namespace

TEST_CASE("every case matches PyTorch", "[oracle]") {
  const Json cases = Json::parse(std::ifstream("tests/unit/library/pytorch.json"))["cases"];
  REQUIRE(cases.size() == 3);
  nn::Random unused(0);
  for (const auto& entry : cases.items()) {
    const Json& example = entry.value();
    CAPTURE(entry.key());
    const arma::mat x = parse_matrix(example["x"]).t();
    const nn::Labels labels(example["labels"].get<std::vector<nn::Count>>());

    nn::Network<double> network = parse_network(example);
    const arma::mat logits = network.forward(x, nn::Training{unused});
    const nn::Loss<double> loss = nn::softmax_cross_entropy(logits, labels);
    const arma::mat input_gradient = network.backward_to_input(loss.gradient);
    CHECK(distance<double>(logits.t(), parse_matrix(example["training_logits"])) < tolerance);
    CHECK(std::abs(loss.value - example["loss"].get<double>()) < tolerance);
    for (const auto& gradient : example["gradients"].items()) {
      CAPTURE(gradient.key());
      const arma::mat actual =
          gradient.key() == "x" ? input_gradient.t() : find_array(network, gradient.key(), true);
      CHECK(distance(actual, parse_matrix(gradient.value())) < tolerance);
    }

    for (const auto& trajectory : example["trajectories"].items()) {
      CAPTURE(trajectory.key());
      const Json& run = trajectory.value();
      const double rate = run["settings"]["lr"];
      network = parse_network(example);
      nn::Updater updater(network,
                          *nn::make_optimizer<double>(find_optimizer_kind(trajectory.key()), rate),
                          run["settings"].value("weight_decay", 0.0));
      for (const double expected : run["data_losses"]) {
        const auto step =
            nn::softmax_cross_entropy(network.forward(x, nn::Training{unused}), labels);
        CHECK(std::abs(step.value - expected) < tolerance);
        network.backward(step.gradient);
        updater.step(rate);
      }
      for (const auto& state : run["final_state"].items()) {
        CAPTURE(state.key());
        CHECK(distance(find_array(network, state.key(), false), parse_matrix(state.value())) <
              tolerance);
      }
      CHECK(distance<double>(network.forward(x, nn::Inference{}).t(),
                             parse_matrix(run["final_inference_logits"])) < tolerance);
    }
  }
}
