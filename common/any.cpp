#include "common/any.hpp"

#include <cxxabi.h>

#include <cstdlib>
#include <mutex>
#include <typeindex>
#include <unordered_map>

namespace nn {

namespace {

std::mutex registry_mutex;

// A function's static variable, because a program may construct an Any before main() starts.
std::unordered_map<std::type_index, CopyFunction>& get_registry() {
  static std::unordered_map<std::type_index, CopyFunction> registry;
  return registry;
}

}  // namespace

void register_copy_function(const std::type_info& type, CopyFunction copy) {
  const std::scoped_lock lock(registry_mutex);
  get_registry()[type] = copy;
}

CopyFunction find_copy_function(const std::type_info& type) {
  const std::scoped_lock lock(registry_mutex);
  return get_registry()[type];
}

std::string get_class_name(const std::type_info& type) {
  const std::unique_ptr<char, void (*)(void*)> demangled(
      abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr), std::free);
  std::string name = demangled ? demangled.get() : type.name();
  name = name.substr(0, name.find('<'));
  return name.substr(name.rfind(':') + 1);
}

}  // namespace nn
