// Pictures of digits, from the file to the prediction.
#include <png.h>
#include <turbojpeg.h>
#include <complex>
#include <format>

#include "common/checkpoint/checkpoint.hpp"
#include "common/nn.hpp"
#include "datasets/images.hpp"
#include "tests/programs/nn_lab/lab.hpp"
#include "tools/nn_lab/handwriting.hpp"

namespace {

using Rgba = std::array<float, 4>;

const nn::Dataset& get_test_digits() {
  static const nn::Dataset data =
      nn::load_images("mnist", {.train = 0, .validation = 0, .test = 300}).test;
  return data;
}

arma::fmat enlarge_digit(nn::Count digit, double zoom) {
  const arma::fmat small = arma::reshape(get_test_digits().inputs.col(digit), 28, 28).t();
  const arma::fvec from = arma::linspace<arma::fvec>(0, 1, 28);
  const arma::fvec to = arma::linspace<arma::fvec>(0, 1, std::lround(28 * zoom));
  arma::fmat large;
  arma::interp2(from, from, small, to, to, large);
  return large;
}

void add_ink(arma::fmat& page, const arma::fmat& ink, nn::Count top, nn::Count left) {
  page(top, left, arma::size(ink)) = arma::max(page(top, left, arma::size(ink)), ink).eval();
}

// The ink at each pixel of a page with one enlarged test digit.
arma::fmat draw_page(nn::Count digit, double zoom, nn::Count top, nn::Count left) {
  arma::fmat ink(180, 240);
  add_ink(ink, enlarge_digit(digit, zoom), top, left);
  return ink;
}

struct Style {
  Rgba paper{0.7, 0.7, 0.7, 1};
  Rgba pen{0.15, 0.15, 0.15, 1};
  float fading = 0;  // of the light, from left to right
  float shadow = 0;  // on the lower half
  float grain = 0;
  bool jpeg = true;
};

std::string encode_picture(const arma::fmat& ink, const Style& style) {
  nn::Random random(1);
  std::vector<unsigned char> rgba;
  for (nn::Count y = 0; y < ink.n_rows; ++y) {
    for (nn::Count x = 0; x < ink.n_cols; ++x) {
      const float light =
          (1 - style.fading * x / ink.n_cols) * (2 * y > ink.n_rows ? 1 - style.shadow : 1);
      const float noise = random.uniform(-style.grain, style.grain);
      for (int c = 0; c < 4; ++c) {
        const float value = std::lerp(style.paper[c], style.pen[c], ink(y, x));
        rgba.push_back(255 * std::clamp(c < 3 ? value * light + noise : value, 0.0F, 1.0F));
      }
    }
  }
  std::string file(4096 + tjBufSize(ink.n_cols, ink.n_rows, TJSAMP_444), '\0');
  auto* bytes = reinterpret_cast<unsigned char*>(file.data());
  std::size_t size = file.size();
  if (style.jpeg) {
    const std::unique_ptr<void, int (*)(tjhandle)> encoder(tjInitCompress(), tjDestroy);
    REQUIRE(tjCompress2(encoder.get(), rgba.data(), ink.n_cols, 0, ink.n_rows, TJPF_RGBA, &bytes,
                        &size, TJSAMP_420, 80, TJFLAG_NOREALLOC) == 0);
  } else {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = ink.n_cols;
    image.height = ink.n_rows;
    image.format = PNG_FORMAT_RGBA;
    REQUIRE(png_image_write_to_memory(&image, bytes, &size, 0, rgba.data(), 0, nullptr) != 0);
  }
  file.resize(size);
  return file;
}

// One column for each digit that is found.
arma::fmat prepare_file(const std::string& file) {
  const Scratch scratch;
  return nn::lab::prepare_handwriting(nn::read_picture(scratch.write("picture", file)), 28, 28);
}

// The cosine between the prepared picture and the MNIST digit that it was made from. A centre of
// mass near the border between two pixels may be rounded either way, so a shift of 1 is allowed.
float measure_similarity(const arma::fmat& prepared, nn::Count digit) {
  float best = 0;
  for (const int shift : {-29, -28, -27, -1, 0, 1, 27, 28, 29}) {
    best = std::max(
        best, arma::norm_dot(arma::shift(prepared, shift), get_test_digits().inputs.col(digit)));
  }
  return best;
}

// 0 unless the file yields exactly one digit.
float measure_similarity(const std::string& file, nn::Count digit) {
  const arma::fmat prepared = prepare_file(file);
  return prepared.n_cols == 1 ? measure_similarity(prepared, digit) : 0;
}

// Checks that the file yields `count` consecutive test digits from index `first`, in order.
void check_digit_sequence(const std::string& file, nn::Count first, nn::Count count) {
  const arma::fmat prepared = prepare_file(file);
  REQUIRE(prepared.n_cols == count);
  for (nn::Count i = 0; i < count; ++i) {
    CAPTURE(i);
    CHECK(measure_similarity(arma::fmat(prepared.col(i)), first + i) > 0.8);
  }
}

// A photograph of `sheet`, rotated by `angle` radians, on a desk with a wood-like texture.
// `desk_darkness` is on the scale of ink, and `centre_x` is a column of the 900 x 1200 result.
arma::fmat draw_sheet_on_desk(const arma::fmat& sheet, double angle, float desk_darkness,
                              double centre_x = 700) {
  arma::fmat scene(900, 1200);
  for (nn::Count x = 0; x < scene.n_cols; ++x) {
    for (nn::Count y = 0; y < scene.n_rows; ++y) {
      const auto offset = std::complex(x - centre_x, y - 400.0) * std::polar(1.0, -angle);
      const nn::Count row = std::lround(offset.imag() + sheet.n_rows / 2.0);
      const nn::Count column = std::lround(offset.real() + sheet.n_cols / 2.0);
      const double texture = 0.1 * std::sin(y / 4.0 + 3 * std::sin(x / 70.0)) * std::sin(x / 31.0);
      scene(y, x) = sheet.in_range(row, column) ? sheet(row, column) : desk_darkness + texture;
    }
  }
  return scene;
}

}  // namespace

