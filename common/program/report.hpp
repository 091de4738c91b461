// A lesson's output: text and tables on stdout, and files in the output directory.
#pragma once

#include "common/format.hpp"
#include "common/plot/figure.hpp"
#include "common/program/output_directory.hpp"
#include "common/program/table.hpp"

namespace nn {

enum class PlotMode { none, files, files_and_terminal };

// Use it from one thread. A `name` becomes a file's name, so keep to letters, digits and _.
class Report {
 public:
  Report(OutputDirectory directory, PlotMode plot_mode);

  void heading(const std::string& title);

  // One line, formatted as by std::format.
  template <typename... Arguments>
  void say(std::format_string<const Arguments&...> format, const Arguments&... arguments) {
    if (!quiet_) print(format_text(format, arguments...));
  }

  // Printed, saved as NAME.csv, and put into results.json under NAME, with a list for each column.
  void table(const std::string& name, const Table& table);
  void save_table(const std::string& name, const Table& table);  // only NAME.csv

  // A key of results.json. A spread gives NAME (the mean), NAME_min and NAME_max.
  void result(const std::string& name, const JsonValue& value);
  void result(const std::string& name, const Spread& spread);

  // Figures are drawn after the lesson, so that a gnuplot failure loses no results.
  void figure(const std::string& name, plot::Figure figure);
  void animation(const std::string& name, std::vector<plot::Figure> frames,
                 double seconds_per_frame = 0.1);
  bool is_plotting() const {
    return plot_mode_ != PlotMode::none;
  }  // if not, frames are not needed

  // Throws now, rather than after the work, if one of these files must not be written.
  void reserve(const std::vector<std::string>& files) const;

  // From now on, stdout gets only the lines given to print().
  void be_quiet() { quiet_ = true; }
  static void print(const std::string& line);

  // Writes results.json, the tables and the figures. Program::run calls it.
  void finish(const JsonObject& settings);

 private:
  struct Animation {
    std::string name;
    std::vector<plot::Figure> frames;
    double seconds_per_frame;
  };

  void write_files(const std::filesystem::path& directory) const;

  OutputDirectory directory_;
  PlotMode plot_mode_;
  bool quiet_ = false;
  JsonObject results_;
  std::vector<std::pair<std::string, std::string>> tables_;  // as CSV
  std::vector<std::pair<std::string, plot::Figure>> figures_;
  std::vector<Animation> animations_;
};

}  // namespace nn
