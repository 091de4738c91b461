#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace nn {

class JsonValue;
// Members keep their order. If a key is repeated, its last value is used.
using JsonObject = std::vector<std::pair<std::string, JsonValue>>;

// An immutable JSON value. NaN, infinity and an empty optional are written as null.
class JsonValue {
 public:
  using List = std::vector<JsonValue>;

  JsonValue();  // null
  JsonValue(bool boolean);
  JsonValue(long long integer);
  JsonValue(unsigned long long integer);
  JsonValue(std::signed_integral auto integer) : JsonValue(static_cast<long long>(integer)) {}
  JsonValue(std::unsigned_integral auto integer)
      : JsonValue(static_cast<unsigned long long>(integer)) {}
  JsonValue(double number);
  JsonValue(const std::string& text);
  JsonValue(const char* text);
  JsonValue(const List& items);
  JsonValue(const JsonObject& members);
  template <typename Item>
  JsonValue(const std::optional<Item>& item) : JsonValue(item ? JsonValue(*item) : JsonValue()) {}
  template <typename Item>
  JsonValue(const std::vector<Item>& items) : JsonValue(List(items.begin(), items.end())) {}
  template <typename Expression>  // an Armadillo matrix or expression, as one flat list
    requires requires(Expression numbers) { numbers.eval().n_elem; }
  JsonValue(const Expression& expression) {
    const auto& numbers = expression.eval();
    *this = List(numbers.begin(), numbers.end());
  }

  // Defined in json.cpp, so that no other file compiles the code of std::shared_ptr<Node>.
  JsonValue(const JsonValue& other);
  JsonValue& operator=(const JsonValue& other);
  ~JsonValue();

 private:
  friend std::string to_json(const JsonValue& value);

  struct Node;  // opaque, so that only json.cpp compiles nlohmann-json
  std::shared_ptr<const Node> node_;
};

// Indented JSON text that ends with a newline. Invalid UTF-8 is replaced with U+FFFD.
std::string to_json(const JsonValue& value);

// Replaces each invalid UTF-8 sequence in `text` with U+FFFD.
std::string to_valid_utf8(const std::string& text);

}  // namespace nn
