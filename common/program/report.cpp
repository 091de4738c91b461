#include "common/program/report.hpp"

#include "common/kernels/parallel.hpp"
#include "common/plot/draw.hpp"
#include "common/program/progress.hpp"
#include "common/system/files.hpp"
#include "common/system/text.hpp"

namespace nn {

Report::Report(OutputDirectory directory, PlotMode plot_mode)
    : directory_(std::move(directory)), plot_mode_(plot_mode) {}

void Report::print(const std::string& line) {
  Progress::clear_line();
  std::fwrite(line.data(), 1, line.size(), stdout);
  std::fputc('\n', stdout);
  std::fflush(stdout);  // Program::run reports a failure, after the files are written
}

void Report::heading(const std::string& title) { say("\n== {} ==", title); }

void Report::table(const std::string& name, const Table& table) {
  save_table(name, table);
  say("{}", table.format_aligned());
  result(name, table.to_json_columns());
}

void Report::save_table(const std::string& name, const Table& table) {
  reserve({name + ".csv"});
  tables_.emplace_back(name, table.format_csv());
}

void Report::result(const std::string& name, const JsonValue& value) {
  results_.emplace_back(name, value);
}

void Report::result(const std::string& name, const Spread& spread) {
  result(name, spread.mean);
  result(name + "_min", spread.min);
  result(name + "_max", spread.max);
}

void Report::figure(const std::string& name, plot::Figure figure) {
  figures_.emplace_back(name, std::move(figure));
}

void Report::animation(const std::string& name, std::vector<plot::Figure> frames,
                       double seconds_per_frame) {
  animations_.push_back({name, std::move(frames), seconds_per_frame});
}

void Report::reserve(const std::vector<std::string>& files) const {
  for (const std::string& file : files) directory_.check_replaceable(file);
}

void Report::write_files(const std::filesystem::path& directory) const {
  write_atomically(directory / "results.json", to_json(results_));
  for (const auto& [name, csv] : tables_) write_atomically(directory / (name + ".csv"), csv);
  for (const auto& [name, figure] : figures_) plot::save_data(figure, directory / name);
  if (!is_plotting()) return;
  parallel_for(animations_.size() + figures_.size(), large_work, [&](Count job) {
    if (job < animations_.size()) {  // the slowest jobs start first
      const Animation& animation = animations_[job];
      plot::save_gif(animation.frames, animation.seconds_per_frame, directory / animation.name);
    } else {
      const auto& [name, figure] = figures_[job - animations_.size()];
      plot::save_svg(figure, directory / name);
    }
  });
}

void Report::finish(const JsonObject& settings) {
  result("settings", settings);
  directory_.write_files(
      [&](const std::filesystem::path& staging_directory) { write_files(staging_directory); });
  if (plot_mode_ == PlotMode::files_and_terminal && !figures_.empty()) {
    print("\n" + plot::render_as_text(figures_[0].second));
  }

  std::string figure_files;
  for (const Animation& animation : animations_) figure_files += animation.name + ".gif, ";
  for (const auto& [name, figure] : figures_) figure_files += name + ".svg, ";
  say("\nWrote {}results.json to {}", is_plotting() ? figure_files : "",
      sanitize_line(directory_.path()));
}

}  // namespace nn
