// Runs sample/sample.cpp as a user would.
#include <csignal>

#include "common/system/process.hpp"
#include "common/system/text.hpp"
#include "tests/catch.hpp"
#include "tests/scratch.hpp"

using Catch::Matchers::ContainsSubstring;

namespace {

using Arguments = std::vector<std::string>;

struct Sample : Scratch {
  // `wrapper` is a command, such as env, that starts the program.
  nn::ProcessResult run(const Arguments& flags, Arguments wrapper = {}) const {
    const char* programs = std::getenv("NN_BIN");
    REQUIRE(programs != nullptr);
    wrapper.push_back(std::string(programs) + "/../tests/bin/sample_program");
    wrapper.insert(wrapper.end(), flags.begin(), flags.end());
    return nn::run_process({.arguments = wrapper, .directory = path});
  }

  std::string read_results() const {
    return nn::replace_all(nn::replace_all(read("out/sample/results.json"), "\n", ""), " ", "");
  }
};

void check_failure(const nn::ProcessResult& run, int status, const std::string& message) {
  CHECK(run.status == status);
  CHECK_THAT(run.err, ContainsSubstring(message));
  CHECK(run.err.find('\n') == run.err.size() - 1);
}

}  // namespace

TEST_CASE_METHOD(Sample, "A program with no flags reports, and writes its files") {
  const auto result = run({});
  CHECK(result.status == 0);
  CHECK(result.err.empty());
  CHECK(result.out ==
        "\n== Findings ==\nAdam at 0.1.\nseed    η\n----  ---\n   1  0.1\n"
        "\nWrote path.svg, results.json to out/sample\n");
  CHECK(
      read_results() ==
      R"({"findings":{"seed":[1.0],"η":[0.1]},"parameters":203530,"losses":[0.5,null],"accuracy":0.5,"accuracy_min":0.25,)"
      R"("accuracy_max":0.75,"settings":{"lr":0.1,"dropout":0.0,"epochs":3,"hidden_sizes":[4,5],)"
      R"("shifts":[0.0],"optimizer":"adam","fault":"none","gallery":false,"extra_table":false,)"
      R"("data":"mnist","seed":1}})");
  for (const auto* file : {"path.svg", "path.gp", "path.data.csv", "findings.csv"}) {
    CHECK(has(std::string("out/sample/") + file));
  }
}

TEST_CASE_METHOD(Sample, "Flags reach their variables, and only settings reach results.json") {
  CHECK(run({"--lr", "9", "--lr=1e-3", "--hidden-sizes", "7,08", "9", "--shifts", "-1.5,2",
             "--optimizer", "RMSProp", "--seed", "18446744073709551615", "--data", "my/images",
             "--threads", "3", "--no-plot"})
            .status == 0);
  CHECK_THAT(read_results(),
             ContainsSubstring(R"({"lr":0.001,"dropout":0.0,"epochs":3,"hidden_sizes":[7,8,9],)"
                               R"("shifts":[-1.5,2.0],"optimizer":"rmsprop","fault":"none",)"
                               R"("gallery":false,"extra_table":false,)"
                               R"("data":"own","seed":18446744073709551615})"));
  CHECK_FALSE(has("out/sample/path.svg"));
}

TEST_CASE_METHOD(Sample, "A bad flag is refused before any work, with what would be valid") {
  const std::vector<std::pair<Arguments, std::string>> cases{
      {{"--epochs", "-1"}, "--epochs must be an integer from 1 to 100, not '-1'"},
      {{"--epochs", "2.5"}, "from 1 to 100"},
      {{"--lr", "nan"}, "--lr must be a number above 0, not 'nan'"},
      {{"--lr", "inf"}, "above 0"},
      {{"--lr", "-inf"}, "above 0"},
      {{"--lr", "1e999"}, "above 0"},
      {{"--lr", "0"}, "above 0"},
      {{"--lr", "0,5"}, "above 0"},
      {{"--lr", ""}, "above 0"},
      {{"--lr"}, "--lr"},
      {{"--dropout", "1"}, "a number of at least 0 and below 1"},
      {{"--hidden-sizes", "3,0"}, "at least 1, not '0'"},
      {{"--hidden-sizes", ","}, "--hidden-sizes"},
      {{"--shifts", "nan"}, "a finite number"},
      {{"--seed", "18446744073709551616"}, "--seed"},
      {{"--threads", "0"}, "from 1 to 256"},
      {{"--optimizer", "adma"}, "one of sgd, momentum, nesterov, adagrad, rmsprop, adam, adamw"},
      {{"--out", ""}, "a path"},
      {{"--rate", "1"}, "'--rate' is not a flag; the flags are --help --lr"},
      {{"--gallery=false"}, "gallery"},
      {{"--show", "--no-plot"}, "--show"}};
  for (const auto& [flags, message] : cases) {
    CAPTURE(flags);
    const auto result = run(flags);
    check_failure(result, 2, message);
    CHECK(result.out.empty());
    CHECK_FALSE(has("out"));
  }
}

