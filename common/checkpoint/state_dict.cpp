// A bare PyTorch state_dict lists only the layers that have tensors, and not even their order.
#include <nlohmann/json.hpp>

#include "common/checkpoint/architecture.hpp"

namespace nn {

using nlohmann::json;

namespace {

constexpr std::array activation_types{"Identity", "ReLU", "Sigmoid", "Tanh"};  // as in Activation
const std::string architecture_hint =
    "; add \"architecture\" to its metadata, as docs/checkpoints.md shows";

// A Linear or BatchNorm1d layer with a name such as net.2 or fc1.
struct Module {
  std::string name;
  std::string stem{};            // the name without its digits, which a list's members share
  std::vector<Count> numbers{};  // those digits
  bool is_norm = false;
  Count inputs = 0, outputs = 0;
};
using Modules = std::vector<Module>;

Module read_module(const Tensors& tensors, const std::string& name) {
  Module module{name};
  for (const char* cursor = name.c_str(); *cursor != '\0';) {
    char* end = nullptr;
    if (std::isdigit(*cursor & 0xff) != 0)
      module.numbers.push_back(std::strtoull(cursor, &end, 10));
    if (end == nullptr) module.stem += *cursor;
    cursor = end == nullptr ? cursor + 1 : end;
  }
  const std::vector<Count>& shape = tensors.at(name + ".weight").shape;
  module.is_norm = tensors.contains(name + ".running_mean");
  require(shape.size() == (module.is_norm ? 1 : 2),
          "tensor " + name + ".weight is of neither a Linear nor a BatchNorm1d layer" +
              architecture_hint);
  module.inputs = shape.back();
  module.outputs = shape.front();
  return module;
}

// Each list is sorted by number. This joins the lists in the only order in which the widths match.
Modules order_modules(const std::vector<Modules>& lists) {
  std::vector<Count> order;
  for (const Modules& list : lists) {
    for (Count i = 1; i < list.size(); ++i) {
      require(list[i].inputs == list[i - 1].outputs,
              "tensor " + list[i].name + ".weight does not fit " + list[i - 1].name + ".weight");
    }
    order.push_back(order.size());
  }
  const std::string ambiguous_order = "the order of its layers is ambiguous" + architecture_hint;
  require(lists.size() <= 8, ambiguous_order);
  const auto have_different_widths = [&](Count a, Count b) {
    return lists[a].back().outputs != lists[b].front().inputs;
  };
  Modules found;
  do {
    if (std::ranges::adjacent_find(order, have_different_widths) != order.end()) continue;
    require(found.empty(), ambiguous_order);
    for (const Count i : order) found.insert(found.end(), lists[i].begin(), lists[i].end());
  } while (std::ranges::next_permutation(order).found);
  require(!found.empty(), ambiguous_order);
  return found;
}

// Batch norms with names of their own follow the hidden layers one for one, or else by width.
void insert_norms(Modules& modules, const Modules& norms) {
  const bool has_norm_per_layer = norms.size() + 1 == modules.size();
  for (Count i = 0; i < norms.size(); ++i) {
    const Count width = norms[i].outputs;
    auto predecessor = std::ranges::find(modules, width, &Module::outputs);
    if (has_norm_per_layer && norms[i].stem == norms[0].stem &&
        norms[0].stem == norms.back().stem) {
      predecessor = modules.begin() + 2 * i;
    } else if (std::ranges::count(modules, width, &Module::outputs) > 1) {
      predecessor = modules.end();
    }
    require(predecessor != modules.end() && predecessor->outputs == width,
            "the position of tensor " + norms[i].name + ".weight is ambiguous" + architecture_hint);
    modules.insert(predecessor + 1, norms[i]);
  }
}

// Whether the numbers of two neighbours in one list are consecutive, so that no layer is between
// them.
bool are_adjacent(const Module& a, const Module& b) {
  if (a.stem != b.stem || a.numbers.empty()) return false;
  std::vector<Count> next = a.numbers;
  ++next.back();
  return next == b.numbers;
}

// A batch norm's running statistics tell whether an activation fed it: ReLU's mean is never
// negative, for example.
bool could_follow(Activation activation, const Tensors& tensors, const Module& norm) {
  const auto read_statistic = [&](const std::string& name) {
    require(tensors.contains(name), "tensor " + name + " is missing");
    return read_values(tensors.at(name), name);
  };
  const arma::fvec mean = read_statistic(norm.name + ".running_mean");
  const bool bounded =
      arma::abs(mean).max() <= 1 && read_statistic(norm.name + ".running_var").max() <= 1.1;
  return (activation == Activation::tanh || mean.min() >= 0) &&
         (activation == Activation::relu || bounded);
}

}  // namespace

json infer_state_dict_layers(const Tensors& tensors, Activation activation) {
  std::map<std::string, Modules> by_stem;
  for (const auto& [name, tensor] : tensors) {
    if (!name.ends_with(".weight")) continue;
    const Module module = read_module(tensors, name.substr(0, name.rfind('.')));
    by_stem[module.stem].push_back(module);
  }
  std::vector<Modules> lists;
  Modules norms;
  for (auto& [stem, list] : by_stem) {
    std::ranges::sort(list, {}, &Module::numbers);
    if (std::ranges::all_of(list, &Module::is_norm)) {
      norms.insert(norms.end(), list.begin(), list.end());
    } else {
      lists.push_back(list);
    }
  }
  require(!lists.empty(), "it has no Linear layer with a tensor such as 0.weight or fc1.weight");
  Modules modules = order_modules(lists);
  insert_norms(modules, norms);

  // A Sequential's numbers skip its activations. A ModuleList's, and fc1 and fc2, do not.
  bool sequential = false;
  for (Count i = 1; i < modules.size(); ++i) {
    const std::string& stem = modules[i].stem;
    sequential |= (stem.empty() || stem.ends_with('.')) && stem == modules[i - 1].stem &&
                  modules[i].numbers.size() == 1 && !are_adjacent(modules[i - 1], modules[i]);
  }
  const auto has_index_gap = [&](Count i) {  // for an activation before module i
    return !sequential || !are_adjacent(modules[i - 1], modules[i]);
  };

  json layers = json::array();
  bool needs_activation = false;  // a Linear layer has no activation yet
  for (Count i = 0; i < modules.size(); ++i) {
    const Module& module = modules[i];
    bool inserts_activation = needs_activation && has_index_gap(i);
    if (inserts_activation && module.is_norm && (i + 1 == modules.size() || has_index_gap(i + 1))) {
      inserts_activation = i + 1 < modules.size() && could_follow(activation, tensors, module);
      require(!inserts_activation || sequential ||
                  (activation != Activation::tanh && module.outputs >= 12),
              "it does not show whether " + module.name + " comes before or after the activation" +
                  architecture_hint);
    }
    if (inserts_activation)
      layers += json{{"type", activation_types.at(static_cast<Count>(activation))}};
    needs_activation = module.is_norm ? needs_activation && !inserts_activation
                                      : activation != Activation::identity;
    layers +=
        module.is_norm
            ? json{{"type", "BatchNorm1d"}, {"name", module.name}, {"num_features", module.outputs}}
            : json{{"type", "Linear"},
                   {"name", module.name},
                   {"in_features", module.inputs},
                   {"out_features", module.outputs},
                   {"bias", tensors.contains(module.name + ".bias")}};
  }
  return layers;
}

}  // namespace nn
