// A CSV file that loads for training must give the same feature count when it is reloaded.
#include "tests/fuzz/fuzz.hpp"
#include "tools/nn_lab/data.hpp"

void fuzz_reader(std::string_view bytes) {
  const std::array<nn::lab::ColumnFlags, 3> flag_sets{
      {{}, {.label = "2", .ignore = {"1"}}, {.target = "1"}}};
  nn::lab::DataRequest request{.source = write_temporary_file("table.csv", bytes),
                               .columns = flag_sets[bytes.size() % flag_sets.size()]};
  nn::lab::Model model;
  const nn::Splits splits = nn::lab::load_data(request, model).splits;
  assert_invariant(splits.train.size() > 0 && splits.test.size() > 0 &&
                   splits.train.inputs.is_finite());
  assert_invariant(model.output_scaling || splits.train.labels.max() < splits.classes());

  request.purpose = nn::lab::Purpose::evaluate;
  const nn::Dataset reloaded = nn::lab::load_data(request, model).splits.test;
  assert_invariant(reloaded.features() == splits.features());
}
