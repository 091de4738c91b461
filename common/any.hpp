// Copying an object through a reference to its base class, so that no layer or optimizer has to
// write a function that copies it. No lesson depends on reading this.
#pragma once

#include <concepts>
#include <memory>
#include <stdexcept>
#include <string>
#include <typeinfo>

namespace nn {

// Calls the copy constructor of one class, and returns the new object as its base class.
using CopyFunction = void* (*)(const void* base);

void register_copy_function(const std::type_info& type, CopyFunction copy);
CopyFunction find_copy_function(const std::type_info& type);  // null if none is registered

// Without its namespaces and template arguments: "Affine" for nn::Affine<float>.
std::string get_class_name(const std::type_info& type);

// A copy with the dynamic type of `object`, which an Any must have held before.
template <typename Base>
std::unique_ptr<Base> copy_object(const Base& object) {
  if (const CopyFunction copy = find_copy_function(typeid(object))) {
    return std::unique_ptr<Base>(static_cast<Base*>(copy(&object)));
  }
  throw std::invalid_argument("cannot copy a " + get_class_name(typeid(object)) +
                              " through a reference to its base class; pass the object itself, "
                              "or hold it in an nn::AnyLayer or nn::AnyOptimizer");
}

// Owns a copy of an object of any class that is derived from Base, so that different layers, or
// different optimizers, can be elements of one vector. Use it like a pointer. A const Any gives
// access to a ConstBase.
template <typename Base, typename ConstBase = const Base>
class Any {
 public:
  template <std::derived_from<Base> Derived>
  Any(const Derived& object) {
    if constexpr (std::is_copy_constructible_v<Derived>) {
      register_copy_function(typeid(Derived), [](const void* base) -> void* {
        Base* copy = new Derived(static_cast<const Derived&>(*static_cast<const Base*>(base)));
        return copy;
      });
    }
    object_ = make_copy(object);
  }
  Any(const Any& other) : object_(make_copy(*other)) {}
  Any(Any&&) noexcept = default;
  Any& operator=(Any other) noexcept {
    object_.swap(other.object_);
    return *this;
  }

  Base& operator*() { return *object_; }
  Base* operator->() { return object_.get(); }
  ConstBase& operator*() const { return *object_; }
  ConstBase* operator->() const { return object_.get(); }

 private:
  static std::unique_ptr<Base> make_copy(const Base& object) {
    // An optimizer may define clone(). One that it only inherits would copy another class.
    if constexpr (requires { object.clone(); }) {
      std::unique_ptr<Base> copy = object.clone();
      if (const Base& result = *copy; typeid(result) == typeid(object)) return copy;
    }
    return copy_object(object);
  }

  std::unique_ptr<Base> object_;
};

}  // namespace nn
