#include "datasets/images.hpp"

#include "tests/unit/datasets/helpers.hpp"

namespace {

// Twelve images, 2 high and 3 wide. Image i has the pixels 10i, 10i + 1, ..., 10i + 5.
std::string make_pixels() {
  std::string values;
  for (int i = 0; i < 72; ++i) values += static_cast<char>(i / 6 * 10 + i % 6);
  return values;
}
const std::string images = idx({12, 2, 3}, make_pixels());
const std::string labels = idx({12}, "\1\2\7\1\2\7\1\2\7\1\2\7");

nn::Splits load_idx_pair(const std::string& image_file, const std::string& label_file) {
  const Scratch scratch;
  scratch.write("train-images-idx3-ubyte", image_file);
  scratch.write("train-labels-idx1-ubyte", label_file);
  return nn::load_images(scratch.path);
}

arma::fvec get_pixel_bytes(const nn::Dataset& data, nn::Count sample) {
  return arma::round(255 * data.inputs.col(sample));
}

}  // namespace

TEST_CASE("MNIST has its published sizes, labels and mean") {
  const nn::Splits mnist = nn::load_images("mnist");
  CHECK(mnist.train.size() == 50'000);
  CHECK(mnist.validation.size() == 10'000);
  CHECK(mnist.test.size() == 10'000);
  CHECK(mnist.classes() == 10);
  CHECK(same(mnist.train.labels.head(5), nn::Labels{5, 0, 4, 1, 9}));
  CHECK(same(mnist.validation.labels.head(5), nn::Labels{3, 8, 6, 9, 6}));
  CHECK(same(mnist.test.labels.head(5), nn::Labels{7, 2, 1, 0, 4}));
  double sum = 0;
  for (const float pixel : mnist.train.inputs) sum += pixel;
  for (const float pixel : mnist.validation.inputs) sum += pixel;
  CHECK(sum / (784 * 60'000.0) == Approx(0.1307).margin(5e-5));
}

TEST_CASE("IDX directories give the same samples however they are named and compressed") {
  const auto [prefix, test, suffix, compressed] =
      GENERATE(table<std::string, std::string, std::string, bool>(
          {{"", "t10k", "-idx3-ubyte", false},
           {"", "t10k", ".idx3-ubyte", true},
           {"", "t10k", "-idx3-ubyte.gz", false},
           {"kmnist-digits-", "test", "-idx3-ubyte.gz", true},
           {"My Set ", "TEST", ".IDX3", false}}));
  const Scratch scratch;
  for (const std::string& part : {std::string("train"), test}) {
    const std::string stem = prefix + part;
    scratch.write((stem + "-images").append(suffix), compressed ? gzip(images) : images);
    scratch.write((stem + "-labels").append(suffix), compressed ? gzip(labels) : labels);
  }
  scratch.write("._train-images-idx3-ubyte", "left by macOS");

  const nn::Splits splits = nn::load_images(scratch.path);
  CHECK(splits.class_names == std::vector<std::string>{"1", "2", "7"});
  CHECK(splits.height == 2);
  CHECK(splits.width == 3);
  CHECK(same(splits.train.labels, nn::Labels{0, 1, 2, 0, 1, 2, 0, 1, 2, 0}));
  CHECK(same(get_pixel_bytes(splits.train, 1), arma::fvec{10, 11, 12, 13, 14, 15}));
  CHECK(splits.validation.inputs(0, 0) == 100 / 255.0F);
  CHECK(splits.test.size() == 12);

  const nn::Splits subset = nn::load_images(scratch.path, {.train = 3, .validation = 1, .test = 2});
  CHECK(same(subset.train.inputs, splits.train.first(3).inputs));
  CHECK(same(subset.validation.inputs, splits.validation.first(1).inputs));
  CHECK(same(subset.test.inputs, splits.test.first(2).inputs));
  CHECK(nn::load_images(scratch.path, {.validation = 0}).train.size() == 12);
}

TEST_CASE("EMNIST is turned upright") {
  const Scratch scratch;
  scratch.write("emnist-letters-train-images-idx3-ubyte", images);
  scratch.write("emnist-letters-train-labels-idx1-ubyte", labels);
  const nn::Splits splits = nn::load_images(scratch.path);
  CHECK(splits.height == 3);
  CHECK(same(get_pixel_bytes(splits.train, 0), arma::fvec{0, 3, 1, 4, 2, 5}));

  scratch.write("emnist-digits-train-images-idx3-ubyte", images);
  CHECK_THROWS_WITH(nn::load_images(scratch.path), ContainsSubstring("several data sets"));
}

TEST_CASE("a file that is sorted by class has every class in every split") {
  const nn::Splits splits = load_idx_pair(images, idx({12}, "\1\1\1\1\1\1\2\2\2\2\2\2"));
  std::vector<float> seen;
  for (const nn::Dataset* part : {&splits.train, &splits.validation, &splits.test}) {
    CHECK(2 * arma::accu(part->labels) == part->size());
    for (nn::Count i = 0; i < part->size(); ++i) {
      seen.push_back(get_pixel_bytes(*part, i)(0));
      CHECK((part->labels(i) == 1) == (seen.back() >= 60));
    }
  }
  CHECK(arma::unique(arma::fvec(seen)).eval().n_elem == 12);
  CHECK_THAT(splits.method, ContainsSubstring("shuffled") && ContainsSubstring("no test files"));
}

TEST_CASE("a damaged IDX file is refused by name, with the cause") {
  const auto [bytes, cause] = GENERATE(table<std::string, std::string>(
      {{images.substr(0, 10), "truncated within its header"},
       {images.substr(0, 50), "declares 72 values, but it holds 34"},
       {images + "x", "corrupt"},
       {gzip(images).substr(0, 40), "gzip data is truncated"},
       {idx({0xffffffff, 28, 28}, "few"), "declares 3367254359280 values"},
       {idx({1, 0xffffffff, 0xffffffff}, ""), "limit of 65536 pixels"},
       {idx({0, 28, 28}, ""), "empty"},
       {"<html>404 Not Found</html>", "not an IDX file"},
       {labels, "1 dimensions, expected 3"},
       {idx({11, 2, 3}, make_pixels().substr(6)), "has 11 images"}}));
  CHECK_THROWS_WITH(load_idx_pair(bytes, labels),
                    ContainsSubstring("train-images-idx3-ubyte") && ContainsSubstring(cause));
}

TEST_CASE("missing files are named") {
  const Scratch scratch;
  CHECK_THROWS_WITH(nn::load_images(scratch / "minst"),
                    ContainsSubstring("expected mnist, fashion"));
  scratch.write("train-images-idx3-ubyte", images);
  CHECK_THROWS_WITH(nn::load_images(scratch.path), ContainsSubstring("train-labels"));
  scratch.write("train-labels-idx1-ubyte", labels);
  scratch.write("t10k-images-idx3-ubyte", idx({12, 3, 2}, make_pixels()));
  CHECK_THROWS_WITH(nn::load_images(scratch.path), ContainsSubstring("t10k-labels"));
  scratch.write("t10k-labels-idx1-ubyte", labels);
  CHECK_THROWS_WITH(nn::load_images(scratch.path),
                    ContainsSubstring("are 3 x 2, but the training images are 2 x 3"));
  CHECK(nn::load_images(scratch.path, {.test = 0}).test.size() == 0);
}
