#include "datasets/picture_directory.hpp"

#include <atomic>
#include <optional>
#include <set>

#include "common/format.hpp"
#include "common/kernels/parallel.hpp"
#include "common/system/files.hpp"
#include "datasets/duplicates.hpp"

namespace nn {

namespace fs = std::filesystem;

namespace {

constexpr Count max_class_count = 1000;
constexpr Count max_value_count = 500'000'000;  // in all samples together
constexpr double held_out_fraction = 1.0 / 6;

struct PictureFile {
  fs::path path;
  std::string class_name;
  std::optional<SplitKind> split;  // set below a directory of validation or test pictures
  std::uint64_t hash = 0;
};

// In name order, without hidden files and the metadata that macOS adds to an archive.
std::vector<fs::path> list_visible_entries(const fs::path& directory) {
  std::error_code error;
  std::vector<fs::path> entries(fs::directory_iterator(directory, error), {});
  if (error) throw FileError(directory, error.message());
  std::erase_if(entries, [](const fs::path& entry) {
    return entry.filename().string().starts_with('.') || entry.filename() == "__MACOSX";
  });
  std::ranges::sort(entries);
  return entries;
}

// At any depth. Nested symbolic links to directories are not followed, because they can form a
// cycle.
std::vector<fs::path> find_pictures(const fs::path& directory) {
  std::vector<fs::path> pictures;
  for (const fs::path& entry : list_visible_entries(directory)) {
    if (!fs::is_directory(entry)) {
      if (is_picture(entry)) pictures.push_back(entry);
    } else if (!fs::is_symlink(entry)) {
      pictures.append_range(find_pictures(entry));
    }
  }
  return pictures;
}

std::vector<PictureFile> list_class_files(const fs::path& directory,
                                          std::optional<SplitKind> split = {}) {
  std::vector<PictureFile> files;
  for (const fs::path& entry : list_visible_entries(directory)) {
    if (!fs::is_directory(entry)) continue;
    for (const fs::path& path : find_pictures(entry))
      files.push_back({path, entry.filename(), split});
  }
  return files;
}

std::optional<SplitKind> parse_split_name(std::string name) {
  for (char& c : name) c = std::tolower(static_cast<unsigned char>(c));
  if (name == "train" || name == "training") return SplitKind::train;
  if (name == "val" || name == "valid" || name == "validation") return SplitKind::validation;
  if (name == "test" || name == "testing") return SplitKind::test;
  return std::nullopt;
}

std::vector<PictureFile> list_picture_files(const fs::path& directory) {
  std::vector<PictureFile> files;
  std::vector<fs::path> other_directories;
  for (const fs::path& entry : list_visible_entries(directory)) {
    if (!fs::is_directory(entry)) continue;
    if (const auto split = parse_split_name(entry.filename())) {
      files.append_range(list_class_files(entry, split == SplitKind::train ? std::nullopt : split));
    } else {
      other_directories.push_back(entry);
    }
  }
  // A directory that is called "train" and has no classes of its own is a class.
  if (files.empty()) return list_class_files(directory);
  for (const fs::path& other : other_directories) {
    if (find_pictures(other).empty()) continue;
    throw FileError(other,
                    "it holds pictures beside the train, val or test directories, so it is neither "
                    "a class nor a split; move or rename it");
  }
  return files;
}

// One column for each file. Also sets the files' hashes.
Matrix<float> read_samples(std::vector<PictureFile>& files, ImageShape shape,
                           const PictureSettings& settings) {
  Matrix<float> samples(shape.size(), files.size(), arma::fill::none);
  std::atomic<bool> has_failed = false;
  parallel_for(files.size(), large_work, [&](Count i) {
    if (has_failed) return;
    try {
      const Picture picture = read_picture(files[i].path);
      samples.col(i) = settings.convert
                           ? settings.convert(picture)
                           : convert_to_sample(picture, shape.channels, shape.height, shape.width);
      const Bytes bytes = read_file(files[i].path);
      files[i].hash = std::uint64_t{bytes.size} << 32 | compute_checksum(bytes.view());
    } catch (const FileError&) {
      has_failed = true;
      throw;
    } catch (const std::runtime_error& error) {
      has_failed = true;
      throw FileError(files[i].path, error.what());
    }
  });
  return samples;
}

bool is_grey(const Matrix<float>& samples, Count pixel_count) {
  for (Count i = 0; i < samples.n_cols; ++i) {
    const std::span sample(samples.colptr(i), samples.n_rows);
    if (!std::ranges::equal(sample.first(2 * pixel_count), sample.last(2 * pixel_count)))
      return false;
  }
  return true;
}

bool has_split_directory(const std::vector<PictureFile>& files, SplitKind split) {
  return std::ranges::contains(files, split, &PictureFile::split);
}

// The split of each file. `originals` has the index of the file that each one is a copy of.
std::vector<SplitKind> assign_splits(const std::vector<PictureFile>& files, const Labels& labels,
                                     const Indices& originals, const PictureSettings& settings) {
  // A group of copies takes the earliest split of its members, and a recorded split has priority.
  // An empty optional, which is a file that may be trained on, compares lowest.
  std::map<Count, std::optional<SplitKind>> group_splits;
  std::map<Count, SplitKind> recorded_splits;
  for (Count i = 0; i < files.size(); ++i) {
    auto& split = group_splits.try_emplace(originals(i), files[i].split).first->second;
    split = std::min(split, files[i].split);
    if (const auto entry = settings.record.find(files[i].hash); entry != settings.record.end()) {
      SplitKind& recorded = recorded_splits.try_emplace(originals(i), entry->second).first->second;
      recorded = std::min(recorded, entry->second);
    }
  }
  for (const auto& [original, split] : recorded_splits) group_splits[original] = split;

  std::vector<Count> unassigned;
  for (const auto& [original, split] : group_splits) {
    if (!split) unassigned.push_back(original);
  }
  const auto get_fraction = [&](SplitKind split) {
    return has_split_directory(files, split) ? 0 : held_out_fraction;
  };
  if (!settings.is_evaluation) {
    const SplitIndices indices =
        split_indices(labels(Indices(unassigned)), get_fraction(SplitKind::validation),
                      get_fraction(SplitKind::test), settings.seed);
    for (const Count i : indices.validation) group_splits[unassigned[i]] = SplitKind::validation;
    for (const Count i : indices.test) group_splits[unassigned[i]] = SplitKind::test;
  }
  const bool tests_all = settings.is_evaluation && !has_split_directory(files, SplitKind::test);
  std::vector<SplitKind> splits;
  for (const Count original : originals) {
    splits.push_back(
        group_splits[original].value_or(tests_all ? SplitKind::test : SplitKind::train));
  }
  return splits;
}

std::string describe_split(const std::vector<PictureFile>& files, const Indices& originals,
                           const PictureSettings& settings) {
  std::string text;
  if (has_split_directory(files, SplitKind::test)) {
    text = "the test set has its own directory";
  } else {
    text = settings.is_evaluation ? "the pictures are the test set"
                                  : "a sixth of each class is held out for testing";
  }
  if (!settings.is_evaluation) {
    text += has_split_directory(files, SplitKind::validation)
                ? "; the validation set has its own directory"
                : "; a sixth of each class is held out for validation";
  }
  if (!settings.record.empty()) text += "; pictures that the model has seen stay in their splits";
  const Count copy_count = arma::accu(originals != arma::regspace<Indices>(0, files.size() - 1));
  if (copy_count > 0)
    text += format_text("; {} copies stay in the splits of their originals", copy_count);
  return text;
}

}  // namespace

bool is_picture_directory(const fs::path& directory) {
  return fs::is_directory(directory) && !list_class_files(directory).empty();
}

PictureSplits load_pictures(const fs::path& directory, const PictureSettings& settings) {
  ImageShape shape = settings.shape;
  if (shape.channels == 0) shape.channels = 3;
  if (shape.pixels() == 0 || (shape.channels != 1 && shape.channels != 3)) {
    throw std::invalid_argument(
        format_text("load_pictures: shape is {}, expected 1 or 3 channels of at least 1 x 1 pixels",
                    to_string(shape)));
  }

  std::vector<PictureFile> files = list_picture_files(directory);
  if (files.empty()) {
    throw FileError(directory, "it has no subdirectory of PNG or JPEG files; each class needs one");
  }
  std::set<std::string> class_names;
  for (const PictureFile& file : files) class_names.insert(file.class_name);
  if (class_names.size() > max_class_count) {
    throw FileError(directory, format_text("its {} classes exceed the limit of {}",
                                           class_names.size(), max_class_count));
  }
  if (files.size() > max_value_count / shape.size()) {
    throw FileError(directory,
                    format_text("its {} pictures exceed the limit of {} for the shape {}",
                                files.size(), max_value_count / shape.size(), to_string(shape)));
  }

  Dataset data{read_samples(files, shape, settings), Labels(files.size())};
  if (settings.shape.channels == 0 && is_grey(data.inputs, shape.pixels())) {
    shape.channels = 1;
    data.inputs.resize(shape.size(), files.size());
  }
  PictureSplits result;
  result.class_names.assign_range(class_names);
  for (Count i = 0; i < files.size(); ++i) {
    data.labels(i) = std::ranges::lower_bound(result.class_names, files[i].class_name) -
                     result.class_names.begin();
  }

  const Indices originals = find_originals(data.inputs, shape);
  const std::vector<SplitKind> splits = assign_splits(files, data.labels, originals, settings);
  result.record = settings.record;
  std::map<SplitKind, std::vector<Count>> members;
  for (const Count i : interleave_classes(data.labels, settings.seed)) {
    members[splits[i]].push_back(i);
    result.record.emplace(files[i].hash, splits[i]);
  }
  result.train = data.select(members[SplitKind::train]);
  result.validation = data.select(members[SplitKind::validation]);
  result.test = data.select(members[SplitKind::test]);
  for (const Count i : members[SplitKind::test]) result.test_files.push_back(files[i].path);
  result.shape = shape;
  result.height = shape.height;
  result.width = shape.width;
  result.method = describe_split(files, originals, settings);
  return result;
}

}  // namespace nn
