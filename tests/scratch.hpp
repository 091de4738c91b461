#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "common/system/files.hpp"

// A new directory that is removed after the test. Its name has the characters that need escaping.
struct Scratch {
  Scratch() {
    std::string pattern = std::filesystem::temp_directory_path() / "it's `결과` \"a_b\" XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw nn::FileError(pattern, "cannot make it");
    path =
        std::filesystem::canonical(pattern);  // on macOS, the temporary directory is behind a link
  }
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::string operator/(const std::string& file) const { return path / file; }

  std::string write(const std::string& file, std::string_view bytes) const {  // returns its path
    nn::write_atomically(path / file, bytes);
    return path / file;
  }
  std::string read(const std::string& file) const {
    return std::string(nn::read_file(path / file).view());
  }
  bool has(const std::string& file) const { return std::filesystem::exists(path / file); }

  std::filesystem::path path;
};
