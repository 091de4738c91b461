// The interface for writing checks. A check is `void check(checking::Trial& trial)`, in the
// namespace of its exercise. It calls the answer, and each expectation is a Catch2 assertion.
#pragma once

#include <functional>
#include <string>

#include "datasets/synthetic.hpp"
#include "tools/exercises/array.hpp"
#include "tools/exercises/exercise.hpp"

namespace nn::exercises {

// A number, or any Armadillo matrix or expression. Its members are out of line, so that they are
// not compiled again with each answer.
struct Operand : Array {
  template <typename Number>
    requires std::is_arithmetic_v<Number>
  Operand(Number value) : Operand(static_cast<double>(value), std::is_integral_v<Number>) {}
  Operand(const arma::mat& matrix);
  Operand(const arma::fmat& matrix);
  Operand(const arma::umat& matrix);
  Operand(const arma::imat& matrix);
  template <typename Element, typename Expression>
  Operand(const arma::Base<Element, Expression>& expression)
      : Operand(arma::Mat<Element>(expression.get_ref())) {}
  ~Operand();  // NOLINT(performance-trivially-destructible)

  bool is_integer = false;

 private:
  Operand(double value, bool has_integer_type);
};

inline constexpr Tolerance four_digits{.relative = 1e-3};  // for a calculation by hand
constexpr Tolerance give_or_take(double absolute) { return {absolute, 0}; }
constexpr Tolerance per_cent(double percentage) { return {.relative = percentage / 100}; }

class Trial {
 public:
  using Text = std::string_view;
  using Location = std::source_location;

  // Replaces each {} in `format`, and lets the runner translate the result.
  std::string words(Text format, const std::vector<std::string>& arguments = {}) const;

  // Declares the inputs of the next calls. `names` are separated by commas.
  void given(Text description, Text names = "", std::initializer_list<Operand> values = {});

  // The diagnosis of an answer whose first failure comes between here and the next given(), unless
  // a more exact one is found.
  void if_wrong(Text failure_hint);

  // Names the accepted variant that the check has found the answer to be.
  void accept_variant(Text description);

  // Without a tolerance, integers must be exact and other numbers get the default.
  void expect(Text name, const Operand& actual, const Operand& expected,
              Location location = Location::current());
  void expect(Text name, const Operand& actual, const Operand& expected, Tolerance tolerance,
              Location location = Location::current());
  void expect_that(Text claim, bool condition, Location location = Location::current());
  void expect_blank(Text name, const Operand& actual, const Operand& expected,
                    Tolerance tolerance = {1e-9, 1e-6}, Location location = Location::current());
  void expect_choice(Text name, char actual, char expected,
                     Location location = Location::current());

  arma::mat normal(Count rows, Count columns = 1);  // seeded, with mean 0 and deviation 1
  arma::mat uniform(Count rows, Count columns = 1);
  Labels labels(Count sample_count, Count class_count);

  // Expects the result of `draw` to depend only on its generator, and that to advance.
  void expect_drawn_from(const std::function<arma::mat(Random& random)>& draw);

  // Compares a struct that has update(weights, gradient) with a reference optimizer.
  void follow(const std::string& settings, const auto& answer, const auto& reference) {
    compare_updates(settings, make_update(answer), make_update(reference));
  }
  // Draws the paths of both on the valley of section 6.1.
  void draw_paths(const auto& answer, const auto& reference) {
    draw_updates(make_update(answer), make_update(reference));
  }

  // Trains on MNIST, draws the losses that `step` returns, and expects an accuracy of 90%. It does
  // nothing if an earlier expectation has failed.
  void train_on_mnist(const std::function<double(const arma::mat& x, const Labels& labels)>& step,
                      const std::function<arma::mat(const arma::mat& x)>& predict);

  Random random{2718};  // the answer may draw from it, so the inputs have their own generator

 private:
  using Update = std::function<void(arma::mat& weights, const arma::mat& gradient)>;
  static Update make_update(auto rule) {
    return [rule](arma::mat& w, const arma::mat& g) mutable { rule.update(w, g); };
  }
  void compare_updates(const std::string& settings, const Update& answer, const Update& reference);
  void draw_updates(const Update& answer, const Update& reference);

  Random input_random_{3141};
};

// Statistics of all the elements of a matrix, which are NaN for an empty one. They are compiled
// once, so a check that uses them builds faster than one that calls Armadillo.
double compute_mean(const arma::mat& values);
double compute_deviation(const arma::mat& values);
double compute_fraction_between(const arma::mat& values, double low, double high);
double compute_correlation(const arma::mat& a, const arma::mat& b);
Count compute_rank(const arma::mat& values);
arma::mat solve_least_squares(const arma::mat& a, const arma::mat& b);  // a x = b
arma::mat get_shape(const arma::mat& values);
bool are_close(const arma::mat& a, const arma::mat& b);

// These are in test_case.cpp.
using Check = void(Trial& trial);
int run_test_case(int argc, char** argv, const char* name, const char* tags, Check* check);
extern const int mutant_id;  // see check_program.hpp

// For repairs: `a * Elementwise{} * b` is a % b if both are matrices, and otherwise a * b.
struct Elementwise {
  template <typename Left>
  struct BoundLeft {
    const Left& left;
    auto operator*(const auto& right) const {
      if constexpr (requires { left.get_ref() % right.get_ref(); }) {
        return left % right;
      } else {
        return left * right;
      }
    }
  };
  template <typename Left>
  friend BoundLeft<Left> operator*(const Left& left, Elementwise) {
    return {left};
  }
};

}  // namespace nn::exercises

namespace checking = nn::exercises;  // NOLINT(misc-unused-alias-decls): the checks use it

#define INPUTS(...) trial.given("", #__VA_ARGS__, {__VA_ARGS__})
#define EXPECT(actual, ...) trial.expect(#actual, actual, __VA_ARGS__)
#define BLANK(name, ...) trial.expect_blank(#name, name, __VA_ARGS__)
#define CHOICE(name, expected) trial.expect_choice(#name, name, expected)
