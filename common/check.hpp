#pragma once

#include <stdexcept>

#include "common/format.hpp"

namespace nn {

// Throws std::invalid_argument unless `condition` holds. The message is formatted as by
// std::format.
template <typename... Arguments>
void check_argument(bool condition, std::format_string<const Arguments&...> message,
                    const Arguments&... arguments) {
  if (!condition) throw std::invalid_argument(format_text(message, arguments...));
}

}  // namespace nn
