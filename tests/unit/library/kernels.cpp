#include <atomic>

#include "common/kernels/columns.hpp"
#include "common/kernels/memory.hpp"
#include "common/kernels/products.hpp"
#include "tests/unit/library/helpers.hpp"

namespace {

arma::fmat make_sparse_matrix(nn::Count rows, nn::Count columns, double density,
                              nn::Random& random) {
  arma::fmat values = random.normal_matrix<float>(rows, columns);
  for (float& value : values) value *= random.uniform() < density;
  return values;
}

arma::mat to_double(const arma::fmat& values) { return arma::conv_to<arma::mat>::from(values); }

template <typename Expression>
constexpr bool is_accepted_by_fast = requires(Expression expression) { nn::fast(expression); };

}  // namespace

TEST_CASE("fast accepts only a matrix product, whose result may replace a factor", "[kernels]") {
  arma::fmat a{{1, 2}, {3, 4}};
  STATIC_REQUIRE(is_accepted_by_fast<decltype(a * a.t())>);
  STATIC_REQUIRE_FALSE(is_accepted_by_fast<decltype(arma::kron(a, a))>);
  STATIC_REQUIRE_FALSE(is_accepted_by_fast<decltype(arma::join_rows(a, a))>);
  nn::fast_into(a) = a * a;
  CHECK(distance(a, {{7, 10}, {15, 22}}) == 0);
}

TEST_CASE("a view of a const matrix is const", "[kernels]") {
  STATIC_REQUIRE(std::is_const_v<decltype(nn::ColumnView<float>::matrix)>);
  const arma::fmat source{{1, 2, 3}, {4, 5, 6}};
  arma::fmat copy = nn::ColumnView(source, {1, 2}).matrix;
  CHECK(distance(copy, {{2, 3}, {5, 6}}) == 0);
  copy.zeros();
  CHECK(source(0, 1) == 2);
}

TEST_CASE("the products agree with Armadillo on random shapes and densities", "[kernels]") {
  nn::Random random(1);
  const ScopedThreadCount scope(GENERATE(1, 3));
  const auto draw_size = [&] {  // log-uniform, so that tiny and large sizes both occur
    return static_cast<nn::Count>(std::pow(1300, random.uniform()));
  };
  for (int trial = 0; trial < 300; ++trial) {
    const nn::Count rows = draw_size();
    const nn::Count depth = draw_size();
    const nn::Count columns = std::min(draw_size(), 1 + 20'000'000 / (rows * depth));
    const double density = std::clamp(random.uniform(-0.1, 1.3), 0.0, 1.0);
    CAPTURE(rows, depth, columns, density);
    const arma::fmat a = random.normal_matrix<float>(rows, depth);
    const arma::fmat b = make_sparse_matrix(depth, columns, density, random);
    const arma::fmat bias = random.normal_matrix<float>(rows, 1);
    const arma::mat product = to_double(a) * to_double(b);
    const double rounding = 1e-6 * (depth + 1);

    CHECK(distance<double>(to_double(nn::fast(a * b, bias)), product.each_col() + to_double(bias)) <
          rounding);
    CHECK(distance(to_double(nn::fast(arma::fmat(a.t()).t() * b)), product) < rounding);
    arma::fmat reused(rows, columns, arma::fill::ones);
    nn::fast_into(reused) = a * arma::fmat(b.t()).t();
    CHECK(distance(to_double(reused), product) < rounding);
  }
}

TEST_CASE("the products pass on a NaN, accept an empty batch and refuse wrong shapes",
          "[kernels]") {
  const arma::fmat a(40, 70, arma::fill::ones);
  const arma::fmat bias(40, 1, arma::fill::ones);
  arma::fmat b(70, 3);
  b(65, 1) = arma::fdatum::nan;
  const arma::fmat result = nn::fast(a * b, bias);
  CHECK(result.col(1).has_nan());
  CHECK(distance<float>(result.col(2), bias) == 0);
  CHECK(nn::fast(a * arma::fmat(70, 0), bias).n_rows == 40);
  CHECK_THROWS(nn::fast(arma::fmat(40, 0) * arma::fmat(0, 1), bias));
  CHECK_THROWS_WITH(nn::fast(a * a, bias), Catch::Matchers::ContainsSubstring("70"));
}

TEST_CASE("the column operations agree with Armadillo's", "[kernels]") {
  nn::Random random(1);
  const nn::Count row_count = GENERATE(1, 7, 64, 200), column_count = GENERATE(1, 5, 3001);
  const arma::mat a = random.normal_matrix<double>(row_count, column_count);
  const arma::mat column = random.normal_matrix<double>(row_count, 1);
  arma::mat actual = a, expected = a;
  nn::each_column(actual) -= column;
  nn::each_column(actual) %= column;
  actual -= nn::each_column(actual) % column;
  expected.each_col() -= column;
  expected.each_col() %= column;
  expected -= expected.each_col() % column;
  CHECK(distance(actual, expected) < 1e-12);
  CHECK(distance<double>(nn::sum_columns(a), arma::sum(a, 1)) < 1e-9);
  CHECK(distance<double>(nn::sum_columns(a % actual), arma::sum(a % actual, 1)) < 1e-8);
}

TEST_CASE("gather_columns selects the columns that Armadillo does", "[kernels]") {
  nn::Random random(1);
  const arma::fmat source = random.normal_matrix<float>(301, 200);
  const nn::Indices columns = random.permutation(200).head(GENERATE(1, 7, 200));
  CHECK(distance<float>(nn::gather_columns(source, columns), source.cols(columns)) == 0);
}

TEST_CASE("parallel_for runs each task once, also when it is nested", "[threads]") {
  const ScopedThreadCount scope(GENERATE(1, 2, 5));
  std::vector<std::atomic<int>> calls(21);
  for (int round = 0; round < 500; ++round) {
    nn::parallel_for(7, nn::large_work, [&](nn::Count outer) {
      nn::parallel_for(3, nn::large_work, [&](nn::Count inner) { ++calls[3 * outer + inner]; });
    });
  }
  for (const auto& count : calls) CHECK(count == 500);
}

TEST_CASE("parallel runs return in order, and report the first failure", "[threads]") {
  const ScopedThreadCount scope(GENERATE(1, 4));
  CHECK(nn::in_parallel(4, [](nn::Count i) { return i * i; }) ==
        std::vector<nn::Count>{0, 1, 4, 9});
  const auto failing = [](nn::Count i) {
    return i < 3 ? i : throw std::runtime_error(std::to_string(i));
  };
  CHECK_THROWS_WITH(nn::in_parallel(20, failing), "3");
}
