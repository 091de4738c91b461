// Directories of pictures as data sets, in the library and in nn_lab.
#include "datasets/picture_directory.hpp"

#include <png.h>

#include <set>

#include "tests/programs/nn_lab/lab.hpp"
#include "tools/nn_lab/picture_training.hpp"

namespace {

namespace fs = std::filesystem;

std::string encode_png(const nn::Picture& picture) {
  std::vector<unsigned char> rgb;
  for (nn::Count y = 0; y < picture[0].n_rows; ++y) {
    for (nn::Count x = 0; x < picture[0].n_cols; ++x) {
      for (const nn::Image& channel : picture)
        rgb.push_back(std::lround(255 * std::clamp(channel(y, x), 0.0F, 1.0F)));
    }
  }
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = picture[0].n_cols;
  image.height = picture[0].n_rows;
  image.format = PNG_FORMAT_RGB;
  std::string file(1024 + 2 * rgb.size(), '\0');
  std::size_t size = file.size();
  REQUIRE(png_image_write_to_memory(&image, file.data(), &size, 0, rgb.data(), 0, nullptr) != 0);
  file.resize(size);
  return file;
}

// Coarse noise of a random size, which is brighter in `bright_channel`.
nn::Picture draw_noise(nn::Count bright_channel, nn::Seed seed) {
  nn::Random random(seed);
  const nn::Count height = 20 + random.below(40), width = 20 + random.below(40);
  nn::Picture picture;
  for (nn::Image& channel : picture)
    channel = nn::resize_image(0.6F * random.uniform_matrix<float>(5, 5), height, width);
  picture[bright_channel] += 0.3F;
  return picture;
}

struct PictureLab : Lab {
  // Writes `count` pictures of each of the classes "red" and "파랑" below `directory`.
  void write_classes(const std::string& directory, nn::Count count) {
    for (nn::Count i = 0; i < count; ++i) {
      write(std::format("{}/red/{}.png", directory, next_seed),
            encode_png(draw_noise(0, next_seed)));
      ++next_seed;
      write(std::format("{}/파랑/{}.PNG", directory, next_seed),
            encode_png(draw_noise(2, next_seed)));
      ++next_seed;
    }
  }

  nn::Seed next_seed = 0;
};

std::array<nn::Count, 3> count_samples(const nn::Splits& data) {
  return {data.train.size(), data.validation.size(), data.test.size()};
}

}  // namespace

TEST_CASE_METHOD(PictureLab, "subdirectories are classes, and other files are ignored") {
  write_classes("d", 12);
  for (const char* file : {"d/red/.hidden.png", "d/.cache/a.png", "d/__MACOSX/red/0.png",
                           "d/red/Thumbs.db", "d/notes/readme.txt", "d/cover.png"}) {
    write(file, "not a picture");
  }
  fs::create_directories(path / "d/red/nested");
  fs::rename(path / "d/red/0.png", path / "d/red/nested/0.png");
  fs::create_directory_symlink(path / "d", path / "d/red/cycle");

  const nn::PictureSplits data = nn::load_pictures(path / "d");
  CHECK(data.class_names == Strings{"red", "파랑"});
  CHECK(data.shape == nn::ImageShape{3, 32, 32});
  REQUIRE(count_samples(data) == std::array<nn::Count, 3>{16, 4, 4});
  for (nn::Count i = 0; i < data.test.size(); ++i) {
    const arma::frowvec channel_means = arma::mean(arma::reshape(data.test.inputs.col(i), 1024, 3));
    CHECK(channel_means.index_max() == 2 * data.test.labels(i));
    CHECK(data.test_files[i].string().contains(data.class_names[data.test.labels(i)]));
  }
}

TEST_CASE_METHOD(PictureLab, "grey pictures have one channel, in row-major order") {
  const nn::Image grey{{0, 0.2, 0.4}, {0.6, 0.8, 1}};
  write("d/a/0.png", encode_png({grey, grey, grey}));
  const nn::PictureSplits data = nn::load_pictures(path / "d", {.shape = {0, 2, 3}});
  CHECK(
      arma::approx_equal(data.train.inputs, arma::linspace<arma::fvec>(0, 1, 6), "absdiff", 1e-6));
}