TEST_CASE("a digit comes out as MNIST had it, whatever the pen, paper and light") {
  const std::vector<Style> styles{
      {},
      {.paper = {0, 0, 0, 1}, .pen = {1, 1, 1, 1}, .jpeg = false},
      {.paper = {0.1, 0.3, 0.2, 1}, .pen = {0.9, 0.9, 0.9, 1}, .fading = 0.3, .grain = 0.03},
      {.paper = {1, 1, 1, 1}, .pen = {1, 0.9, 0, 1}},
      {.paper = {0.9, 0.85, 0.6, 1}, .pen = {0.1, 0.2, 0.8, 1}, .fading = 0.6, .grain = 0.03},
      {.paper = {0.7, 0.7, 0.35, 1}, .pen = {0.25, 0.35, 0.35, 1}, .grain = 0.12},
      {.pen = {0.45, 0.45, 0.45, 1}, .shadow = 0.4, .grain = 0.01},
      {.paper = {0, 0, 0, 0}, .pen = {0, 0, 0, 1}, .jpeg = false},
      {.paper = {1, 1, 1, 0}, .pen = {1, 1, 1, 1}, .jpeg = false}};
  for (nn::Count style = 0; style < styles.size(); ++style) {
    for (nn::Count digit = 0; digit < 5; ++digit) {
      CAPTURE(style, digit);
      CHECK(measure_similarity(
                encode_picture(draw_page(digit, 5, 30, 10 + 20 * digit), styles[style]), digit) >
            0.9);
    }
  }
}

TEST_CASE("a digit is fitted into 20 x 20 pixels, with its centre of mass at (14, 14)") {
  const nn::Count digit = GENERATE(range(0, 10));
  const arma::fmat image =
      arma::reshape(prepare_file(encode_picture(draw_page(digit, 3, 5, 130), {})), 28, 28);
  nn::Count longest = 0;
  for (const int axis : {0, 1}) {
    const arma::fvec profile = arma::vectorise(arma::sum(image, axis));
    CHECK(arma::dot(profile, arma::regspace<arma::fvec>(0, 27)) / arma::accu(profile) ==
          Approx(14).margin(0.5));
    const nn::Indices inked = arma::find(profile);
    longest = std::max(longest, inked.max() - inked.min() + 1);
  }
  CHECK(longest == 20);
}

