
#include <csignal>
#include <format>
#include <set>

#include "common/checkpoint/checkpoint.hpp"
#include "common/checkpoint/safetensors.hpp"
#include "common/layers/affine.hpp"
#include "common/system/text.hpp"
#include "datasets/images.hpp"
#include "tests/programs/nn_lab/lab.hpp"

namespace fs = std::filesystem;

namespace {

struct FlowerLab : Lab {
  FlowerLab() { write("flowers.csv", make_flower_table()); }

  static Strings add_short_run_flags(Strings flags) {
    flags.insert(flags.end(), {"--data", "flowers.csv", "--epochs", "10"});
    return flags;
  }
};

// The class and probability on each line that --predict printed.
Strings parse_predictions(const std::string& output) {
  Strings lines;
  std::istringstream stream(output);
  for (std::string line; std::getline(stream, line);) {
    REQUIRE(std::ranges::count(line, '\t') == 2);
    lines.push_back(line.substr(line.find('\t') + 1));
  }
  return lines;
}

}  // namespace

TEST_CASE_METHOD(FlowerLab,
                 "the defaults learn a small sorted table, and the model keeps its scaling") {
  const std::string report =
      run_lab({"--data", "flowers.csv", "--save", "model", "--seed", GENERATE("2", "3")});
  CHECK_THAT(report, ContainsSubstring("102 for training, 24 for validation and 24 for testing") &&
                         ContainsSubstring("shuffled"));
  CHECK(get_result("steps") >= 1000);
  CHECK(get_result("test_accuracy") >= 0.95);

  const double loss = get_result("test_loss");
  run_lab({"--load", "model", "--data", "flowers.csv"});  // with another seed, yet on the same rows
  CHECK(get_result("test_loss") == loss);

  write("new.csv", make_flower_table({"iris", "rose", "tulip"}, 20, 9));
  run_lab({"--load", "model", "--data", "new.csv"});
  CHECK(get_result("test_samples") == 60);
  CHECK(get_result("test_accuracy") >= 0.95);

  write("one.csv", "year,width,mass\n2001,0.007,50000\n");
  CHECK(run_lab({"--load", "model", "--predict", "one.csv"}).starts_with("one.csv:2\ttulip\t"));
  write("roses.csv", "mass,width,year,species\n50700,0,2000,rose\n");
  run_lab({"--load", "model", "--data", "roses.csv"});
  CHECK(get_result("test_accuracy") == 1);
  write("other.csv", make_flower_table({"iris", "rose", "daisy"}));
  CHECK_THAT(run_failing_lab({"--load", "model", "--data", "other.csv"}),
             ContainsSubstring("no class \"daisy\""));
}

TEST_CASE_METHOD(FlowerLab, "every technique has a flag that changes the result") {
  std::set<double> losses;
  const std::vector<Strings> flag_sets{{},
                                       {"--hidden", "20,10"},
                                       {"--activation", "tanh"},
                                       {"--init", "xavier"},
                                       {"--init", "normal", "--init-std", "0.5"},
                                       {"--optimizer", "momentum"},
                                       {"--lr", "0.001"},
                                       {"--schedule", "step"},
                                       {"--schedule", "constant"},
                                       {"--batch-norm"},
                                       {"--dropout", "0.3"},
                                       {"--weight-decay", "0.01"},
                                       {"--batch-size", "8"}};
  for (const Strings& flags : flag_sets) {
    CAPTURE(flags);
    run_lab(add_short_run_flags(flags));
    CHECK(get_result("test_accuracy") > 0.8);
    losses.insert(get_result("test_loss"));
  }
  CHECK(losses.size() == flag_sets.size());
}

