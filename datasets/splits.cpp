#include "datasets/splits.hpp"

#include <map>

#include "common/format.hpp"

namespace nn {

namespace {

// The samples of each class, in a random order.
std::map<Count, std::vector<Count>> shuffle_within_classes(const Labels& labels, Seed seed) {
  std::map<Count, std::vector<Count>> classes;
  for (const Count sample : Random(seed).permutation(labels.n_elem)) {
    classes[labels(sample)].push_back(sample);
  }
  return classes;
}

}  // namespace

Indices interleave_classes(const Labels& labels, Seed seed) {
  std::multimap<double, Count> positions;  // from 0 to 1 within each class
  for (const auto& [label, samples] : shuffle_within_classes(labels, seed)) {
    for (Count i = 0; i < samples.size(); ++i)
      positions.emplace((i + 0.5) / samples.size(), samples[i]);
  }
  std::vector<Count> order;
  for (const auto& [position, sample] : positions) order.push_back(sample);
  return order;
}

SplitIndices split_indices(const Labels& labels, double validation_fraction, double test_fraction,
                           Seed seed) {
  const bool valid =
      validation_fraction >= 0 && test_fraction >= 0 && validation_fraction + test_fraction < 1;
  if (!valid) {
    throw std::invalid_argument(
        format_text("split: validation_fraction ({:g}) and test_fraction ({:g}) must be at least 0 "
                    "and sum to less than 1",
                    validation_fraction, test_fraction));
  }

  std::vector<Count> train, validation, test;
  for (auto& [label, samples] : shuffle_within_classes(labels, seed)) {
    const double size = samples.size();
    for (const auto& [part, fraction] :
         {std::pair{&test, test_fraction}, {&validation, validation_fraction}}) {
      for (auto remaining = std::lround(fraction * size); remaining > 0 && samples.size() > 1;
           --remaining) {
        part->push_back(samples.back());
        samples.pop_back();
      }
    }
    train.insert(train.end(), samples.begin(), samples.end());
  }
  return {train, validation, test};
}

Splits split(const Dataset& data, double validation_fraction, double test_fraction, Seed seed) {
  const auto [train, validation, test] =
      split_indices(data.labels, validation_fraction, test_fraction, seed);
  const auto select_samples = [&](const Indices& samples) {
    return data.select(samples(interleave_classes(data.labels(samples), seed)));
  };
  Splits splits;
  splits.train = select_samples(train);
  splits.validation = select_samples(validation);
  splits.test = select_samples(test);
  return splits;
}

}  // namespace nn