TEST_CASE("specks, a table's edge and a tight crop do not move the digit") {
  arma::fmat ink = draw_page(0, 4, 40, 60);
  const arma::uvec rows = arma::find(arma::max(ink, 1) > 0.5);
  const arma::uvec columns = arma::find(arma::max(ink, 0) > 0.5);
  CHECK(measure_similarity(encode_picture(ink(rows, columns), {}), 0) > 0.9);
  ink(10, 200, arma::size(3, 3)).fill(1);
  CHECK(measure_similarity(encode_picture(ink, {}), 0) > 0.9);
  ink.head_cols(25).fill(1);
  CHECK(measure_similarity(encode_picture(ink, {}), 0) > 0.9);
}

TEST_CASE("a sheet of paper on a dark desk is not taken for light ink") {
  arma::fmat ink(180, 240, arma::fill::ones);
  ink(30, 40, arma::size(120, 130)) = draw_page(0, 3, 20, 20)(0, 0, arma::size(120, 130));
  CHECK(measure_similarity(encode_picture(ink, {.grain = 0.02}), 0) > 0.9);
}

TEST_CASE("rows of digits are found in reading order, whatever their spacing and tilt") {
  const nn::Seed seed = GENERATE(range(0, 20));
  nn::Random random(seed);
  const nn::Count row_count = 1 + random.below(3), column_count = 2 + random.below(4);
  const double spacing = random.uniform(65, 110), slope = random.uniform(-0.15, 0.15);
  arma::fmat ink(520, 600);
  const nn::Count first = 15 * seed;
  for (nn::Count i = 0; i < row_count * column_count; ++i) {
    const nn::Count row = i / column_count;
    const double left = 20 + spacing * (i % column_count);
    const double top = 80 + 110 * row + slope * left + random.uniform(-6, 6);
    add_ink(ink, enlarge_digit(first + i, random.uniform(2.4, 3)), top, left);
  }
  CAPTURE(seed);
  check_digit_sequence(encode_picture(ink, {.fading = 0.4, .grain = 0.02}), first,
                       row_count * column_count);
}

TEST_CASE("a digit is kept when a faint smear connects it to the border") {
  arma::fmat ink(180, 300);
  ink(84, 0, arma::size(4, 76)).fill(0.25);
  add_ink(ink, enlarge_digit(3, 4), 30, 40);
  add_ink(ink, enlarge_digit(4, 4), 30, 160);
  check_digit_sequence(encode_picture(ink, {}), 3, 2);
}

TEST_CASE("two digits that touch are separated") {
  arma::fmat ink(180, 300);
  add_ink(ink, enlarge_digit(3, 4), 30, 40);
  add_ink(ink, enlarge_digit(4, 4), 30, 110);
  ink(84, 120, arma::size(3, 30)).fill(1);
  check_digit_sequence(encode_picture(ink, {}), 3, 2);
}

TEST_CASE("the separate strokes of one digit stay together, and two 1s stay apart") {
  arma::fmat ink(200, 200);
  const auto draw_bar = [&](nn::Count top, nn::Count left, nn::Count height, nn::Count width) {
    ink(top, left, arma::size(height, width)).fill(1);
  };
  draw_bar(50, 100, 100, 5);
  nn::Count expected_count = 1;
  SECTION("a detached bar on top") { draw_bar(35, 50, 5, 55); }
  SECTION("a 4 in two strokes") {
    draw_bar(50, 55, 55, 5);
    draw_bar(100, 55, 5, 41);
  }
  SECTION("11") {
    draw_bar(52, 120, 100, 5);
    expected_count = 2;
  }
  const arma::fmat prepared = prepare_file(encode_picture(ink, {}));
  REQUIRE(prepared.n_cols == expected_count);
  const nn::Count width = arma::accu(arma::max(arma::reshape(prepared.col(0), 28, 28), 1) > 0);
  CHECK((width > 7) == (expected_count == 1));
}

