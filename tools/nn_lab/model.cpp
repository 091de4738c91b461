#include "tools/nn_lab/model.hpp"

#include <bit>
#include <charconv>
#include <nlohmann/json.hpp>

#include "common/system/fail.hpp"
#include "common/system/files.hpp"

namespace nn::lab {

using nlohmann::json;

namespace {

constexpr std::array role_names{"number", "date", "category", "answer", "constant", "unused"};
constexpr std::array subset_names{"train", "validation", "test"};

// `record` has a string for each subset, with 8 hexadecimal digits for every 32 bits of each key.
template <typename Key>
std::map<Key, Subset> decode_record(const json& record) {
  std::map<Key, Subset> subsets;
  for (Count subset = 0; !record.is_null() && subset < subset_names.size(); ++subset) {
    for (std::string_view text = record.at(subset_names[subset]).get_ref<const std::string&>();
         !text.empty();) {
      std::array<std::uint32_t, sizeof(Key) / 4> words{};
      for (std::uint32_t& word : words) {
        const std::string_view digits = text.substr(0, 8);
        if (std::from_chars(digits.begin(), digits.end(), word, 16).ptr - digits.begin() != 8 ||
            (words.size() > 1 && !std::isfinite(std::bit_cast<float>(word)))) {
          fail("the row record has the invalid entry {:?}", digits);
        }
        text.remove_prefix(8);
      }
      subsets.try_emplace(std::bit_cast<Key>(words), static_cast<Subset>(subset));
    }
  }
  return subsets;
}

ModelColumn decode_column(const json& entry) {
  const auto role = std::ranges::find(role_names, entry.at("role").get<std::string>());
  ModelColumn column{entry.at("name"), static_cast<ColumnRole>(role - role_names.begin()),
                     entry.value("categories", std::vector<std::string>())};
  if (entry.contains("closed")) column.is_closed = entry["closed"].get<bool>();
  if (entry.contains("clip")) column.clip_range = entry["clip"].get<std::array<double, 2>>();
  if (role == role_names.end() ||
      (column.role == ColumnRole::category) == column.categories.empty() ||
      (column.clip_range && !std::ranges::is_sorted(*column.clip_range))) {
    fail("column {:?} has an invalid role, categories or clip", column.name);
  }
  return column;
}

}  // namespace

Model load_model(const std::filesystem::path& path, const StateDictFacts& facts) {
  Model model{load_checkpoint(path, facts)};
  const auto parse_metadata = [&](const std::string& key) {
    return model.metadata.contains(key) ? json::parse(model.metadata.at(key)) : json();
  };
  try {
    for (const json& name : parse_metadata("column_names")) model.columns.push_back({name});
    model.metadata.erase("column_names");  // it is saved as "columns"
    for (const json& entry : parse_metadata("columns"))
      model.columns.push_back(decode_column(entry));
    Count input_count = 0;
    for (const ModelColumn& column : model.columns) input_count += column.get_input_count();
    if (!model.columns.empty() && input_count != model.get_input_count()) {
      fail("its columns make {} inputs, expected {}", input_count, model.get_input_count());
    }
    model.rows = decode_record<RowFingerprint>(parse_metadata("row_fingerprints"));
    model.row_hashes = decode_record<std::uint32_t>(parse_metadata("rows"));
    if (const json split = parse_metadata("table_split"); !split.is_null()) {
      if (!std::ranges::all_of(split, &json::is_number_unsigned))
        fail("table_split must hold unsigned integers");
      model.table_hash_and_seed.emplace(split.at("fingerprint"), split.at("seed"));
    }
  } catch (const std::exception& error) {
    throw FileError(path, std::string("its table metadata is invalid: ") + error.what());
  }
  return model;
}

void save_model(const std::filesystem::path& path, const Model& model) {
  Checkpoint checkpoint = static_cast<const Checkpoint&>(model);
  json columns;
  for (const ModelColumn& column : model.columns) {
    columns += {{"name", column.name}, {"role", role_names.at(std::to_underlying(column.role))}};
    if (!column.categories.empty()) columns.back()["categories"] = column.categories;
    if (column.is_closed) columns.back()["closed"] = *column.is_closed;
    if (column.clip_range) columns.back()["clip"] = *column.clip_range;
  }
  if (!columns.empty()) checkpoint.metadata["columns"] = columns.dump();

  std::map<std::string, std::string> record{{"train", ""}, {"validation", ""}, {"test", ""}};
  for (const auto& [fingerprint, subset] : model.rows) {
    std::string& text = record[subset_names.at(std::to_underlying(subset))];
    for (const float value : fingerprint)
      text += format_text("{:08x}", std::bit_cast<std::uint32_t>(value));
  }
  if (!model.rows.empty()) checkpoint.metadata["row_fingerprints"] = json(record).dump();
  save_checkpoint(path, checkpoint);
}

}  // namespace nn::lab
