// my_network as a student runs it, on answers in a directory of the test's own.
#include <nlohmann/json.hpp>

#include "common/system/process.hpp"
#include "common/system/text.hpp"
#include "tests/catch.hpp"
#include "tests/scratch.hpp"

namespace {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;
using Strings = std::vector<std::string>;

struct Student {
  Student() {
    fs::remove_all(workbook_directory);
    fs::create_directories(workbook_directory);
  }

  nn::ProcessResult run_program(const std::string& program, Strings arguments) const {
    arguments.insert(arguments.begin(), bin_directory / program);
    return nn::run_process({.arguments = arguments, .directory = scratch.path});
  }

  // Saves the printed solution as the answer, with each key of `edits` replaced by its value.
  void write_answer(const std::string& name,
                    const std::map<std::string, std::string>& edits = {}) const {
    std::string code = run_program("exercises", {"solution", name, "--lang=en"}).out;
    for (const auto& [old_text, new_text] : edits) {
      REQUIRE_THAT(code, ContainsSubstring(old_text));
      code = nn::replace_all(code, old_text, new_text);
    }
    run_program("exercises", {"reset", name, "--answers", workbook_directory});
    for (const fs::path& file : fs::recursive_directory_iterator(workbook_directory)) {
      if (file.filename() == name + ".cpp") return nn::write_atomically(file, code);
    }
    FAIL("reset wrote no starter for " << name);
  }

  // Returns the standard output, after checking what must hold with any answers.
  std::string train_network(const Strings& expected_parts) const {
    const nn::ProcessResult result =
        run_program("my_network", {"--answers", workbook_directory, "--seed", "7"});
    INFO(result.out << result.err);
    REQUIRE(result.status == 0);
    const auto results = nlohmann::json::parse(scratch.read("out/my_network/results.json"));
    const double accuracy = results.at("test_accuracy");
    CHECK(results.at("own_parts").get<Strings>() == expected_parts);
    CHECK(accuracy > 0.96);
    CHECK(accuracy == Approx(results.at("library_test_accuracy").get<double>()).margin(0.01));
    CHECK_THAT(scratch.read("out/my_network/learning_curve.svg"),
               ContainsSubstring("your network"));

    // nn_lab has only the library's layers, so this also compares them with the student's.
    const Strings flags{"--load", "my_network.safetensors", "--data", "mnist", "--no-plot"};
    REQUIRE(run_program("nn_lab", flags).status == 0);
    const auto loaded = nlohmann::json::parse(scratch.read("out/nn_lab/results.json"));
    CHECK(loaded.at("test_accuracy").get<double>() == Approx(accuracy).margin(0.0003));
    return result.out;
  }

  const Scratch scratch;
  const fs::path bin_directory = std::getenv("NN_BIN");
  const fs::path workbook_directory = bin_directory.parent_path() / "tests/my_network student";
};

}  // namespace

TEST_CASE_METHOD(Student, "with no answers, every part is the library's", "[my_network]") {
  CHECK_THAT(train_network({}), ContainsSubstring("0 of 15 parts are yours"));
}

TEST_CASE_METHOD(Student, "only answers that work join the network", "[my_network]") {
  // Two that define the same global names, one that prints, and the inverted form of dropout.
  const std::string globals = "int call_count = 0;\nint main() {}\n";
  write_answer("softmax_loss",
               {{"namespace softmax_loss {", globals + "namespace softmax_loss {"}});
  write_answer("batchnorm_backward",
               {{"namespace batchnorm_backward {", globals + "namespace batchnorm_backward {"}});
  write_answer("adam_update", {{"t += 1;", R"(t += 1; std::cout << "step"; std::puts("step");)"}});
  write_answer("dropout_layer",
               {{">= ratio)", ">= ratio) / (1 - ratio)"}, {"x * (1 - ratio)", "x"}});
  // Wrong, unfinished, and not C++.
  write_answer("affine_layer", {{"+= bias", "-= bias"}});
  write_answer("momentum_update", {{"weights += velocity;", "todo();"}});
  write_answer("initialisers", {{"return", "retrun"}});
  // These pass their checks, whose inputs are small.
  write_answer("relu_layer",
               {{"return upstream", "if (x.n_elem > 10000) std::abort();\nreturn upstream"}});
  write_answer("conv_forward",
               {{"return a;", "if (image.n_rows == 28) a(99, 99) = 0;\nreturn a;"}});

  CHECK_THAT(train_network({"softmax_loss", "adam_update", "batchnorm_backward", "dropout_layer"}),
             ContainsSubstring("relu_layer has passed, but is left out: it crashed") &&
                 ContainsSubstring("conv_forward has passed, but is left out: it failed") &&
                 !ContainsSubstring("step"));
}

TEST_CASE_METHOD(Student, "every printed solution joins the network", "[my_network]") {
  const Strings names{"affine_layer",      "relu_layer",        "softmax_loss",
                      "momentum_update",   "nesterov_update",   "adagrad_update",
                      "rmsprop_update",    "adam_update",       "initialisers",
                      "batchnorm_forward", "batchnorm_running", "batchnorm_backward",
                      "dropout_layer",     "conv_forward",      "pool_backward"};
  for (const std::string& name : names) write_answer(name);
  CHECK_THAT(train_network(names), ContainsSubstring("15 of 15 parts are yours"));
}