TEST_CASE_METHOD(Lab, "Kaggle's CSV and the IDX form are the same to a model") {
  const nn::Dataset digits =
      nn::load_images("mnist", {.train = 0, .validation = 0, .test = 120}).test;
  std::string header, pixels, labels, train, test, divided, transposed;
  for (int i = 0; i < 784; ++i) header += std::format(",pixel{}", i);
  for (nn::Count i = 0; i < digits.size(); ++i) {
    std::string row;
    divided += std::format("{}", digits.labels(i) + 1);
    for (const float pixel : digits.inputs.col(i)) {
      pixels += static_cast<char>(std::lround(255 * pixel));
      row += std::format(",{}", std::lround(255 * pixel));
      divided += std::format(",{}", pixel);
    }
    const arma::fmat transposed_image =
        arma::round(255 * arma::reshape(digits.inputs.col(i), 28, 28).t());
    transposed += std::format(
        "{},{}\n", digits.labels(i) + 1,
        nn::replace_all(
            std::format("{:n}", std::span(transposed_image.begin(), transposed_image.end())), " ",
            ""));
    labels += static_cast<char>(digits.labels(i) + 1);  // labels that start at 1
    train += std::format("{}{}\n", digits.labels(i) + 1, row);
    test += row.substr(1) + "\n";
    divided += "\n";
  }
  for (const std::string part : {"idx/train", "idx/t10k"}) {
    write(part + "-images-idx3-ubyte", idx({120, 28, 28}, pixels));
    write(part + "-labels-idx1-ubyte", idx({120}, labels));
  }
  write("train.csv.gz", gzip("label" + header + "\n" + train));
  write("divided.csv", divided);
  write("emnist-digits-test.csv", transposed);
  write("test.csv", header.substr(1) + "\n" + test);

  run_lab({"--data", "idx", "--hidden", "32", "--epochs", "20", "--save", "model"});
  const double loss = get_result("test_loss");
  for (const char* table : {"train.csv.gz", "divided.csv", "emnist-digits-test.csv"}) {
    run_lab({"--load", "model", "--data", table});
    CHECK(get_result("test_loss") == Approx(loss).epsilon(1e-6));
  }
  const Strings predictions =
      parse_predictions(run_lab({"--load", "model", "--predict", "test.csv"}));
  REQUIRE(predictions.size() == 120);
  CHECK(predictions[0].starts_with("8\t"));  // MNIST's first test digit is a 7
  CHECK_THAT(run_lab({"--data", "train.csv.gz", "--epochs", "1"}),
             ContainsSubstring("28 x 28 pixels"));
}

TEST_CASE_METHOD(Lab, "the network is sized from the images") {
  write("idx/train-images-idx3-ubyte", idx({12, 2, 3}, std::string(72, 'x')));
  write("idx/train-labels-idx1-ubyte", idx({12}, "\3\5\3\5\3\5\3\5\3\5\3\5"));
  run_lab({"--data", "idx", "--hidden", "4", "--epochs", "1", "--save", "model"});
  CHECK(get_result("parameters") == 7 * 4 + 5 * 2);
  CHECK_THAT(run_failing_lab({"--load", "model"}),
             ContainsSubstring("the model with its 6 inputs"));
}

TEST_CASE_METHOD(Lab, "a model's own input scaling applies to IDX pixels too") {
  // Pixels of 120 become (120 - 100) / 10 = 2, and the scores are (2, 0) for class 3 and class 5.
  nn::Network<float> network;
  network.add(nn::Affine<float>(arma::fmat{{0.5, 0.5}, {0, 0}}));
  nn::save_checkpoint(
      path / "model",
      {network, {"3", "5"}, {.height = 1, .width = 2, .subtract = {100}, .divide = {10}}});
  write("idx/train-images-idx3-ubyte", idx({6, 1, 2}, std::string(12, 120)));
  write("idx/train-labels-idx1-ubyte", idx({6}, "\3\3\3\3\3\3"));
  run_lab({"--load", "model", "--data", "idx"});
  CHECK(get_result("test_loss") == Approx(std::log(1 + std::exp(-2))));
}

TEST_CASE_METHOD(Lab, "labels that cannot be what the user meant are refused") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>(
      {{make_flower_table() + "1,2,3,Total\n",
        "line 152, column 4 (\"species\"): \"Total\" marks a row of totals"},
       {make_flower_table() + "1,2,3,rsoe\n", "\"rsoe\" is a class that occurs only once"},
       {make_flower_table({"iris", "Iris", "rose"}), "another spelling"},
       {make_flower_table({"a", "a", "a"}), "only one class"},
       {make_flower_table({"a", "b", "c"}, 2), "too few"}}));
  CHECK_THAT(run_failing_lab({"--data", write("table.csv", text), "--label", "species"}),
             ContainsSubstring(cause));
}

