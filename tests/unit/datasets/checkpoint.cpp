#include "common/checkpoint/checkpoint.hpp"

#include "common/checkpoint/safetensors.hpp"
#include "common/nn.hpp"
#include "common/system/text.hpp"
#include "datasets/images.hpp"
#include "tests/unit/datasets/helpers.hpp"

namespace {

const std::string format_1 = "tests/unit/datasets/fixtures/format_1.safetensors";
const std::string from_pytorch = "tests/unit/datasets/fixtures/pytorch.safetensors";
const std::string conv_from_pytorch = "tests/unit/datasets/fixtures/pytorch_conv.safetensors";

arma::fmat scores(const nn::Network<float>& network) {
  return network.forward(arma::fmat{{1, -2}, {0.5, 0}, {-1, 3}, {2, 0.25}}, nn::Inference{});
}

bool near(const arma::fmat& a, const arma::fmat& b) {
  return arma::approx_equal(a, b, "absdiff", 1e-5F);
}

const nn::StateDictFacts plain_relu{nn::Activation::relu, nn::Scaling{}};

nn::Checkpoint load(const std::string& bytes, const nn::StateDictFacts& facts = {}) {
  const Scratch scratch;
  return nn::load_checkpoint(scratch.write("model", bytes), facts);
}

nn::Safetensors saved(const nn::Checkpoint& model) {
  const Scratch scratch;
  nn::save_checkpoint(scratch / "model", model);
  return nn::decode_safetensors(scratch.read("model"));
}

// Multiplies each input by its own factor.
struct Gain final : nn::Layer<float> {
  explicit Gain(const arma::fvec& start) : factors(start, nn::Decay::spared) {}
  arma::fmat forward(const arma::fmat& x, nn::Inference) const override {
    return arma::diagmat(factors.value) * x;
  }
  arma::fmat forward(arma::fmat x, nn::Training) override { return forward(x, nn::Inference{}); }
  arma::fmat backward(arma::fmat upstream) override { return forward(upstream, nn::Inference{}); }
  nn::State<float> state() override { return {{"factors", factors}}; }
  nn::Description describe() const override { return {"Gain", {{"size", factors.value.n_rows}}}; }

  nn::Parameter<float> factors;
};

nn::Safetensors contents(const std::string& path) {
  return nn::decode_safetensors(nn::read_file(path).view());
}

}  // namespace

TEST_CASE("a checkpoint of format 1 keeps opening, with the scores that PyTorch gives it") {
  const nn::Checkpoint model = nn::load_checkpoint(format_1);
  CHECK(near(scores(model.network), {{-1.2487704, 0.6419404}, {2.4850421, -1.6869082}}));
  CHECK(model.class_names == std::vector<std::string>{"cat", "고양이"});
  CHECK(model.input.height == 2);
  CHECK(model.metadata.at("column_names") == R"(["a","b","c","d"])");
  CHECK(model.input.subtract == std::vector<double>{1, 2, 3, 4});
  CHECK(model.input.divide == std::vector<double>{0.5});
  CHECK_THAT(model.metadata.at("table_split"), ContainsSubstring("18446744073709551557"));
  CHECK(load(nn::encode(saved(model))).metadata == model.metadata);
  CHECK(same(scores(load(nn::encode(saved(model))).network), scores(model.network)));
}

TEST_CASE("a bare state_dict is refused with what to add, and then gives PyTorch's scores") {
  CHECK_THROWS_WITH(nn::load_checkpoint(from_pytorch),
                    ContainsSubstring("--activation") && ContainsSubstring("--normalize"));
  CHECK_THROWS_WITH(nn::load_checkpoint(from_pytorch, {.activation = nn::Activation::relu}),
                    ContainsSubstring("add --normalize"));
  CHECK(near(scores(nn::load_checkpoint(from_pytorch, plain_relu).network),
             {{-0.2824397, -0.3013192}, {0.1856773, 0.1920275}, {-0.2212650, -0.2267783}}));
}

TEST_CASE("tensors have PyTorch's names and layout") {
  const nn::Network<float> network = nn::build({.inputs = 4, .hidden = {3}, .outputs = 2}, 1);
  const auto tensors = saved({network}).tensors;
  CHECK(tensors.size() == 4);
  CHECK(tensors.at("0.weight").shape == std::vector<nn::Count>{3, 4});
  CHECK(nn::read_values(tensors.at("0.weight"), "")(1) ==
        network.layers<nn::Affine>()[0]->weights.value(0, 1));
}

