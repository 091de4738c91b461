#include <set>

#include "common/program/runs.hpp"
#include "common/system/text.hpp"
#include "tests/catch.hpp"

TEST_CASE("A spread excludes diverged runs and counts them") {
  const double diverged = nn::plot::none;
  CHECK(nn::spread({0.905, 0.918, 0.913}).format_summary() == "0.912 (0.905-0.918)");
  CHECK(nn::spread({-3, -1}).format_summary(0) == "-2 (-3 to -1)");
  CHECK(nn::spread({1, diverged, 3}).format_summary(1) == "2.0 (1.0-3.0), 1 of 3 diverged");
  CHECK(nn::spread({diverged, arma::datum::inf}).format_summary() == "diverged");
  CHECK(nn::spread({0.5}).format_summary() == "0.500");
}

TEST_CASE("Curves of several seeds become a mean and a band") {
  const auto line = nn::over_seeds({{1, 2, 5}, {3, 6}}, {.label = "loss"});
  CHECK(line.y == std::vector{2.0, 4.0, 5.0});
  CHECK(line.band.low == std::vector{1.0, 2.0, 5.0});
  CHECK(line.band.high == std::vector{3.0, 6.0, 5.0});
  CHECK(line.label == "loss");
}

TEST_CASE("A moving average looks only backwards") {
  CHECK(nn::moving_average({2, 4, 6, 11}, 3) == std::vector{2.0, 3.0, 4.0, 7.0});
}

TEST_CASE("A table aligns Greek, Korean and accents, and is safe in a spreadsheet") {
  nn::Table table({"class", "m̂", "η"});
  table.row({"고양이", 203530, -0.123456});
  table.row({"=1,\"2\"\n", 7, "diverged"});
  CHECK(table.format_aligned() ==
        "class         m̂         η\n"
        "-------  ------  --------\n"
        "고양이   203530   -0.1235\n"
        "=1,\"2\"        7  diverged");
  CHECK(table.format_csv() ==
        "class,m̂,η\n고양이,203530,-0.123456\n\"'=1,\"\"2\"\"\n\",7,diverged\n");
  CHECK(nn::format_csv_line({"-1e3", "-x", "+a", "@b", ""}) == "-1e3,'-x,'+a,'@b,\n");
  CHECK_THROWS_AS(table.row({1, 2}), std::invalid_argument);
}

TEST_CASE("A table's files hold numbers where the reader sees ranges and percentages") {
  nn::Table table({"Remedy", "accuracy", "gain (best η)"});
  table.row({"none", nn::spread({0.25, nn::plot::none, 0.75}), nn::percent(0.125)});
  table.row({"both", nn::spread({nn::plot::none}), nn::fixed(nn::plot::none)});
  CHECK_THAT(table.format_aligned(),
             Catch::Matchers::ContainsSubstring("0.500 (0.250-0.750), 1 of 3"));
  CHECK(table.format_csv() ==
        "Remedy,accuracy,accuracy min,accuracy max,accuracy diverged,gain (best η)\n"
        "none,0.5,0.25,0.75,1,0.125\nboth,,,,1,\n");
  CHECK(nn::replace_all(nn::replace_all(nn::to_json(table.to_json_columns()), "\n", ""), " ", "") ==
        R"({"remedy":["none","both"],"accuracy":[0.5,null],"accuracy_min":[0.25,null],)"
        R"("accuracy_max":[0.75,null],"accuracy_diverged":[1.0,1.0],"gain_best_η":[0.125,null]})");
}

TEST_CASE("Values of every kind become JSON, and the later of two equal names counts") {
  const nn::JsonObject values{{"a", 1},
                              {"text\xff", "\"\n"},
                              {"list", arma::fvec{0.5F, NAN}},
                              {"empty", std::optional<int>()},
                              {"object", nn::JsonObject{{"seed", ~nn::Seed{0}}, {"on", true}}},
                              {"negative", -3},
                              {"a", 0.1}};
  CHECK(nn::replace_all(nn::replace_all(nn::to_json(values), "\n", ""), " ", "") ==
        R"({"a":0.1,"text�":"\"\n","list":[0.5,null],"empty":null,)"
        R"("object":{"seed":18446744073709551615,"on":true},"negative":-3})");
}

TEST_CASE("Listed numbers each take the format") {
  CHECK(nn::listed({1, 2.5}) == "1, 2.5");
  CHECK(nn::listed(arma::vec{0.25, -1}, "{:.1f}") == "0.2, -1.0");
  CHECK(nn::listed({}).empty());
}

TEST_CASE("Settings share their seeds, and neighbouring parents share none") {
  std::set<double> seen;
  for (const nn::Seed parent : {1, 2, 3}) {
    const auto all_runs = nn::compare(std::vector{0.5, 2.0}, parent, 5, [](double, nn::Seed seed) {
      nn::History history;
      history.record("draw", nn::Random(seed).uniform());
      return history;
    });
    CHECK(all_runs[1].name == "2");
    for (nn::Count i = 0; i < 5; ++i) {
      CHECK(all_runs[0].histories[i].last("draw") == all_runs[1].histories[i].last("draw"));
      seen.insert(all_runs[0].histories[i].last("draw"));
    }
  }
  CHECK(seen.size() == 15);
}

TEST_CASE("A diverged run is reported with its step, and never as an accuracy") {
  const nn::Runs runs = nn::repeat("unstable", 1, 2, [](nn::Seed) {
    nn::History history;
    for (const double loss : {2.0, 1.0, 3000.0, 1.0}) {
      history.add_loss(loss);
      history.record("validation", nn::Score{.loss = 1, .accuracy = 0.9});
    }
    return history;
  });
  CHECK(runs.last("validation accuracy").format_summary() == "diverged by step 3");
  CHECK(runs.curve("batch loss").y == std::vector{2.0, 1.0});
}