TEST_CASE("a small sheet is found on a textured desk, and is turned upright") {
  const double angle = GENERATE(0.0, 0.45, -0.2);
  const float desk_darkness = GENERATE(0.85F, 0.4F, -0.45F);
  CAPTURE(angle, desk_darkness);
  arma::fmat sheet(170, 280);
  CHECK(
      prepare_file(encode_picture(draw_sheet_on_desk(sheet, angle, desk_darkness), {.grain = 0.02}))
          .empty());
  for (nn::Count i = 0; i < 3; ++i) add_ink(sheet, enlarge_digit(i, 2.5), 50, 25 + 80 * i);
  check_digit_sequence(
      encode_picture(draw_sheet_on_desk(sheet, angle, desk_darkness), {.grain = 0.02}), 0, 3);
}

TEST_CASE("a desk along one side of the picture is no ink") {
  arma::fmat sheet(1400, 1200);
  for (nn::Count i = 0; i < 3; ++i) add_ink(sheet, enlarge_digit(i, 5), 600, 500 + 170 * i);
  check_digit_sequence(encode_picture(draw_sheet_on_desk(sheet, 0.05, 0.85, 300), {.grain = 0.02}),
                       0, 3);
}

TEST_CASE("a fine pen is made as thick as MNIST's") {
  arma::fmat ink(400, 400);
  ink(50, 200, arma::size(300, 2)).fill(1);
  CHECK(arma::accu(prepare_file(encode_picture(ink, {}))) / 20 == Approx(2.5).margin(0.7));
}

TEST_CASE("the lines of ruled and squared paper are not part of the digit") {
  const float darkness = GENERATE(0.35F, 1.0F);
  const double tilt = GENERATE(0.0, -0.1);
  const bool squared = GENERATE(false, true);
  arma::fmat lines(180, 240);
  const auto is_on_line = [](double position) {
    return std::abs(std::remainder(position - 20, 50)) < 1;
  };
  for (nn::Count y = 0; y < lines.n_rows; ++y) {
    for (nn::Count x = 0; x < lines.n_cols; ++x) {
      if (is_on_line(y + tilt * x) || (squared && is_on_line(x - tilt * y))) lines(y, x) = darkness;
    }
  }
  for (nn::Count digit = 0; digit < 5; ++digit) {
    CAPTURE(darkness, tilt, squared, digit);
    CHECK(measure_similarity(
              encode_picture(arma::max(draw_page(digit, 5, 20, 50), lines), {.grain = 0.02}),
              digit) > 0.9);
  }
  if (tilt == 0) CHECK(prepare_file(encode_picture(lines, {})).empty());
}

TEST_CASE("a fine pen's straight strokes are not taken for ruled lines") {
  arma::fmat ink(300, 300);
  ink(50, 200, arma::size(200, 2)).fill(1);
  SECTION("a 1 from the top of the picture to its bottom") {
    CHECK(arma::norm_dot(prepare_file(encode_picture(ink.rows(50, 249), {})),
                         prepare_file(encode_picture(ink, {}))) > 0.95);
  }
  ink(50, 80, arma::size(2, 120)).fill(1);
  const arma::fmat seven = prepare_file(encode_picture(ink, {}));
  SECTION("a 7 from side to side") {
    CHECK(arma::norm_dot(prepare_file(encode_picture(ink.cols(80, 201), {})), seven) > 0.95);
  }
  SECTION("a 7 whose bar lies on a fainter line") {
    ink.rows(50, 51).clamp(0.4, 1);
    CHECK(arma::norm_dot(prepare_file(encode_picture(ink, {})), seven) > 0.95);
  }
}