TEST_CASE("the layers of a state_dict are found under PyTorch's usual names") {
  // L is Linear, B batch norm, D dropout, R ReLU and T tanh. Each L and B has a name in the list.
  const auto [layers, names] = GENERATE(table<std::string, std::vector<std::string>>(
      {{"LTLTL", {"stack.8", "stack.10", "stack.12"}},
       {"LRLRL", {"layers.0", "layers.1", "layers.2"}},
       {"LTLTL", {"fc1", "fc2", "fc3"}},
       {"LRLRL", {"hidden1", "hidden2", "classifier"}},
       {"LRBDL", {"0", "2", "4"}},
       {"LTBDL", {"0", "2", "4"}},
       {"LDBRL", {"0", "2", "4"}},
       {"LBRDL", {"0", "1", "4"}},
       {"LBRLBRL", {"fc1", "bn1", "fc2", "bn2", "fc3"}},
       {"LRBLRBL", {"fc1", "bn1", "fc2", "bn2", "fc3"}}}));
  CAPTURE(layers, names);
  nn::Random random(1);
  nn::Network<float> network;
  std::map<std::string, std::string> renamed;
  nn::Count width = 4;
  for (const char kind : layers) {
    if (kind == 'L' || kind == 'B')
      renamed.emplace(std::to_string(network.size()), names[renamed.size()]);
    const nn::Count outputs = network.size() + 1 == layers.size() ? 2 : 16;
    if (kind == 'L')
      network.add(
          nn::Affine<float>(random.normal_matrix<float>(outputs, std::exchange(width, outputs))));
    if (kind == 'B') network.add(nn::BatchNorm<float>(width));
    if (kind == 'D') network.add(nn::Dropout<float>(0.1, nn::DropoutForm::inverted));
    if (kind == 'R') network.add(nn::ReLU<float>());
    if (kind == 'T') network.add(nn::Tanh<float>());
  }
  network.forward(random.normal_matrix<float>(4, 9), nn::Training{random});  // moves the statistics

  nn::Safetensors bare;
  for (const auto& [name, tensor] : saved({network}).tensors) {
    bare.tensors[renamed.at(name.substr(0, 1)) + name.substr(1)] = tensor;
  }
  const auto activation =
      layers.find('T') < layers.size() ? nn::Activation::tanh : nn::Activation::relu;
  CHECK(same(scores(load(nn::encode(bare), {activation, nn::Scaling{}}).network), scores(network)));
}

TEST_CASE("metadata is used or refused, with or without a format version") {
  nn::Safetensors file = contents(format_1);
  file.metadata.erase("format_version");
  CHECK(
      same(scores(load(nn::encode(file)).network), scores(nn::load_checkpoint(format_1).network)));
  CHECK(load(nn::encode(file)).input.divide == std::vector<double>{0.5});
  CHECK_THROWS_WITH(load(nn::encode(file), {.activation = nn::Activation::relu}),
                    ContainsSubstring("leave out --activation"));
  CHECK_THROWS_WITH(load(nn::encode(file), {.normalize = nn::Scaling{}}),
                    ContainsSubstring("leave out --normalize"));
  std::string& layers = file.metadata["architecture"];
  layers =
      nn::replace_all(layers, R"("num_features")", R"("track_running_stats":false,"num_features")");
  CHECK_THROWS_WITH(load(nn::encode(file)), ContainsSubstring("track_running_stats = false"));
}

TEST_CASE("a convolutional model goes from PyTorch and back, with PyTorch's scores") {
  const nn::Checkpoint model = nn::load_checkpoint(conv_from_pytorch);
  const arma::fvec image = arma::sin(arma::square(arma::regspace<arma::fvec>(0, 55)) / 7);
  const arma::fvec expected{-0.0431919, -0.1667987};
  CHECK(near(model.network.forward(image, nn::Inference{}), expected));
  const auto format_2 =
      nn::load_checkpoint("tests/unit/datasets/fixtures/format_2_conv.safetensors");
  CHECK(near(format_2.network.forward(image, nn::Inference{}), expected));
  const nn::Safetensors again = saved(model);  // with an Unflatten layer in front
  CHECK(near(load(nn::encode(again)).network.forward(image, nn::Inference{}), expected));
  nn::Safetensors file = contents(conv_from_pytorch);
  CHECK(again.tensors.at("3.weight").shape == file.tensors.at("2.weight").shape);
  CHECK(again.tensors.at("3.weight").bytes == file.tensors.at("2.weight").bytes);

  CHECK_THROWS_WITH(load(nn::encode({file.tensors, {}}), plain_relu),
                    ContainsSubstring("add \"architecture\""));
  const auto [from, to, complaint] = GENERATE(table<std::string, std::string, std::string>(
      {{R"("stride": 1)", R"("dilation": 2)", "Conv2d layer has dilation = 2"},
       {R"("stride": 1)", R"("padding_mode": "reflect")", "padding_mode = \"reflect\""},
       {R"("stride": 2)", R"("padding": 1)", "MaxPool2d layer has padding = 1"},
       {R"("stride": 2)", R"("ceil_mode": true)", "MaxPool2d layer has ceil_mode = true"},
       {"[2, 2]", "[2, 1]", "[2,1]"},
       {R"("in_channels": 2)", R"("in_channels": 1)", "in_channels = 1"}}));
  file.metadata["architecture"] = nn::replace_all(file.metadata["architecture"], from, to);
  CHECK_THROWS_WITH(load(nn::encode(file)), ContainsSubstring(complaint));
}

