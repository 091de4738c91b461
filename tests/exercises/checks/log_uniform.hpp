namespace log_uniform {

void check(checking::Trial& trial) {
  constexpr nn::Count draws = 20'000;
  // Where values lie between the ends on a logarithmic scale: 0 at the low end, and 1 at the high.
  const auto spread = [&](const std::string& what, const arma::vec& values, double low,
                          double high) {
    const arma::vec places = arma::log(values / low) / std::log(high / low);
    arma::rowvec quarters(4);
    for (int i = 0; i < 4; ++i)
      quarters(i) = checking::compute_fraction_between(places, i / 4.0, (i + 1) / 4.0);
    trial.given(trial.words("20,000 draws of {}", {what}), "low, high", {low, high});
    trial.if_wrong(
        trial.words(arma::all(places >= -0.001 && places <= 1.001)
                        ? "The logarithms of {} are not spread evenly over the whole range."
                        : "Values of {} fall outside the range. Check its two ends, and that the "
                          "power undoes the logarithm.",
                    {what}));
    trial.expect("the share in each quarter of the range, on a logarithmic scale", quarters,
                 arma::rowvec(4).fill(0.25), checking::give_or_take(0.02));
    trial.expect("where the least and the greatest lie on that scale, from 0 to 1",
                 arma::rowvec{std::max(places.min(), -9.0), places.max()}, arma::rowvec{0, 1},
                 checking::give_or_take(0.02));
    trial.expect_that("Nearly all the draws are different.",
                      arma::vec(arma::unique(values)).n_elem > 0.9 * draws);
    return places;
  };
  // The logarithm of a negative draw would be NaN, which differs even from itself.
  const auto size_of = [](double value) { return std::log(std::abs(value)); };
  arma::vec first(draws), second(draws);
  trial.given("draw(0.001, 1000, random)");
  trial.expect_drawn_from(
      [&](nn::Random& random) { return arma::vec{size_of(draw(0.001, 1000, random))}; });
  for (const auto& [low, high] : {std::array{1e-4, 1e-2}, {3.0, 70.0}}) {
    INPUTS(low, high);
    for (double& value : first) value = draw(low, high, trial.random);
    spread("draw(low, high)", first, low, high);
  }
  const double low = 1e-9, high = 1.0001e-9;  // so narrow that a slight error shows
  INPUTS(low, high);
  EXPECT(draw(low, high, trial.random) / low, 1, checking::four_digits);

  for (nn::Count i = 0; i < draws; ++i) {
    const Settings settings = draw_settings(trial.random);
    first(i) = settings.rate;
    second(i) = settings.decay;
  }
  const arma::vec rates = spread("the rate", first, 1e-4, 1);
  const arma::vec decays = spread("the decay", second, 1e-8, 1e-3);
  trial.given("20,000 calls of draw_settings()");
  trial.if_wrong("The rate and the decay depend on each other. Draw a new random number for each.");
  trial.expect("the correlation of the two logarithms",
               checking::compute_correlation(rates, decays), 0, checking::give_or_take(0.05));
  trial.given("draw_settings()");
  trial.expect_drawn_from(
      [&](nn::Random& random) { return arma::vec{size_of(draw_settings(random).rate)}; });
  trial.expect_drawn_from(
      [&](nn::Random& random) { return arma::vec{size_of(draw_settings(random).decay)}; });
}

}  // namespace log_uniform