TEST_CASE("all eight EXIF orientations come out upright") {
  using namespace std::string_literals;
  const arma::fmat upright = draw_page(0, 5, 10, 10);
  // The standard says where the stored first row and first column belong.
  const std::vector<arma::fmat> stored{upright,
                                       arma::fliplr(upright),
                                       arma::flipud(arma::fliplr(upright)),
                                       arma::flipud(upright),
                                       upright.t(),
                                       arma::fliplr(upright).t(),
                                       arma::flipud(arma::fliplr(upright)).t(),
                                       arma::flipud(upright).t()};
  for (char orientation = 1; orientation <= 8; ++orientation) {
    const std::string exif =
        "\xff\xe1\0\x22"
        "Exif\0\0MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0"s +
        orientation + std::string(6, '\0');
    const std::string comment = orientation % 2 == 0 ? "\xff\xfe\0\4hi"s : "";
    CHECK(measure_similarity(encode_picture(stored[orientation - 1], {}).insert(2, comment + exif),
                             0) > 0.9);
  }
}

TEST_CASE("blank pictures hold no digit") {
  arma::fmat blank(120, 160);
  for (const Style& style : {Style{},
                             {.paper = {0, 0, 0, 0}, .jpeg = false},
                             {.paper = {0, 0, 0, 1}},
                             {.paper = {0.7, 0.7, 0.35, 1}, .grain = 0.12},
                             {.fading = 0.6, .shadow = 0.3, .grain = 0.05}}) {
    CHECK(prepare_file(encode_picture(blank, style)).empty());
  }
  CHECK(prepare_file(encode_picture(arma::fmat(1, 1), {})).empty());
  blank(50, 50, arma::size(2, 2)).fill(1);
  CHECK(prepare_file(encode_picture(blank, {})).empty());
}

TEST_CASE("damaged and oversized pictures are refused") {
  for (const bool jpeg : {false, true}) {
    const std::string file = encode_picture(draw_page(0, 5, 0, 0), {.jpeg = jpeg});
    CHECK_THROWS_WITH(prepare_file(file.substr(0, file.size() * 3 / 4)),
                      ContainsSubstring("truncated"));
  }
  // A comment that holds an end marker, as a thumbnail does; and phones append data after the end.
  const std::string photo =
      encode_picture(draw_page(0, 5, 0, 0), {.jpeg = true}).insert(2, "\xff\xfe\0\4\xff\xd9", 6);
  CHECK_NOTHROW(prepare_file(photo + "more"));
  CHECK_NOTHROW(prepare_file(std::string(photo).insert(photo.find("\xff\xda"), "stray")));
  CHECK_THROWS_WITH(prepare_file(photo.substr(0, photo.size() * 3 / 4)),
                    ContainsSubstring("truncated"));
  std::string huge = encode_picture(arma::fmat(1, 1), {.jpeg = false});
  huge[18] = huge[22] = 0x30;  // in the width and the height
  CHECK_THROWS_WITH(prepare_file(huge), ContainsSubstring("64 megapixels"));
  CHECK_THROWS_WITH(prepare_file("GIF89a"), ContainsSubstring("neither a PNG nor a JPEG"));
}

TEST_CASE_METHOD(Lab, "enlarged, shifted digits on grey paper are recognised from JPEG") {
  run_lab({"--epochs", "3", "--batch-size", "100", "--hidden", "128", "--lr", "0.01", "--save",
           "model"});
  nn::Random random(1);
  Strings flags{"--load", "model", "--predict"};
  for (nn::Count i = 0; i < get_test_digits().size(); ++i) {
    const double zoom = random.uniform(2, 5);
    const nn::Count top = random.below(40);
    const nn::Count left = random.below(100);
    flags.push_back(std::format("{}.jpg", i));
    write(flags.back(), encode_picture(draw_page(i, zoom, top, left), {.grain = 0.02}));
  }
  const std::string output = "\n" + run_lab(flags);
  double correct_count = 0;
  for (nn::Count i = 0; i < get_test_digits().size(); ++i) {
    correct_count += output.find(std::format("\n{}.jpg\t{}\t", i, get_test_digits().labels(i))) !=
                     std::string::npos;
  }
  CHECK(correct_count / get_test_digits().size() >= 0.95);

  arma::fmat row(120, 300);
  for (nn::Count i = 0; i < 3; ++i) add_ink(row, enlarge_digit(i, 3), 20, 10 + 90 * i);
  write("row.jpg", encode_picture(row, {}));
  CHECK_THAT(run_lab({"--load", "model", "--predict", "row.jpg"}),
             Catch::Matchers::Matches(R"(row.jpg:1\t7\t.*\nrow.jpg:2\t2\t.*\nrow.jpg:3\t1\t.*\n)"));
  CHECK(has("out/nn_lab/epochs.csv"));  // from the training run

  write("blank.jpg", encode_picture(arma::fmat(50, 50), {}));
  const nn::ProcessResult mixed =
      start_lab({"--load", "model", "--no-plot", "--predict", "blank.jpg", "0.jpg"});
  CHECK_THAT(get_error(mixed), ContainsSubstring("blank.jpg: no digit found"));
  CHECK(mixed.out.starts_with("0.jpg\t7\t"));
  CHECK(get_result("predictions") == 1);
}

