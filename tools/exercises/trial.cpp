#include "tools/exercises/trial.hpp"

#include "common/plot/draw.hpp"
#include "common/system/text.hpp"
#include "datasets/images.hpp"
#include "tools/exercises/check_log.hpp"

namespace nn::exercises {

namespace {

void log_comparison(RecordType type, Trial::Text name, const Array& actual, const Array& expected,
                    Tolerance tolerance, Trial::Location location) {
  log_record({type,
              {std::string(name), location.file_name(), std::to_string(location.line())},
              {actual, expected, {1, 2, {tolerance.absolute, tolerance.relative}}}});
}

// Saves the figure if the runner asks for one. Returns a sentence for the verdict, or "".
std::string save_figure(const Trial& trial, const std::function<plot::Figure()>& make_figure,
                        Trial::Text announcement) try {
  const std::filesystem::path stem = get_setting("NN_CHECK_FIGURE");
  if (stem.empty()) return "";
  std::filesystem::create_directories(stem.parent_path());
  plot::save_svg(make_figure(), stem);
  return trial.words(announcement, {stem});
} catch (const std::exception& error) {  // a missing gnuplot must not fail a correct answer
  return trial.words("The figure could not be drawn: {}", {error.what()});
}

}  // namespace

Operand::Operand(double value, bool has_integer_type)
    : Array{1, 1, {value}}, is_integer(has_integer_type) {}
Operand::Operand(const arma::mat& matrix)
    : Array{matrix.n_rows, matrix.n_cols, {matrix.begin(), matrix.end()}} {}
Operand::Operand(const arma::fmat& matrix)
    : Array{matrix.n_rows, matrix.n_cols, {matrix.begin(), matrix.end()}} {}
Operand::Operand(const arma::umat& matrix)
    : Array{matrix.n_rows, matrix.n_cols, {matrix.begin(), matrix.end()}}, is_integer(true) {}
Operand::Operand(const arma::imat& matrix)
    : Array{matrix.n_rows, matrix.n_cols, {matrix.begin(), matrix.end()}}, is_integer(true) {}
Operand::~Operand() = default;

std::string Trial::words(Text format, const std::vector<std::string>& arguments) const {
  Record record{RecordType::phrase, {std::string(format)}};
  record.texts.append_range(arguments);
  log_record(record);
  return substitute(record.texts[0], arguments);
}

void Trial::given(Text description, Text names, std::initializer_list<Operand> values) {
  Record record{RecordType::inputs, {std::string(description)}};
  std::istringstream name_list{std::string(names)};
  for (const Array& value : values) {
    std::getline(name_list >> std::ws, record.texts.emplace_back(), ',');
    const bool is_printed = value.values.size() <= Array::max_printed_size;
    record.arrays.push_back(is_printed ? value : Array{value.row_count, value.column_count});
  }
  log_record(record);
}

void Trial::if_wrong(Text failure_hint) {
  log_record({RecordType::failure_hint, {std::string(failure_hint)}});
}

void Trial::accept_variant(Text description) {
  log_record({RecordType::variant, {std::string(description)}});
}

void Trial::expect(Text name, const Operand& actual, const Operand& expected, Location location) {
  expect(name, actual, expected, actual.is_integer ? Tolerance{.relative = 1e-12} : Tolerance{},
         location);
}

void Trial::expect(Text name, const Operand& actual, const Operand& expected, Tolerance tolerance,
                   Location location) {
  log_comparison(RecordType::numeric, name, actual, expected, tolerance, location);
}

void Trial::expect_that(Text claim, bool condition, Location location) {
  log_comparison(RecordType::boolean, claim, Operand(condition), Operand(true), {}, location);
}

void Trial::expect_blank(Text name, const Operand& actual, const Operand& expected,
                         Tolerance tolerance, Location location) {
  for (const double value : actual.values) {
    if (std::bit_cast<std::uint64_t>(std::abs(value)) == Unknown::bits) {
      return log_record({RecordType::missing, {std::string(name)}});
    }
  }
  log_comparison(RecordType::blank, name, actual, expected, tolerance, location);
}

void Trial::expect_choice(Text name, char actual, char expected, Location location) {
  if (actual == char{unknown}) return log_record({RecordType::missing, {std::string(name)}});
  log_comparison(RecordType::letter, name, Operand(to_lower_case({&actual, 1})[0]),
                 Operand(expected), {}, location);
}

void Trial::expect_drawn_from(const std::function<arma::mat(Random&)>& draw) {
  Random copy = random;
  Random other(~Random(random).bits());
  const arma::mat first = draw(random);
  if_wrong(
      "Two generators in the same state give different results, so a run cannot be repeated from "
      "its seed. Take every random number from `random`, and keep nothing between calls.");
  expect_that("A generator in the same state gives the same result.", are_close(first, draw(copy)));
  if_wrong(
      "The result is the same whatever generator you are given. Draw from `random`, and not from a "
      "generator with a fixed seed.");
  expect_that("Another generator gives another result.", !are_close(first, draw(other)));
  if_wrong(
      "Every call gives the same result, because `random` does not move on. That happens when you "
      "draw from a copy of it: keep it as a reference, nn::Random&.");
  expect_that("The next call gives another result.", !are_close(first, draw(random)));
  if_wrong("");
}

arma::mat Trial::normal(Count rows, Count columns) {
  return input_random_.normal_matrix<double>(rows, columns);
}

arma::mat Trial::uniform(Count rows, Count columns) {
  return input_random_.uniform_matrix<double>(rows, columns);
}

Labels Trial::labels(Count sample_count, Count class_count) {
  return Labels(sample_count).imbue([&] { return input_random_.below(class_count); });
}

void Trial::compare_updates(const std::string& settings, const Update& answer,
                            const Update& reference) {
  struct Pair {
    Update answer, reference;  // copies, so each pair has a new state
    arma::mat weights, expected = weights;
    Count step_count = 0;
  };
  const auto compare_step = [&](Pair& pair, const std::string& description,
                                const arma::mat& gradient, Text failure_hint = "") {
    given(words("{}\n{}", {settings, description}), "weights, gradient", {pair.weights, gradient});
    if_wrong(failure_hint);
    pair.answer(pair.weights, gradient);
    pair.reference(pair.expected, gradient);
    expect(words("the weights after update {}", {std::to_string(++pair.step_count)}), pair.weights,
           pair.expected);
  };
  const auto to_matrix = [](double value) { return arma::mat(1, 1).fill(value).eval(); };

  Pair first{answer, reference, to_matrix(1)};
  Pair second = first;
  const bool are_first_settings = get_log().comparisons.size() <= 3;
  for (const double gradient : {2.0, 0.5, -1.0}) {
    compare_step(first, "one weight, with the gradients 2, 0.5, -1", to_matrix(gradient),
                 are_first_settings
                     ? ""
                     : "You are right for the first settings that were tried, and wrong for "
                       "these. Use the struct's members, and not fixed or static numbers.");
  }
  for (const double gradient : {2.0, -2.0, 2.0}) {
    compare_step(second, "a second optimizer, taking turns with the first", to_matrix(gradient),
                 second.step_count > 0
                     ? ""
                     : "A second optimizer makes another first step than the first one did. They "
                       "share their state, as a static or global variable does. Keep it in the "
                       "struct's members.");
    compare_step(first, "the first optimizer, taking turns with a second", to_matrix(1));
  }

  Pair zero{answer, reference, to_matrix(1)};
  for (const double gradient : {0.0, 3.0, 0.0}) {
    compare_step(zero, "one weight, with the gradients 0, 3, 0", to_matrix(gradient),
                 gradient != 0 ? ""
                               : "You are right until a gradient is exactly 0. The same formula "
                                 "holds there: nothing may be skipped, and nothing divided by 0.");
  }
  Pair tiny{answer, reference, to_matrix(1)};
  for (const double gradient : {1e-6, -2e-6, 1e-4}) {
    compare_step(tiny, "one weight, with the tiny gradients 1e-6, -2e-6, 1e-4", to_matrix(gradient),
                 "You are right until the gradients are tiny, which is where a small constant such "
                 "as ε matters. Check its size and its place in the formula.");
  }

  // Replacing the weights separates an error in the first update from one in every update.
  Pair replaced{answer, reference, to_matrix(1)};
  compare_step(replaced, "one weight", to_matrix(-4));
  replaced.weights = replaced.expected = to_matrix(-0.5);
  compare_step(replaced, "one weight, which was set to a new value after the first update",
               to_matrix(1));

  for (const auto& [rows, columns, step_count] :
       {std::array{2, 2, 3}, {2, 3, 120}, {4, 1, 3}, {1, 4, 3}, {5, 4, 3}}) {
    Pair matrix{answer, reference, normal(rows, columns)};
    for (int i = 0; i < step_count; ++i) {
      arma::mat gradient = normal(rows, columns) * (i % 7 == 2 ? 100 : 1);
      gradient(0) = i == 1 ? 1 : 0;
      compare_step(matrix, "a matrix of weights, with random gradients", gradient,
                   i > 1 ? ""
                         : "You are right for a single weight, but not for this matrix. Every "
                           "element follows the rule by itself, with a state of its own.");
    }
  }
}

void Trial::draw_updates(const Update& answer, const Update& reference) {
  constexpr Count step_count = 30;
  const auto trace_path = [](const Update& prototype, const char* label, plot::Line line) {
    const Update update = prototype;
    arma::mat points(2, step_count + 1), point = arma::vec{-7, 2};
    for (Count step = 0; step <= step_count; ++step) {
      points.col(step) = point;
      update(point, arma::vec{point(0) / 10, 2 * point(1)});
    }
    line.x = points.row(0);
    line.y = points.row(1);
    line.label = label;
    return line;
  };
  const auto make_figure = [&] {
    const plot::Panel valley{
        .x = {.label = "x", .range = {-10, 10}},
        .y = {.label = "y", .range = {-4, 4}},
        .equal_scale = true,
        .marks = {plot::Contours{.height = [](double x, double y) { return x * x / 20 + y * y; }},
                  trace_path(reference, "the reference", {.colour = plot::sky, .width = 7}),
                  trace_path(answer, "yours", {.colour = plot::vermilion, .dots = true})}};
    return plot::Figure{format_text("{} steps on f = x²/20 + y², from (−7, 2)", step_count),
                        {valley}};
  };
  log_record(
      {RecordType::remark, {save_figure(*this, make_figure, "Your path is drawn in {}.svg")}});
}

void Trial::train_on_mnist(const std::function<double(const arma::mat&, const Labels&)>& step,
                           const std::function<arma::mat(const arma::mat&)>& predict) {
  if (!get_log().get_failures().empty() || !get_setting("NN_CHECK_MASK").empty()) return;
  constexpr Count batch_size = 100;
  const Splits mnist = load_images("mnist", {.train = 10'000, .validation = 2'000, .test = 0});
  std::vector<double> losses;
  for (int epoch = 1; epoch <= 3; ++epoch) {
    const Indices order = input_random_.permutation(mnist.train.size());
    for (Count first = 0; first < order.n_elem; first += batch_size) {
      given("a batch of 100 MNIST images", "epoch, first", {epoch, first});
      const Dataset batch = mnist.train.select(order.subvec(first, first + batch_size - 1));
      losses.push_back(step(arma::conv_to<arma::mat>::from(batch.inputs), batch.labels));
    }
  }
  given("2,000 validation images, after three epochs on 10,000 others");
  const arma::mat scores = predict(arma::conv_to<arma::mat>::from(mnist.validation.inputs));
  const double score = accuracy(arma::conv_to<arma::fmat>::from(scores), mnist.validation.labels);
  expect_that("It reads at least 90% of the validation images.", score >= 0.9);

  const std::string percentage = format_text("{:.1f}", 100 * score);
  const auto make_figure = [&] {
    return plot::Figure{
        format_text("Your network learns MNIST: {}% on validation images", percentage),
        {plot::Panel{.x = {.label = "step"},
                     .y = {.label = "loss on the batch"},
                     .marks = {plot::Line{.y = losses, .colour = plot::vermilion}}}}};
  };
  log_record(
      {RecordType::remark,
       {"{}\n{}",
        words("Your network reads {}% of 2,000 digits that it has never seen.", {percentage}),
        save_figure(*this, make_figure, "Its learning curve is drawn in {}.svg")}});
}

double compute_mean(const arma::mat& values) { return arma::accu(values) / values.n_elem; }

double compute_deviation(const arma::mat& values) {
  return std::sqrt(compute_mean(arma::square(values - compute_mean(values))));
}

double compute_fraction_between(const arma::mat& values, double low, double high) {
  return 1.0 * arma::accu(values >= low && values <= high) / values.n_elem;
}

double compute_correlation(const arma::mat& a, const arma::mat& b) {
  return compute_mean((a - compute_mean(a)) % (b - compute_mean(b))) /
         (compute_deviation(a) * compute_deviation(b));
}

Count compute_rank(const arma::mat& values) {
  if (values.is_empty() || !values.is_finite()) return 0;
  const arma::vec singular_values = arma::svd(values);
  return arma::accu(singular_values > 1e-10 * singular_values.max());
}

arma::mat solve_least_squares(const arma::mat& a, const arma::mat& b) {
  arma::mat u, v;
  arma::vec singular_values;
  arma::svd_econ(u, singular_values, v, a);
  const arma::mat projections = u.t() * b;
  return v * (projections.each_col() / singular_values);
}

arma::mat get_shape(const arma::mat& values) { return {1.0 * values.n_rows, 1.0 * values.n_cols}; }

bool are_close(const arma::mat& a, const arma::mat& b) {
  return arma::approx_equal(a, b, "both", 1e-9, 1e-6);
}

}  // namespace nn::exercises
