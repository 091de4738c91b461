// A data set of PNG and JPEG files, with one subdirectory for each class.
#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "common/image_shape.hpp"
#include "datasets/picture.hpp"
#include "datasets/splits.hpp"

namespace nn {

enum class SplitKind { train, validation, test };

// The split of each picture, by a hash of its file's contents.
using PictureRecord = std::map<std::uint64_t, SplitKind>;

struct PictureSettings {
  // `channels` is 1 for grey or 3 for colour. 0 means 3, unless every picture is grey.
  ImageShape shape{.channels = 0, .height = 32, .width = 32};
  Seed seed = 1;  // decides the split

  // For a network that is already trained: the pictures in `record` stay in their splits, and with
  // `is_evaluation`, no other picture is held out for validation or kept for training.
  PictureRecord record{};
  bool is_evaluation = false;

  // Replaces convert_to_sample. It is called on several threads, and must return shape.size()
  // values.
  std::function<Matrix<float>(const Picture&)> convert{};
};

struct PictureSplits : Splits {
  ImageShape shape{};
  std::vector<std::filesystem::path> test_files{};  // one for each sample of `test`
  PictureRecord record{};                           // PictureSettings::record and these pictures
};

// Whether a subdirectory of `directory` holds a picture, at any depth.
bool is_picture_directory(const std::filesystem::path& directory);

// Reads DIRECTORY/CLASS/... or DIRECTORY/{train,val,test}/CLASS/..., with pixels from 0 to 1. A
// sixth of each class is held out for each split that has no directory. Copies of one picture, even
// resized or recompressed, stay in one split. Throws a FileError that names a damaged picture.
PictureSplits load_pictures(const std::filesystem::path& directory,
                            const PictureSettings& settings = {});

}  // namespace nn
