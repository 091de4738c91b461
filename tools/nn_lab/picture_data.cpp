#include "tools/nn_lab/picture_data.hpp"

#include <sstream>

#include "common/system/fail.hpp"
#include "common/system/files.hpp"
#include "datasets/picture_directory.hpp"
#include "tools/nn_lab/handwriting.hpp"

namespace nn::lab {

namespace {

// Its value is a list of "HASH SPLIT" in hexadecimal, where SPLIT is 0, 1 or 2.
constexpr auto record_key = "picture_splits";

PictureRecord decode_picture_record(const Model& model) {
  PictureRecord record;
  if (!model.metadata.contains(record_key)) return record;
  std::istringstream text(model.metadata.at(record_key));
  for (std::uint64_t hash = 0, split = 0; !(text >> std::ws).eof();) {
    if (!(text >> std::hex >> hash >> split) || split > 2) {
      fail("entry {} of the model's {} is invalid", record.size() + 1, record_key);
    }
    record.emplace(hash, static_cast<SplitKind>(split));
  }
  return record;
}

std::string encode_picture_record(const PictureRecord& record) {
  std::string text;
  for (const auto& [hash, split] : record)
    text += format_text("{:x} {} ", hash, std::to_underlying(split));
  return text;
}

PictureSettings make_picture_settings(const DataRequest& request, const Model& model) {
  PictureSettings settings{.shape = {0, request.picture_size, request.picture_size},
                           .seed = request.seed};
  if (request.purpose == Purpose::train_new) return settings;

  const InputFormat& input = model.input;
  if (!input.is_image())
    throw FileError(request.source, "it holds pictures, but the model records no image size");
  settings.shape = {input.channels, input.height, input.width};
  settings.record = decode_picture_record(model);
  settings.is_evaluation = request.purpose == Purpose::evaluate;
  if (model.get_picture_preparation() != PicturePreparation::handwriting) return settings;
  settings.convert = [shape = settings.shape](const Picture& picture) -> Matrix<float> {
    const Matrix<float> digits = prepare_handwriting(picture, shape.height, shape.width);
    if (digits.n_cols != 1) fail("it holds {} digits, expected 1", digits.n_cols);
    return arma::repmat(digits, shape.channels, 1);
  };
  return settings;
}

}  // namespace

Data load_picture_data(const DataRequest& request, Model& model) {
  PictureSplits pictures = load_pictures(request.source, make_picture_settings(request, model));
  if (request.purpose == Purpose::evaluate) {
    if (pictures.test.size() == 0)
      throw FileError(request.source, "it has no test picture that the model was not trained on");
    pictures.train = pictures.validation = {};
  } else {
    if (pictures.train.size() == 0 || pictures.validation.size() == 0 ||
        pictures.test.size() == 0) {
      throw FileError(
          request.source,
          format_text("it has too few distinct pictures: {} for training, {} for validation and {} "
                      "for testing; give each class at least 3",
                      pictures.train.size(), pictures.validation.size(), pictures.test.size()));
    }
    model.metadata[record_key] = encode_picture_record(pictures.record);
  }
  Data data;
  data.test_files = std::move(pictures.test_files);
  data.splits = std::move(static_cast<Splits&>(pictures));
  return data;
}

}  // namespace nn::lab
