// Parsing CSV text as people and spreadsheets write it.

#include <format>

#include "common/layers/random.hpp"
#include "datasets/idx.hpp"
#include "tests/unit/datasets/helpers.hpp"
#include "tools/nn_lab/cell_values.hpp"
#include "tools/nn_lab/column_roles.hpp"

using Strings = std::vector<std::string>;

namespace {

struct Samples {
  arma::mat inputs;
  Strings labels;
};

Samples parse_samples(const std::string& text, const nn::lab::ColumnFlags& flags = {}) {
  const nn::lab::CellTable cells(text, nn::lab::detect_layout(text, {}), {});
  nn::lab::ColumnRoles roles = nn::lab::choose_roles(cells, flags);
  nn::lab::exclude_id_columns(cells, flags, {}, roles);
  Samples samples{{}, cells.read_labels(roles.answer.value_or(0), false)};
  for (const nn::Count column : roles.inputs) {
    samples.inputs.insert_rows(samples.inputs.n_rows, cells.read_numbers(column).t());
  }
  return samples;
}

// The seconds since 1970 of the cells of one column.
arma::vec parse_dates(const Strings& dates) {
  std::string text = "label,date\n";
  for (const std::string& date : dates) text += "a,\"" + date + "\"\n";
  return nn::lab::CellTable(text, nn::lab::detect_layout(text, {}), {}).read_dates(1);
}

}  // namespace

TEST_CASE("every way of writing a table gives the same samples") {
  const std::string text = GENERATE(
      "label,x,y\nb,1.5,-2\na,1000,0.25\nb,3,4\n", "b,1.5,-2\na,1000,0.25\nb,3,4",
      "1.5,-2,b\n1000,0.25,a\n3,4,b\n", "x,LaBeL,y\n1.5,b,-2\n1000,a,0.25\n3,b,4\n",
      "x,y,species\n1.5,-2,b\n1000,0.25,a\n3,4,b\n",
      ",label,x,y\n7,b,1.5,-2\n2,a,1000,0.25\n5,b,3,4\n",
      ",Unnamed: 0,x,y,kind\n0,0,1.5,-2,b\n1,1,1000,0.25,a\n2,2,3,4,b\n",
      "Id,x,y,Species\n1,1.5,-2,b\n2,1000,0.25,a\n3,3,4,b\n",
      "0,1,2\nb,1.5,-2\na,1000,0.25\nb,3,4\n", "label,2019,2020\nb,1.5,-2\na,1000,0.25\nb,3,4\n",
      "label,x,y\r\nb,1.5,-2\r\na,1000,0.25\r\nb,3,4\r\n",
      "label,x,y\rb,1.5,-2\ra,1000,0.25\rb,3,4\r",
      "sep=;\nlabel;x, in cm;y\nb;1,5;-2\na;1.000;0,25\nb;3;4\n",
      "label\tx\ty\nb\t1,5\t-2\na\t1\u00a0000\t0,25\nb\t3\t4\n",
      "b   1.5e+00 -2e0\na 1E3  2.5e-01\nb 3. 4.000\n",
      "label, x, y\nb, +1.5, \u22122\na , \"1,000.00\", 25%\nb, 03, 4\n",
      "\"label\",\"x\n(cm)\",\"y "
      "\"\"net\"\"\"\n\"b\",\"1,5\",\"-2\"\n\"a\",\"1000\",\",25\"\nb,3,4\n",
      "My flowers,,\nYear,2024,\n,,\nlabel,x,y\nb,1.5,-2\n\n,,\na,1000,.25\n  \nb,3,4\n,,\n",
      "Flowers, leaves, stems, roots\nlabel,x,y\nb,1.5,-2\na,1000,.25\nb,3,4\n",
      "label,x,y\nb,$1.50,-$2\na,\"$1,000.00\",$0.25\nb,$3,$4\n",
      "My flowers\nb,1.5,-2\na,1000,.25\nb,3,4\n",
      ",label,x,y,,\n,b,1.5,-2,,\n,a,1000,.25,,\n,b,3,4,,\n");
  CAPTURE(text);
  const auto samples = parse_samples(text);
  CHECK(same(samples.inputs, arma::mat{{1.5, 1000, 3}, {-2, 0.25, 4}}));
  CHECK(samples.labels == Strings{"b", "a", "b"});
}

