// What all the programs promise, tried on each as a user would.
#include <nlohmann/json.hpp>

#include "common/layers/random.hpp"
#include "common/system/process.hpp"
#include "tests/unit/datasets/helpers.hpp"

namespace {

using Words = std::vector<std::string>;

Words lessons() {
  Words names;
  for (const char* chapter : {"ch09_neural_net", "ch06_learning_techniques"}) {
    for (const auto& entry : std::filesystem::directory_iterator(chapter)) {
      if (entry.is_directory()) names.push_back(entry.path().filename().string().substr(3));
    }
  }
  std::ranges::sort(names);
  return names;
}

struct Learner : Scratch {
  nn::ProcessResult run(const std::string& program, Words flags) const {
    flags.insert(flags.begin(), std::string(std::getenv("NN_BIN")) + "/" + program);
    return nn::run_process({.arguments = flags, .directory = path});
  }

  // Noisy images in four classes, quite unlike MNIST's in size and number.
  void write_images(const std::string& prefix, nn::Count count, nn::Count height = 6) const {
    const nn::Count width = height - 1;
    nn::Random random(count);
    std::string pixels;
    std::string labels;
    for (nn::Count i = 0; i < count; ++i) {
      const nn::Count label = random.below(4);
      labels += static_cast<char>(label);
      for (nn::Count p = 0; p < height * width; ++p)
        pixels += static_cast<char>(random.below(p % 4 == label ? 256 : 90));
    }
    write(prefix + "-images-idx3-ubyte", idx({count, height, width}, pixels));
    write(prefix + "-labels-idx1-ubyte", idx({count}, labels));
  }

  bool reads_data(const std::string& program) const {
    return run(program, {"--help"}).out.find("--data") != std::string::npos;
  }
};

void check_refusal(const nn::ProcessResult& finished, const std::string& cause) {
  CHECK(finished.status != 0);
  CHECK(finished.signal == 0);
  CHECK(std::ranges::count(finished.err, '\n') == 1);
  CHECK_THAT(finished.err, ContainsSubstring(cause));
}

}  // namespace

TEST_CASE("every lesson is found", "[lessons]") { CHECK(lessons().size() == 24); }

TEST_CASE("a lesson's results do not depend on the threads", "[lessons]") {
  const Learner learner;
  learner.write_images("own/train", 1500);
  learner.write_images("own/t10k", 300);
  learner.write_images("larger/train", 1500, 17);
  learner.write_images("larger/t10k", 300, 17);
  check_refusal(learner.run("conv_digits", {"--data", "own"}), "at least 16 x 16");
  for (const std::string& lesson : lessons()) {
    CAPTURE(lesson);
    const std::string folder = lesson == "conv_digits" ? "larger" : "own";
    const Words data = learner.reads_data(lesson) ? Words{"--data", folder} : Words{};
    const auto results = [&](Words flags) {
      flags.insert(flags.end(), data.begin(), data.end());
      const nn::ProcessResult finished = learner.run(lesson, flags);
      CAPTURE(finished.err);
      REQUIRE(finished.status == 0);
      return learner.read("out/" + lesson + "/results.json");
    };
    CHECK(results({"--threads", "1", "--no-plot"}) == results({"--threads", "3"}));
  }
}

TEST_CASE("a lesson refuses bad flags and damaged data with one message", "[lessons]") {
  const Learner learner;
  learner.write_images("cut/train", 100);
  learner.write_images("cut/t10k", 50);
  std::filesystem::resize_file(learner / "cut/train-images-idx3-ubyte", 999);
  for (const std::string& lesson : lessons()) {
    CAPTURE(lesson);
    check_refusal(learner.run(lesson, {"--nonsense"}), "--nonsense");
    check_refusal(learner.run(lesson, {"--threads", "0"}), "--threads");
    if (learner.reads_data(lesson))
      check_refusal(learner.run(lesson, {"--data", "cut"}), "train-images");
  }
}

TEST_CASE("the MLP reaches 98% on MNIST with no flags", "[lessons]") {
  const Learner learner;
  REQUIRE(learner.run("mlp_784_256_10", {}).status == 0);
  const auto results = nlohmann::json::parse(learner.read("out/mlp_784_256_10/results.json"));
  CHECK(results["parameters"] == 203'530);
  CHECK(results["test_accuracy"] >= 0.98);
}

TEST_CASE("the benchmark trains, and prints one line of JSON", "[bench]") {
  const Learner learner;
  learner.write_images("own/train", 1500);
  learner.write_images("own/t10k", 300);
  const auto line =
      nlohmann::json::parse(learner.run("bench", {"optimizers", "--data", "own"}).out);
  CHECK(line["seconds"].is_number());
  REQUIRE(line["accuracies"].size() == 4);
  CHECK(line["accuracies"][3] > 0.9);
  check_refusal(learner.run("bench", {"mpl"}), "mlp-sgd");
}
