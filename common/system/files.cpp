#include "common/system/files.hpp"

#include <libdeflate.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdio>
#include <cstring>

namespace nn {

namespace fs = std::filesystem;

namespace {

using File = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;

constexpr std::string_view gzip_signature = "\x1f\x8b";

FileError make_size_error(const fs::path& path, std::size_t limit,
                          const char* alternative_cause = "") {
  return {path, "its size exceeds the limit of " + std::to_string(limit / mebibyte) + " MiB" +
                    alternative_cause};
}

// Fills `output` and sets its size, or returns false if its capacity is too small.
bool try_decompress(Bytes& output, std::string_view compressed, const fs::path& path) {
  const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!decompressor) throw std::bad_alloc();
  std::size_t output_size = 0;
  while (compressed.starts_with(gzip_signature)) {  // a gzip file may have several members
    std::size_t consumed = 0;
    std::size_t produced = 0;
    const auto result = libdeflate_gzip_decompress_ex(
        decompressor.get(), compressed.data(), compressed.size(), output.data.get() + output_size,
        output.size - output_size, &consumed, &produced);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE) return false;
    if (result != LIBDEFLATE_SUCCESS) break;
    compressed.remove_prefix(consumed);
    output_size += produced;
  }
  if (compressed.find_first_not_of('\0') != std::string_view::npos) {
    throw FileError(path, "its gzip data is truncated or corrupt");
  }
  output.size = output_size;
  return true;
}

Bytes decompress(std::string_view compressed, const fs::path& path, std::size_t limit) {
  // The last four bytes declare the size. They may be corrupt, so the first allocation is capped.
  std::uint32_t declared_size = 0;
  if (compressed.size() >= 4) std::memcpy(&declared_size, &compressed[compressed.size() - 4], 4);
  std::size_t capacity =
      std::min({std::size_t{declared_size} + 1, 16 * compressed.size(), 256 * mebibyte, limit});
  while (true) {
    if (Bytes output(capacity); try_decompress(output, compressed, path)) return output;
    if (declared_size > limit || capacity == limit)
      throw make_size_error(path, limit, ", or it is truncated");
    capacity = std::min(4 * capacity, limit);
  }
}

// Writes a temporary file beside `path`, and then renames it, which is atomic.
void write_via_temporary_file(const fs::path& path, std::string_view bytes, bool replaces_target) {
  const auto make_error = [&](const std::string& cause) {
    return FileError(path, "cannot write it: " + cause);
  };
  std::error_code error;
  const fs::path target =
      fs::weakly_canonical(fs::absolute(path), error);  // follows symbolic links
  if (!error) fs::create_directories(target.parent_path(), error);
  if (error) throw make_error(error.message());
  if (fs::exists(target) && !fs::is_regular_file(target))
    throw make_error("it is not a regular file");

  static std::atomic<unsigned> temporary_file_count =
      0;  // two threads may be writing the same file
  const std::string temporary_path = target.string() + "." + std::to_string(getpid()) + "-" +
                                     std::to_string(++temporary_file_count) + ".part";
  File file(std::fopen(temporary_path.c_str(), "wb"));
  const bool succeeded =
      file &&
      (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size()) &&
      std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0 &&
      std::fclose(file.release()) == 0 &&
      (!replaces_target || std::rename(temporary_path.c_str(), target.c_str()) == 0);
  const int cause = errno;
  std::remove(temporary_path.c_str());
  if (!succeeded) throw make_error(std::strerror(cause));
}

}  // namespace

Bytes read_file(const fs::path& path, std::size_t limit) try {
  std::error_code error;
  if (fs::is_other(path, error)) throw FileError(path, "it is a pipe or a device, not a file");
  const std::size_t size = fs::file_size(path, error);
  if (error) throw FileError(path, error.message());
  if (size > limit) throw make_size_error(path, limit);

  Bytes bytes(size);
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file || std::fread(bytes.data.get(), 1, size, file.get()) != size) {
    throw FileError(path, std::string("cannot read it: ") + std::strerror(errno));
  }
  if (bytes.view().starts_with(gzip_signature)) return decompress(bytes.view(), path, limit);
  return bytes;
} catch (const std::bad_alloc&) {
  throw FileError(path, "it is too large for the memory that is available");
}

std::string read_text(const fs::path& path) {
  std::string text(read_file(path).view());
  std::erase(text, '\r');
  return text;
}

std::uint32_t compute_checksum(std::string_view bytes) {
  return libdeflate_crc32(0, bytes.data(), bytes.size());
}

void write_atomically(const fs::path& path, std::string_view bytes) {
  write_via_temporary_file(path, bytes, /*replaces_target=*/true);
}

void check_writable(const fs::path& path) {
  write_via_temporary_file(path, "?", /*replaces_target=*/false);
}

}  // namespace nn
