// Trains, saves, evaluates and uses a network on a learner's own data. See docs/nn_lab.md.

#include <format>
#include <print>

#include "common/system/fail.hpp"
#include "common/system/files.hpp"
#include "common/system/text.hpp"
#include "tools/nn_lab/evaluation.hpp"
#include "tools/nn_lab/prediction.hpp"
#include "tools/nn_lab/training.hpp"

namespace {

namespace fs = std::filesystem;
using namespace nn;
using namespace nn::lab;

struct Flags {
  DataRequest data{"mnist"};
  fs::path load, save;
  std::vector<fs::path> predict;
  std::vector<double> normalize;
};

// Reports invalid flags and paths before training.
void check_flags(const Flags& flags) {
  if (!flags.data.columns.label.empty() && !flags.data.columns.target.empty()) {
    fail("give --label for classes or --target for a quantity, but not both");
  }
  if (!flags.normalize.empty() && (flags.normalize.size() != 2 || flags.normalize[1] <= 0)) {
    fail("--normalize must be a mean and a deviation above 0, such as 0.1307,0.3081");
  }
  for (const fs::path& file : flags.predict) {
    if (!fs::exists(file)) throw FileError(file, "there is no such file");
  }
  if (!flags.save.empty()) check_checkpoint_path(flags.save);
}

Model load_initial_model(const Program& program, const Flags& flags,
                         const TrainingOptions& options) {
  StateDictFacts facts;
  if (program.given("--activation")) facts.activation = options.get_activation();
  if (!flags.normalize.empty()) facts.normalize = Scaling{flags.normalize[0], flags.normalize[1]};
  Model model = load_model(flags.load, facts);
  if (!model.output_scaling &&
      (model.get_output_count() < 2 || model.get_output_count() > max_class_count)) {
    throw FileError(
        flags.load,
        "it needs one output for each of 2 to 1,000 classes, or output_scaling for a quantity");
  }
  return model;
}

void describe_columns(const Data& data, Report& report) {
  EncodingReport encoding = data.encoding;
  Table table{"column", "name", "role", "missing values", "clipped outliers"};
  for (const auto& [column, role] : data.column_roles) {
    table.row({column + 1, data.layout.get_name(column), role, encoding.missing_counts[column],
               encoding.outlier_counts[column]});
  }
  report.table("columns", table);
  report.result("filled_cells", encoding.count_missing_values());
  report.result("unseen_categories", encoding.unseen_category_count);
}

void describe_data(const Data& data, const Model& model, Report& report) {
  const Splits& splits = data.splits;
  for (const std::string& note : data.notes) report.say("{}", note);
  if (!data.column_roles.empty()) describe_columns(data, report);
  report.say("Samples: {} for training, {} for validation and {} for testing.", splits.train.size(),
             splits.validation.size(), splits.test.size());
  report.say("Split: {}.", splits.method);
  report.say("Network: {} inputs, {} and {} parameters.", model.get_input_count(),
             model.output_scaling ? "one output" : std::format("{} classes", splits.classes()),
             model.network.parameter_count());
  report.result("inputs", model.get_input_count());
  report.result("train_samples", splits.train.size());
  report.result("validation_samples", splits.validation.size());
  report.result("test_samples", splits.test.size());
  report.result("class_names", splits.class_names);
  report.result("parameters", model.network.parameter_count());
}

// Returns the error messages for the files and rows that --predict refused.
std::vector<std::string> run_lab(const Program& program, const Flags& flags,
                                 TrainingOptions& options, Report& report) {
  const bool is_loading = !flags.load.empty();
  const bool is_training = !is_loading || program.given("--epochs");
  const bool is_testing = is_training || flags.predict.empty() || program.given("--data");
  options.check_flags(is_loading);
  check_flags(flags);
  if (is_testing)
    report.reserve({"columns.csv", "classes.csv", "confusion.svg", "errors.csv", "fit.svg"});
  if (is_training) report.reserve({"epochs.csv", "curves.svg"});
  if (!flags.predict.empty()) report.reserve({"predictions.csv", "predictions.svg"});
  if (!flags.predict.empty()) report.be_quiet();

  Model model = is_loading ? load_initial_model(program, flags, options) : Model{};
  DataRequest request = flags.data;
  request.seed = program.seed();
  if (is_loading) request.purpose = is_training ? Purpose::train_further : Purpose::evaluate;
  if (is_testing) {
    const Data data = load_data(request, model);
    if (program.given("--picture-size") && (is_loading || !data.is_from_pictures())) {
      fail("--picture-size needs a directory of pictures as --data, and cannot go with --load");
    }
    if (data.is_from_pictures()) report.reserve({"mistakes.csv", "mistakes.svg"});
    if (!flags.save.empty() && model.rows.size() > max_saved_row_count) {
      fail("--save: the model has seen {} distinct rows, and a checkpoint records at most {}",
           model.rows.size(), max_saved_row_count);
    }
    if (!is_loading) {
      const Count output_count = model.output_scaling ? 1 : data.splits.classes();
      model.network = data.is_from_pictures()
                          ? options.build_conv_network(model.input, output_count)
                          : options.build_network(data.splits.features(), output_count);
    }
    describe_data(data, model, report);
    if (is_training) options.train_network(model, data, report);
    report_test_results(model, data, report);
    if (data.is_from_pictures()) report_mistakes(model, data, report);
    request.columns = {};  // those flags apply only to --data
  }
  if (!flags.save.empty()) {
    save_model(flags.save, model);
    report.say("Saved the model as {}.", flags.save.string());
  }
  if (flags.predict.empty()) return {};
  request.purpose = Purpose::predict;
  return predict_files(model, flags.predict, request, report);
}

}  // namespace

int main(int argc, char** argv) {
  Program program("nn_lab", "Trains a network on your own data, and reads your own handwriting.");
  Flags flags;
  ColumnFlags& columns = flags.data.columns;
  program.set_follow_up_flag("--load");
  program.data_option(flags.data.source,
                      "mnist, fashion, a directory of IDX files or of pictures, or a CSV file");
  program.option("--picture-size", flags.data.picture_size,
                 "the height and width that the pictures of --data are resized to",
                 between(8, 128));
  program.option("--label", columns.label,
                 "the name or number of the CSV column that holds the classes");
  program.option("--target", columns.target, "the same for a quantity to predict, such as a price");
  program.option("--ignore", columns.ignore, "CSV columns to leave out");
  program.option("--keep", columns.keep,
                 "CSV columns to use, although they look like ids or free text");
  program.option("--encoding", flags.data.encoding,
                 "of CSV files that are not UTF-8, such as cp949 or utf-16");
  TrainingOptions options(program);
  program.option("--save", flags.save, "write the model to this safetensors file");
  program.option("--load", flags.load, "evaluate a saved model; with --epochs, train it further");
  program.option("--normalize", flags.normalize,
                 "the MEAN,STD that a bare PyTorch file was trained with", between(-1e30, 1e30));
  program.option("--predict", flags.predict, "predict for these PNG, JPEG or CSV files");

  // A refused file is reported last, so that the results for the others are written.
  std::vector<std::string> errors;
  const int status = program.run(
      argc, argv, [&](Report& report) { errors = run_lab(program, flags, options, report); });
  if (status != 0 || errors.empty()) return status;
  std::println(stderr, "nn_lab: {}", sanitize_line(nn::join(errors, ". ")));
  return 1;
}