TEST_CASE_METHOD(Sample, "--help shows ranges and defaults, and writes nothing") {
  const auto result = run({"--help"});
  CHECK(result.status == 0);
  CHECK_THAT(result.out, ContainsSubstring("a number above 0 [0.1]") &&
                             ContainsSubstring("[4,5]") && ContainsSubstring("[adam]") &&
                             ContainsSubstring("[out/sample]"));
  CHECK_FALSE(has("out"));
}

TEST_CASE_METHOD(Sample, "A quiet program prints only its own lines") {
  CHECK(run({"--predict", "a,b.png", "[c].png", "d e.png"}).out == "a,b.png\n[c].png\nd e.png\n");
}

TEST_CASE_METHOD(Sample, "--show draws the main figure in characters") {
  CHECK_THAT(run({"--show"}).out, ContainsSubstring("ooo") && ContainsSubstring("#o### SGD"));
}

TEST_CASE_METHOD(Sample, "An exception becomes one line and status 1") {
  check_failure(run({"--fault", "error"}), 1, "sample: two lines");
  check_failure(run({"--fault", "memory"}), 1, "out of memory");
}

TEST_CASE_METHOD(Sample, "Without a working gnuplot, the numbers and the old figure survive") {
  const auto [script, message] = GENERATE(table<std::string, std::string>(
      {{"", "gnuplot is not installed"},
       {"echo 'line 3: no' >&2; exit 1", "gnuplot failed with status 1: line 3: no"},
       {"exit 0", "gnuplot produced no complete image"},
       {"echo '<svg>'", "gnuplot produced no complete image"}}));
  REQUIRE(run({"--lr", "0.5"}).status == 0);
  const std::string old_figure = read("out/sample/path.svg");
  if (!script.empty()) {
    nn::write_atomically(path / "gnuplot", "#!/bin/sh\n" + script + "\n");
    std::filesystem::permissions(path / "gnuplot", std::filesystem::perms::owner_all);
  }
  const Arguments with_test_path{"env", "PATH=" + path.string()};
  const auto result = run({}, with_test_path);
  check_failure(result, 1, message);
  CHECK_THAT(result.out, ContainsSubstring("Adam at 0.1."));
  CHECK_THAT(read_results(), ContainsSubstring("203530"));
  CHECK(read("out/sample/path.svg") == old_figure);
  CHECK(run({"--no-plot"}, with_test_path).status == 0);
}

TEST_CASE_METHOD(Sample, "An --out that cannot be written to is refused before the work") {
  nn::write_atomically(path / "file", "old");
  for (const auto& result : {run({"--out", "file"}), run({"--out", "file/inside"}),
                             run({}, {"sh", "-c", "ulimit -f 0; exec \"$0\""})}) {
    check_failure(result, 1, "cannot write to this --out directory");
    CHECK(result.out.empty());
  }
  CHECK(read("file") == "old");
}

TEST_CASE_METHOD(Sample, "A full disk damages no old file") {
  REQUIRE(run({"--lr", "0.5", "--no-plot"}).status == 0);
  const std::string old_data = read("out/sample/path.data.csv");
  check_failure(run({}, {"sh", "-c", "ulimit -f 1; exec \"$0\""}), 1,
                "path.data.csv: cannot write");
  CHECK(read("out/sample/path.data.csv") == old_data);
}

TEST_CASE_METHOD(Sample, "A closed stdout pipe loses no files and raises no signal") {
  const Arguments with_closed_pipe{"sh", "-c", "mkfifo p; exec 3<>p 4>p 3<&-; exec \"$0\" >&4"};
  check_failure(run({}, with_closed_pipe), 1, "cannot write the report to stdout");
  CHECK(has("out/sample/path.svg"));
}

