// The book tool, through its command line.

#include "tests/programs/book/toy_book.hpp"

using namespace toy;

TEST_CASE_METHOD(ToyBook, "A listing is its region, and goes stale when the source changes") {
  const std::string marker = "listing common/rule.cpp rule";
  CHECK(refresh_page("Text\n\n" + format_block(marker, "old\n")) ==
        "Text\n\n" + format_block(marker,
                                  "```cpp\nif (on) {\n  w -= g;\n}\n```\n"
                                  "<sub>From [common/rule.cpp](../../common/rule.cpp)</sub>\n"));
  replace_in_file("common/rule.cpp", "w -= g", "w  -= g");
  CHECK_THAT(run_book({"--check"}), ContainsSubstring(page + ":3: stale listing"));
}

TEST_CASE_METHOD(ToyBook, "A block inside a list item keeps the item's indentation") {
  CHECK_THAT(refresh_page("1. Run it.\n\n   <!-- output part=Rate -->\n   <!-- end -->\n"),
             ContainsSubstring("-->\n   ```text\n   == Rate ==\n   rate 0.1\n   ```\n   <!-- end"));
}

TEST_CASE_METHOD(ToyBook, "An output block holds a real run, or one part of it") {
  CHECK(refresh_page(format_block("output")) ==
        format_block("output",
                     "```text\nToy\n\n== Training ==\nloss  0.250  right  "
                     "98.1%\n\n== Rate ==\nrate 0.1\n```\n"));
  const std::string marker = R"(output flags="lr=0.9" part="Rate")";
  CHECK(refresh_page(format_block(marker)) ==
        format_block(marker, "```text\n== Rate ==\nrate 0.9\n```\n"));
}

TEST_CASE_METHOD(ToyBook,
                 "An output block's numbers may be within tolerance, but its words must match") {
  const auto passes_check = [&](const std::string& options, const std::string& line) {
    return check_page(format_block("output part=Training " + options,
                                   "```text\n== Training ==\n" + line + "\n```\n"))
        .empty();
  };
  CHECK(passes_check("", "loss 0.250 right 98.1%"));
  CHECK_FALSE(passes_check("", "loss 0.251 right 98.1%"));
  CHECK(passes_check("within=0.01 points=0.3", "loss 0.260 right 98.4%"));
  CHECK_FALSE(passes_check("within=0.01 points=0.3", "loss 0.261 right 98.1%"));
  CHECK_FALSE(passes_check("within=0.01 points=0.3", "loss 0.250 right 98.5%"));
  CHECK(passes_check("factor=2", "loss 0.125 right 98.1%"));
  CHECK_FALSE(passes_check("factor=2", "loss 0.501 right 98.1%"));
  CHECK_FALSE(passes_check("factor=2", "loss -0.250 right 98.1%"));
  CHECK_FALSE(passes_check("within=9", "loss 0.250 wrong 98.1%"));
  CHECK_FALSE(passes_check("within=9", "loss 0.250 right 98.1%\nmore"));
}

TEST_CASE_METHOD(ToyBook, "A value is written in the style of the number before it") {
  const auto [before, name, after] = GENERATE(table<std::string, std::string, std::string>({
      {"0.0%", "accuracy", "98.1%"},
      {"Seed 1, 0.000", "accuracy", "Seed 1, 0.981"},
      {"(0,000", "count", "(1,203,530"},
      {"0", "count", "1203530"},
      {"0.0e0", "count", "1.2e6"},
      {"is 0.00", "errors.adam[0]", "is −0.25"},
      {"is -1.0e-3", "errors.adam[1]", "is 3.1e-8"},
      {"−5.00", "errors.adam[2]", "0.00"},
      {"0", "sweep.λ[2]", "3"},
      {"0", "\"sweep.test loss[0]\"", "4"},
      {"0", "sweep.0.9[0]", "5"},
      {"0", "sweep.0.a/b", "6"},
      {"It costs $5, or\t한 0", "count", "It costs $5, or\t한 1203530"},
      {"0.1-0.0", "rate flags=\"lr=0.9\"", "0.1-0.9"},
  }));
  const std::string marker = "<!-- value " + name + " --> here.\n";
  CHECK(refresh_page(before + marker) == after + marker);
}

