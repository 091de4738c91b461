// A program for the tests to run. With --gallery, it draws every kind of figure.

#include <format>

#include "common/program/program.hpp"
#include "tests/unit/plot/gallery.hpp"

namespace {

enum class Fault { none, error, memory };

void draw_gallery(nn::Report& report) {
  for (const auto& [name, figure] : gallery::make_figures()) report.figure(name, figure);
  std::vector<nn::plot::Figure> descent;
  std::vector<nn::plot::Figure> tilting;
  for (int step = 0; step < 30; ++step) {
    descent.push_back({.panels = {gallery::make_valley_panel(0.9, step)}});
    tilting.push_back({.title = std::format("step {}", step),
                       .panels = {gallery::make_regions_panel(step / 60.0),
                                  gallery::make_curves_figure().panels[0]}});
  }
  report.animation("descent", descent);
  report.animation("tilting", tilting);
}

}  // namespace

int main(int argc, char** argv) {
  double rate = 0.1;
  double dropout = 0;
  nn::Count epochs = 3;
  std::vector<nn::Count> hidden{4, 5};
  std::vector<double> shifts{0};
  nn::OptimizerKind kind = nn::OptimizerKind::adam;
  Fault fault = Fault::none;
  bool draws_gallery = false;
  bool saves_extra_table = false;
  std::vector<std::filesystem::path> files;
  std::string data = "mnist";

  nn::Program program("sample", "Tries out what programs share.");
  program.option("--lr", rate, "the learning rate", nn::above(0));
  program.option("--dropout", dropout, "the fraction to drop", nn::at_least(0).below(1));
  program.option("--epochs", epochs, "passes", nn::between(1, 100));
  program.option("--hidden-sizes", hidden, "widths", nn::at_least(1));
  program.option("--shifts", shifts, "offsets", nn::any_number());
  program.option("--optimizer", kind, "the rule", nn::optimizer_choices());
  program.option("--fault", fault, "what to throw",
                 {{"none", Fault::none}, {"error", Fault::error}, {"memory", Fault::memory}});
  program.option("--gallery", draws_gallery, "draw every kind of figure");
  program.option("--extra-table", saves_extra_table, "also write extra.csv");
  program.option("--predict", files, "print only these names");
  program.data_option(data);
  program.set_follow_up_flag("--predict");

  return program.run(argc, argv, [&](nn::Report& report) {
    if (program.given("--predict")) report.be_quiet();
    for (const auto& file : files) report.print(file);
    nn::Progress progress("training", epochs);
    for (nn::Count epoch = 0; epoch < epochs; ++epoch) progress.step();

    report.heading("Findings");
    report.say("{} at {}.", nn::get_name(kind), rate);
    nn::Table table({"seed", "η"});
    table.row({program.seed(), rate});
    report.table("findings", table);
    if (saves_extra_table) report.save_table("extra", table);
    report.result("parameters", 203530);
    report.result("losses", std::vector{0.5, nn::plot::none});
    report.result("accuracy", nn::spread({0.25, 0.75}));
    if (fault == Fault::error) throw std::runtime_error("two\nlines");
    if (fault == Fault::memory) throw std::bad_alloc();

    if (draws_gallery) draw_gallery(report);
    report.figure("path", {.panels = {gallery::make_valley_panel(rate)}});
  });
}