TEST_CASE_METHOD(Lab, "a model of other images than digits gets the whole picture, unchanged") {
  const nn::Count channel_count = GENERATE(1, 3);
  nn::Random random(1);
  const arma::fmat image = arma::round(255 * random.uniform_matrix<float>(6, 8)) / 255;
  // Red is the image, green is its negative, and blue is 0. Half a level makes the bytes exact.
  constexpr float half_level = 0.5F / 255;
  const Style style{.paper = {half_level, 1 + half_level, 0, 1},
                    .pen = {1 + half_level, half_level, 0, 1},
                    .jpeg = false};
  write("image.png", encode_picture(image, style));
  write("large.png", encode_picture(arma::repelem(image, 5, 5), style));
  const arma::fmat red = arma::vectorise(image.t()), green = 1 - red;
  const arma::fmat input = channel_count == 1 ? arma::fmat(0.299 * red + 0.587 * green)
                                              : arma::join_cols(red, green, 0 * red);

  const nn::Checkpoint model{
      .network = nn::build({.inputs = input.n_rows, .hidden = {}, .outputs = 3}, 1),
      .class_names = {"0", "1", "2"},
      .input = {.channels = channel_count, .height = 6, .width = 8}};
  nn::save_checkpoint(path / "model", model);
  const arma::fmat expected = nn::softmax(nn::predict(model.network, input));
  for (const std::string file : {"image.png", "large.png"}) {
    const std::string line = run_lab({"--load", "model", "--predict", file});
    CHECK(line.starts_with(std::format("{}\t{}\t", file, expected.index_max())));
    CHECK(std::stod(line.substr(line.rfind('\t'))) == Approx(expected.max()).margin(1e-4));
  }
}

TEST_CASE_METHOD(Lab, "a convolutional model reads handwriting, and is evaluated") {
  const nn::Splits data =
      nn::load_images("mnist", {.train = 3000, .validation = 0, .test = 10'000});
  nn::Random random(1);
  const nn::Unflatten<float> images({1, 28, 28});
  const nn::Convolution<float> filters(images.output, 4, 5, random);
  const nn::MaxPool<float> pool(filters.output);
  nn::Network<float> network;
  network.add(images)
      .add(filters)
      .add(pool)
      .add(nn::ReLU<float>())
      .add(nn::Flatten<float>(pool.output));
  network.add(nn::Affine<float>(arma::fmat(10, pool.output.size())));
  nn::train(network, *nn::make_optimizer(nn::OptimizerKind::adam, 0.01),
            nn::classification(data.train), {.epochs = 2});
  nn::save_checkpoint(path / "model", network, data);

  run_lab({"--load", "model"});
  CHECK(get_result("test_accuracy") == Approx(nn::evaluate(network, data.test).accuracy));
  write("seven.jpg", encode_picture(draw_page(0, 4, 20, 70), {}));
  CHECK(run_lab({"--load", "model", "--predict", "seven.jpg"}).starts_with("seven.jpg\t7\t"));
}
