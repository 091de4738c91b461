// Whatever save_checkpoint accepts loads with the same predictions.
#include "common/checkpoint/checkpoint.hpp"
#include "common/checkpoint/safetensors.hpp"
#include "common/nn.hpp"
#include "tests/unit/datasets/helpers.hpp"

namespace {

using Network = nn::Network<float>;

// y = x + body(x). With `lists_body` false, it lists the body's parameters and nothing else.
struct CustomResidual : nn::Layer<float> {
  explicit CustomResidual(Network f, bool lists_all = true)
      : body(std::move(f)), lists_body(lists_all) {}
  arma::fmat forward(const arma::fmat& x, nn::Inference mode) const override {
    return x + body.forward(x, mode);
  }
  arma::fmat forward(arma::fmat x, nn::Training mode) override { return x + body.forward(x, mode); }
  arma::fmat backward(arma::fmat upstream) override {
    return upstream + body.backward_to_input(upstream);
  }
  nn::State<float> state() override {
    if (lists_body) return {{"body", body}};
    nn::State<float> entries;
    for (auto* parameter : body.parameters())
      entries.emplace_back(std::to_string(entries.size()), *parameter);
    return entries;
  }
  nn::Description describe() const override { return {"Residual"}; }

  Network body;
  bool lists_body;
};

// Appends rows of `value` to each image, and describes neither that nor its shapes.
struct Pad : nn::Layer<float> {
  Pad(nn::ImageShape input, float fill) : added_count(input.index(1, 0)), value(fill) {}
  arma::fmat forward(const arma::fmat& x, nn::Inference) const override {
    return arma::join_cols(x, arma::fmat(added_count, x.n_cols).fill(value));
  }
  arma::fmat forward(arma::fmat x, nn::Training) override { return forward(x, nn::Inference{}); }
  arma::fmat backward(arma::fmat upstream) override {
    return upstream.head_rows(upstream.n_rows - added_count);
  }
  nn::Description describe() const override { return {"Pad"}; }

  nn::Count added_count;
  float value;
};

// Generates architectures from one seed, and their weights from another.
struct NetworkGenerator {
  void add_image_layer(Network& network, nn::ImageShape& shape, int depth) {
    const auto add = [&](const auto& layer) {
      network.add(layer);
      shape = layer.output;
    };
    const nn::Count size = 1 + choices.below(std::min<nn::Count>({3, shape.height, shape.width}));
    const nn::Count stride = 1 + choices.below(2);
    const nn::Count kind = choices.below(depth < 2 ? 10 : 7);
    if (kind == 0) add(nn::MaxPool<float>(shape, size, stride));
    if (kind == 1) add(nn::AveragePool<float>(shape, size, stride));
    if (kind == 2) add(nn::ChannelBatchNorm<float>(shape));
    if (kind == 3) network.add(nn::Tanh<float>());
    if (kind == 4) network.add(nn::Dropout<float>(0.25));
    if (kind == 4 || kind == 5) {
      add(nn::Convolution<float>(shape, 1 + choices.below(3), size, weights,
                                 {stride, choices.below(2), choices.below(2) == 0}));
    }
    if (kind == 6 && has_custom_layers) {
      network.add(Pad(shape, 0.5));
      shape.height += 1;
    }
    if (kind == 7) network.add(make_image_layers(shape, depth + 1));
    if (kind == 8 || kind == 9) {
      Network body;
      body.add(nn::Convolution<float>(shape, shape.channels, 3, weights, {.padding = 1}));
      body.add(nn::ChannelBatchNorm<float>(shape));
      if (kind == 9 && has_custom_layers) {
        network.add(CustomResidual(body));
      } else {
        network.add(nn::Residual(body, kind == 8 ? Network() : Network().add(nn::Residual(body))));
      }
    }
  }

  Network make_image_layers(nn::ImageShape& shape, int depth) {
    Network network;
    for (nn::Count i = choices.below(5); i > 0; --i) add_image_layer(network, shape, depth);
    return network;
  }

  Network make_network(nn::ImageShape shape) {
    Network network;
    network.add(nn::Unflatten<float>(shape)).add(make_image_layers(shape, 0));
    if (choices.below(2) == 0) {
      network.add(nn::GlobalAveragePool<float>(shape));
      shape = {shape.channels, 1, 1};
    }
    network.add(nn::Flatten<float>(shape));
    const nn::Mlp head{.inputs = shape.size(),
                       .hidden = {1 + choices.below(4)},
                       .outputs = 3,
                       .activation = nn::Activation::tanh,
                       .batch_norm = true,
                       .dropout = 0.3};
    return network.add(nn::build(head, weights.bits()));
  }

