#include "common/training/history.hpp"

namespace nn {

bool History::is_divergent(double loss) const {
  const double first_loss = losses.empty() ? loss : losses.front();
  return !std::isfinite(loss) || loss > 1000 * std::max(first_loss, 1.0);
}

void History::add_loss(double loss) {
  if (!diverged() && is_divergent(loss)) diverged_at = losses.size() + 1;
  if (!diverged()) losses.push_back(loss);
}

void History::record(const std::string& name, double value) {
  if (!diverged()) curves[name].push_back(value);
}

void History::record(const std::string& part, const Score& score) {
  // The last update may have caused divergence, which no batch loss so far would show.
  if (!diverged() && is_divergent(score.loss)) diverged_at = losses.size();
  record(part + " accuracy", score.accuracy);
  record(part + " loss", score.loss);
}

std::vector<double> History::curve(const std::string& name) const {
  if (name == "batch loss") return losses;
  if (curves.contains(name)) return curves.at(name);
  if (diverged()) return {};
  throw std::invalid_argument("History: no curve is named '" + name + "'");
}

double History::last(const std::string& name) const {
  const std::vector<double> values = curve(name);
  return diverged() || values.empty() ? arma::datum::nan : values.back();
}

}  // namespace nn
