// No lesson depends on reading this.
#pragma once

#include <memory>

namespace nn {

// A base class for objects that others keep a handle to. The handle follows the object when it is
// moved, as by a growing std::vector, survives assignment to it, and is null once it is destroyed.
class Trackable {
 public:
  using Handle = std::shared_ptr<Trackable* const>;

  Handle get_handle() {
    if (!address_) address_ = std::make_shared<Trackable*>(this);
    return address_;
  }

 protected:
  Trackable() = default;
  Trackable(const Trackable&) {}
  Trackable(Trackable&& other) noexcept : address_(std::move(other.address_)) {
    if (address_) *address_ = this;
  }
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it changes nothing
  Trackable& operator=(const Trackable&) noexcept { return *this; }
  ~Trackable() {
    if (address_) *address_ = nullptr;
  }

 private:
  std::shared_ptr<Trackable*> address_;
};

}  // namespace nn
