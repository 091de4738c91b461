// Creates a lab from its name.
#pragma once

#include "tools/book/labs/cpp/digits_lab.hpp"
#include "tools/book/labs/cpp/playground_lab.hpp"
#include "tools/book/labs/cpp/valley_lab.hpp"

namespace live {

inline std::unique_ptr<Lab> make_lab(const std::string& name, const Settings& settings,
                                     const nn::Splits& mnist) {
  if (name == "valley") return std::make_unique<ValleyLab>(settings);
  if (name == "playground") return std::make_unique<PlaygroundLab>(settings);
  return std::make_unique<DigitsLab>(settings, mnist);
}

}  // namespace live