TEST_CASE_METHOD(PictureLab, "directories called train, val and test are the splits") {
  write_classes("d/Train", 6);
  SECTION("all three") {
    write_classes("d/val", 2);
    write_classes("d/test", 3);
    CHECK(count_samples(nn::load_pictures(path / "d")) == std::array<nn::Count, 3>{12, 4, 6});
  }
  SECTION("a test picture that copies a training picture is no test sample") {
    write_classes("d/test", 3);
    write("d/test/red/copy.png", read("d/Train/red/0.png"));
    CHECK(nn::load_pictures(path / "d").test.size() == 6);
  }
  SECTION("test pictures without classes are ignored") {
    write("d/test/0.png", encode_png(draw_noise(1, 99)));
    CHECK(count_samples(nn::load_pictures(path / "d")) == std::array<nn::Count, 3>{8, 2, 2});
  }
  SECTION("another directory beside them is refused") {
    write_classes("d/extra", 1);
    CHECK_THROWS_WITH(nn::load_pictures(path / "d"), ContainsSubstring("extra: it holds pictures"));
  }
  SECTION("a class may be called train") {
    fs::rename(path / "d/Train/red", path / "d/Train/train");
    CHECK(nn::load_pictures(path / "d/Train").class_names == Strings{"train", "파랑"});
  }
}

TEST_CASE_METHOD(PictureLab, "copies of a picture stay in one split, even when they are resized") {
  for (nn::Count i = 0; i < 24; ++i) {
    nn::Picture picture = draw_noise(i % 2, i);
    for (const char* copy : {"a", "b"})
      write(std::format("d/{}/{}{}.png", i % 2, i, copy), encode_png(picture));
    for (nn::Image& channel : picture) channel = nn::resize_image(channel, 128, 128);
    write(std::format("d/{}/{}c.png", i % 2, i), encode_png(picture));
  }
  const nn::PictureSplits data = nn::load_pictures(path / "d", {.seed = GENERATE(1U, 2U, 3U)});
  CHECK(count_samples(data) == std::array<nn::Count, 3>{48, 12, 12});
  std::set<int> originals;
  for (const fs::path& file : data.test_files) originals.insert(std::stoi(file.filename()));
  CHECK(originals.size() == 4);
}

TEST_CASE_METHOD(PictureLab, "an unusable directory of pictures is refused with the cause") {
  write_classes("d", 1);
  CHECK_THAT(run_failing_lab({"--data", "d"}), ContainsSubstring("too few distinct pictures"));
  CHECK_THAT(run_failing_lab({"--data", "d/red"}),
             ContainsSubstring("one subdirectory for each class"));
  CHECK_THROWS_WITH(nn::load_pictures(path / "d", {.shape = {3, 10'000, 10'000}}),
                    ContainsSubstring("its 2 pictures exceed the limit of 1"));
  write("d/red/damaged.png", read("d/red/0.png").substr(0, 100));
  CHECK_THAT(run_failing_lab({"--data", "d"}),
             ContainsSubstring("damaged.png: the picture is truncated"));
}

TEST_CASE("augmentation moves all channels of an image together, by up to a tenth") {
  const nn::ImageShape shape{2, 10, 20};
  const arma::fmat images = arma::repmat(arma::regspace<arma::fvec>(0, 399), 1, 300);
  arma::fmat shifted(arma::size(images));
  nn::Random random(1);
  nn::lab::shift_randomly(images, shape, random, shifted);
  const nn::Count centre = 5 * 20 + 10;
  const arma::frowvec offsets = shifted.row(centre) - centre;
  CHECK(same(shifted.row(200 + centre) - (200 + centre), offsets));
  CHECK(same(arma::unique(offsets).eval().as_col(),
             arma::fvec{-22, -21, -20, -19, -18, -2, -1, 0, 1, 2, 18, 19, 20, 21, 22}));
}

TEST_CASE_METHOD(PictureLab, "nn_lab learns a directory, and never tests on what it has learnt") {
  write_classes("d", 30);
  run_lab({"--data", "d", "--picture-size", "16", "--epochs", "30", "--save", "model"});
  CHECK(get_result("inputs") == 3 * 16 * 16);
  CHECK(get_result("test_accuracy") == 1);
  const double test_loss = get_result("test_loss");

  run_lab({"--load", "model", "--data", "d", "--seed", "2"});
  CHECK(get_result("test_samples") == 10);
  CHECK(get_result("test_loss") == Approx(test_loss).margin(1e-6));

  write("new.png", encode_png(draw_noise(2, 1000)));
  CHECK(run_lab({"--load", "model", "--predict", "new.png"}).starts_with("new.png\t파랑\t"));

  write("d/red/mislabelled.png", read("new.png"));
  REQUIRE(start_lab({"--load", "model", "--data", "d"}).status == 0);
  CHECK(get_result("test_samples") == 11);
  CHECK_THAT(read("out/nn_lab/mistakes.csv"), ContainsSubstring("d/red/mislabelled.png,red,파랑,"));
  CHECK_THAT(read("out/nn_lab/mistakes.svg"), ContainsSubstring("red as 파랑"));

  run_lab({"--load", "model", "--data", "d", "--epochs", "1", "--seed", "3"});
  CHECK(get_result("train_samples") == 41);
  CHECK(get_result("test_samples") == 10);
}