TEST_CASE("a bad cell is refused with its line and column, and never read as 0") {
  const auto [rows, message] = GENERATE(table<std::string, std::string>(
      {{"a,12x,2", "line 4, column 2 (\"x\"): \"12x\" is not a number"},

       {"a,1,-inf", "line 4, column 3"},
       {"a,1,1e39", "line 4, column 3"},
       {"a,1,1.2.3", "line 4, column 3"},
       {"a,1,2024-01-02", "line 4, column 3"},
       {"a,1", "line 4, column 3 (\"y\"): the row has 2 cells, expected 3"},
       {"a,1,2,3", "line 4, column 4: the row has 4 cells, expected 3"},
       {"caf\xe9,1,2", "line 4 is not UTF-8; name its encoding, such as --encoding cp949"},
       {"a,\"1,2", "line 4, column 2: a quote"},
       {"label,x,y", "line 4, column 2"},
       {"\"two\nlines\",1,2\na,1,!", "line 6, column 3"},
       {"a,\"1,234\",2",
        "line 4, column 2 (\"x\"): \"1,234\" may have a decimal mark or a thousands"},
       {"a,1.5,\"1,5\"", "line 4, column 3 (\"y\"): \"1,5\" does not use the decimal mark '.'"}}));
  CHECK_THROWS_WITH(parse_samples("label,x,y\r\n\r\nb,1,2\r\n" + rows + "\nb,3,4\nb,5,6\n"),
                    ContainsSubstring(message));
}

TEST_CASE("a bad first row is not mistaken for a header or a title") {
  for (const std::string first : {"a,12x,2", "a,1"}) {
    CHECK_THROWS_WITH(parse_samples(first + "\nb,1,2\na,3,4\nb,5,6\n"),
                      ContainsSubstring("line 1, column"));
  }
  for (const std::string first : {"a,,2", "a,1,", "a,NaN,2", "a,NaN,NaN"}) {
    CHECK(parse_samples(first + "\nb,1,2\na,3,4\nb,5,6\n", {"1"}).labels.size() == 4);
  }
}

TEST_CASE("a table of nothing but words has a header only if its first row's words do not recur") {
  const std::string rows = "sunny;very hot;no\nrainy;mild;yes\nsunny;mild;no\nrainy;very hot;yes\n";
  CHECK(nn::lab::detect_layout(rows, {}).first_data_line == 1);
  CHECK(nn::lab::detect_layout(rows, {}).column_count == 3);
  CHECK(nn::lab::detect_layout("sky;air;play\n" + rows, {}).header ==
        Strings{"sky", "air", "play"});
  CHECK(nn::lab::detect_layout("sunny,mild\n", {.values = {"sunny", "mild"}}).header.empty());
}

TEST_CASE("a file that is no table is refused") {
  const auto [text, message] = GENERATE(table<std::string, std::string>(
      {{"", "no data rows"},
       {"label,x,y\n", "no data rows"},
       {"label,x\na,1,5\nb,2,5\n", "line 1 names 2 columns, but the rows have 3"},
       {"1.5,2.5\n3.5,4.5\n", "no column seems to hold classes"},
       {"LABEL,x,Label\n1,2,3\n", "2 columns are called"}}));
  CHECK_THROWS_WITH(parse_samples(text), ContainsSubstring(message));
}

TEST_CASE("tables past the limits are refused") {
  std::string wide = "1";
  for (nn::Count i = 0; i < nn::max_features + 2; ++i) wide += ",1";
  CHECK_THROWS_WITH(parse_samples(wide), ContainsSubstring("limit of 65536 features"));
  CHECK_THROWS_WITH(parse_samples(std::string(3 * nn::mebibyte, '1')),
                    ContainsSubstring("limit of 2 MiB"));
}

