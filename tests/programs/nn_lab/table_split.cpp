// Which rows of a table may test a model, also after the table or the checkpoint format changes.
#include "common/format.hpp"
#include "tests/programs/nn_lab/table_fixture.hpp"

namespace {

bool have_common_value(const std::set<long>& a, const std::set<long>& b) {
  return std::ranges::any_of(a, [&](long value) { return b.contains(value); });
}

// One row for each column of `values`, whose numbers are printed with `format`.
std::string format_table(const arma::mat& values, const std::string& format) {
  return make_table("", values.n_cols, [&](int row) {
    std::string text = row % 2 == 0 ? "even" : "odd";
    for (double value : values.col(row))
      text += ',' + nn::vformat_text(format, std::make_format_args(value));
    return text;
  });
}

}  // namespace

TEST_CASE_METHOD(TableFixture, "no row that was learnt from is ever a test row") {
  const auto table = [](int first, int count, int copies) {
    return make_table("x,label", count * copies, [=](int i) {
      return std::format("{}.01,{}", first + i % count, i % count % 2);
    });
  };
  const auto first = load_table(table(0, 120, 3));
  std::set<long> learnt = get_first_values(first.splits.train);
  CHECK(first.splits.test.size() == 60);
  CHECK_FALSE(have_common_value(get_first_values(first.splits.test), learnt));
  CHECK_FALSE(have_common_value(get_first_values(first.splits.validation), learnt));

  // Rows are removed and added: a few, then very many, and at last all.
  for (const auto& [start, count] : {std::pair{4, 130}, {50, 900}, {2000, 60}, {0, 120}}) {
    CHECK_FALSE(have_common_value(
        get_first_values(load_table(table(start, count, 1), Purpose::evaluate).splits.test),
        learnt));
    const auto further = load_table(table(start, count, 1), Purpose::train_further);
    learnt.merge(get_first_values(further.splits.train));
    CHECK(further.splits.test.size() >= count / 10U);
    CHECK_FALSE(have_common_value(get_first_values(further.splits.test), learnt));
  }

  // A learnt row with a corrected cell is no new row.
  learnt = get_first_values(load_table(table(0, 120, 1)).splits.train);
  const std::string edited = make_table(
      "x,label", 120, [](int i) { return std::format("{}.0{},{}", i, i < 30 ? 2 : 1, i % 2); });
  CHECK_FALSE(have_common_value(get_first_values(load_table(edited, Purpose::evaluate).splits.test),
                                learnt));
  CHECK_FALSE(have_common_value(
      get_first_values(load_table(edited, Purpose::train_further).splits.test), learnt));
}

TEST_CASE_METHOD(Lab, "a model of format 1 still finds the rows that were held out for it") {
  const std::string model =
      std::filesystem::absolute("tests/unit/datasets/fixtures/format_1_table.safetensors");
  const auto table = [](int count) {
    return make_table("x,y,kind", count, [](int i) {
      return std::format("{}.5,{}.25,{}", i, i * 7 % 11, i < 15 ? "a" : "b");
    });
  };
  write("table.csv", table(30));
  run_lab({"--load", model, "--data", "table.csv", "--save", "upgraded"});
  CHECK(get_result("test_samples") == 6);
  CHECK(get_result("test_loss") == Approx(0.6556195));  // as version 1.0.0 reports it

  write("edited.csv", table(32));
  CHECK_THAT(run_failing_lab({"--load", model, "--data", "edited.csv", "--epochs", "1"}),
             ContainsSubstring("with its own table"));
  run_lab({"--load", "upgraded", "--data", "edited.csv", "--epochs", "1"});
  CHECK(get_result("test_samples") == 6);
}

TEST_CASE_METHOD(TableFixture,
                 "a model of format 2 keeps its columns, its quantity and its held-out rows") {
  model = nn::lab::load_model("tests/unit/datasets/fixtures/format_2_table.safetensors");
  const std::string table = make_table("No,area,town,price", 30, [](int i) {
    return std::format("{},{},{},{}", i + 1, i == 4 ? "" : std::format("{}.5", i * 7 % 31),
                       i % 3 == 1 ? "서울" : "Busan", 100 + i * 7 % 31 * 3 + 20 * (i % 3 == 1));
  });
  CHECK(load_table(table, Purpose::evaluate).test_lines ==
        std::vector<nn::Count>{2, 9, 17, 21, 26});
  const arma::fmat outputs =
      model.network.forward(encode_rows("area,town\n10,서울\n,Busan\n"), nn::Inference{});
  const nn::Scaling scaling = model.output_scaling.value_or(nn::Scaling{});
  CHECK(outputs(0) * scaling.divide + scaling.subtract == Approx(153.0569));
  CHECK(outputs(1) * scaling.divide + scaling.subtract == Approx(140.3356));
}

