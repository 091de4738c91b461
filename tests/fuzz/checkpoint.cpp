// A checkpoint that loads must also run.
#include "tests/fuzz/fuzz.hpp"
#include "tools/nn_lab/model.hpp"

void fuzz_reader(std::string_view bytes) {
  std::string file(bytes);
  // Half of the inputs get a correct header length, so that mutations of the header are parsed.
  if (const std::size_t end = file.find("}}"); end < file.size() && end > 8 && file[7] % 2 == 1) {
    const std::uint64_t length = std::min(file.find_first_not_of(' ', end + 2), file.size()) - 8;
    std::memcpy(file.data(), &length, sizeof length);
  }
  const bool lacks_metadata = file.find("architecture") == std::string::npos;
  const nn::StateDictFacts facts = lacks_metadata
                                       ? nn::StateDictFacts{nn::Activation::relu, nn::Scaling{}}
                                       : nn::StateDictFacts{};
  const nn::lab::Model model = nn::lab::load_model(write_temporary_file("model", file), facts);
  const nn::Matrix<float> input(model.get_input_count(), 2, arma::fill::ones);
  assert_invariant(model.network.forward(input, nn::Inference{}).n_rows ==
                   model.get_output_count());
}
