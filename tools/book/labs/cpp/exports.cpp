// The functions that scripts/worker.js calls. Each worker runs one lab.
#include "tools/book/labs/cpp/lab_factory.hpp"

namespace {

nn::Splits mnist;
std::unique_ptr<live::Lab> lab;
live::Snapshot snapshot;

// Reads `count` labels and then their pixels, and advances `bytes` past them.
nn::Dataset read_samples(const unsigned char*& bytes, nn::Count count) {
  nn::Dataset data{arma::fmat(784, count, arma::fill::none), nn::Labels(count)};
  for (nn::Count& label : data.labels) label = *bytes++;
  for (float& pixel : data.inputs) pixel = *bytes++ / 255.0F;
  return data;
}

}  // namespace

// Emscripten exports each function that is marked as used.
extern "C" {

[[gnu::used]] void lab_load_mnist(const unsigned char* bytes) {
  mnist.train = read_samples(bytes, live::training_sample_count);
  mnist.validation = read_samples(bytes, live::validation_sample_count);
}

[[gnu::used]] void lab_start(const char* name, const char* settings) {
  lab = live::make_lab(name, live::Settings(settings), mnist);
}
[[gnu::used]] void lab_advance() { lab->advance(); }
[[gnu::used]] int lab_get_step() { return lab->get_step(); }
[[gnu::used]] bool lab_is_finished() { return lab->is_finished(); }

// Returns the names of the snapshot's arrays, each followed by a comma.
[[gnu::used]] const char* lab_take_snapshot(const char* settings) {
  static std::string names;
  snapshot = lab->take_snapshot(live::Settings(settings));
  names.clear();
  for (const std::string& name : std::views::keys(snapshot)) names += name + ",";
  return names.c_str();
}
[[gnu::used]] int lab_get_array_size(const char* name) { return snapshot.at(name).size(); }
[[gnu::used]] const double* lab_get_array_data(const char* name) {
  return snapshot.at(name).data();
}
}