TEST_CASE_METHOD(TableFixture,
                 "a table that is saved again with other digits keeps its test rows") {
  const auto [column_count, format] = GENERATE(table<nn::Count, std::string>({{30, "{:.9f}"},
                                                                              {30, "{:.2f}"},
                                                                              {30, "{:.3g}"},
                                                                              {3, "{:.6g}"},
                                                                              {3, "{:.3f}"},
                                                                              {1, "{:.7f}"}}));
  CAPTURE(column_count, format);
  const arma::mat values = nn::Random(column_count).normal_matrix<double>(column_count, 900);
  const std::string exact = format_table(values.head_cols(300), "{}");
  const std::string rounded = format_table(values.head_cols(300), format);
  auto test_lines = load_table(rounded).test_lines;
  CHECK(load_table(exact, Purpose::evaluate).test_lines == test_lines);
  test_lines = load_table(exact).test_lines;
  CHECK(load_table(rounded, Purpose::evaluate).test_lines == test_lines);

  CHECK(load_table(format_table(values.tail_cols(600), format), Purpose::evaluate)
            .test_lines.size() == 600);
  auto extended_lines = load_table(format_table(values, format), Purpose::evaluate).test_lines;
  std::erase_if(extended_lines, [](nn::Count line) { return line > 300; });
  CHECK(extended_lines == test_lines);
  CHECK(load_table(rounded, Purpose::train_further).test_lines == test_lines);
}

TEST_CASE_METHOD(TableFixture, "no row of a large disjoint table is taken for an old one") {
  nn::Random random(1);
  load_table(format_table(random.normal_matrix<double>(3, 200'000), "{:.6f}"));
  const std::string other = format_table(random.normal_matrix<double>(3, 200'000), "{:.6f}");
  CHECK(load_table(other, Purpose::evaluate).splits.test.size() == 200'000);
}

TEST_CASE_METHOD(TableFixture, "rows are recognised although rounding erases a column") {
  arma::mat values = nn::Random(1).normal_matrix<double>(8, 300);
  values.row(0) = 0.997 + 0.002 * values.row(0);
  const auto test_lines = load_table(format_table(values, "{:.5f}")).test_lines;
  CHECK(load_table(format_table(values, "{:.2f}"), Purpose::evaluate).test_lines == test_lines);
}

TEST_CASE_METHOD(
    TableFixture,
    "a model of format 3 keeps its columns, its target scaling and its held-out rows") {
  model = nn::lab::load_model("tests/unit/datasets/fixtures/format_3_table.safetensors");
  for (const int decimals : {9, 2}) {
    const std::string table = make_table("No,date,area,town,unit,price", 30, [&](int i) {
      return std::format("{},2024-03-{:02},{:.{}f},{},m2,{}", i + 1, 1 + i * 11 % 30,
                         i == 4 ? 99'999 : 1 + i * 7 % 31 / 3.0, decimals,
                         i % 3 == 1 ? "서울" : "Busan", 100 + i * 7 % 31 * 3 + 20 * (i % 3 == 1));
    });
    CHECK(load_table(table, Purpose::evaluate).test_lines ==
          std::vector<nn::Count>{2, 9, 17, 21, 26});
  }
  const auto data =
      load_table("town,date,area\n서울,2024-03-10,5\nBusan,2024-03-20,99999\nJeju,2024-03-20,5\n",
                 Purpose::predict);
  const arma::fmat outputs = model.network.forward(data.splits.test.inputs, nn::Inference{});
  const nn::Scaling scaling = model.output_scaling.value_or(nn::Scaling{});
  REQUIRE(outputs.n_elem == 2);
  // Computed in Python from the file's tensors and metadata.
  CHECK(outputs(0) * scaling.divide + scaling.subtract == Approx(155.87003));
  CHECK(outputs(1) * scaling.divide + scaling.subtract == Approx(200.58072));
}
