// Loads --data as the training, validation and test sets.
#pragma once

#include "tools/nn_lab/features.hpp"

namespace nn::lab {

enum class Purpose { train_new, train_further, evaluate, predict };

struct DataRequest {
  std::string source;  // mnist, fashion, a directory of IDX files or of pictures, or a CSV file
  Purpose purpose = Purpose::train_new;
  ColumnFlags columns{};
  std::string encoding{};  // a name for iconv; empty for UTF-8
  Seed seed = 0;
  Count picture_size = 32;  // the height and width of a new model's pictures
};

struct Data {
  Splits splits;  // scaled; without training, only the test set has samples
  // A regression model has these scaled targets instead of labels.
  Matrix<float> train_targets{}, validation_targets{}, test_targets{};

  // How a table was read.
  std::vector<std::string> notes{};
  CsvLayout layout{};
  std::map<Count, std::string> column_roles{};  // as the report prints them
  EncodingReport encoding{};
  std::vector<Count> test_lines{};  // the line in the file of each test sample

  std::vector<std::filesystem::path>
      test_files{};  // of each test sample, for a directory of pictures
  bool is_from_pictures() const { return !test_files.empty(); }
};

// The samples of one file that --predict names.
struct PredictionInputs {
  Matrix<float> values;              // features x samples
  std::vector<std::string> sources;  // the name that is printed for each sample
  EncodingReport encoding{};
};

// Sets a new model's classes and input format from the data, or applies those of a saved model.
Data load_data(const DataRequest& request, Model& model);
Data read_table(const DataRequest& request, Model& model);  // the same, for a CSV file

// Converts pixels from the range 0 to 1 to the scale of `format`, which is usually the same.
void rescale_pixels(Matrix<float>& pixels, const InputFormat& format);

// The model's output index for each of `names`. Sets the class names of a model that has none.
Labels match_classes(const std::vector<std::string>& names, Model& model);

}  // namespace nn::lab
