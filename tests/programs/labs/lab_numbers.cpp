// usage: lab_numbers LAB SETTINGS
// Runs a lab to its end with the native library, and prints its snapshot as JSON. The browser tests
// compare the page's numbers with these.

#include <format>
#include <print>

#include "datasets/images.hpp"
#include "tools/book/labs/cpp/lab_factory.hpp"

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  nn::set_thread_count(1);  // as in the page
  const std::string name = argv[1];
  const live::Settings settings(argv[2]);
  nn::Splits mnist;
  if (name == "digits") {
    mnist =
        nn::load_images("mnist", {live::training_sample_count, live::validation_sample_count, 0});
  }
  const auto lab = live::make_lab(name, settings, mnist);
  while (!lab->is_finished()) lab->advance();

  std::vector<std::string> entries;
  for (const auto& [key, values] : lab->take_snapshot(settings)) {
    entries.push_back(std::format("\"{}\": {}", key, values));
  }
  std::println("{{{:n:s}}}", entries);
}
