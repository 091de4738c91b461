// Answers that are not edits of the solutions, each with the verdict that it must get.

#include <sstream>

#include "tests/exercises/learner.hpp"

namespace {

struct Attempt {
  std::string exercise;
  std::vector<std::string> code;  // in place of each todo() or unknown
  std::string verdict;
};

// The verdict, as one line.
std::string get_verdict(const Learner& learner, const Attempt& attempt) {
  learner.run_command("reset", attempt.exercise);
  const bool blanks =
      nn::read_text(learner.get_path(attempt.exercise)).find("todo();") == std::string::npos;
  for (const std::string& code : attempt.code) {
    learner.replace_placeholder(attempt.exercise, blanks ? code + ";" : code,
                                blanks ? "unknown;" : "todo();");
  }
  std::istringstream words(learner.run_command("check", attempt.exercise).out);
  std::string line;
  for (std::string word; words >> word;) line += word + ' ';
  return line;
}

void check_verdicts(const std::vector<Attempt>& attempts) {
  const Learner learner;
  for (const Attempt& attempt : attempts) {
    CHECK_THAT(get_verdict(learner, attempt), ContainsSubstring(attempt.verdict));
  }
}

const std::string relu_backward = "return upstream % (x > 0);";
const std::string start_h = "if (h.empty()) h.zeros(arma::size(weights)); ";

}  // namespace

TEST_CASE("an answer that is right only by chance, or only on usual inputs, fails", "[diagnoses]") {
  check_verdicts({
      {"hinge_sum",
       {"double s; for (size_t i = 0; i < knots.n_elem; i++) s += weights[i] * std::max(0.0, x "
        "- knots[i]); return s + offset;"},
       "`s` is read before it has a value"},
      {"lucky_winner",
       {"int best; while (models--) { int n = 0; for (int i = 0; i < items; i++) n += "
        "random.below(2); if (n > best) best = n; } return 1.0 * best / items;"},
       "right only by chance"},
      {"relu_layer",
       {"arma::mat y = x; for (size_t i = 0; i <= x.n_elem; i++) if (y[i] < 0) y[i] = 0; return"
        " y;",
        relu_backward},
       "Stopped in line 14 of relu_layer.cpp Diagnosis Line 14: <= includes"},
      {"relu_layer",
       {"return arma::clamp(x, 0, x.max());", relu_backward},
       "every element is negative"},
      {"adagrad_update",
       {"static nn::AdaGrad<double> rule(rate); rule.update(weights, gradient);"},
       "failed Diagnosis You call the library's nn::AdaGrad"},
  });
}

TEST_CASE("a right answer passes in float, and with a variable that it sets later", "[diagnoses]") {
  check_verdicts({
      {"hinge_sum",
       {"float s; s = offset; /* nn::ReLU */ for (size_t i = knots.size(); i-- > 0;) if (x > "
        "knots[i]) s += weights[i] * (x - knots[i]); return s;"},
       "hinge_sum: passed"},
  });
}