TEST_CASE_METHOD(
    Lab, "batch norm handles a last batch of one sample, and a batch larger than the data") {
  write("flowers.csv",
        make_flower_table().erase(make_flower_table().rfind('\n', make_flower_table().size() - 2)));
  run_lab(FlowerLab::add_short_run_flags({"--batch-norm", "--batch-size", GENERATE("10", "5000")}));
  CHECK(get_result("train_samples") == 101);
  CHECK(get_result("test_accuracy") > 0.8);
}

TEST_CASE_METHOD(FlowerLab, "huge scores give a finite loss and correct probabilities") {
  run_lab(add_short_run_flags({"--save", "model"}));
  write("far.csv", "mass,width,year,species\n5e6,0,2000,iris\n50000,50,2000,tulip\n");
  run_lab({"--load", "model", "--data", "far.csv"});
  CHECK(get_result("test_loss") > 1000);
  CHECK(std::isfinite(get_result("test_loss")));
  CHECK(parse_predictions(run_lab({"--load", "model", "--predict", "far.csv"})) ==
        Strings{"rose\t1.0000", "tulip\t1.0000"});
}

TEST_CASE_METHOD(FlowerLab, "divergence is reported with its step, and not as an accuracy") {
  const nn::ProcessResult process =
      start_lab(add_short_run_flags({"--optimizer", "sgd", "--lr", "1e6", "--save", "model"}));
  CHECK_THAT(get_error(process), ContainsSubstring("diverged at step 2"));
  CHECK_THAT(process.out, !ContainsSubstring("accuracy"));
  CHECK_FALSE(fs::exists(path / "model"));
}

TEST_CASE_METHOD(FlowerLab, "another process predicts the same, alone or in a batch") {
  const Strings expected = parse_predictions(
      run_lab(add_short_run_flags({"--batch-norm", "--dropout", "0.3", "--lr", "0.0003", "--save",
                                   "model", "--predict", "flowers.csv"})));
  CHECK(expected.size() == 150);
  CHECK(parse_predictions(run_lab({"--load", "model", "--predict", "flowers.csv"})) == expected);
  write("first.csv", make_flower_table().substr(0, make_flower_table().find("iris") + 4));
  CHECK(parse_predictions(run_lab({"--load", "model", "--predict", "first.csv"})) ==
        Strings{expected[0]});

  run_lab({"--load", "model", "--data", "flowers.csv"});
  const double loss = get_result("test_loss");
  run_lab(add_short_run_flags({"--load", "model"}));
  CHECK(get_result("test_loss") < loss);

  write("cut", read("model").substr(0, read("model").size() - 9));
  CHECK_THAT(run_failing_lab({"--load", "cut"}),
             ContainsSubstring("cut short within tensor 4.weight"));
}

TEST_CASE_METHOD(Lab, "special characters in paths and class names stay text") {
  const std::string name = "<a `touch ran` '꽃'_\"1\"\n|";
  write(name + ".csv", make_flower_table({"=1+1", "\"`touch ran`\n'장미' \"\"a_b\"\"\"", "<b>&|"}));
  const nn::ProcessResult process = start_lab(
      {"--data", name + ".csv", "--epochs", "20", "--out", name, "--predict", name + ".csv"});
  REQUIRE(process.err.empty());
  CHECK(parse_predictions(process.out).at(50).starts_with("`touch ran`\\n'장미' \"a_b\"\t"));
  CHECK_THAT(read(name + "/confusion.svg"), ContainsSubstring("장미") && ContainsSubstring("a_b") &&
                                                ContainsSubstring("&lt;b>&amp;|"));
  CHECK_THAT(read(name + "/classes.csv"), ContainsSubstring("'=1+1"));
  CHECK_THAT(read(name + "/predictions.csv"), !ContainsSubstring(",=1+1"));
  CHECK(fs::exists(path / name / "curves.svg"));
  CHECK(fs::exists(path / name / "predictions.svg"));
  for (const auto& entry : fs::recursive_directory_iterator(path))
    CHECK(entry.path().filename() != "ran");
}

