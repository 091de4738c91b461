// The input is an image file, the word LABELS, and a label file.
#include "datasets/images.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz_reader(std::string_view bytes) {
  const std::size_t cut = bytes.find("LABELS");
  if (cut == std::string_view::npos) return;
  write_temporary_file("emnist-train-images", bytes.substr(0, cut));
  const auto directory =
      write_temporary_file("emnist-train-labels", bytes.substr(cut + 6)).parent_path();

  const nn::Splits splits = nn::load_images(directory);
  for (const nn::Dataset* part : {&splits.train, &splits.validation, &splits.test}) {
    assert_invariant(part->features() == splits.height * splits.width);
    assert_invariant(part->labels.max() < splits.classes() && part->inputs.max() <= 1);
  }
}
