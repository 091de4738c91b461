// A fixture: a minimal book whose one program is a shell script.
#pragma once

#include <cstdlib>

#include "common/system/files.hpp"
#include "common/system/process.hpp"
#include "tests/catch.hpp"
#include "tests/scratch.hpp"

namespace toy {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;

inline const std::string section = "ch09_neural_net/01_toy/", page = section + "README.md";

inline const std::string program = R"(#!/bin/sh
echo "$1" >> build/runs.log
[ "$1" = --bad ] && echo "no such flag" >&2 && exit 2
rate=0.1; [ "$1" = --lr=0.9 ] && rate=0.9
for out; do :; done
mkdir -p "$out"
echo '{"accuracy": 0.98126, "count": 1203530, "rate": '$rate', "lost": null,
       "sweep": {"λ": [1, 2, 3], "test loss": [4], "0.9": [5], "0": {"a/b": 6}},
       "errors": {"adam": [-0.25, 0.0000000312, -0.0001]}}' > "$out/results.json"
echo '<svg>path</svg>' > "$out/path.svg"
printf 'Toy\n\n== Training ==\nloss  0.250  right  98.1%%\n\n== Rate ==\nrate %s\n\nWrote %s\n' $rate "$out"
)";

class ToyBook {
 public:
  ToyBook() {
    write_file("CMakeLists.txt", "");
    write_file("README.md", "# Toy book\n");
    write_file(page, "# 9.1 Toy\n");
    write_file(
        "common/rule.cpp",
        "void step() {\n  // [rule]\n  if (on) {\n    // [inner]\n    w -= g;\n    // [/inner]\n"
        "  }\n  // [/rule]\n}\n");
    write_file(section + "exercises/sum.cpp", "// [task]\nint sum();\n// [/task]\n");
    write_file(
        "tests/exercises/manifest.toml",
        "[[exercise]]\nname = 'sum'\nsection = 'toy'\ntitle = 'Add up'\nminutes "
        "= 5\nhints = ['a']\n"
        "[[exercise]]\nname = 'other'\nsection = 'else'\ntitle = 'Other'\nminutes = 9\nhints = "
        "['a']\n");
    write_file("build/bin/toy", program);
    fs::permissions(root / "build/bin/toy", fs::perms::owner_all);
    fs::create_symlink(fs::path(std::getenv("NN_BIN")) / "book", root / "build/bin/book");
  }

  void write_file(const std::string& file, const std::string& text) const {
    nn::write_atomically(root / file, text);
  }
  std::string read_file(const std::string& file) const {
    return std::string(nn::read_file(root / file).view());
  }
  void replace_in_file(const std::string& file, const std::string& from,
                       const std::string& to) const {
    std::string text = read_file(file);
    write_file(file, text.replace(text.find(from), from.size(), to));
  }

  // Returns the tool's standard error, which must be empty exactly when the exit status is 0.
  std::string run_book(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), root / "build/bin/book");
    const nn::ProcessResult result = nn::run_process({arguments, root});
    CHECK(result.status == (result.err.empty() ? 0 : 1));
    return result.err;
  }

  std::string check_page(const std::string& text) const {
    write_file(page, text);
    std::string problems = run_book({"--check"});
    CHECK(read_file(page) == text);
    return problems;
  }

  std::string refresh_page(const std::string& text) const {
    write_file(page, text);
    CHECK(run_book({"--refresh", "toy"}).empty());
    CHECK(run_book({"--check"}).empty());
    return read_file(page);
  }

  const Scratch scratch;
  const fs::path root = scratch.path;
};

inline std::string format_block(const std::string& marker, const std::string& body = "") {
  return "<!-- " + marker + " -->\n" + body + "<!-- end -->\n";
}

}  // namespace toy
