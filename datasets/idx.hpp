// IDX, the format of MNIST: a short header that gives a shape, and then one byte for each value.
#pragma once

#include <span>
#include <vector>

#include "common/format.hpp"
#include "common/matrix.hpp"
#include "common/system/files.hpp"

namespace nn {

inline constexpr Count max_features = 65'536;  // numbers in one sample: 256 x 256 pixels

class IdxFile {
 public:
  // Labels have 1 dimension, and images have 3: count, height and width.
  IdxFile(const std::filesystem::path& path, Count dimensions)
      : bytes_(read_file(path)), shape_(dimensions) {
    const auto get_byte = [&](Count index) {
      return static_cast<unsigned char>(bytes_.data[index]);
    };

    if (bytes_.size < get_header_size()) throw FileError(path, "it is truncated within its header");
    if (get_byte(0) != 0 || get_byte(1) != 0) throw FileError(path, "it is not an IDX file");
    if (get_byte(2) != 0x08)
      throw FileError(path, "its values are not unsigned bytes (IDX type 0x08)");
    if (get_byte(3) != dimensions) {
      throw FileError(path,
                      format_text("it has {} dimensions, expected {}", get_byte(3), dimensions));
    }

    Count sample_size = 1;
    for (Count axis = 0; axis < dimensions; ++axis) {
      for (Count i = 0; i < 4; ++i) shape_[axis] = shape_[axis] << 8 | get_byte(4 + 4 * axis + i);
      if (shape_[axis] == 0) throw FileError(path, "it is empty: its header declares a size of 0");
      if (axis > 0) sample_size *= shape_[axis];
      if (sample_size > max_features) {
        throw FileError(path,
                        format_text("its images exceed the limit of {} pixels", max_features));
      }
    }

    const Count declared_count = shape_[0] * sample_size;
    const Count actual_count = values().size();
    if (declared_count != actual_count) {
      throw FileError(path, format_text("it is {}: its header declares {} values, but it holds {}",
                                        actual_count < declared_count ? "truncated" : "corrupt",
                                        declared_count, actual_count));
    }
  }

  const std::vector<Count>& shape() const { return shape_; }
  std::span<const unsigned char> values() const {
    const auto* start = reinterpret_cast<const unsigned char*>(bytes_.data.get());
    return {start + get_header_size(), start + bytes_.size};
  }

 private:
  Count get_header_size() const { return 4 + 4 * shape_.size(); }

  Bytes bytes_;
  std::vector<Count> shape_;
};

}  // namespace nn
