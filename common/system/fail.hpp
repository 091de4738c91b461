#pragma once

#include <stdexcept>

#include "common/format.hpp"

namespace nn {

// Throws a std::runtime_error whose message is formatted as by std::format.
template <typename... Arguments>
[[noreturn]] void fail(std::format_string<const Arguments&...> message,
                       const Arguments&... arguments) {
  throw std::runtime_error(format_text(message, arguments...));
}

}  // namespace nn