TEST_CASE("the slips of C++ and Armadillo are named", "[diagnoses]") {
  check_verdicts({
      {"adagrad_update",
       {start_h + "h += gradient * gradient; weights -= rate * gradient / (sqrt(h) + epsilon);"},
       "Element by element, it is %"},
      {"adagrad_update",
       {start_h + "h += square(gradient); weights -= rate * gradient / (pow(h, 1 / 2) + epsilon);"},
       "One whole number is divided by another"},
      {"linear_probe",
       {"arma::vec t(labels.n_elem); for (size_t i = 0; i < t.n_elem; i++) t(i) = 2 * labels(i)"
        " - 1; return solve(join_rows(features.t(), arma::ones(t.n_elem)), t);",
        "return accu((features.t() * probe.head(features.n_rows) + probe.back() > 0) == labels)"
        " / double(labels.n_elem);"},
       "wraps round"},
      {"count_parameters",
       {"static int n = 0; for (size_t i = 1; i < widths.size(); i++) n += (widths[i - 1] + 1) "
        "* widths[i]; return n;"},
       "A static variable"},
      {"initialisers",
       {"auto copy = random; return copy.normal_matrix<double>(outputs, inputs) / "
        "std::sqrt(inputs);",
        "return std::sqrt(2) * xavier(outputs, inputs, random);"},
       "`copy` is a copy of `random`"},
      {"affine_layer",
       {"return weights * x + bias;",
        "return {upstream * x.t(), sum(upstream, 1), weights.t() * upstream};"},
       "does not broadcast"},
      {"log_uniform",
       {"return low * std::pow(high / low, random.uniform());",
        "return {draw(10e-4, 1, random), draw(10e-8, 10e-3, random)};"},
       "ten times 1e-4"},
#ifdef __GLIBCXX__  // with libc++, a plain abs keeps fractions, and this answer is right
      {"distinct_units",
       {"int n = 0; for (size_t i = 0; i < weights.n_rows; i++) { bool copy = false; for "
        "(size_t j = 0; j < i; j++) { double far = 0; for (size_t k = 0; k < weights.n_cols; "
        "k++) far += abs(weights(i, k) - weights(j, k)); copy |= far < 1e-5; } n += !copy; } "
        "return n;"},
       "Use std::abs"},
#endif
      {"softmax_loss",
       {"Loss loss{0, scores}; for (size_t j = 0; j < scores.n_cols; j++) { double top = 0; for"
        " (double s : scores.col(j)) top = std::max(top, s); const arma::vec e = "
        "exp(scores.col(j) - top); loss.value += (std::log(accu(e)) + top - scores(labels(j), "
        "j)) / scores.n_cols; loss.gradient.col(j) = e / accu(e); loss.gradient(labels(j), j) "
        "-= 1; } loss.gradient /= scores.n_cols; return loss;"},
       "starts at 0"},
      {"tape_operation",
       {"return {a.value % b.value, 0 * a.value, [&](const arma::mat& u) { a.gradient += u % "
        "b.value; b.gradient += u % a.value; }};",
        "arma::mat s = 1 / (1 + exp(-a.value)); return {s, 0 * s, [&](const arma::mat& u) { "
        "a.gradient += u % s % (1 - s); }};"},
       "refers to the local variable `s`"},
  });
}

TEST_CASE_METHOD(Learner, "clear() is told apart from zeros()", "[diagnoses]") {
  write_answer("tape_clearing_bug", "parameter.gradient; parameter.gradient.clear();",
               "parameter.gradient;");
  CHECK_THAT(run_command("check", "tape_clearing_bug").out,
             ContainsSubstring("clear() leaves a matrix"));
}

TEST_CASE("a mistake is found beside another, in a variant, and by its pattern", "[diagnoses]") {
  check_verdicts({
      {"decay_penalty",
       {"return lambda * accu(square(weights));", "return 7 * weights;"},
       "The half is missing"},
      {"decay_penalty",
       {"return 1.5 * lambda * accu(square(weights));", "return lambda * weights;"},
       "is always 3 times the right one"},
      {"dropout_layer",
       {"auto own = random; mask = x; for (auto& m : mask) m = own.uniform() < ratio ? 0 : 1 / "
        "(1 - ratio); return x % mask;",
        "return upstream % mask;", "return x;"},
       "a copy of `random`"},
      {"softmax_loss",
       {"arma::mat p = exp(scores.each_row() - max(scores, 0)); p /= accu(p); double sum = 0; for "
        "(size_t j = 0; j < p.n_cols; ++j) sum -= std::log(p(labels(j), j)--); return {sum / "
        "p.n_cols, p / p.n_cols};"},
       "the sum over the whole batch"},
      {"log_uniform", {"return -random.uniform();"}, "fall outside the range"},
  });
}

TEST_CASE("a wrong blank is named, but its value is never shown", "[diagnoses]") {
  const Learner learner;
  const std::string zeros = get_verdict(learner, {"dropout_by_hand", {"0", "0", "1.25"}, ""});
  CHECK_THAT(zeros, ContainsSubstring("Wrong training_mean is not 0 Wrong classic_inference") &&
                        !ContainsSubstring("inverted_survivor") && !ContainsSubstring("0.8"));
  CHECK_THAT(get_verdict(learner,
                         {"collapse_by_hand", {"return {{0, 0}, {0, 0}};", "return {1, 0};"}, ""}),
             ContainsSubstring("collapsed_weights() is not") && !ContainsSubstring("Expected"));
  check_verdicts({
      {"predict_spread", {"10", "0.1", "0.1", "1 / 2"}, "One whole number is divided by another"},
      {"adam_by_hand", {"0.9", "0.23", "0.004246", "0.82"}, "w_2 is rounded too much"},
      {"conv_sizes",
       {"28", "8 * 26", "20 * 10", "-720"},
       "first_parameters, second_parameters: Your filters see only one channel. A filter has "
       "weights for every channel of its input. outputs has the wrong sign."},
      {"predict_spread",
       {"100", "1"},
       "with_large_weights, with_small_weights: You let the deviation grow with n"},
  });
}
