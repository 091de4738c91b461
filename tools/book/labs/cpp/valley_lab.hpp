// Runs several optimizers on the valley of sections 6.1 to 6.5.
#pragma once

#include "ch06_learning_techniques/valley.hpp"
#include "tools/book/labs/cpp/lab.hpp"

namespace live {

class ValleyLab final : public Lab {
 public:
  explicit ValleyLab(const Settings& settings)
      : Lab(settings.get_count("steps")),
        valley_{settings.get_number("stretch"),
                settings.get_number("turn"),
                {settings.get_number("x"), settings.get_number("y")}} {
    // The convergence step depends on the later steps, so each whole path is computed at once.
    for (const std::string& name : settings.get_list("race")) {
      paths_[name] =
          valley::run_descent(valley_, make_optimizer(name, settings), valley::max_steps);
    }
  }

  void advance() override { ++step_; }

  Snapshot take_snapshot(const Settings& /*settings*/) const override {
    const valley::Point axis = valley::rotate_point({1, 0}, valley_.rotation_degrees);
    const valley::Point start = valley::rotate_point(valley_.start, valley_.rotation_degrees);
    Snapshot snapshot{{"axis", {axis(0), axis(1)}}, {"start", {start(0), start(1)}}};
    for (const auto& [name, path] : paths_) {
      for (const char* curve : {"x", "y", "batch loss"}) {
        std::vector<double>& values = snapshot[name + " " + curve] = path.curve(curve);
        values.resize(std::min<Count>(values.size(), step_ + 1));
      }
      if (const double step = valley::find_convergence_step(path); step <= step_) {
        snapshot[name + " arrived"].push_back(step);
      } else if (step_ < path.losses.size() && path.losses[step_] < valley::loss_tolerance) {
        snapshot[name + " passing"].push_back(step_);  // within the tolerance, but not for good
      }
      if (path.diverged() && path.losses.size() <= step_) {
        snapshot[name + " diverged"].push_back(path.losses.size());
      }
    }
    return snapshot;
  }

 private:
  static nn::AnyOptimizer<double> make_optimizer(const std::string& name,
                                                 const Settings& settings) {
    const auto get_option = [&](const char* key) { return settings.get_number(name + "_" + key); };
    const double rate = get_option("rate");
    if (name == "SGD") return nn::Sgd<double>(rate);
    if (name == "Momentum") return nn::Momentum<double>(rate, get_option("alpha"));
    if (name == "Nesterov") return nn::Nesterov<double>(rate, get_option("alpha"));
    if (name == "AdaGrad") return nn::AdaGrad<double>(rate);
    if (name == "RMSProp") return nn::RmsProp<double>(rate, get_option("rho"));
    return nn::Adam<double>(rate, get_option("beta1"), get_option("beta2"));
  }

  valley::Valley valley_;
  std::map<std::string, nn::History> paths_;
};

}  // namespace live