TEST_CASE("a layer of one's own is saved, and loaded with the help of a network that has one") {
  nn::Network<float> network = nn::build({.inputs = 4, .hidden = {3}, .outputs = 2}, 1);
  network.add(Gain({2, -3}));
  const Scratch scratch;
  nn::save_checkpoint(scratch / "model", {network});
  nn::Network<float> pattern;
  pattern.add(Gain({1, 1, 1}));
  CHECK_THROWS_WITH(
      nn::load_checkpoint(scratch / "model"),
      ContainsSubstring("Gain") && ContainsSubstring("load_checkpoint(path, network)"));
  CHECK_THROWS(nn::load_checkpoint(scratch / "model", pattern));
  pattern.add(Gain({1, 1}));
  CHECK(same(scores(nn::load_checkpoint(scratch / "model", pattern).network), scores(network)));

  nn::Safetensors format_2 = saved({network});  // which names a first parameter "weight"
  format_2.metadata["format_version"] = "2";
  format_2.metadata.erase("probe_outputs");
  format_2.tensors["3.weight"] = format_2.tensors.extract("3.factors").mapped();
  const auto path = scratch.write("format_2", nn::encode(format_2));
  CHECK(same(scores(nn::load_checkpoint(path, pattern).network), scores(network)));
}

TEST_CASE("every kind of network keeps its scores through a file") {
  using enum nn::Activation;
  nn::Network<float> network =
      nn::build({.inputs = 4,
                 .hidden = {7, 5},
                 .outputs = 2,
                 .activation = GENERATE(identity, relu, sigmoid, tanh),
                 .batch_norm = GENERATE(false, true),
                 .dropout = 0.3,
                 .dropout_form = GENERATE(nn::DropoutForm::classic, nn::DropoutForm::inverted)},
                1);
  nn::Random random(2);
  network.forward(random.normal_matrix<float>(4, 9), nn::Training{random});  // moves the statistics
  const Scratch scratch;
  nn::save_checkpoint(scratch / "model", {network, {"a", "b"}, {}});
  CHECK(near(scores(nn::load_checkpoint(scratch / "model").network), scores(network)));
}

TEST_CASE("a checkpoint that is cut short is refused, naming the tensor") {
  const std::string whole(nn::read_file(format_1).view());
  CHECK_THROWS_WITH(load(whole.substr(0, whole.size() - 1)),
                    ContainsSubstring("cut short within tensor 8.weight"));
  for (std::size_t size = 0; size < whole.size(); ++size)
    CHECK_THROWS(nn::decode_safetensors(whole.substr(0, size)));
  CHECK_THROWS_WITH(load("PK\3\4 and a pickle"), ContainsSubstring("torch.save"));
  CHECK_THROWS_WITH(load("\xff\xff\xff\xff\xff\xff\xff\xff{}"),
                    ContainsSubstring("limit of 90 MiB"));
}

TEST_CASE("a checkpoint that contradicts itself is refused") {
  nn::Safetensors file = contents(format_1);
  const auto complaint = [&](const std::string& expected) {
    CHECK_THROWS_WITH(load(nn::encode(file)), ContainsSubstring(expected));
    file = contents(format_1);
  };
  file.tensors["4.weight"].shape = {5, 3};
  complaint("tensor 4.weight has the shape [5,3] instead of [3,5]");
  file.tensors.erase("1.running_var");
  complaint("tensor 1.running_var is missing");
  file.tensors["9.weight"] = file.tensors["0.bias"];
  complaint("tensor 9.weight belongs to no known layer");
  file.tensors["0.bias"].type = "F16";
  complaint("tensor 0.bias is F16");
  file.tensors["0.bias"].bytes.replace(0, 4, "\xff\xff\xff\xff");
  complaint("tensor 0.bias holds NaN");
  file.tensors["0.bias"].bytes.resize(4);
  complaint("tensor 0.bias has the wrong number of bytes");
  file.metadata["format_version"] = "4";
  complaint("format version 4");
  file.metadata["picture_preparation"] = "crop";
  complaint("picture_preparation is \"crop\"");
  file.metadata["class_names"] = R"(["only"])";
  complaint("class_names has 1 entries, expected 2");
  file.metadata["input_scaling"] = R"({"subtract": [0], "divide": [0]})";
  complaint("divides by 0");
}