  nn::Random choices, weights;
  bool has_custom_layers;
};

Network build_normalised_block() {
  return nn::build({.inputs = 4, .hidden = {3}, .outputs = 4, .batch_norm = true}, 1);
}

// The network's first outputs for the input sin(0 / 7), sin(1 / 7), sin(4 / 7), ...
bool matches_pytorch(const std::string& fixture, const arma::fvec& expected) {
  const nn::Checkpoint model = nn::load_checkpoint("tests/unit/datasets/fixtures/" + fixture);
  const arma::fvec indices = arma::regspace<arma::fvec>(0, model.get_input_count() - 1);
  const arma::fmat x = arma::sin(arma::square(indices) / 7);
  const Scratch scratch;
  nn::save_checkpoint(scratch / "copy", model);
  return std::ranges::all_of(
      std::array{model, nn::load_checkpoint(scratch / "copy")}, [&](const nn::Checkpoint& each) {
        return arma::approx_equal(nn::predict(each.network, x).head_rows(expected.n_elem), expected,
                                  "absdiff", 1e-4F);
      });
}

}  // namespace

TEST_CASE("a residual checkpoint of format 3 keeps opening, with PyTorch's scores") {
  CHECK(matches_pytorch("format_3_residual.safetensors", {1.4525726, -3.5115421, 1.3408549}));
}

TEST_CASE("PyTorch's padding, strides and eps are honoured, and a last LogSoftmax is accepted") {
  CHECK(matches_pytorch("pytorch_strided.safetensors", {-0.2055006, 0.0424575}));
}

TEST_CASE("random nested networks, with and without custom layers, keep their predictions") {
  const Scratch scratch;
  const nn::ImageShape shape{2, 9, 8};
  for (nn::Seed seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    const bool has_custom_layers = seed % 2 == 1;
    const auto generate = [&](nn::Seed weight_seed) {
      return NetworkGenerator{nn::Random(seed), nn::Random(weight_seed), has_custom_layers}
          .make_network(shape);
    };
    Network network = generate(1);
    nn::Random random(seed);
    const nn::Dataset data{random.normal_matrix<float>(shape.size(), 6), {0, 1, 2, 0, 1, 2}};
    nn::train(network, nn::Adam<float>(0.02), nn::classification(data), {.epochs = 3});

    nn::save_checkpoint(scratch / "model", {network});
    const Network loaded = has_custom_layers
                               ? nn::load_checkpoint(scratch / "model", generate(2)).network
                               : nn::load_checkpoint(scratch / "model").network;
    CHECK(arma::approx_equal(nn::predict(loaded, data.inputs), nn::predict(network, data.inputs),
                             "absdiff", 1e-4F));
  }
}

TEST_CASE("a network that would not load with its predictions is refused when it is saved") {
  const Scratch scratch;
  nn::Random random(1);
  const auto save = [&](const Network& network) {
    nn::save_checkpoint(scratch / "model", {network});
  };
  CHECK_THROWS_WITH(
      save(build_normalised_block().add(CustomResidual(build_normalised_block(), false))),
      ContainsSubstring("layer 4 (CustomResidual) that state() does not list"));
  const nn::Convolution<float> convolution({2, 3, 3}, 2, 2, random);
  CHECK_THROWS_WITH(save(Network()
                             .add(nn::Unflatten<float>({2, 3, 3}))
                             .add(convolution)
                             .add(nn::Affine<float>(8, 2, random))),
                    ContainsSubstring("needs a Flatten layer"));
  const Network without_unflatten =
      Network().add(convolution).add(nn::Flatten<float>(convolution.output));
  CHECK_THROWS_WITH(nn::save_checkpoint(scratch / "model", {without_unflatten, {}, {2, 3, 3}}),
                    ContainsSubstring("Unflatten"));
  CHECK_FALSE(std::filesystem::exists(scratch / "model"));
}

TEST_CASE("a prototype whose custom layer computes something else is refused") {
  const Scratch scratch;
  const auto build_padded = [](float value) {
    return build_normalised_block().add(Pad({1, 4, 1}, value));
  };
  nn::save_checkpoint(scratch / "model", {build_padded(1)});
  CHECK_NOTHROW(nn::load_checkpoint(scratch / "model", build_padded(1)));
  CHECK_THROWS_WITH(nn::load_checkpoint(scratch / "model", build_padded(2)),
                    ContainsSubstring("predicts differently"));
}