TEST_CASE_METHOD(FlowerLab, "without a working gnuplot, the numbers and the model survive") {
  REQUIRE(start_lab(add_short_run_flags({"--hidden", "2"})).status == 0);
  const std::string old_figure = read("out/nn_lab/curves.svg");
  if (GENERATE(false, true))
    fs::permissions(write("bin/gnuplot", "#!/bin/sh\nexit 3\n"), fs::perms::owner_all);
  const nn::ProcessResult process =
      start_lab(add_short_run_flags({"--save", "model"}), {"env", "PATH=" + *this / "bin"});
  CHECK_THAT(get_error(process), ContainsSubstring("gnuplot"));
  CHECK_THAT(process.out, ContainsSubstring("Test accuracy"));
  CHECK(fs::exists(path / "model"));
  CHECK(read("out/nn_lab/curves.svg") == old_figure);
}

TEST_CASE_METHOD(FlowerLab, "a write that stops half way leaves the previous checkpoint whole") {
  run_lab(add_short_run_flags({"--hidden", "2", "--save", "model"}));
  const std::string previous = read("model");
  // A file size limit simulates a full disk.
  const nn::ProcessResult process = start_lab(add_short_run_flags({"--save", "model"}),
                                              {"sh", "-c", R"(ulimit -f 12; exec "$0" "$@")"});
  CHECK_THAT(get_error(process), ContainsSubstring("model: cannot write it"));
  CHECK_THAT(process.out, ContainsSubstring("Test accuracy"));
  CHECK(read("model") == previous);
}

TEST_CASE_METHOD(FlowerLab, "Ctrl-C leaves the previous checkpoint whole") {
  run_lab(add_short_run_flags({"--hidden", "2", "--save", "model"}));
  const std::string previous = read("model");
  const nn::ProcessResult process =
      start_lab({"--data", "flowers.csv", "--epochs", "1000000", "--save", "model"},
                {"sh", "-c", R"(ulimit -t 30; (sleep 0.5; kill -INT $$) & exec "$0" "$@")"});
  CHECK(process.status == 128 + SIGINT);
  CHECK(read("model") == previous);
}

TEST_CASE_METHOD(FlowerLab, "bad flags are refused before any work, with what is valid") {
  const auto [flags, expected_message] = GENERATE(table<Strings, std::string>(
      {{{"--epochs", "-1"}, "from 1 to"},
       {{"--lr", "nan"}, "above 0"},
       {{"--dropout", "1"}, "below 1"},
       {{"--optimizer", "adamm"}, "one of sgd, momentum"},
       {{"--batch-norm", "--batch-size", "1"}, "at least 2"},
       {{"--init-std", "1"}, "needs --init normal"},
       {{"--load", "model", "--hidden", "5"}, "cannot go with --load"},
       {{"--load", "model", "--lr", "1"}, "unless --epochs"},
       {{"--data", "flowers.csv", "--hidden", "16000,16000"}, "30 million parameters"},
       {{"--data", "flowers.csv", "--label", "colour"}, "a number from 1 to 4"},
       {{"--data", "flowers.csv", "--save", "./flowers.csv"},
        "not a checkpoint that the workbook wrote"},
       {{"--label", "a", "--target", "b"}, "not both"},
       {{"--target", "b"}, "need a CSV file"},
       {{"--normalize", "0,1"}, "needs --load"},
       {{"--load", "model", "--normalize", "0.5"}, "a mean and a deviation"},
       {{"--data", "flowers.csv", "--encoding", "korean-excel"}, "iconv -l"},
       {{"--data", "minst"}, "mnist, fashion"},
       {{"--predict", "absent.png"}, "absent.png"},
       {{"--out", "flowers.csv/out"}, "cannot write"}}));
  const nn::ProcessResult process = start_lab(flags);
  CHECK_THAT(get_error(process), ContainsSubstring(expected_message));
  CHECK(process.out.empty());
}