TEST_CASE_METHOD(ToyBook, "A quoted number must be right to its digits, or to its tolerance") {
  CHECK(check_page("98%<!-- value accuracy --> or 0.9813<!-- value accuracy -->\n").empty());
  CHECK(check_page("97.8%<!-- value accuracy within=0.3 -->\n").empty());
  CHECK_THAT(check_page("97.7%<!-- value accuracy within=0.3 -->\n"),
             ContainsSubstring("stale value"));
  CHECK_THAT(check_page("\n98.2%<!-- value accuracy -->\n"),
             ContainsSubstring(
                 page + R"(:2: stale value: the page has "98.2%" where it should have "98.1%")"));
}

TEST_CASE_METHOD(ToyBook, "An invalid marker is explained, and its page keeps its text") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"<!-- value accuracy --> starts a line\n", "straight after a number"},
      {"$a = 1<!-- value accuracy -->$\n", "inside $"},
      {"1<!-- value lost -->\n", "no number called lost"},
      {"1<!-- value errors.adam[3] -->\n", "no number called"},
      {"1<!-- valeu accuracy -->\n", "no marker called valeu"},
      {"1<!-- value accuracy witin=1 -->\n", "the form is"},
      {"1<!-- value accuracy within=5% -->\n", "plain number"},
      {"1<!-- value rate flags=\"--lr 0.9\" -->\n", "may not contain --"},
      {"1<!-- value rate flags=bad -->\n", "no such flag"},
      {"<!-- output -->\n\nPrecious text.\n", "<!-- end -->"},
      {"<!-- end -->\n", "closes no block"},
      {format_block("output part=Missing"), "no heading == Missing =="},
      {format_block("listing common/rule.cpp missing"), "exactly one region"},
      {format_block("listing common/missing.cpp rule"), "common/missing.cpp"},
      {format_block("listing exercises/sum.cpp task"), "learners edit"},
      {format_block("lab vally"), "the labs are"},
      {format_block("lab valley settings=\"rate: 1\""), "key=value"},
  }));
  write_file(page, text);
  CHECK_THAT(run_book({"--refresh", "toy"}),
             ContainsSubstring(page + ":1: ") && ContainsSubstring(message));
  CHECK(read_file(page) == text);
}

TEST_CASE_METHOD(ToyBook, "Markers and links in code or maths are only text") {
  const std::string text =
      "````markdown\n```\n<!-- output -->\n[a](gone)\n````\n\n`1<!-- value\nx -->` $w[i](x)$\n";
  CHECK(refresh_page(text) == text);
}

TEST_CASE_METHOD(ToyBook, "Each distinct run is made once, whichever page asks") {
  write_file("README.md", "98%<!-- value accuracy program=toy -->\n");
  CHECK(check_page("0.1<!-- value rate --> 0.9<!-- value rate flags=lr=0.9 -->\n"
                   "98%<!-- value accuracy flags=\"lr=0.9\" -->\n")
            .empty());
  CHECK(read_file("build/runs.log") == "--out\n--lr=0.9\n");
}

TEST_CASE_METHOD(ToyBook, "Naming a section leaves other pages alone") {
  write_file("README.md", "0<!-- value count program=unbuilt -->\n");
  CHECK(run_book({"--refresh", "toy"}).empty());
  CHECK_THAT(run_book({"--refresh", "README.md"}),
             ContainsSubstring("README.md:1: ") && ContainsSubstring("unbuilt"));
  CHECK_THAT(run_book({"--refresh", "tyo"}), ContainsSubstring("no section or page called tyo"));
}

TEST_CASE_METHOD(ToyBook, "Figures are copied when shown, and removed when not") {
  const std::string text = "![Path](figures/path.svg)\n", figure = section + "figures/path.svg";
  write_file(section + "figures/old.svg", "old");
  CHECK_THAT(check_page(text), ContainsSubstring(":1: missing figure") &&
                                   ContainsSubstring("old.svg: no page shows"));
  refresh_page(text);
  CHECK(read_file(figure) == "<svg>path</svg>\n");
  CHECK_FALSE(fs::exists(root / section / "figures/old.svg"));

  const auto get_write_times = [&] {
    return std::pair(fs::last_write_time(root / figure), fs::last_write_time(root / page));
  };
  const auto before = get_write_times();
  CHECK(run_book({"--refresh", "toy"}).empty());
  CHECK((get_write_times() == before));

  write_file("README.md", "<img src=\"" + figure + "\">\n");
  refresh_page("The front page still shows it.\n");
  CHECK(fs::exists(root / figure));

  write_file(figure, std::string(8'100'000, ' '));
  CHECK_THAT(run_book({"--check"}), ContainsSubstring("8.1 MB"));
  CHECK_THAT(check_page("![Gone](figures/gone.gif)\n"),
             ContainsSubstring("toy does not draw gone.gif"));
}

