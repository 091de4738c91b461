// Korean translations of the book's pages.

#include "tests/programs/book/toy_book.hpp"

using namespace toy;

namespace {

const std::string korean_page = section + "README.ko.md";

struct TranslatedBook : ToyBook {
  TranslatedBook() {
    refresh_page(
        "# 9.1 Toy\n\nIt gets 0%<!-- value accuracy -->, or 0.000<!-- value accuracy -->.\n\n"
        "## Rule\n\n> Step down\n> the slope.\n\n![Path](figures/path.svg)\n\n" +
        blocks + "\nSee [the rule](#rule) and [the front](../../README.md#toy-book).\n");
    fs::remove(root / "build/runs.log");
    write_file(
        korean_page,
        "# 9.1 장난감\n\n0<!-- value accuracy -->를, 곧 0<!-- value accuracy -->을 맞힌다.\n\n"
        "## 규칙\n\n내려간다.\n\n![경로](figures/path.svg)\n\n" +
            blocks + "\n[규칙](#rule)과 [첫 쪽](../../README.md#toy-book)을 보라.\n");
    REQUIRE(run_book({"--translated", korean_page}).empty());
  }

  const std::string blocks = format_block("output part=Rate") + "\n" +
                             format_block("listing common/rule.cpp inner") + "\n" +
                             format_block("exercises");
};

}  // namespace

TEST_CASE_METHOD(TranslatedBook, "A translation is filled in and linked without running anything") {
  CHECK_FALSE(scratch.has("build/runs.log"));
  const std::string korean = read_file(korean_page), english = read_file(page);
  for (const char* part : {"-->\n\n[English](README.md)\n\n98%<!-- value accuracy -->를, 곧 0.981<",
                           "rate 0.1", "w -= g;", "<sub>출처: [", "(약 5분)", "[규칙](#규칙)"}) {
    CHECK_THAT(korean, ContainsSubstring(part));
  }
  CHECK(english.starts_with("# 9.1 Toy\n\n[한국어](README.ko.md)\n\nIt gets"));
  CHECK(run_book({"--check"}).empty());
  CHECK(read_file("build/runs.log") == "--out\n");
  CHECK(run_book({"--translated", "toy"}).empty());
  CHECK((read_file(korean_page) == korean && read_file(page) == english));
}

TEST_CASE_METHOD(TranslatedBook,
                 "Changing one English paragraph fails the check until translated") {
  replace_in_file(page, "Step down", "Step up");
  CHECK(run_book({"--refresh"}).empty());
  CHECK_THAT(run_book({"--check", "toy"}),
             ContainsSubstring(korean_page + ":8: stale translation: bring \"## 규칙\"") &&
                 ContainsSubstring("1 problem"));
  CHECK(run_book({"--translated", korean_page}).empty());
  CHECK(run_book({"--check"}).empty());
}

TEST_CASE_METHOD(TranslatedBook, "New measurements, code and line breaks need no translating") {
  replace_in_file(page, "down\n> the", "down the");
  replace_in_file("build/bin/toy", "0.98126", "0.5");
  fs::permissions(root / "build/bin/toy", fs::perms::owner_all);
  replace_in_file("common/rule.cpp", "w -= g", "w -= 2 * g");
  CHECK_THAT(run_book({"--check"}), ContainsSubstring(korean_page + ":6: stale value"));
  CHECK(run_book({"--refresh", "toy"}).empty());
  CHECK(run_book({"--check"}).empty());
  CHECK_THAT(read_file(korean_page), ContainsSubstring("50%<") && ContainsSubstring("2 * g"));
}

TEST_CASE_METHOD(TranslatedBook,
                 "A missing marker or figure, or syntax that GitHub misrenders, is reported") {
  const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
      {"## 규칙", "### 규칙",
       R"(:8: the headings do not correspond: "### 규칙" stands for "## Rule")"},
      {"![경로](figures/path.svg)", "", ":8: \"## 규칙\" lacks " + section + "figures/path.svg"},
      {"output part=Rate", "output", R"(:8: "## 규칙" lacks <!-- output part="Rate" -->)"},
      {"내려간다", "**편향(bias)**은", ":11: this * opens or closes nothing"},
      {"내려간다", "입력$x$는", ":11: GitHub shows a formula only"},
      {"내려간다", "1~5", ":11: GitHub strikes out"},
  }));
  replace_in_file(korean_page, from, to);
  CHECK_THAT(run_book({"--check", "toy"}), ContainsSubstring(korean_page + message));
}

TEST_CASE_METHOD(TranslatedBook, "The safe forms of bold, maths and ranges pass") {
  replace_in_file(korean_page, "내려간다", "**편향**(bias)은 $x$는 ($y$) 1\\~5 `a*b~c` \\*");
  CHECK(run_book({"--translated", korean_page}).empty());
}

TEST_CASE_METHOD(TranslatedBook, "A Korean link follows a page that gains a translation") {
  write_file("README.ko.md", "# 장난감 책\n");
  CHECK(run_book({"--translated", "README.md"}).empty());
  CHECK_THAT(run_book({"--check"}), ContainsSubstring("stale link"));
  CHECK(run_book({"--refresh"}).empty());
  CHECK_THAT(read_file(korean_page), ContainsSubstring("(../../README.ko.md#장난감-책)"));
}

TEST_CASE_METHOD(TranslatedBook,
                 "The Korean HTML book has the translations, and English for the rest") {
  write_file("docs/manual.md", "# Manual\n\n[Rule](../" + page + "#rule)\n");
  write_file("tools/book/glossary.yaml",
             "toy:\n  - {name: {en: slope, ko: 경사}, en: A rate., ko: 변화율이다.}\n");
  REQUIRE(run_book({}).empty());
  CHECK_THAT(read_file("build/book/" + section + "index.ko.html"),
             ContainsSubstring(R"(<html lang="ko">)") && ContainsSubstring("내려간다") &&
                 ContainsSubstring(R"(href="index.html" lang="en-GB")") &&
                 ContainsSubstring("../../index.ko.html#toy-book") &&
                 !ContainsSubstring("<p><a href=\"index"));
  CHECK_THAT(read_file("build/book/docs/manual.ko.html"),
             ContainsSubstring(R"(lang="en-GB">)") && ContainsSubstring("index.ko.html#규칙"));
  CHECK_THAT(read_file("build/book/docs/manual.html"), ContainsSubstring("index.html#rule"));
  CHECK_THAT(read_file("build/book/common/rule.cpp.html"),
             ContainsSubstring("index.html#rule") && !ContainsSubstring("index.ko.html"));
  CHECK_THAT(read_file("build/book/common/rule.cpp.ko.html"),
             ContainsSubstring("index.ko.html#규칙") && !ContainsSubstring("index.html"));
  CHECK_THAT(read_file("build/book/glossary.ko.html"),
             ContainsSubstring("변화율이다.") && ContainsSubstring("index.ko.html#규칙"));
}