TEST_CASE("a broken network never replaces a good checkpoint") {
  const Scratch scratch;
  nn::Checkpoint model = nn::load_checkpoint(format_1);
  model.network.parameters()[0]->value(0) = arma::fdatum::nan;
  const std::string good(nn::read_file(format_1).view());
  CHECK_THROWS_WITH(nn::save_checkpoint(scratch.write("model", good), model),
                    ContainsSubstring("0.weight holds NaN"));
  CHECK(scratch.read("model") == good);
}

TEST_CASE("saving replaces only a writable checkpoint that the workbook wrote") {
  const Scratch scratch;
  const nn::Checkpoint model = nn::load_checkpoint(format_1);
  for (const std::string& other :
       {std::string("x,y\n1,2\n"), std::string(nn::read_file(conv_from_pytorch).view())}) {
    CHECK_THROWS_WITH(nn::save_checkpoint(scratch.write("file", other), model),
                      ContainsSubstring("not a checkpoint that the workbook wrote"));
    CHECK(scratch.read("file") == other);
  }
  CHECK_NOTHROW(nn::save_checkpoint(scratch.write("file", nn::read_file(format_1).view()), model));
  std::filesystem::permissions(scratch / "file", std::filesystem::perms::owner_read);
  CHECK_THROWS_WITH(nn::check_checkpoint_path(scratch / "file"), ContainsSubstring("read-only"));
}

TEST_CASE("a checkpoint records handwriting only for images that were prepared as MNIST's") {
  using enum nn::PicturePreparation;
  const Scratch scratch;
  const nn::Network<float> network = nn::build({.inputs = 784, .hidden = {}, .outputs = 10}, 1);
  const auto save_and_get_preparation = [&](const nn::Splits& data) {
    nn::save_checkpoint(scratch / "model", network, data);
    return nn::load_checkpoint(scratch / "model").input.preparation;
  };
  const nn::Splits digits = nn::load_images("mnist", {.train = 200, .validation = 0, .test = 0});
  CHECK(save_and_get_preparation(digits) == handwriting);

  nn::Splits renamed = digits;
  renamed.class_names[3] = "Dress";
  CHECK(save_and_get_preparation(renamed) == resize);
  nn::Splits full_height = digits;  // as in Fashion-MNIST, whose files also have labels 0 to 9
  for (nn::Count row = 0; row < 28; ++row) full_height.train.inputs.row(28 * row + 14).ones();
  CHECK(save_and_get_preparation(full_height) == resize);
}

TEST_CASE("a checkpoint of format 2 reads handwriting if its classes are the ten digits") {
  nn::Safetensors file = saved({nn::build({.inputs = 784, .hidden = {}, .outputs = 10}, 1)});
  file.metadata["format_version"] = "2";
  file.metadata["class_names"] = R"(["0","1","2","3","4","5","6","7","8","9"])";
  CHECK(load(nn::encode(file)).get_picture_preparation() == nn::PicturePreparation::handwriting);
  file.metadata["class_names"] = nn::replace_all(file.metadata["class_names"], "9", "Bag");
  CHECK(load(nn::encode(file)).get_picture_preparation() == nn::PicturePreparation::resize);
}

TEST_CASE("a checkpoint keeps its image channels and the application's metadata") {
  nn::Checkpoint model{.network = nn::build({.inputs = 24, .hidden = {}, .outputs = 2}, 1),
                       .input = {.channels = 3, .height = 2, .width = 4},
                       .metadata = {{"author", "김 \"not JSON"}}};
  const nn::Checkpoint loaded = load(nn::encode(saved(model)));
  CHECK(loaded.input.channels == 3);
  CHECK(loaded.input.height == 2);
  CHECK(loaded.input.width == 4);
  CHECK(loaded.input.preparation == nn::PicturePreparation::resize);
  CHECK(loaded.metadata == model.metadata);
  model.metadata["image_size"] = "[1,1]";
  CHECK_THROWS_WITH(saved(model), ContainsSubstring("image_size is reserved"));
}