TEST_CASE_METHOD(ToyBook,
                 "A screen recording in docs must exist, and a refresh leaves it as it is") {
  const std::string text = "![A lab](../../docs/figures/lab.gif)\n";
  CHECK_THAT(check_page(text), ContainsSubstring("missing figure"));
  write_file("docs/figures/lab.gif", "GIF89a");
  refresh_page(text);
  CHECK(read_file("docs/figures/lab.gif") == "GIF89a");
}

TEST_CASE_METHOD(ToyBook, "A diagram is drawn from its script, without running the program") {
  write_file(section + "diagrams/pair.gp", R"gp(eval canvas(6, 2)
eval node(1, 1, "f'", blue)
eval box(4, 1, 2, 1, "", green)
eval line(1, 1, 4, 1, "", black)
)gp");
  const std::string text = "![A pair](figures/pair.svg)\n";
  CHECK_THAT(check_page(text), ContainsSubstring("missing figure"));
  refresh_page(text);
  // A unit is 60 pixels, and the line stops 0.04 short of the edges at 1.5 and 3.
  CHECK_THAT(read_file(section + "figures/pair.svg"),
             ContainsSubstring("f'") && ContainsSubstring("M92.") && ContainsSubstring("L177."));
  CHECK_FALSE(scratch.has("build/runs.log"));

  replace_in_file(section + "diagrams/pair.gp", "box", "bocks");
  CHECK_THAT(check_page(text), ContainsSubstring("line 3") && ContainsSubstring("bocks"));
}

TEST_CASE_METHOD(ToyBook, "Every dead link and anchor is reported") {
  write_file("README.md", "# Toy book\n## What's `new` — 6.1 × β?\n## Again\n## Again\n## 용어\n");
  CHECK(check_page(
            "# Top\n[a](../../README.md#whats-new--61--β) [b](../../#again-1) [c](#top) [d](../)\n"
            "[e](https://example.org/x) [f](../../README.md#용어)\n")
            .empty());
  CHECK_THAT(check_page("[a](gone.md)\n[b](../../README.md#again-2)\n[c](#top)\n"),
             ContainsSubstring(":1: dead link") && ContainsSubstring(":2: dead link") &&
                 ContainsSubstring(":3: dead link") && ContainsSubstring("3 problems"));
}

TEST_CASE_METHOD(ToyBook, "A section lists its own exercises") {
  CHECK(refresh_page(format_block("exercises")) ==
        format_block("exercises",
                     "- [Add up](exercises/sum.cpp) (about 5 minutes): `./workbook check sum`\n"));
}

TEST_CASE_METHOD(ToyBook, "Building the HTML book runs no program and changes no page") {
  const std::string stale = "0<!-- value count -->\n";
  write_file(page, stale);
  CHECK(run_book({}).empty());
  CHECK_THAT(run_book({"toy"}), ContainsSubstring("add --refresh"));
  CHECK(read_file(page) == stale);
  CHECK_FALSE(scratch.has("build/runs.log"));
}

