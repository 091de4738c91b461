#include "common/system/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace nn {

using Json = nlohmann::ordered_json;

struct JsonValue::Node {
  Json json;
};

JsonValue::JsonValue() : node_(std::make_shared<Node>()) {}
JsonValue::JsonValue(bool boolean) : node_(std::make_shared<Node>(Json(boolean))) {}
JsonValue::JsonValue(long long integer) : node_(std::make_shared<Node>(Json(integer))) {}
JsonValue::JsonValue(unsigned long long integer) : node_(std::make_shared<Node>(Json(integer))) {}
JsonValue::JsonValue(double number) : node_(std::make_shared<Node>(Json(number))) {}
JsonValue::JsonValue(const std::string& text) : node_(std::make_shared<Node>(Json(text))) {}
JsonValue::JsonValue(const char* text) : JsonValue(std::string(text)) {}

JsonValue::JsonValue(const List& items) {
  Json array = Json::array();
  for (const JsonValue& item : items) array.push_back(item.node_->json);
  node_ = std::make_shared<Node>(std::move(array));
}

JsonValue::JsonValue(const JsonObject& members) {
  Json object = Json::object();
  for (const auto& [key, value] : members) object[key] = value.node_->json;
  node_ = std::make_shared<Node>(std::move(object));
}

JsonValue::JsonValue(const JsonValue& other) = default;
JsonValue& JsonValue::operator=(const JsonValue& other) = default;
JsonValue::~JsonValue() = default;

std::string to_json(const JsonValue& value) {
  return value.node_->json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string to_valid_utf8(const std::string& text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; })) return text;
  return Json::parse(to_json(text));
}

}  // namespace nn
