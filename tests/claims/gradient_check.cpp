#include "tests/claims/support/results.hpp"

namespace {

void check_gradients(const claims::Results& results, const std::vector<double>& expected) {
  CHECK(results.list("gradients.backpropagation") == expected);
  const std::vector<double> differences = results.list("gradients.differences");
  REQUIRE(differences.size() == expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    CHECK(differences[i] == Approx(expected[i]).margin(1e-7));
  }
}

}  // namespace

TEST_CASE("The 2-2-1 network's gradients match the hand calculation") {
  const claims::Results& both_active = claims::run("gradient_check");
  CHECK(both_active["small_loss"] == 0.125);
  check_gradients(both_active, {-1, -1.5, 3, 4.5, -0.5, 1.5, 2, 1, 0.5});
  CHECK(both_active["passes"] == 18);

  const claims::Results& one_inactive =
      claims::run("gradient_check", {"--input=3,2", "--target=-5"});
  CHECK(one_inactive["small_loss"] == 2);
  check_gradients(one_inactive, {6, 4, 0, 0, 2, 0, -16, 0, -2});
}

TEST_CASE("At ReLU's kink, the central difference is half of the right derivative") {
  const claims::Results& kink = claims::run("gradient_check", {"--input=2,1"});
  CHECK(kink["gradients.backpropagation[5]"] == 0);
  CHECK(kink["gradients.differences[5]"] == Approx(-7.5 * 3 / 2).epsilon(1e-4));
}

TEST_CASE("The loss of the logits (1, 2, 3) matches the hand calculation at any offset") {
  for (const char* logits : {"--scores=1,2,3", "--scores=1001,1002,1003"}) {
    const claims::Results& results = claims::run("gradient_check", {logits});
    CHECK(results["loss"] == Approx(0.407606).margin(1e-6));
    CHECK(results["softmax.gradient[0]"] == Approx(2.718 / 30.193).margin(1e-4));
    CHECK(results["softmax.gradient[1]"] == Approx(7.389 / 30.193).margin(1e-4));
    CHECK(results["softmax.gradient[2]"] == Approx(20.086 / 30.193 - 1).margin(1e-4));
  }
}

TEST_CASE("Every layer passes the check, and the wrong sigmoid is far from passing") {
  for (const claims::Results& results : claims::over_seeds("gradient_check", 5)) {
    std::vector<double> errors = results.list("layers.relative_error");
    REQUIRE(errors.size() == 7);
    CHECK(errors.back() > 0.1);
    errors.pop_back();
    for (const double error : errors) CHECK(error < 1e-8);
  }
}

TEST_CASE("The error falls as the step squared, until rounding error dominates") {
  for (const claims::Results& results : claims::over_seeds("gradient_check", 5)) {
    const std::vector<double> errors = results.list("float64_errors");
    REQUIRE(results["steps[14]"] == Approx(1e-5));  // two steps to each power of ten
    CHECK(errors[20] / errors[18] == Approx(100).epsilon(0.05));
    CHECK(errors[0] > 1e5 * errors[14]);
    for (const double error : results.list("float32_errors")) CHECK(error > 1e-6);
  }
}