TEST_CASE_METHOD(FlowerLab, "--save and --out replace no input, and nothing that is not theirs") {
  run_lab(add_short_run_flags({"--save", "model"}));
  run_lab(add_short_run_flags({"--load", "model", "--save", "model"}));
  fs::permissions(path / "model", fs::perms::owner_read);
  write("test.csv", "mass,width,year\n1,2,3\n");
  write("d/classes.csv", make_flower_table());
  write("idx/train-images-idx3-ubyte", idx({12, 2, 3}, std::string(72, 'x')));
  write("idx/train-labels-idx1-ubyte", idx({12}, "\3\5\3\5\3\5\3\5\3\5\3\5"));
  for (const auto& [flags, file] : std::vector<std::pair<Strings, std::string>>{
           {add_short_run_flags({"--save", "model"}), "model"},
           {add_short_run_flags({"--save", "test.csv"}), "test.csv"},
           {{"--data", "idx", "--save", "idx/train-labels-idx1-ubyte"},
            "idx/train-labels-idx1-ubyte"},
           {{"--data", "d/classes.csv", "--out", "d"}, "d/classes.csv"}}) {
    const std::string before = read(file);
    const nn::ProcessResult process = start_lab(flags);
    CHECK_THAT(get_error(process), ContainsSubstring(file));
    CHECK(process.out.empty());
    CHECK(read(file) == before);
  }
}

TEST_CASE_METHOD(Lab, "a bare PyTorch file is refused with the flags to add, and right with them") {
  // Pixels of 153 become (0.6 - 0.2) / 0.8 = 0.5, and the scores are (tanh(0.5 + 0.5), 0).
  nn::Network<float> network;
  network.add(nn::Affine<float>(arma::fmat{{1, 1}})).add(nn::Affine<float>(arma::fvec{1, 0}));
  nn::save_checkpoint(path / "model", {network});
  write("bare", nn::encode({nn::decode_safetensors(read("model")).tensors, {}}));
  write("idx/train-images-idx3-ubyte", idx({6, 1, 2}, std::string(12, '\x99')));
  write("idx/train-labels-idx1-ubyte", idx({6}, std::string(6, '\0')));
  CHECK_THAT(run_failing_lab({"--load", "bare", "--data", "idx"}),
             ContainsSubstring("--activation NAME") && ContainsSubstring("--normalize MEAN,STD"));
  run_lab({"--load", "bare", "--data", "idx", "--activation", "tanh", "--normalize", "0.2,0.8",
           "--save", "whole"});
  const double loss = std::log(1 + std::exp(-std::tanh(1)));
  CHECK(get_result("test_loss") == Approx(loss));
  run_lab({"--load", "whole", "--data", "idx"});
  CHECK(get_result("test_loss") == Approx(loss));
}

TEST_CASE_METHOD(Lab, "a damaged copy of the bundled MNIST says how to restore it") {
  fs::create_directory(path / "bin");
  fs::copy_file(std::string(std::getenv("NN_BIN")) + "/nn_lab", path / "bin/nn_lab");
  for (const char* name : {"train-images", "train-labels", "t10k-images", "t10k-labels"}) {
    write(std::string("share/nn_workbook/mnist/") + name, "damaged, and no IDX");
  }
  CHECK_THAT(get_error(nn::run_process({.arguments = {path / "bin/nn_lab"}, .directory = path})),
             ContainsSubstring("train-images") && ContainsSubstring("git restore datasets/mnist"));
}

TEST_CASE_METHOD(FlowerLab,
                 "--predict keeps the training curves, and a user's own predictions.csv") {
  write("out/nn_lab/predictions.csv", "my own");
  REQUIRE(start_lab(add_short_run_flags({"--save", "model"})).status == 0);
  const std::string curves = read("out/nn_lab/curves.svg");
  const Strings flags{"--load", "model", "--predict", "flowers.csv"};
  CHECK_THAT(run_failing_lab(flags), ContainsSubstring("predictions.csv"));
  CHECK(read("out/nn_lab/predictions.csv") == "my own");

  fs::remove(path / "out/nn_lab/predictions.csv");
  CHECK(parse_predictions(run_lab(flags)).size() == 150);
  CHECK(read("out/nn_lab/curves.svg") == curves);
  CHECK(has("out/nn_lab/epochs.csv"));
}
