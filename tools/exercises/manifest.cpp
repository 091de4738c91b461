#include "tools/exercises/manifest.hpp"

#include <toml++/toml.h>

#include <optional>

#include "common/system/files.hpp"

namespace nn::exercises {

namespace {

// One [[table]] of a file.
struct TomlTable {
  template <typename Value>
  Value get(const std::string& key, const std::optional<Value>& fallback = {}) const {
    if (auto value = table.contains(key) ? table[key].value<Value>() : fallback) return *value;
    throw make_error("`" + key + "` is missing, or of the wrong type");
  }

  std::vector<std::string> get_list(const std::string& key) const {
    const auto* array = table[key].as_array();
    if (array == nullptr || !array->is_homogeneous<std::string>()) {
      throw make_error("`" + key + "` must be a list of strings");
    }
    std::vector<std::string> strings;
    for (const auto& item : *array) strings.push_back(item.ref<std::string>());
    return strings;
  }

  FileError make_error(const std::string& cause) const {
    return {file, "the entry in line " + std::to_string(line) + ": " + cause};
  }

  std::filesystem::path file;
  std::size_t line;
  toml::table table;
};

std::vector<TomlTable> read_tables(const std::filesystem::path& file, std::string_view kind) try {
  const toml::table document = toml::parse(read_text(file));
  std::vector<TomlTable> tables;
  if (const auto* nodes = document[kind].as_array()) {
    for (const auto& node : *nodes) {
      tables.push_back(
          {file, node.source().begin.line, node.is_table() ? *node.as_table() : toml::table()});
    }
  }
  return tables;
} catch (const toml::parse_error& error) {
  throw FileError(file, "line " + std::to_string(error.source().begin.line) + ": " + error.what());
}

}  // namespace

std::vector<ManifestEntry> read_manifest(const std::filesystem::path& root) {
  std::vector<ManifestEntry> entries;
  for (const TomlTable& table : read_tables(root / "tests/exercises/manifest.toml", "exercise")) {
    entries.push_back({table.get<std::string>("name"), table.get<std::string>("title"),
                       table.get<std::string>("section"), table.get<int>("minutes"),
                       table.get<int>("time_limit", 2), table.get_list("hints"),
                       table.table.contains("forbidden") ? table.get_list("forbidden")
                                                         : std::vector<std::string>(),
                       table.get<bool>("my_network", false)});
  }
  return entries;
}

std::vector<KnownAnswer> read_known_answers(const std::filesystem::path& file) {
  std::vector<KnownAnswer> answers;
  if (!std::filesystem::exists(file)) return answers;
  for (const std::string_view kind : {"variant", "mistake"}) {
    for (const TomlTable& table : read_tables(file, kind)) {
      const bool is_variant = kind == "variant";
      const bool has_message = !is_variant || table.table.contains("says");
      answers.push_back({table.get_list("edit"), has_message ? table.get<std::string>("says") : "",
                         is_variant, table.get<bool>("planted", false)});
      if (answers.back().edits.size() % 2 != 0) {
        throw table.make_error("`edit` must hold pairs: old text, new text");
      }
    }
  }
  return answers;
}

std::vector<Slip> read_slips(const std::filesystem::path& file, const std::string& kind) {
  std::vector<Slip> slips;
  for (const TomlTable& table : read_tables(file, kind)) {
    slips.push_back({table.get<std::string>("find"), table.get<std::string>("repair", ""),
                     table.get<std::string>("says"), table.get<bool>("anywhere", false),
                     table.get<bool>("repeated", false), table.get<bool>("first", false),
                     table.get<bool>("by_hand", false), table.get<bool>("unset", false)});
  }
  return slips;
}

std::vector<Translation> read_translations(const std::filesystem::path& root) {
  std::vector<Translation> entries;
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(
           (root / "tests/exercises/ko").lexically_normal(), ignored)) {
    if (file.path().extension() != ".toml") continue;
    for (const TomlTable& table : read_tables(file, "text")) {
      entries.push_back({file, table.line, table.get<std::string>("exercise", ""),
                         table.get<std::string>("en"), table.get<std::string>("ko")});
    }
  }
  return entries;
}

}  // namespace nn::exercises
