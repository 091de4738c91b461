#include "datasets/picture.hpp"

#include <libexif/exif-data.h>
#include <png.h>
#include <turbojpeg.h>

#include "common/format.hpp"
#include "common/system/files.hpp"

namespace nn {

namespace {

constexpr Count max_pixel_count = 64'000'000;
constexpr Count max_decoded_size = 2048;

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }
bool is_jpeg(std::string_view bytes) { return bytes.starts_with("\xff\xd8\xff"); }

const unsigned char* get_unsigned_data(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

// A truncated JPEG causes only a warning, as do harmless defects of many cameras' files. A complete
// one has an end marker after its headers, which are skipped because a thumbnail has one too.
bool is_truncated_jpeg(std::string_view bytes) {
  if (!is_jpeg(bytes)) return false;
  const unsigned char* data = get_unsigned_data(bytes);
  std::size_t offset = 2;
  while (offset + 4 <= bytes.size() && data[offset] == 0xff &&
         data[offset + 1] != 0xda) {  // 0xda: start of scan
    offset += data[offset + 1] == 0xff
                  ? 1
                  : 2 + 256 * data[offset + 2] + data[offset + 3];  // padding, or a header
  }
  return bytes.find("\xff\xd9", offset) == std::string_view::npos;
}

// Averages square blocks of RGBA pixels. Transparent pixels get the mean colour of a mostly
// opaque picture, or else black or white, whichever contrasts with the opaque pixels.
Picture downsample_rgba(const unsigned char* rgba, Count height, Count width) {
  const Count block_size = (std::max(height, width) - 1) / max_decoded_size + 1;
  Matrix<float> counts((height - 1) / block_size + 1, (width - 1) / block_size + 1);
  Matrix<float> opacity = counts;
  Picture picture{counts, counts, counts};
  for (Count y = 0; y < height; ++y) {
    for (Count x = 0, cell = y / block_size; x < width; cell += counts.n_rows) {
      for (const Count end = std::min(width, x + block_size); x < end; ++x, rgba += 4) {
        const float alpha = rgba[3] / 255.0F;
        for (Count c = 0; c < 3; ++c) picture[c][cell] += alpha * rgba[c] / 255;
        opacity[cell] += alpha;
        ++counts[cell];
      }
    }
  }

  const float opaque_area = std::max(arma::accu(opacity), 1e-6F);
  const bool is_mostly_opaque = opaque_area > arma::accu(counts) / 2;
  const float brightness = arma::accu(picture[0] + picture[1] + picture[2]) / 3 / opaque_area;
  for (Matrix<float>& channel : picture) {
    const float background =
        is_mostly_opaque ? arma::accu(channel) / opaque_area : brightness < 0.5;
    channel = (channel + background * (counts - opacity)) / counts;
  }
  return picture;
}

// `height` and `width` come from the header. 0 means that it could not be read.
std::vector<unsigned char> allocate_rgba(const std::filesystem::path& path, Count height,
                                         Count width) {
  if (height == 0 || width == 0) {
    throw FileError(
        path,
        "the picture's header is damaged, or states a size beyond the limit of 64 megapixels");
  }
  if (width * height > max_pixel_count) {
    throw FileError(path, format_text("{} x {} exceeds the limit of 64 megapixels", width, height));
  }
  return std::vector<unsigned char>(4 * width * height);
}

Picture decode_png(const std::filesystem::path& path, std::string_view bytes) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, void (*)(png_image*)> release(&image, png_image_free);
  const bool has_header = png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0;
  auto rgba = allocate_rgba(path, has_header ? image.height : 0, image.width);
  image.format = PNG_FORMAT_RGBA;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  if (png_image_finish_read(&image, nullptr, rgba.data(), 0, nullptr) == 0) {
    throw FileError(path, "the picture is truncated or corrupt");
  }
  return downsample_rgba(rgba.data(), image.height, image.width);
}

Picture decode_jpeg(const std::filesystem::path& path, std::string_view bytes) {
  const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
  int width = 0, height = 0, sampling = 0, colours = 0;
  tjDecompressHeader3(decoder.get(), get_unsigned_data(bytes), bytes.size(), &width, &height,
                      &sampling, &colours);
  auto rgba = allocate_rgba(path, std::max(height, 0), std::max(width, 0));
  if (colours == TJCS_CMYK || colours == TJCS_YCCK) {
    throw FileError(path, "its colour space is CMYK; save it as RGB or as a PNG");
  }
  const int status = tjDecompress2(decoder.get(), get_unsigned_data(bytes), bytes.size(),
                                   rgba.data(), width, 0, height, TJPF_RGBA, TJFLAG_LIMITSCANS);
  // A warning gives a bad status too, but only an error leaves the last pixel unwritten.
  if ((status != 0 && rgba.back() == 0) || is_truncated_jpeg(bytes)) {
    throw FileError(path, "the picture is truncated or corrupt");
  }
  return downsample_rgba(rgba.data(), height, width);
}

// Cameras store the pixels as the sensor saw them, with an orientation tag from 1 to 8.
int read_exif_orientation(std::string_view bytes) {
  // libexif finds the data only at a JPEG's start. A PNG holds it after another marker.
  const std::string jpeg_marker("Exif\0\0", 6);
  const std::string marker = is_png(bytes) ? "eXIf" : jpeg_marker;
  const std::size_t start = std::min(bytes.find(marker + "MM"), bytes.find(marker + "II"));
  if (start == std::string_view::npos) return 1;
  const std::string data = jpeg_marker + std::string(bytes.substr(start + marker.size(), 1 << 16));
  const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
      exif_data_new_from_data(get_unsigned_data(data), data.size()), exif_data_unref);
  const ExifEntry* entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->size < 2) return 1;
  return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

