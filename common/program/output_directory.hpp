#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace nn {

// What happens to generated files of earlier runs that this run does not write again.
enum class EarlierFiles { remove, keep };

// The directory of a run's results. Its hidden manifest has the checksum of each generated file.
// A file is replaced or removed only if it matches the manifest and is not one of `inputs`.
class OutputDirectory {
 public:
  // Creates the directory, and throws if it is not writable. `inputs` are the paths in other flags.
  OutputDirectory(std::filesystem::path path, std::vector<std::filesystem::path> inputs,
                  EarlierFiles earlier_files);

  const std::filesystem::path& path() const { return path_; }

  // Throws if the file `name` exists and must not be replaced.
  void check_replaceable(const std::string& name) const;

  // Calls `write` with an empty staging directory, and then moves its files into this directory.
  // If `write` throws, the files that it completed are still moved, and no file is removed.
  void write_files(const std::function<void(const std::filesystem::path&)>& write) const;

 private:
  using Manifest = std::multimap<std::string, std::string>;  // checksums by file name

  // The caller of each of these holds the directory's lock.
  Manifest read_manifest() const;
  void write_manifest(const Manifest& manifest) const;
  bool is_input(const std::string& name) const;
  bool is_generated_file(const std::string& name, const Manifest& manifest) const;
  void check_replaceable(const std::string& name, const Manifest& manifest) const;
  void remove_temporary_files() const;
  void publish_files(const std::filesystem::path& staging_directory, bool is_complete) const;

  std::filesystem::path path_;
  std::vector<std::filesystem::path> inputs_;
  EarlierFiles earlier_files_;
};

}  // namespace nn
