#include "tests/bench/shapes.hpp"

#include <print>
#include <thread>

#include "common/kernels/products.hpp"
#include "common/nn.hpp"

extern "C" void openblas_set_num_threads(int count);

namespace bench {

namespace {

template <typename Work>
double measure_best_microseconds(const Work& work) {
  std::this_thread::sleep_for(
      std::chrono::milliseconds(150));  // the other side's threads go to sleep
  double best = arma::datum::inf;
  for (double total = 0; total < 0.1;) {
    const double seconds = measure_seconds([&] {
      for (int i = 0; i < 5; ++i) work();
    });
    best = std::min(best, seconds / 5);
    total += seconds;
  }
  return 1e6 * best;
}

void compare_shape(nn::Count inputs, nn::Count outputs, nn::Count batch, nn::Random& random) {
  const arma::fmat w = random.normal_matrix<float>(outputs, inputs);
  const arma::fmat bias = random.normal_matrix<float>(outputs, 1);
  const arma::fmat x = random.normal_matrix<float>(inputs, batch);  // no zeros to skip
  arma::fmat gradient;
  const double workbook_time = measure_best_microseconds([&] {
    const arma::fmat y = nn::fast(w * x, bias);
    nn::fast_into(gradient) = y * x.t();
    return nn::fast(w.t() * y);
  });
  double armadillo_time = arma::datum::inf;
  for (const nn::Count threads : {nn::get_thread_count(), nn::Count{1}}) {
    openblas_set_num_threads(static_cast<int>(threads));
    armadillo_time = std::min(armadillo_time, measure_best_microseconds([&] {
                                arma::fmat y = w * x;
                                y.each_col() += bias;
                                gradient = y * x.t();
                                return arma::fmat(w.t() * y);
                              }));
  }
  std::println("{:6} {:7} {:5} {:10.1f} {:12.1f} {:5.2f}", inputs, outputs, batch, workbook_time,
               armadillo_time, armadillo_time / workbook_time);
}

}  // namespace

void compare_shapes() {
  std::println("inputs outputs batch    ours_us armadillo_us ratio");
  nn::Random random(1);
  for (const nn::Count hidden : {37, 300, 2048}) {
    for (const nn::Count batch : {1, 7, 1000}) {
      compare_shape(784, hidden, batch, random);
      compare_shape(hidden, hidden, batch, random);
      compare_shape(hidden, 10, batch, random);
    }
  }
}

}  // namespace bench