TEST_CASE_METHOD(ToyBook, "The HTML book has its order, maths, figures and sources") {
  write_file("ch06_learning_techniques/README.md", "# Chapter 6\n");
  write_file("ch12_more/01_new/README.md", "# 12.1 New\n");
  write_file("docs/manual.md",
             "# Manual\n[Toy](../ch09_neural_net/01_toy/#91-toy) [all](../common)\n");
  refresh_page("# 9.1 Toy\n\n```math\nx^2\n```\n\n![Path](figures/path.svg)\n\n## Rule\n\n" +
               format_block("listing common/rule.cpp inner") + "\n" + format_block("exercises"));
  REQUIRE(run_book({}).empty());

  const std::string html = read_file("build/book/" + section + "index.html");
  CHECK_THAT(html, ContainsSubstring("<title>9.1 Toy</title>") && ContainsSubstring("<msup>"));
  CHECK_THAT(html, ContainsSubstring(R"(rel="prev" href="../../index.html")"));
  CHECK_THAT(html,
             ContainsSubstring(R"(rel="next" href="../../ch06_learning_techniques/index.html")"));
  CHECK_THAT(read_file("build/book/ch06_learning_techniques/index.html"),
             ContainsSubstring(R"(rel="next" href="../ch12_more/01_new/index.html")"));
  CHECK(read_file("build/book/" + section + "figures/path.svg") == "<svg>path</svg>\n");
  CHECK_THAT(html, ContainsSubstring(R"(href="exercises/sum.cpp.html")") &&
                       ContainsSubstring(R"(href="../../common/rule.cpp.html#L-5")"));
  CHECK_THAT(read_file("build/book/common/rule.cpp.html"),
             ContainsSubstring(R"(<span class="dt">void</span>)") &&
                 ContainsSubstring("01_toy/index.html#rule"));
  CHECK_THAT(read_file("build/book/docs/manual.html"),
             ContainsSubstring("01_toy/index.html#91-toy") && !ContainsSubstring("/common\""));

  write_file(page, "# 9.1 Toy\n\n$\\nonsense{x}$ [out](../../../)\n");
  CHECK_THAT(run_book({}), ContainsSubstring(page + ": cannot set the formula \\nonsense") &&
                               ContainsSubstring(page + ": dead link"));
}

TEST_CASE_METHOD(ToyBook, "A page with a lab loads the labs, if they have been built") {
  const std::string html = "build/book/" + section + "index.html";
  CHECK_THAT(refresh_page(format_block(R"(lab valley settings="rate=0.9&turn=30")")),
             ContainsSubstring("has a live lab here"));
  REQUIRE(run_book({}).empty());
  CHECK_THAT(read_file(html), ContainsSubstring(R"(<div class="lab" data-lab="valley" )"
                                                R"(data-settings="rate=0.9&amp;turn=30" )"
                                                R"(data-root="../../">)") &&
                                  !ContainsSubstring("labs.js") &&
                                  !ContainsSubstring("./workbook"));

  write_file("build/labs/labs.js", "start();");
  REQUIRE(run_book({}).empty());
  CHECK(read_file("build/book/labs/labs.js") == "start();");
  CHECK_THAT(read_file(html), ContainsSubstring(R"(<script defer src="../../labs/labs.js">)"));
  CHECK_THAT(read_file("build/book/index.html"), !ContainsSubstring("labs.js"));
}

TEST_CASE_METHOD(ToyBook, "A glossary entry links to the passage that emphasises its term") {
  write_file("tools/book/glossary.yaml",
             "toy:\n"
             "  - {name: {en: weight, ko: 가중치}, en: A factor., ko: 곱하는 수다.}\n"
             "  - {name: {en: bias, ko: 편향}, en: An offset., ko: 더하는 수다.}\n"
             "  - {name: {en: loss, ko: 손실}, phrase: error, en: A cost., ko: 비용이다.}\n");
  write_file(page,
             "# 9.1 Toy\n\nWeights and a bias.\n\n## Factors\n\nThese are *weights*.\n\n"
             "## The bias\n\n## Last\n\nThe error.\n");
  REQUIRE(run_book({}).empty());
  const std::string html = read_file("build/book/glossary.html");
  size_t offset = 0;
  for (const char* expected : {"편향", "An offset.", "index.html#the-bias", "손실", "A cost.",
                               "index.html#last", "가중치", "A factor.", "index.html#factors"}) {
    CAPTURE(expected);
    offset = html.find(expected, offset);
    REQUIRE(offset != std::string::npos);
  }
}

TEST_CASE_METHOD(ToyBook, "A function name in a formula has a space after it, with any pandoc") {
  write_file(page, "# 9.1 Toy\n\n$\\ln 10$\n");
  REQUIRE(run_book({}).empty());
  CHECK_THAT(read_file("build/book/" + section + "index.html"),
             ContainsSubstring(R"(rspace="0.15em">ln</mo><mn>10</mn>)"));
}
