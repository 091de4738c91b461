// The roles of a table's columns, and the inputs that are made from them.
#include "common/layers/affine.hpp"
#include "tests/programs/nn_lab/table_fixture.hpp"

TEST_CASE_METHOD(TableFixture,
                 "words become categories, and missing values are filled from the training set") {
  const auto data = load_table(make_table("age,port,label", 62, [](int i) {
    const std::string age = i < 4 ? Strings{"", "NA", "?", "NaN"}[i] : std::format("{}.5", i);
    return std::format("{},{},{}", age,
                       i == 9       ? ""
                       : i == 11    ? "Queenstown"
                       : i % 4 == 0 ? "Cherbourg"
                                    : "Southampton",
                       i == 60      ? "NA"
                       : i == 61    ? ""
                       : i % 2 == 0 ? "none"
                                    : "soft");
  }));
  CHECK(model.class_names == Strings{"none", "soft"});
  CHECK(data.splits.train.size() + data.splits.validation.size() + data.splits.test.size() == 60);
  CHECK(data.encoding.count_missing_values() == 5);
  CHECK(arma::mean(data.splits.train.inputs.row(0)) == Approx(0).margin(1e-6));

  const std::string new_rows = "port,age\nCHERBOURG.,\n,NA\nBusan,-\n";
  CHECK(same(encode_rows(new_rows).head_rows(3), arma::fmat{{0, 0, 0}, {0, 1, 0}, {1, 0, 0}}));
  CHECK(load_table(new_rows, Purpose::predict).encoding.unseen_category_count == 1);
  CHECK_THROWS_WITH(encode_rows("age,port\n12x,Busan\n"), ContainsSubstring("line 2, column 1"));
  CHECK_THROWS_WITH(encode_rows("age,harbour\n1,Busan\n"),
                    ContainsSubstring("one column called \"port\""));
}

TEST_CASE_METHOD(TableFixture, "the classes are never guessed from among several columns") {
  const std::string table = make_table("sex,bmi,outcome", 60, [](int i) {
    return std::format("{},{}.5,{}", "MF"[i % 2], i * 7 % 60, i / 30);
  });
  CHECK_THROWS_WITH(load_table(table),
                    ContainsSubstring("column 1 (\"sex\") or column 3 (\"outcome\")"));
  CHECK(load_table(table, Purpose::train_new, {"outcome"}).splits.features() == 3);
  CHECK(load_table(table, Purpose::train_new, {.ignore = {"Sex"}}).splits.class_names ==
        Strings{"0", "1"});
  CHECK_THROWS_WITH(load_table(table, Purpose::train_new, {"bmi"}), ContainsSubstring("--target"));
  const auto mark = [](int i) { return std::format("{}.5,{}", i, 40 + i % 50); };
  CHECK_THROWS_WITH(load_table(make_table("hours,mark", 600, mark), Purpose::train_new, {"mark"}),
                    ContainsSubstring("--target"));
}

TEST_CASE_METHOD(TableFixture,
                 "a table without a header is matched by index, with or without its answers") {
  load_table(make_table("", 60,
                        [](int i) {
                          return std::format("{},{},{}.5,{}", 77 + i * i, "MB"[i % 2], i,
                                             i % 3 == 0 ? "red" : "blue");
                        }),
             Purpose::train_new, {"2"});
  const arma::fmat expected = encode_rows("5,M,3.5,red\n");
  CHECK(expected.n_elem == 3);
  CHECK(same(encode_rows("5,3.5,red\n"), expected));
  CHECK(same(encode_rows("3.5,red\n"), expected));
}

TEST_CASE_METHOD(TableFixture,
                 "a model that knows only its number of inputs finds them beside others") {
  model.network.add(nn::Affine<float>(arma::fmat(2, 2)));
  model.input.divide = {1};
  for (const char* text : {"x,y\n1,2\n", "1,2\n", "cat,1,2\n", "x,y,label\n1,2,\n", ",x,y\n9,1,2",
                           ",x,y,kind\n9,1,2,cat"}) {
    CAPTURE(text);
    CHECK(same(encode_rows(text), arma::fvec{1, 2}));
  }
  CHECK(same(encode_rows("id,x,y\n1,7,2\n2,5,6\n3,9,4\n"), arma::fmat{{7, 5, 9}, {2, 6, 4}}));
  CHECK_THROWS_WITH(encode_rows("1,2,3,4\n"), ContainsSubstring("the model takes 2"));
  CHECK_THROWS_WITH(encode_rows("x,y\n1,\n"), ContainsSubstring("no mean to fill it with"));
  CHECK_THROWS_WITH(load_table("1,2\n", Purpose::evaluate), ContainsSubstring("use --predict"));
}

