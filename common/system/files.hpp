// Reads and writes whole files. Every failure is an exception that names the file and the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace nn {

struct FileError : std::runtime_error {
  FileError(const std::filesystem::path& path, const std::string& cause)
      : std::runtime_error(path.string() + ": " + cause) {}
};

// A buffer that, unlike a string or a vector, is not zero-initialised.
struct Bytes {
  explicit Bytes(std::size_t count) : data(new char[count]), size(count) {}
  std::string_view view() const { return {data.get(), size}; }

  std::unique_ptr<char[]> data;  // NOLINT(modernize-avoid-c-arrays)
  std::size_t size;
};

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;
inline constexpr std::size_t max_file_size = 1024 * mebibyte;

// The contents of a file, decompressed if they are gzip. Throws if they exceed `limit` bytes.
Bytes read_file(const std::filesystem::path& path, std::size_t limit = max_file_size);

// A small file's contents, without the carriage returns that Windows adds.
std::string read_text(const std::filesystem::path& path);

// CRC-32.
std::uint32_t compute_checksum(std::string_view bytes);

// Even after a failure or an interruption, `path` holds either its old contents or all of `bytes`.
// Missing directories are created.
void write_atomically(const std::filesystem::path& path, std::string_view bytes);

// Throws what write_atomically would throw, but leaves `path` unchanged.
void check_writable(const std::filesystem::path& path);

}  // namespace nn
