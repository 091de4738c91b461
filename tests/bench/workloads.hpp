// The timed workloads. Each is a list of independent runs of a float32 ReLU network.
#pragma once

#include <map>

#include "common/nn.hpp"

namespace bench {

// How to build and train one network.
struct Recipe {
  // For each of these, so many 5 x 5 filters, 2 x 2 pooling and ReLU come before `hidden`.
  std::vector<nn::Count> filters{};
  // Or, for each of these, a residual stage with so many channels, and then global average pooling.
  std::vector<nn::Count> stages{};
  std::vector<nn::Count> hidden{};
  nn::OptimizerKind optimizer = nn::OptimizerKind::sgd;
  double rate = 0.01;
  nn::Count train = 60'000;  // the first so many training images
  nn::Count batch = 100;
  nn::Count epochs = 1;
  nn::Count check = 10'000;  // accuracy on the first so many test images, after every epoch
  double deviation = 0;      // of the first weights; 0 means He's rule
  bool batch_norm = false;
  double dropout = 0;
  double decay = 0;
};

inline std::map<std::string, std::vector<Recipe>> make_workloads() {
  using enum nn::OptimizerKind;
  const auto repeat_hundred = [](nn::Count layers) { return std::vector<nn::Count>(layers, 100); };
  std::map<std::string, std::vector<Recipe>> all;
  all["mlp"] = {{.hidden = {256}, .optimizer = adam, .rate = 1e-3, .batch = 64, .epochs = 5}};
  all["mlp-sgd"] = {{.hidden = {256}, .rate = 0.1, .batch = 64, .epochs = 5}};
  all["wide"] = {{.hidden = {1024, 1024}, .optimizer = adam, .rate = 1e-3, .batch = 512}};
  for (const nn::OptimizerKind kind : {sgd, momentum, adagrad, adam}) {
    all["optimizers"].push_back({.hidden = repeat_hundred(4),
                                 .optimizer = kind,
                                 .rate = kind == adam ? 1e-3 : 0.01,
                                 .batch = 128,
                                 .epochs = 4});
  }
  for (int i = 0; i < 16; ++i) {
    for (const bool batch_norm : {false, true}) {
      all["batchnorm"].push_back({.hidden = repeat_hundred(5),
                                  .train = 1000,
                                  .epochs = 20,
                                  .check = 1000,
                                  .deviation = std::pow(10, -4.0 * i / 15),
                                  .batch_norm = batch_norm});
    }
  }
  for (const double ratio : {0.0, 0.2}) {
    all["dropout"].push_back(
        {.hidden = repeat_hundred(6), .train = 300, .epochs = 300, .dropout = ratio});
  }
  for (int i = 0; i < 100; ++i) {  // rates from 1e-4 to 1e-1, and decays from 1e-8 to 1e-4
    all["search"].push_back({.hidden = repeat_hundred(6),
                             .rate = std::pow(10, -4 + 3.0 * i / 99),
                             .train = 400,
                             .epochs = 50,
                             .check = 100,
                             .decay = std::pow(10, -8 + 4.0 * (37 * i % 100) / 99)});
  }
  all["conv"] = {
      {.filters = {16, 32}, .hidden = {128}, .optimizer = adam, .rate = 1e-3, .batch = 64}};
  all["resnet"] = {{.stages = {16, 32, 64},
                    .optimizer = adam,
                    .rate = 3e-3,
                    .train = 12'800,
                    .batch = 64,
                    .check = 2000}};
  return all;
}

}  // namespace bench
