#include "ch06_learning_techniques/shifts.hpp"
#include "tests/claims/support/results.hpp"

namespace {

// Rows of the table `added`. The table `removed` has the same order, but starts at `adam`.
enum Row { plain, adam, he, batch_norm, schedule, decay, dropout, shifts, more_data };

// The validation accuracy that is lost when the technique of `row` is removed, as a mean over two
// seeds. Its standard deviation is at most 0.0012.
double measure_removal_cost(Row row) {
  double cost_sum = 0;
  for (const claims::Results& results : claims::over_seeds("techniques_together", 2)) {
    cost_sum +=
        results.list("added.accuracy")[shifts] - results.list("removed.accuracy")[row - adam];
  }
  return cost_sum / 2;
}

}  // namespace

TEST_CASE("6.13 the scoreboard rises from chance to over 98.5%") {
  for (const claims::Results& results : claims::over_seeds("techniques_together", 2)) {
    const std::vector<double> added = results.list("added.accuracy");
    CHECK(added[plain] < 0.15);
    CHECK(added[adam] > 0.92);
    CHECK(added[schedule] > added[adam] + 0.005);
    CHECK(std::abs(added[dropout] - added[schedule]) < 0.006);
    CHECK(added[shifts] > added[dropout] + 0.002);
    CHECK(1 - added[more_data] < 0.65 * (1 - added[shifts]));
    CHECK(results["test_accuracy"] >= 0.985);

    const std::vector<double> training = results.list("added.training_accuracy");
    CHECK(training[plain] < 0.15);
    CHECK(training[schedule] > 0.998);
  }
}

TEST_CASE("6.13 Adam and He's scale can be replaced, but the schedule and the shifts cannot") {
  CHECK(std::abs(measure_removal_cost(adam)) < 0.004);
  CHECK(std::abs(measure_removal_cost(he)) < 0.005);
  CHECK(measure_removal_cost(batch_norm) > 0.002);
  CHECK(measure_removal_cost(schedule) > 0.002);
  CHECK(measure_removal_cost(shifts) > 0.003);
}

TEST_CASE("6.13 removing dropout costs nothing, and raises the training accuracy") {
  CHECK(measure_removal_cost(dropout) < 0.0015);
  for (const claims::Results& results : claims::over_seeds("techniques_together", 2)) {
    CHECK(results.list("removed.training_accuracy")[dropout - adam] >
          results.list("added.training_accuracy")[shifts]);
  }
}

TEST_CASE("6.13 removing Adam keeps the product of the rate and λ") {
  for (const claims::Results& results : claims::over_seeds("techniques_together", 1)) {
    CHECK(results.list("added.rate")[shifts] * results.list("added.λ")[shifts] == Approx(0.001));
    CHECK(results["removed.rate[0]"] * results["removed.λ[0]"] == Approx(0.001));
  }
}

TEST_CASE("6.13 early stopping keeps the epochs of the worked examples") {
  const auto find_best_and_last_epoch = [](const std::vector<double>& errors,
                                           nn::Count max_epochs_without_improvement) {
    nn::EarlyStopping stopping(max_epochs_without_improvement);
    for (const double error : errors) {
      if (stopping.should_stop({}, error)) break;
    }
    return std::vector{stopping.best_epoch, stopping.epoch};
  };
  using Epochs = std::vector<nn::Count>;
  CHECK(find_best_and_last_epoch({9, 6, 7, 5, 6, 5.5, 1}, 2) == Epochs{4, 6});
  CHECK(find_best_and_last_epoch({9, 6, 7, 5, 6, 5.5, 1}, 1) == Epochs{2, 3});
  CHECK(find_best_and_last_epoch({8, 5, 6, 5.5, 4, 3}, 2) == Epochs{2, 4});
  CHECK(find_best_and_last_epoch({8, 5, 6, 5.5, 4, 3}, 3) == Epochs{6, 6});
}

TEST_CASE(
    "6.13 translation discards the pixels that leave the image, and has nine random offsets") {
  const arma::fmat image = arma::fvec{1, 2, 3, 4, 5, 6};  // two rows of three
  const auto to_vector = [](const arma::fmat& x) { return std::vector<float>(x.begin(), x.end()); };
  CHECK(to_vector(translate_images(image, 3, 0, 1)) == std::vector<float>{0, 1, 2, 0, 4, 5});
  CHECK(to_vector(translate_images(image, 3, 1, -1)) == std::vector<float>{0, 0, 0, 2, 3, 0});
  CHECK(to_vector(translate_images(image, 3, -1, 0)) == std::vector<float>{4, 5, 6, 0, 0, 0});
  CHECK(translate_images(image, 3, 0, -7).is_zero());
  CHECK(translate_images(image, 3, 2, 0).is_zero());

  nn::Random random(1);
  arma::fmat images(9, 900);
  images.row(4).ones();  // the centre pixel of 3 x 3
  const arma::fvec pixel_counts = arma::sum(apply_random_shifts(images, 3, 1, random), 1);
  CHECK(arma::accu(pixel_counts) == 900);
  CHECK(pixel_counts.min() > 60);
}
