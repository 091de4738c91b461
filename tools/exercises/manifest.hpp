// Reads the TOML files that describe the exercises. An error names the file and the line.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace nn::exercises {

struct ManifestEntry {
  std::string name, title;
  std::string section;  // the name of its program
  int minutes;
  int timeout;  // the CPU seconds that an answer may spend on one input
  std::vector<std::string> hints;
  std::vector<std::string> forbidden;  // the names in nn:: that would do the exercise's work
  bool joins_my_network;
};

// tests/exercises/manifest.toml of the workbook in the directory `root`, in the file's order.
std::vector<ManifestEntry> read_manifest(const std::filesystem::path& root);

// Another answer than the solution: a known mistake, or a variant that is also right.
struct KnownAnswer {
  std::vector<std::string> edits;  // to the solution: old text, new text, old text, ...
  std::string message;             // a variant has none if the check itself accepts it
  bool is_variant;
  bool is_planted;  // the starter contains this mistake, for the learner to find
};

// A file of tests/exercises/mistakes: its variants, and then its mistakes. It may be absent.
std::vector<KnownAnswer> read_known_answers(const std::filesystem::path& file);

// A slip of C++ or Armadillo that is not particular to one exercise. The file explains the keys.
struct Slip {
  std::string pattern, replacement, message;
  bool anywhere, repeated, first, by_hand, unset;
};

// A file's [[slip]] tables, which are about source code, or its [[message]] tables.
std::vector<Slip> read_slips(const std::filesystem::path& file, const std::string& kind);

struct Translation {
  std::filesystem::path file;
  std::size_t line;
  std::string exercise;  // empty for the runner's own words
  std::string english, korean;
};

// Every entry of the catalogues in tests/exercises/ko, if that directory exists.
std::vector<Translation> read_translations(const std::filesystem::path& root);

}  // namespace nn::exercises
