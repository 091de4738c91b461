// An answer's Catch2 program: how it is compiled, and how it runs alone and under gdb.

#include "common/system/text.hpp"
#include "tests/exercises/learner.hpp"
#include "tools/exercises/answers.hpp"
#include "tools/exercises/diagnosis.hpp"
#include "tools/exercises/source_code.hpp"

namespace {

nn::ProcessResult run_alone(const Learner& learner, const std::string& name,
                            std::vector<std::string> arguments = {}) {
  arguments.insert(arguments.begin(),
                   Answers(learner.root).compile(find_exercises(name).at(0)).executable);
  return nn::run_process({arguments});
}

}  // namespace

TEST_CASE_METHOD(Learner, "the program alone reports the failing assertion and both values",
                 "[program]") {
  write_answer("count_parameters", "return 7;");
  const nn::ProcessResult result = run_alone(*this, "count_parameters");
  CHECK(result.status == 1);
  CHECK_THAT(result.out, ContainsSubstring("checks/count_parameters.hpp:") &&
                             ContainsSubstring("7 == 203530") &&  // 785 * 256 + 257 * 10
                             ContainsSubstring("widths = the column (784, 256, 10)"));
  CHECK_THAT(run_alone(*this, "count_parameters", {"--reporter", "junit", "--abortx", "9"}).out,
             ContainsSubstring("failures=\"4\""));
  CHECK_THAT(run_answer_tests("count_parameters").out,
             ContainsSubstring("checks/count_parameters.hpp:") && ContainsSubstring("7 == 203530"));

  write_answer("predict_rank", "3;", "unknown;");
  replace_placeholder("predict_rank", "12;", "unknown;");
  CHECK_THAT(run_alone(*this, "predict_rank", {"--success"}).out,
             ContainsSubstring("12 == (hidden)") && !ContainsSubstring("7850"));
}

TEST_CASE_METHOD(Learner, "gdb stops in the call that fails first, and prints its matrices",
                 "[program]") {
  write_answer("relu_layer", "return x % (x > 0);");
  replace_placeholder("relu_layer", "return upstream % (x > 0 || x == -2);");
  const std::string session = run_command("debug", "relu_layer", "info args\nbacktrace 1\n").out;
  CHECK_THAT(session, ContainsSubstring("#0  relu_layer::backward") &&
                          ContainsSubstring("1 x 3 matrix {{-1, -2, -3}}"));
}

TEST_CASE_METHOD(Learner, "an answer is compiled as saved, and runs in a scratch directory",
                 "[program]") {
  write_answer("count_parameters", R"cpp(
    std::println("a \"// b {}", R"(/* " })");
    const char quote = '"';
    int count = 1'0 - 10;  // "
    std::ofstream("grades.csv") << quote;
    for (const auto [inputs, outputs] : widths | std::views::pairwise) count += (inputs + 1) * outputs;
    return count;)cpp");
  replace_placeholder("count_parameters",
                      "#include <print>\n#include <ranges>\nint main() { return 3; }\n#include",
                      "#include");
  nn::write_atomically(root / "grades.csv", "kept");
  CHECK_THAT(run_command("check", "count_parameters").out,
             ContainsSubstring(": passed") && ContainsSubstring("a \"// b /* \" }"));
  CHECK(nn::read_text(root / "grades.csv") == "kept");

  std::string utf16 = "\xFF\xFE";
  for (const char c : nn::read_text(get_path("count_parameters"))) utf16 += {c, '\0'};
  nn::write_atomically(get_path("count_parameters"), utf16);
  CHECK(
      run_command("check", "count_parameters").out ==
      "count_parameters: failed\n  Problem     The file is saved as UTF-16. Save it as UTF-8.\n\n");
}

TEST_CASE_METHOD(Learner, "a compile error leaves out the library's candidates", "[program]") {
  write_answer("decay_penalty",
               "const arma::vec v = weights.col(0);\nreturn arma::accu(std::sqrt(v)) "
               "+\narma::accu(std::sqrt(v));");
  const std::string verdict = run_command("check", "decay_penalty").out;
  CHECK_THAT(verdict, ContainsSubstring("use arma::sqrt") && !ContainsSubstring("candidate") &&
                          !ContainsSubstring("/include/"));
  CHECK(std::ranges::count(verdict, '\n') < 20);
}

TEST_CASE_METHOD(Learner, "an exercise works without its solution and mistakes", "[program]") {
  Exercise exercise = find_exercises("sawtooth").at(0);
  exercise.name = "withheld_example";
  const Answers answers(root);
  const auto check_answer = [&](const std::string& body) {
    nn::write_atomically(answers.get_path(exercise),
                         "namespace withheld_example { double halve(double x) { " + body + " } }");
    return answers.check(exercise);
  };
  CHECK(check_answer("todo();").outcome == Outcome::not_started);
  CHECK_THAT(check_answer("return 1 / 2 * x;").diagnosis, ContainsSubstring("One whole number"));
  CHECK(check_answer("return x / 2;").outcome == Outcome::passed);
  CHECK_THROWS_WITH(answers.reset(exercise), ContainsSubstring("withheld"));
  CHECK(answers.read_outcome(exercise) == Outcome::passed);
}

TEST_CASE("a variant that only the mistakes file knows is accepted", "[program]") {
  const auto make_log = [](const std::vector<double>& results) {
    CheckLog log{.is_finished = true};
    for (const double result : results) {
      log.append({RecordType::numeric,
                  {"f(x)", "check.hpp", "1"},
                  {{1, 1, {result}}, {1, 1, {1}}, {1, 2, {0, 1e-4}}}});
    }
    return log;
  };
  const std::vector<KnownRun> known_runs{{{{}, "Another form.", true, false}, make_log({1, 2, 3})}};
  CheckLog variant = make_log({1, 2, 3}), mixture = make_log({1, 2, 1});
  apply_variant(variant, known_runs);
  apply_variant(mixture, known_runs);
  CHECK(variant.has_passed());
  CHECK(variant.variant == "Another form.");
  CHECK_FALSE(mixture.has_passed());
}

TEST_CASE("comments and braces inside literals are text", "[program]") {
  CHECK(remove_comments("f(\"\\\"//\", '\"'); // a\ng(1'000); /* b\n*/ R\"x(//)\")x\"") ==
        "f(\"\\\"//\", '\"'); \ng(1'000);     \n   R\"x(//)\")x\"");
  CHECK(split_at_bodies("struct A { auto f() -> int { g(\"}\", '{'); } };") ==
        std::vector<std::string>{"struct A { auto f() -> int {", " g(\"}\", '{'); ", "} };"});
}