void apply_orientation(Matrix<float>& channel, int orientation) {
  if (orientation >= 5 && orientation <= 8) arma::inplace_trans(channel);
  if (orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7)
    channel = arma::fliplr(channel);
  if (orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8)
    channel = arma::flipud(channel);
}

}  // namespace

bool is_picture(const std::filesystem::path& path) {
  std::string extension = path.extension().string();
  for (char& c : extension) c = std::tolower(static_cast<unsigned char>(c));
  for (const char* known : {".png", ".jpg", ".jpeg", ".heic", ".webp", ".gif", ".bmp", ".tiff"}) {
    if (extension == known) return true;
  }
  std::string start(4, '\0');
  if (std::filesystem::is_regular_file(path)) std::ifstream(path).read(start.data(), start.size());
  return is_png(start) || is_jpeg(start);
}

Picture read_picture(const std::filesystem::path& path) {
  const Bytes file = read_file(path, 64 * mebibyte);
  const std::string_view bytes = file.view();
  if (!is_png(bytes) && !is_jpeg(bytes))
    throw FileError(path, "it is neither a PNG nor a JPEG picture");

  Picture picture = is_png(bytes) ? decode_png(path, bytes) : decode_jpeg(path, bytes);
  const int orientation = read_exif_orientation(bytes);
  for (Matrix<float>& channel : picture) apply_orientation(channel, orientation);
  return picture;
}

Picture shrink_picture(const Picture& picture, Count max_size) {
  const double scale = 1.0 * max_size / std::max(picture[0].n_rows, picture[0].n_cols);
  if (scale >= 1) return picture;
  const auto scale_size = [&](Count size) { return std::max<Count>(std::lround(scale * size), 1); };
  const auto shrink_channel = [&](const Image& channel) {
    return resize_image(channel, scale_size(channel.n_rows), scale_size(channel.n_cols));
  };
  return {shrink_channel(picture[0]), shrink_channel(picture[1]), shrink_channel(picture[2])};
}

Matrix<float> convert_to_sample(const Picture& picture, Count channel_count, Count height,
                                Count width) {
  Matrix<float> channels(height * width, picture.size());
  for (Count c = 0; c < picture.size(); ++c) {
    channels.col(c) = arma::vectorise(resize_image(picture[c], height, width).t());
  }
  if (channel_count == 3) return arma::vectorise(channels);
  // The luma of ITU-R BT.601, which Pillow and OpenCV use too.
  return 0.299F * channels.col(0) + 0.587F * channels.col(1) + 0.114F * channels.col(2);
}

}  // namespace nn
