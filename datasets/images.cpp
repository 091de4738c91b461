#include "datasets/images.hpp"

#include <map>

#include "common/format.hpp"
#include "common/kernels/parallel.hpp"
#include "datasets/idx.hpp"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace nn {

namespace fs = std::filesystem;

const char* get_datasets_source_directory();  // written by CMake

namespace {

fs::path get_executable_path() {
  std::error_code ignored;
#ifdef __APPLE__
  std::array<char, 4096> path{};
  std::uint32_t size = path.size();
  _NSGetExecutablePath(path.data(), &size);
  return fs::canonical(path.data(), ignored);
#else
  return fs::read_symlink("/proc/self/exe", ignored);
#endif
}

fs::path find_data_directory(const std::string& source, const fs::path& installed_mnist) {
  if (source == "fashion") {
    const fs::path directory = "/usr/share/datasets/fashion-mnist";
    if (fs::is_directory(directory)) return directory;
    throw std::runtime_error(
        "Fashion-MNIST is not installed: run 'sudo apt install dataset-fashion-mnist', or name a "
        "directory that holds its four files");
  }
  if (source != "mnist") return source;

  std::error_code ignored;
  const fs::path executable_directory = get_executable_path().parent_path();
  for (const fs::path& directory :
       {executable_directory.parent_path() / "share/nn_workbook/mnist", installed_mnist,
        fs::path(get_datasets_source_directory()) / "mnist"}) {
    if (fs::is_directory(directory, ignored)) return directory;
  }
  throw FileError("datasets/mnist", "it is missing, and so is ../share/nn_workbook/mnist");
}

struct FilePair {
  fs::path images, labels;
};

struct ImageSet {
  FilePair train, test;
  bool transposed = false;
};

// Names look like [prefix]train-images-idx3-ubyte[.gz], with many small differences.
ImageSet find_files(const fs::path& directory) {
  std::error_code error;
  const fs::directory_iterator entries(directory, error);
  if (error) {
    throw FileError(directory,
                    error.message() + "; expected mnist, fashion or a directory of IDX files");
  }

  std::map<std::string, ImageSet> sets;  // by prefix
  for (const fs::directory_entry& entry : entries) {
    std::string name = entry.path().filename().string();
    for (char& character : name)
      character = character == '_' ? '-' : std::tolower(character & 0xff);
    if (!entry.is_regular_file() || name.starts_with('.')) continue;
    for (const std::string part : {"train", "t10k", "test"}) {
      for (const std::string kind : {"-images", "-labels"}) {
        const std::size_t start = name.rfind(part + kind);
        if (start == std::string::npos) continue;
        ImageSet& set = sets[name.substr(0, start)];
        set.transposed = name.starts_with("emnist");
        FilePair& pair = part == "train" ? set.train : set.test;
        fs::path& file = kind == "-images" ? pair.images : pair.labels;
        if (file.empty() || entry.path() < file) file = entry.path();  // x comes before x.gz
      }
    }
  }

  if (sets.size() > 1) {
    std::string prefixes;
    for (const auto& [prefix, set] : sets) prefixes += " " + prefix + "*";
    throw FileError(directory,
                    "it holds several data sets; give each its own directory:" + prefixes);
  }
  const ImageSet set = sets.empty() ? ImageSet{} : sets.begin()->second;
  const auto require_file = [&](const fs::path& file, const std::string& name) {
    if (!file.empty()) return;
    const char* hint =
        sets.empty() ? "; for nn_lab, pictures need one subdirectory for each class" : "";
    throw FileError(directory, "it has no file with a name like " + name + hint);
  };
  require_file(set.train.images, "train-images-idx3-ubyte");
  require_file(set.train.labels, "train-labels-idx1-ubyte");
  if (!set.test.labels.empty()) require_file(set.test.images, "t10k-images-idx3-ubyte");
  if (!set.test.images.empty()) require_file(set.test.labels, "t10k-labels-idx1-ubyte");
  return set;
}

// Whether neighbours differ in class far less often than they would after shuffling.
bool is_sorted_by_class(const Labels& labels) {
  std::array<double, 256> sizes{};
  double changes = 0;
  for (Count i = 0; i < labels.n_elem; ++i) {
    ++sizes.at(labels(i));
    changes += i > 0 && labels(i) != labels(i - 1);
  }
  double expected = labels.n_elem;
  for (const double size : sizes) expected -= size * size / labels.n_elem;
  const auto classes = std::ranges::count_if(sizes, [](double size) { return size > 0; });
  return changes < expected / 2 || changes < classes;
}

// A pair of files in memory, still as bytes.
class RawImages {
 public:
  RawImages(const FilePair& files, bool transposed)
      : images_(files.images, 3), transposed_(transposed) {
    const IdxFile labels_file(files.labels, 1);
    const auto bytes = labels_file.values();
    if (bytes.size() != size()) {
      throw FileError(files.labels,
                      format_text("it has {} labels, but {} has {} images", bytes.size(),
                                  files.images.filename().string(), size()));
    }
    labels_.set_size(size());
    std::ranges::copy(bytes, labels_.begin());
    if (is_sorted_by_class(labels_)) order_ = interleave_classes(labels_, 0);
  }