TEST_CASE_METHOD(TableFixture,
                 "rare classes may be real, numbers sort by value, and headings may count") {
  load_table(make_table("kind,2021,2022,2023,2024", 43,
                        [](int i) {
                          return std::format("{},{}.5,.1,.2,.3",
                                             i == 0       ? "c"
                                             : i < 3      ? "d"
                                             : i % 2 == 0 ? "10"
                                                          : "9",
                                             i);
                        }),
             Purpose::train_new, {"1"});
  CHECK(model.class_names == Strings{"9", "10", "c", "d"});
  CHECK_THROWS_WITH(
      load_table(make_table("label,x", 1001, [](int i) { return std::format("c{},0", i); })),
      ContainsSubstring("limit of 1000 classes"));
}

TEST_CASE_METHOD(TableFixture,
                 "Korean Excel's encodings are read with --encoding, and name it without") {
  const auto table = [](const std::string& cat) {
    return make_table("x,label", 12,
                      [&](int i) { return std::format("{}.5,{}", i, i % 2 == 0 ? cat : "B"); });
  };
  std::string utf16 = "\xff\xfe";
  for (const char letter : table("#"))
    utf16 += letter == '#' ? std::string("\x00\xac", 2) : std::string{letter, '\0'};
  const arma::fmat expected = load_table("\ufeff" + table("가")).splits.train.inputs;
  for (const auto& [text, encoding] : {std::pair{table("\xb0\xa1"), "cp949"}, {utf16, "utf-16"}}) {
    CHECK_THROWS_WITH(load_table(text), ContainsSubstring("--encoding " + std::string(encoding)));
    seed = 0;
    CHECK(same(load_table(text, Purpose::train_new, {}, encoding).splits.train.inputs, expected));
    CHECK(model.class_names == Strings{"B", "가"});
  }
  CHECK_THROWS_WITH(load_table(table("\xb0"), Purpose::train_new, {}, "cp949"),
                    ContainsSubstring("line 2 is not in the --encoding cp949"));
}