TEST_CASE("a number is one class however it is spelt, and columns go by name or number") {
  CHECK(parse_samples("10,.5\n2.0,.5\n1.000000e+01,.5\n-0,.5\n2,.5\n").labels ==
        Strings{"10", "2", "10", "0", "2"});
  CHECK(parse_samples("label,x\nTRUE,1\nFALSE,2\n").labels == Strings{"TRUE", "FALSE"});
  CHECK(parse_samples("a,b\n1,0\n2,1\n", {"B"}).labels == Strings{"0", "1"});
  CHECK(parse_samples("1,0\n2,1\n", {"2"}).labels == Strings{"0", "1"});
}

TEST_CASE("classes that differ in a trailing zero stay distinct") {
  CHECK(parse_samples("label,x\n1.1,5\n1.10,7\n1.2,6\n").labels == Strings{"1.1", "1.10", "1.2"});
}

TEST_CASE("pixel columns are ordered by their numbers") {
  const nn::lab::CsvLayout layout{.header = {"pixel10", "label", "pixel9", "pixel2"}};
  CHECK(nn::lab::select_pixel_columns(layout, {0, 1, 2, 3}) == std::vector<nn::Count>{3, 2, 0});
}

TEST_CASE("a number in parentheses is negative") {
  for (const char* text : {"(1,234.5)", "($1,234.50)", "$(1,234.50)", "$ (1234.5)"}) {
    CHECK(nn::lab::parse_number(text, '.') == -1234.5);
  }
  for (const char* text : {"1)", "(1", "(-1)", "((1)", "()"})
    CHECK_FALSE(nn::lab::parse_number(text));
}

TEST_CASE("dates are seconds since 1970") {
  constexpr double leap_day = 1'582'934'400;  // date -u -d 2020-02-29 +%s
  for (const char* date :
       {"2020-02-29", "2020/2/29", "2020. 2. 29.", "2020.02.29", "20200229T000000", "29.02.2020",
        "2/29/2020", "2/29/20", "29 Feb 2020", "February 29, 2020", "2020-02-29T09:00:00+09:00"}) {
    CAPTURE(date);
    CHECK(parse_dates({date})[0] == leap_day);
  }
  CHECK(same(
      parse_dates({"2020-02-29 13:05", "2020-02-29T13:05:07.25Z", "2/29/2020 1:05 PM", "2020-03"}) -
          leap_day,
      arma::vec{47'100, 47'107.25, 47'100, 86'400}));
  CHECK(parse_dates({"01/03/2020", "29/02/2020"})[0] == leap_day + 86'400);
  CHECK(parse_dates({"03/01/2020", "02/29/2020"})[0] == leap_day + 86'400);
}

TEST_CASE("an ambiguous or invalid date is refused") {
  CHECK_THROWS_WITH(parse_dates({"01/01/2020", "01/03/2020"}),
                    ContainsSubstring("line 3") && ContainsSubstring("order of day and month"));
  for (const char* date : {"2021-02-29", "2020-01-011", "2020-01-01x", "2020", "01/13/2020"}) {
    CAPTURE(date);
    CHECK_THROWS_WITH(parse_dates({"13/01/2020", date}),
                      ContainsSubstring("line 3") && ContainsSubstring("not a date"));
  }
}

TEST_CASE("random numbers survive each way of printing them") {
  nn::Random random(1);
  for (int i = 0; i < 500; ++i) {
    const double value =
        std::ldexp(static_cast<std::int32_t>(random.bits()), -static_cast<int>(random.below(40)));
    for (std::string text : {std::format("{}", value), std::format("{:+.18E}", value),
                             std::format("{:.45f}", value)}) {
      CHECK(nn::lab::parse_number(text, '.') == value);
      std::ranges::replace(text, '.', ',');
      CHECK(nn::lab::parse_number(text, ',') == value);
    }
  }
}
