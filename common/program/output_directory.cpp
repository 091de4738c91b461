#include "common/program/output_directory.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <sstream>

#include "common/system/files.hpp"

namespace nn {

namespace fs = std::filesystem;

namespace {

constexpr auto manifest_name = ".written-by-workbook";
constexpr auto temporary_prefix = ".written-by-workbook.";

std::string compute_file_checksum(const fs::path& file) {
  return std::to_string(compute_checksum(read_file(file).view()));
}

// "curves.svg", "curves.gp" and "curves.data.csv" are the files of the result "curves".
std::string get_result_name(const std::string& file_name) {
  return file_name.substr(0, file_name.find('.'));
}

// Excludes other runs from the directory. The system releases it if the process is killed.
struct DirectoryLock {
  explicit DirectoryLock(const fs::path& directory)
      : descriptor(open(directory.c_str(), O_RDONLY | O_CLOEXEC)) {
    flock(descriptor, LOCK_EX);
  }
  DirectoryLock(const DirectoryLock&) = delete;
  ~DirectoryLock() { close(descriptor); }

  int descriptor;
};

}  // namespace

OutputDirectory::OutputDirectory(fs::path path, std::vector<fs::path> inputs,
                                 EarlierFiles earlier_files)
    : path_(std::move(path)), inputs_(std::move(inputs)), earlier_files_(earlier_files) {
  std::error_code ignored;  // check_writable reports the cause
  fs::create_directories(path_, ignored);
  const DirectoryLock lock(path_);
  try {
    check_writable(path_ / manifest_name);
  } catch (const FileError& error) {
    const std::string message = error.what();
    throw FileError(path_,
                    "cannot write to this --out directory" + message.substr(message.rfind(':')));
  }
  remove_temporary_files();

  const Manifest manifest = read_manifest();
  check_replaceable("results.json", manifest);
  if (earlier_files_ == EarlierFiles::keep) return;
  // This run probably writes the same files as the last, so a conflict is reported before the work.
  for (const auto& [name, checksum] : manifest) {
    if (!is_input(name)) check_replaceable(name, manifest);
  }
}

OutputDirectory::Manifest OutputDirectory::read_manifest() const {
  Manifest manifest;
  if (!fs::exists(path_ / manifest_name)) return manifest;
  std::istringstream lines(read_text(path_ / manifest_name));
  for (std::string checksum, name; lines >> checksum && std::getline(lines >> std::ws, name);) {
    if (fs::path(name).filename() == name) manifest.emplace(name, checksum);
  }
  return manifest;
}

void OutputDirectory::write_manifest(const Manifest& manifest) const {
  std::string text;
  for (const auto& [name, checksum] : manifest) {
    text.append(checksum).append(" ").append(name).append("\n");
  }
  write_atomically(path_ / manifest_name, text);
}

bool OutputDirectory::is_input(const std::string& name) const {
  const fs::path file = fs::weakly_canonical(fs::absolute(path_ / name));
  return std::ranges::any_of(inputs_, [&](const fs::path& input) {
    std::error_code ignored;  // the reader of the input reports it
    return fs::weakly_canonical(fs::absolute(input), ignored) == file;
  });
}

bool OutputDirectory::is_generated_file(const std::string& name, const Manifest& manifest) const {
  if (!fs::is_regular_file(fs::symlink_status(path_ / name))) return false;
  const auto [first, last] = manifest.equal_range(name);
  return std::any_of(first, last, [&](const auto& entry) {
    return entry.second == compute_file_checksum(path_ / name);
  });
}

void OutputDirectory::check_replaceable(const std::string& name) const {
  const DirectoryLock lock(path_);
  check_replaceable(name, read_manifest());
}

void OutputDirectory::check_replaceable(const std::string& name, const Manifest& manifest) const {
  const fs::path file = path_ / name;
  if (is_input(name)) {
    throw FileError(
        file,
        "another flag names this file, and the results would replace it; choose another --out");
  }
  if (!fs::exists(fs::symlink_status(file)) || is_generated_file(name, manifest)) return;
  const std::string cause = manifest.contains(name)
                                ? "it has been changed since the workbook wrote it"
                                : "the workbook did not write this file";
  throw FileError(file, cause + ", so it is not replaced; move it, or choose another --out");
}

// They exist only while their run holds the lock, so any found here are from an interrupted run.
void OutputDirectory::remove_temporary_files() const {
  for (const fs::path& entry : fs::directory_iterator(path_)) {
    if (entry.filename().string().starts_with(temporary_prefix)) fs::remove_all(entry);
  }
}

void OutputDirectory::write_files(const std::function<void(const fs::path&)>& write) const {
  fs::create_directories(path_);  // it may have been removed during a long run
  const DirectoryLock lock(path_);
  remove_temporary_files();
  const fs::path staging_directory = path_ / (std::string(temporary_prefix) + "staging");
  fs::create_directory(staging_directory);
  const auto remove_directory = [](const fs::path* directory) {
    std::error_code ignored;
    fs::remove_all(*directory, ignored);
  };
  const std::unique_ptr<const fs::path, decltype(remove_directory)> cleanup(&staging_directory);
  try {
    write(staging_directory);
  } catch (...) {
    publish_files(staging_directory, /*is_complete=*/false);
    throw;
  }
  publish_files(staging_directory, /*is_complete=*/true);
}

void OutputDirectory::publish_files(const fs::path& staging_directory, bool is_complete) const {
  const Manifest earlier = read_manifest();
  Manifest staged;
  std::vector<std::string> result_names;
  for (const fs::path& file : fs::directory_iterator(staging_directory)) {
    check_replaceable(file.filename(), earlier);
    staged.emplace(file.filename(), compute_file_checksum(file));
    result_names.push_back(get_result_name(file.filename()));
  }

  // The manifest holds old and new checksums until every rename has finished.
  Manifest both = earlier;
  both.insert(staged.begin(), staged.end());
  write_manifest(both);
  for (const auto& [name, checksum] : staged) fs::rename(staging_directory / name, path_ / name);
  if (!is_complete) return;

  Manifest current = staged;
  for (const auto& [name, checksum] : earlier) {
    if (staged.contains(name)) continue;
    // An earlier figure is outdated once its data file has been replaced.
    const bool is_outdated = earlier_files_ == EarlierFiles::remove ||
                             std::ranges::contains(result_names, get_result_name(name));
    if (is_outdated && !is_input(name) && is_generated_file(name, earlier)) {
      fs::remove(path_ / name);
    } else if (!is_outdated) {
      current.emplace(name, checksum);
    }
  }
  write_manifest(current);
}

}  // namespace nn
