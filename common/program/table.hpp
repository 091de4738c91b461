#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <vector>

#include "common/program/seeds.hpp"
#include "common/system/json.hpp"

namespace nn {

// The text that is printed, and the unrounded number that is written to the files.
struct Cell {
  Cell(std::string label);
  Cell(const char* label);
  Cell(std::integral auto integer) : Cell(integer, std::to_string(integer)) {}
  Cell(double value);  // shown to four significant digits
  Cell(double value, std::string formatted);
  Cell(const Spread& values, int decimals = 3);  // the mean, with the range in brackets

  std::string text;
  std::optional<double> number;
  std::optional<Spread> spread;
};

// NaN is shown as a dash.
Cell fixed(double value, int decimals = 3);
Cell percent(double fraction, int decimals = 1);

// The numbers with commas between them, each formatted as by std::format.
std::string listed(const plot::Values& numbers, const std::string& format = "{:.15g}");

class Table {
 public:
  Table(std::initializer_list<std::string> headings);
  explicit Table(std::vector<std::string> headings);
  ~Table();

  // A cell for each heading.
  void row(std::initializer_list<Cell> cells);
  void row(const std::vector<Cell>& cells);

  std::string format_aligned() const;  // right-aligns numeric columns

  // In both of these, a column of spreads is followed by "HEADING min", "HEADING max" and
  // "HEADING diverged". The keys are the headings in lower case, with _ between their words.
  std::string format_csv() const;
  JsonObject to_json_columns() const;

 private:
  Table expand_spreads() const;

  std::vector<std::string> headings_;
  std::vector<std::vector<Cell>> rows_;
};

}  // namespace nn
