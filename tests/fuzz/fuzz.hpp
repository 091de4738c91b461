// A reader may throw a std::runtime_error with a message. Any other failure is a bug.
#pragma once

#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string_view>

void fuzz_reader(std::string_view bytes);  // each target defines it

inline void assert_invariant(bool condition) {
  if (!condition) std::abort();
}

// Writes into this process's own temporary directory, and returns the file's path.
inline std::filesystem::path write_temporary_file(const char* name, std::string_view bytes) {
  static const auto directory =
      std::filesystem::temp_directory_path() / ("nn-fuzz-" + std::to_string(getpid()));
  if (std::filesystem::create_directory(directory))
    std::atexit([] { std::filesystem::remove_all(directory); });
  std::filesystem::remove(directory /
                          name);  // overwriting would make some file systems wait for the disk
  std::ofstream(directory / name, std::ios::binary) << bytes;
  return directory / name;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    fuzz_reader({reinterpret_cast<const char*>(data), size});
  } catch (const std::runtime_error& error) {
    assert_invariant(*error.what() != '\0');
  }
  return 0;
}
