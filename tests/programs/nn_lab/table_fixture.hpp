// Reads generated tables with one model, without training it.
#pragma once

#include <set>

#include "tests/programs/nn_lab/lab.hpp"
#include "tools/nn_lab/data.hpp"

using nn::lab::Purpose;

inline std::string make_table(const std::string& header, int row_count,
                              const std::function<std::string(int)>& make_row) {
  std::string text = header.empty() ? "" : header + "\n";
  for (int i = 0; i < row_count; ++i) text += make_row(i) + "\n";
  return text;
}

struct TableFixture : Scratch {
  nn::lab::Data load_table(const std::string& text, Purpose purpose = Purpose::train_new,
                           const nn::lab::ColumnFlags& flags = {},
                           const std::string& encoding = "") {
    if (purpose == Purpose::train_new) model = {};
    return nn::lab::load_data({write("table.csv", text), purpose, flags, encoding, ++seed}, model);
  }

  arma::fmat encode_rows(const std::string& text) {
    return load_table(text, Purpose::predict).splits.test.inputs;
  }

  // The unscaled values of the first input, rounded.
  std::set<long> get_first_values(const nn::Dataset& dataset) const {
    std::set<long> values;
    for (const float input : dataset.inputs.row(0)) {
      values.insert(std::lround(input * model.input.divide[0] + model.input.subtract[0]));
    }
    return values;
  }

  nn::lab::Model model;
  nn::Seed seed = 0;
};
