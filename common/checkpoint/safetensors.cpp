#include "common/checkpoint/safetensors.hpp"

#include <bit>
#include <cstring>
#include <nlohmann/json.hpp>

#include "common/system/files.hpp"

namespace nn {

using nlohmann::json;

static_assert(std::endian::native == std::endian::little, "numbers are copied as they are");

namespace {

constexpr std::size_t length_size = sizeof(std::uint64_t);

void check_header_size(std::size_t size) {
  require(size <= 90 * mebibyte, "its header exceeds the limit of 90 MiB");
}

std::vector<Count> parse_counts(const json& entry, const std::string& name, const char* key) {
  const auto list = entry.find(key);
  require(list != entry.end() && list->is_array() &&
              std::all_of(list->begin(), list->end(), std::mem_fn(&json::is_number_unsigned)),
          "tensor " + name + " has no valid " + key);
  return list->get<std::vector<Count>>();
}

}  // namespace

std::string encode(const Safetensors& contents) {
  json header{{"__metadata__", contents.metadata}};
  std::string data;
  for (const auto& [name, tensor] : contents.tensors) {
    header[name] = {{"dtype", tensor.type},
                    {"shape", tensor.shape},
                    {"data_offsets", {data.size(), data.size() + tensor.bytes.size()}}};
    data += tensor.bytes;
  }
  std::string text = header.dump();
  text.resize((text.size() + 7) / 8 * 8, ' ');  // so that the numbers are aligned
  check_header_size(text.size());
  const auto length = std::bit_cast<std::array<char, length_size>>(std::uint64_t{text.size()});
  return std::string(length.begin(), length.end()) + text + data;
}

Safetensors decode_safetensors(std::string_view file) {
  require(!file.starts_with("PK\3\4"),
          "it is a zip file, as torch.save writes; use safetensors.torch.save_file instead");
  require(file.size() > length_size && file[length_size] == '{', "it is not a safetensors file");
  std::uint64_t length = 0;
  std::memcpy(&length, file.data(), length_size);
  file.remove_prefix(length_size);
  check_header_size(length);
  require(length <= file.size(), "it is cut short within its header");
  const json header = json::parse(file.substr(0, length), nullptr, /*allow_exceptions=*/false);
  require(header.is_object(), "its header is not valid JSON");
  const std::string_view data = file.substr(length);

  Safetensors contents;
  std::multimap<std::vector<Count>, std::string> names_by_offsets;  // {begin, end} of each tensor
  for (const auto& [name, entry] : header.items()) {
    if (name == "__metadata__") {
      if (!entry.is_null()) entry.get_to(contents.metadata);
    } else {
      contents.tensors[name].shape = parse_counts(entry, name, "shape");
      contents.tensors[name].type = entry.value("dtype", "");
      names_by_offsets.emplace(parse_counts(entry, name, "data_offsets"), name);
    }
  }

  Count end = 0;  // the tensors must follow each other without a gap or an overlap
  for (const auto& [offsets, name] : names_by_offsets) {
    require(offsets.size() == 2 && offsets[0] == end && offsets[1] >= end,
            "tensor " + name + " has wrong data_offsets");
    end = offsets[1];
    require(end <= data.size(), "it is cut short within tensor " + name);
    contents.tensors[name].bytes = data.substr(offsets[0], end - offsets[0]);
  }
  require(end == data.size(), "it has extra bytes after its last tensor");
  return contents;
}

arma::fvec read_values(const Tensor& tensor, const std::string& name) {
  require(tensor.type == "F32", "tensor " + name + " is " + tensor.type +
                                    " instead of F32; in PyTorch, save model.float()");
  require(!tensor.bytes.empty() && tensor.bytes.size() % sizeof(float) == 0,
          "tensor " + name + " has the wrong number of bytes for its shape");
  arma::fvec values(tensor.bytes.size() / sizeof(float));
  std::memcpy(values.memptr(), tensor.bytes.data(), tensor.bytes.size());
  require(values.is_finite(), "tensor " + name + " holds NaN or infinity");
  return values;
}

}  // namespace nn