  Count size() const { return images_.shape()[0]; }
  Count height() const { return images_.shape()[transposed_ ? 2 : 1]; }
  Count width() const { return images_.shape()[transposed_ ? 1 : 2]; }
  const Labels& labels() const { return labels_; }
  bool is_shuffled() const { return !order_.empty(); }

  Dataset load_samples(Count first, Count count) const {
    const Count pixels = height() * width();
    Dataset data{Matrix<float>(pixels, count, arma::fill::none), Labels(count)};
    parallel_for_chunks(count, 1000, 16 * pixels * count, [&](Chunk chunk) {
      for (Count i = chunk.first; i < chunk.first + chunk.size; ++i) {
        const Count sample = is_shuffled() ? order_(first + i) : first + i;
        data.labels(i) = labels_(sample);
        convert_pixels(&images_.values()[sample * pixels], data.inputs.colptr(i));
      }
    });
    return data;
  }

 private:
  void convert_pixels(const unsigned char* bytes, float* image) const {
    const Count rows = height();
    const Count columns = width();
    if (transposed_) {
      for (Count y = 0; y < rows; ++y) {
        for (Count x = 0; x < columns; ++x) *image++ = bytes[x * rows + y] / 255.0F;
      }
    } else {
      for (Count i = 0; i < rows * columns; ++i) image[i] = bytes[i] / 255.0F;
    }
  }

  IdxFile images_;
  bool transposed_;
  Labels labels_;
  Indices order_;  // empty if the file's order is used
};

// Fills in every split that comes from the training files, and returns all their labels.
Labels read_training_files(const ImageSet& files, const SampleLimits& limits, Splits& splits) {
  const RawImages raw(files.train, files.transposed);
  const Count sixth = std::max<Count>(raw.size() / 6, 1);
  const Count test = files.test.images.empty() ? sixth : 0;
  const Count validation = limits.validation > 0 ? sixth : 0;
  if (raw.size() <= validation + test)
    throw FileError(files.train.images,
                    format_text("it has {} images, which leaves none for training", raw.size()));
  const Count train = raw.size() - validation - test;

  splits.train = raw.load_samples(0, std::min(train, limits.train));
  splits.validation = raw.load_samples(train, std::min(validation, limits.validation));
  splits.test = raw.load_samples(train + validation, std::min(test, limits.test));
  splits.height = raw.height();
  splits.width = raw.width();
  splits.method =
      raw.is_shuffled() ? "the training file is sorted by class, so it was shuffled; " : "";
  if (validation > 0) splits.method += "a sixth of the training file is held out for validation; ";
  splits.method += test > 0 ? "there are no test files, so a sixth is held out for testing"
                            : "the test part has its own files";
  return raw.labels();
}

}  // namespace

Splits load_images(const std::string& source, const SampleLimits& limits,
                   const fs::path& installed_mnist) try {
  const fs::path directory = find_data_directory(source, installed_mnist);
  const ImageSet files = find_files(directory);
  if (source == "mnist" && files.test.images.empty())
    throw FileError(directory, "it has no test files");
  Splits splits;
  std::array<bool, 256> is_label_used{};
  for (const Count label : read_training_files(files, limits, splits))
    is_label_used.at(label) = true;

  if (limits.test > 0 && !files.test.images.empty()) {
    const RawImages raw(files.test, files.transposed);
    if (raw.height() != splits.height || raw.width() != splits.width) {
      throw FileError(files.test.images,
                      format_text("its images are {} x {}, but the training images are {} x {}",
                                  raw.height(), raw.width(), splits.height, splits.width));
    }
    splits.test = raw.load_samples(0, std::min(raw.size(), limits.test));
    for (const Count label : raw.labels()) is_label_used.at(label) = true;
  }

  // A file's labels may start at 1 or have gaps. They become the names of classes 0, 1, 2, ...
  constexpr std::array fashion_class_names{"T-shirt/top", "Trouser",   "Pullover", "Dress",
                                           "Coat",        "Sandal",    "Shirt",    "Sneaker",
                                           "Bag",         "Ankle boot"};
  std::array<Count, 256> class_indices{};
  for (Count label = 0; label < is_label_used.size(); ++label) {
    if (!is_label_used.at(label)) continue;
    class_indices.at(label) = splits.classes();
    splits.class_names.push_back(source == "fashion" ? fashion_class_names.at(label)
                                                     : std::to_string(label));
  }
  for (Dataset* part : {&splits.train, &splits.validation, &splits.test}) {
    for (Count& label : part->labels) label = class_indices.at(label);
  }
  return splits;
} catch (const FileError& error) {
  if (source != "mnist") throw;
  throw std::runtime_error(std::string(error.what()) +
                           "; to restore MNIST, run 'git restore datasets/mnist' in the workbook's "
                           "directory, or download or install the workbook again");
}

}  // namespace nn
