// Trains a network on MNIST from the student's own answers, and the library's parts for the rest.

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <iostream>

#include "common/checkpoint/checkpoint.hpp"
#include "common/program/program.hpp"
#include "common/system/text.hpp"
#include "datasets/images.hpp"
#include "tools/my_network/modules.hpp"
#include "tools/my_network/training.hpp"

namespace nn::my_network {
namespace {

constexpr Count training_count = 30'000;
constexpr Count validation_count = 1'000;
constexpr Count images_per_point = 2'000;  // of the learning curve

std::filesystem::path checkpoint_path = "my_network.safetensors";
std::filesystem::path workbook_directory;

// Discards standard output and std::cerr during its lifetime. An answer that still has a debugging
// line would print it thousands of times.
class OutputSuppressor {
 public:
  OutputSuppressor() {
    std::fflush(stdout);
    const int null_device = open("/dev/null", O_WRONLY);
    dup2(null_device, STDOUT_FILENO);
    close(null_device);
    for (std::ostream* stream : {&std::cout, &std::cerr}) stream->setstate(std::ios::badbit);
  }
  OutputSuppressor(const OutputSuppressor&) = delete;
  ~OutputSuppressor() {
    std::fflush(stdout);
    dup2(saved_descriptor_, STDOUT_FILENO);
    close(saved_descriptor_);
    for (std::ostream* stream : {&std::cout, &std::cerr}) stream->clear();
  }

 private:
  int saved_descriptor_ = dup(STDOUT_FILENO);
};

struct TrainingResult {
  Network<float> network;                        // of the library's layers
  std::vector<double> image_counts, accuracies;  // the learning curve, on the validation set
  double test_accuracy = 0;
};

TrainingResult run_training(const std::string& label, const Parts& parts, const Splits& data,
                            Seed seed) {
  const OutputSuppressor suppressor;
  Progress progress(label, training_count / batch_size);
  Random random(seed);
  Network<float> network = build_network(parts, random);
  TrainingResult result;
  train_network(network, parts, data.train, random, [&](Count image_count) {
    progress.step();
    if (image_count % images_per_point != 0) return;
    result.image_counts.push_back(image_count);
    result.accuracies.push_back(measure_accuracy(network, data.validation));
  });
  result.test_accuracy = measure_accuracy(network, data.test);
  result.network = convert_to_library_layers(network, parts);
  return result;
}

void report_parts(Report& report, const LoadedAnswers& answers) {
  report.heading("Whose parts");
  Table table{"exercise", "code"};
  for (const std::string& name : part_names) {
    table.row({name, std::ranges::contains(answers.names, name) ? "yours" : "the library's"});
  }
  report.table("parts", table);
  report.result("own_parts", answers.names);
  for (const auto& [name, reason] : answers.rejection_reasons) {
    report.say("Your {} has passed, but is left out: {}", name, reason);
  }
  report.say("{} of {} parts are yours. An answer joins the network once it passes its check.",
             answers.names.size(), part_names.size());
}

void report_curves(Report& report, const TrainingResult& own, const TrainingResult& library) {
  Table table{"optimizer", "images seen", "your network", "library"};
  plot::Panel panel{.x = {.label = "training images seen"}, .y = {.label = "validation accuracy"}};
  const Count points_per_stage = own.accuracies.size() / stages.size();
  for (Count stage = 0; stage < stages.size(); ++stage) {
    const Count point = (stage + 1) * points_per_stage - 1;
    table.row({get_name(stages[stage].optimizer), static_cast<Count>(own.image_counts[point]),
               percent(own.accuracies[point]), percent(library.accuracies[point])});
  }
  panel.marks = {
      plot::Line{.x = own.image_counts, .y = own.accuracies, .label = "your network", .dots = true},
      plot::Line{.x = library.image_counts,
                 .y = library.accuracies,
                 .label = "the library's parts alone",
                 .dashed = true}};
  report.table("validation_accuracy", table);
  report.figure("learning_curve", {.panels = {panel}});
}

void run_lesson(Report& report, Seed seed) {
  check_checkpoint_path(checkpoint_path);
  const Splits data =
      load_images("mnist", {.train = training_count, .validation = validation_count});
  if (isatty(STDERR_FILENO) != 0) std::fputs("Checking and compiling your answers...\n", stderr);
  const LoadedAnswers answers = load_answers(workbook_directory);
  report_parts(report, answers);

  report.heading("Validation accuracy, as the optimizers take turns");
  const TrainingResult library = run_training("the library's network", Parts{}, data, seed);
  const TrainingResult own =
      answers.names.empty() ? library : run_training("your network", answers.parts, data, seed);
  report_curves(report, own, library);

  report.heading("Test accuracy");
  report.say("Your network reads {} of {} test digits correctly, and the library's {}.",
             percent(own.test_accuracy).text, data.test.size(),
             percent(library.test_accuracy).text);
  report.result("test_accuracy", own.test_accuracy);
  report.result("library_test_accuracy", library.test_accuracy);
  save_checkpoint(checkpoint_path, own.network, data);
  report.say("It is saved as {}. To let it read a photograph of your handwriting, run:",
             sanitize_line(checkpoint_path));
  report.say("  ./workbook run nn_lab --load '{}' --predict photo.jpg",
             replace_all(sanitize_line(checkpoint_path), "'", R"('\'')"));
}

}  // namespace
}  // namespace nn::my_network

int main(int argc, char** argv) {
  using namespace nn::my_network;
  if (argc == 3 && argv[1] == trial_flag) return run_trial(argv[2]);

  nn::Program program("my_network",
                      "Trains a network on MNIST with your answers that have passed.");
  program.option("--save", checkpoint_path, "the checkpoint to write");
  program.option("--answers", workbook_directory,
                 "another copy of the workbook, whose answers to use");
  return program.run(argc, argv, run_lesson);
}