TEST_CASE_METHOD(Lab, "--target learns a quantity, and the saved model prepares new rows alike") {
  nn::Random random(1);
  write("homes.csv", make_table("Name,Sex,area,town,price", 240, [&](int i) {
          const double area = random.uniform(50, 150);
          return std::format("A{},{},{},{},{}", i, "MF"[i % 2], area, i % 3 == 0 ? "서울" : "부산",
                             1e9 + 10 * area + 500 * (i % 3 == 0));
        }));
  CHECK_THAT(
      run_lab(
          {"--data", "homes.csv", "--target", "price", "--ignore", "Name,Sex", "--save", "model"}),
      ContainsSubstring("left out: --ignore") && ContainsSubstring("the training set's mean"));
  CHECK(get_result("inputs") == 3);
  const double fit = get_result("test_r2");
  CHECK(fit > 0.99);
  CHECK(get_result("mean_r2") <= 0);
  CHECK(get_result("mean_rmse") == Approx(std::sqrt(1e6 / 12 + 250'000 * 2 / 9.0)).epsilon(0.25));
  run_lab({"--load", "model", "--data", "homes.csv", "--seed", "5"});
  CHECK(get_result("test_r2") == Approx(fit));

  write("new.csv", "town,area\n서울,100\n");
  const std::string line = run_lab({"--load", "model", "--predict", "new.csv"});
  REQUIRE(line.starts_with("new.csv:2\t"));
  CHECK(std::stod(line.substr(10)) - 1e9 == Approx(1500).margin(30));
}

TEST_CASE_METHOD(TableFixture, "decomposed and full-width spellings are the same category") {
  load_table(make_table("town,x,label", 60, [](int i) {
    return std::format("{},{},{}", i % 3 == 0 ? "가" : "Red", i * 7 % 11, "ab"[i % 2]);
  }));
  CHECK(same(encode_rows("town,x\n\u1100\u1161,1\nＲｅｄ,2\n"),
             encode_rows("town,x\n가,1\nRed,2\n")));
}

TEST_CASE_METHOD(TableFixture, "a column's values decide its role, whatever its heading") {
  nn::Random random(1);
  const nn::Indices order = random.permutation(120);
  const std::string heading = GENERATE("candidate", "Air Quality Index", "PatientID", "date");
  CAPTURE(heading);
  bool is_sorted = true;
  const auto get_role = [&](auto make_cell, const Strings& keep = {}) {
    const auto make_row = [&](int i) {
      return std::format("{},{},{}", random.uniform(), make_cell(i), is_sorted ? i / 60 : i % 2);
    };
    return load_table(make_table("x," + heading + ",label", 120, make_row), Purpose::train_new,
                      {.keep = keep})
        .column_roles.at(1);
  };
  const auto make_date = [](int i) {
    return std::format("2020-{:02}-{:02}", 1 + i / 20, 1 + i % 20);
  };
  const std::string id = "left out: an id";
  CHECK(get_role([](int i) { return 1'700'000'000 + 61 * i; }) == id);
  CHECK(get_role([](int i) { return 0.25 * i; }) == id);
  CHECK(get_role(make_date) == id);
  CHECK(get_role([&](int i) { return 9973 * order(i / 3); }) == id);  // three visits each
  CHECK(get_role([](int i) { return std::format("P{}", i / 3); }) == id);
  CHECK(get_role([](int i) { return i; }, {heading}) == "number");

  for (const bool value : {true, false}) {
    is_sorted = value;
    CHECK(get_role([](int i) { return i + 1; }) == id);
    CHECK(get_role([](int i) { return 10 * i; }) == id);
    CHECK(get_role([](int i) { return 5001 + i * i; }) == id);
    CHECK(get_role([&](int i) { return 10 * order(i); }) == id);
    CHECK(get_role([&](int i) { return 5001 + 3 * order(i) + i % 2; }) == id);
    CHECK(get_role([&](int) { return 1'000'000 + random.below(1'000'000); }) == id);
    CHECK(get_role([&](int) { return random.below(300); }) == "number");
    CHECK(get_role([&](int) { return 5000 + random.below(150'000); }) == "number");
    CHECK(get_role([&](int i) { return make_date(order(i)); }) == "date");
  }
  CHECK(get_role([&](int i) { return 200'000 + 300'000 * (i % 2) + random.below(400'000); }) ==
        "number");
  CHECK(get_role([](int i) { return 18 + i / 3; }) == "number");  // a file sorted by age
  CHECK(get_role(make_date) == "date");
  CHECK(get_role([](int i) { return std::format("\"Kim, {}th\"", i); }) ==
        "left out: names or free text");
  CHECK(get_role([](int i) { return std::format("{}{}", i % 4 == 0 ? "PC " : "", i); }) ==
        "left out: names or free text");
  CHECK(get_role([](int) { return ""; }) == "left out: empty");
  CHECK(get_role([](int i) { return i % 4 == 0 ? "5more" : std::to_string(i % 4); }) ==
        "4 categories");
  CHECK_THROWS_WITH(get_role([](int i) { return i == 7 ? "2x" : std::to_string(i % 4); }),
                    ContainsSubstring("line 9, column 2"));
  CHECK_THROWS_WITH(get_role([](int i) { return std::format("{} cm", i); }),
                    ContainsSubstring("\"0 cm\" is not a number"));
}

TEST_CASE_METHOD(TableFixture,
                 "a counter is an input of a trend, but not of a file sorted by its target") {
  nn::Random random(1);
  const auto get_role = [&](double slope, double noise) {
    const auto make_row = [&](int i) {
      return std::format("{},{},{}", 1900 + i, random.uniform(),
                         slope * i + random.uniform(0, noise));
    };
    return load_table(make_table("a,x,y", 120, make_row), Purpose::train_new, {.target = "y"})
        .column_roles.at(0);
  };
  CHECK(get_role(1, 20) == "number");
  CHECK(get_role(1, 0.5) == "left out: an id");
  CHECK(get_role(0, 20) == "left out: an id");
  const auto make_row = [](int i) { return std::format("{},{}", i, 32 + 1.8 * i); };
  CHECK(load_table(make_table("celsius,y", 60, make_row), Purpose::train_new, {.target = "y"})
            .column_roles.at(0) == "number");
}

TEST_CASE_METHOD(TableFixture, "timestamps are scaled before they are rounded to float32") {
  const auto make_row = [](int i) {
    return std::format("{},{}", 1'700'000'000 + i * 7 % 60, i / 30);
  };
  CHECK(get_first_values(load_table(make_table("t,label", 60, make_row)).splits.train).size() ==
        40);
}

TEST_CASE_METHOD(TableFixture,
                 "a column that is constant in training has no effect on the inputs") {
  load_table(make_table("income,town,x,label", 60,
                        [](int i) { return std::format("0.1,Seoul,{},{}", i % 31, i % 2); }));
  const arma::fmat expected = encode_rows("income,town,x\n0.1,Seoul,4\n");
  for (const char* text : {"income,town,x\n51000,Busan,4\n", "x\n4\n", "51000,Busan,4\n"}) {
    CHECK(same(encode_rows(text), expected));
  }
}

TEST_CASE_METHOD(TableFixture, "columns are matched by name although a heading is repeated") {
  load_table(make_table("a,b,score,score,label", 60, [](int i) {
    return std::format("{},{},{},{},{}", i % 3, i % 5, i % 7, i % 11, i % 2);
  }));
  CHECK(same(encode_rows("score,b,score,a\n3,2,4,1\n"), encode_rows("1,2,3,4\n")));
  CHECK_THROWS_WITH(encode_rows("a,b,score,other\n1,2,3,4\n"),
                    ContainsSubstring("2 columns called \"score\""));
}

TEST_CASE_METHOD(TableFixture, "NA is a value among codes, and missing among words") {
  const auto load_regions = [&](const Strings& names) {
    return load_table(make_table("region,x,label", 90, [&](int i) {
      return std::format("{},{},{}", names[i % 3], i % 31, names[i / 30]);
    }));
  };
  CHECK(load_regions({"EU", "NA", "APAC"}).encoding.count_missing_values() == 0);
  CHECK(model.class_names == Strings{"APAC", "EU", "NA"});
  CHECK(load_table("region,x\nNA,1\n,1\n", Purpose::predict).encoding.count_missing_values() == 1);
  for (const Strings& names : {Strings{"male", "NA", "female"}, Strings{"YES", "NA", "NO"}}) {
    CHECK(load_regions(names).encoding.count_missing_values() == 20);
    CHECK(model.class_names.size() == 2);
  }
}

TEST_CASE_METHOD(TableFixture, "a few huge values do not change the scaling of the other rows") {
  nn::Random random(1);
  const auto data = load_table(
      make_table("height,y", 300,
                 [&](int i) {
                   return std::format("{},{}", i % 50 == 7 ? 99'999 : random.uniform(150, 190),
                                      i % 50 == 9 ? -99'999 : random.uniform(0, 12));
                 }),
      Purpose::train_new, {.target = "y"});
  CHECK(model.input.subtract[0] == Approx(170).margin(3));
  CHECK(model.input.divide[0] == Approx(40 / std::sqrt(12)).epsilon(0.1));
  CHECK(data.encoding.outlier_counts.at(0) == 6);
  CHECK(std::abs(encode_rows("height\n99999\n")[0]) < 5);
  CHECK(model.output_scaling.value_or(nn::Scaling{}).divide == Approx(std::sqrt(12)).epsilon(0.1));
  CHECK(data.train_targets.min() > -2);
  CHECK(data.validation_targets.min() > -2);
  CHECK(data.splits.test.size() == 49);  // a sixth of the 295 distinct rows
}

TEST_CASE_METHOD(Lab, "an unseen value of a column with only frequent values refuses its row") {
  write("train.csv", make_table("sex,age,label", 90, [](int i) {
          return std::format("{},{},{}", i % 3 == 0 ? "female" : "male", 20 + i % 31,
                             i % 3 == 0 ? "yes" : "no");
        }));
  run_lab({"--data", "train.csv", "--hidden", "8", "--save", "model"});
  write("new.csv", "sex,age\nF,30\nFemale,30\n");
  const nn::ProcessResult process =
      start_lab({"--load", "model", "--predict", "new.csv", "--no-plot"});
  CHECK_THAT(get_error(process),
             ContainsSubstring("line 2") &&
                 ContainsSubstring(R"("F" is not one of the known values "male", "female")"));
  CHECK(process.out.starts_with("new.csv:3\tyes\t"));
}

TEST_CASE_METHOD(Lab, "R2 is never infinite") {
  write("constant.csv", make_table("x,y", 30, [](int i) { return std::format("{},0.1", i); }));
  CHECK_THAT(run_failing_lab({"--data", "constant.csv", "--target", "y"}),
             ContainsSubstring("the same value in every training row"));
  write("small.csv",
        make_table("x,y", 6, [](int i) { return std::format("{},{}", 20 + i, 40 + 2 * i); }));
  const nn::ProcessResult process =
      start_lab({"--data", "small.csv", "--target", "y", "--epochs", "20"});
  CHECK(process.status == 0);
  CHECK_THAT(process.out, ContainsSubstring("R2 is undefined") && !ContainsSubstring("inf"));
  CHECK_THAT(read("out/nn_lab/results.json"), ContainsSubstring("\"test_r2\": null"));
}

TEST_CASE_METHOD(TableFixture,
                 "evaluation skips a few rows with an unknown category, and refuses many") {
  const auto make_people = [](int first_age, int misspelt_count) {
    return make_table("sex,age,label", 60, [=](int i) {
      const char* sex = i < misspelt_count ? "F" : i % 3 == 0 ? "female" : "male";
      return std::format("{},{}.5,{}", sex, first_age + i, i % 2);
    });
  };
  load_table(make_people(0, 0));
  CHECK(load_table(make_people(100, 2), Purpose::evaluate).splits.test.size() == 58);
  CHECK_THROWS_WITH(load_table(make_people(100, 20), Purpose::evaluate),
                    ContainsSubstring("known values"));
}