TEST_CASE_METHOD(Sample, "A later run removes the earlier run's files, and no others") {
  REQUIRE(run({"--out", "d"}).status == 0);
  write("d/mine.svg", "mine");
  REQUIRE(run({"--out", "d", "--no-plot", "--lr", "0.5"}).status == 0);
  CHECK_FALSE(has("d/path.svg"));
  CHECK_FALSE(has("d/path.gp"));
  CHECK(read("d/findings.csv") == "seed,η\n1,0.5\n");
  CHECK(read("d/mine.svg") == "mine");
}

TEST_CASE_METHOD(Sample, "A file that the workbook did not write is never replaced") {
  const std::string name = GENERATE("results.json", "findings.csv", "path.svg", "path.data.csv");
  const bool is_default = GENERATE(false, true);
  const std::string directory = is_default ? "out/sample/" : "d/";
  write(directory + name, "mine");
  check_failure(run(is_default ? Arguments{} : Arguments{"--out", "d"}), 1,
                name + ": the workbook did not write this file");
  CHECK(read(directory + name) == "mine");
  CHECK(std::distance(std::filesystem::directory_iterator(path / directory), {}) == 1);
}

TEST_CASE_METHOD(Sample, "A follow-up run keeps earlier files, except an outdated figure") {
  REQUIRE(run({"--extra-table"}).status == 0);
  REQUIRE(run({"--predict", "a.png", "--no-plot"}).status == 0);
  CHECK(has("out/sample/extra.csv"));
  CHECK_FALSE(has("out/sample/path.svg"));
  SECTION("they are still generated files") {
    REQUIRE(run({"--no-plot"}).status == 0);
    CHECK_FALSE(has("out/sample/extra.csv"));
  }
  SECTION("an edited one does not block it") {
    write("out/sample/extra.csv", "edited");
    CHECK(run({"--predict", "a.png", "--no-plot"}).status == 0);
    CHECK(read("out/sample/extra.csv") == "edited");
  }
}

TEST_CASE_METHOD(Sample, "The next run removes the temporary files of an interrupted run") {
  const std::string signal_name = GENERATE("INT", "KILL");
  write("out/sample/.draft-mine/notes", "mine");
  write("gnuplot", "#!/bin/sh\nkill -" + signal_name + " $PPID\n");
  std::filesystem::permissions(path / "gnuplot", std::filesystem::perms::owner_all);
  std::signal(SIGINT, SIG_DFL);  // a background job inherits SIG_IGN
  REQUIRE(run({}, {"env", "PATH=" + path.string()}).signal != 0);
  REQUIRE(run({"--fault", "error"}).status == 1);
  CHECK(std::distance(std::filesystem::directory_iterator(path / "out/sample"), {}) == 1);
  CHECK(read("out/sample/.draft-mine/notes") == "mine");
}

TEST_CASE_METHOD(Sample,
                 "An edited script is not replaced, and the refusal comes before the work") {
  REQUIRE(run({}).status == 0);
  write("out/sample/path.gp", "# my version");
  const auto result = run({});
  check_failure(result, 1, "path.gp: it has been changed");
  CHECK(result.out.empty());
  CHECK(read("out/sample/path.gp") == "# my version");
}

TEST_CASE_METHOD(Sample, "A file that a flag names is neither replaced nor removed") {
  REQUIRE(run({"--out", "d"}).status == 0);
  std::filesystem::create_directory_symlink(path / "d", path / "link");
  check_failure(run({"--out", "d", "--data", "link/findings.csv"}), 1, "another flag names");
  CHECK(run({"--out", "d", "--no-plot", "--predict", "d/path.svg"}).status == 0);
  CHECK(has("d/path.svg"));
}

#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(__clang__)
TEST_CASE_METHOD(Sample, "When threads cannot be started, the others do their work") {
  // Each thread would need a stack of 1 GB, and the address space holds few.
  const Arguments with_memory_limit{
      "sh", "-c",
      "ulimit -s 1000000; ulimit -v 8900000; OPENBLAS_NUM_THREADS=1 exec \"$0\" \"$@\""};
  const auto result = run({"--threads", "256", "--no-plot"}, with_memory_limit);
  CHECK(result.err.empty());
  CHECK(result.status == 0);
}
#endif
