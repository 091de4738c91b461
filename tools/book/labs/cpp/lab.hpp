// The interface of a lab: it takes settings as text, and returns named arrays of numbers.
#pragma once

#include <map>
#include <ranges>
#include <string>
#include <vector>

#include "common/nn.hpp"

namespace live {

using nn::Count;
using Network = nn::Network<float>;

inline std::vector<std::string> split_text(const std::string& text, char separator) {
  return text | std::views::split(separator) | std::ranges::to<std::vector<std::string>>();
}

// Parses "key=value&key=value", with every key of the lab. The page has validated the values.
class Settings {
 public:
  explicit Settings(const std::string& query) {
    for (const std::string& pair : split_text(query, '&')) {
      values_[pair.substr(0, pair.find('='))] = pair.substr(pair.find('=') + 1);
    }
  }

  const std::string& get_text(const std::string& key) const { return values_.at(key); }
  double get_number(const std::string& key) const { return std::stod(get_text(key)); }
  Count get_count(const std::string& key) const { return std::stoul(get_text(key)); }
  std::vector<std::string> get_list(const std::string& key) const {
    return split_text(get_text(key), ',');
  }

  // The reader's drawing. Each column has x and y, from 0 to 100 with y downwards, and a tag.
  arma::fmat get_points() const {
    std::vector<float> values;
    for (const std::string& item : get_list("points")) values.push_back(std::stof(item));
    return arma::reshape(arma::fmat(values), 3, values.size() / 3);
  }

  // From the settings "optimizer" and "rate".
  std::unique_ptr<nn::Optimizer<float>> make_optimizer() const {
    for (const nn::OptimizerKind kind : nn::all_optimizers) {
      if (nn::get_name(kind) == get_text("optimizer")) {
        return nn::make_optimizer(kind, get_number("rate"));
      }
    }
    throw std::invalid_argument("unknown optimizer " + get_text("optimizer"));
  }

 private:
  std::map<std::string, std::string> values_;
};

using Snapshot = std::map<std::string, std::vector<double>>;

inline std::vector<double> to_vector(const arma::fmat& values) {  // in column-major order
  return {values.begin(), values.end()};
}

class Lab {
 public:
  explicit Lab(Count step_count) : step_count_(step_count) {}
  Lab(const Lab&) = delete;  // an updater refers to its network
  Lab& operator=(const Lab&) = delete;
  virtual ~Lab() = default;

  // Does a few milliseconds of work, which is usually one step.
  virtual void advance() = 0;
  Count get_step() const { return step_; }
  virtual bool is_finished() const { return step_ >= step_count_; }

  // Changes no state, so a run is reproducible however often it is drawn. `settings` may differ
  // from the constructor's in the keys that do not affect training.
  virtual Snapshot take_snapshot(const Settings& settings) const = 0;

 protected:
  Count step_ = 0, step_count_;
};

}  // namespace live
