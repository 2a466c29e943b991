#include "texture/image.h"

#include <fmt/format.h>
#include <stb_image.h>
#include <tiffio.h>
#include <tinyexr.h>

#include <bit>

#include "assets/files.h"
#include "base/diagnostic.h"
#include "base/text.h"

namespace shaderferry::texture {
namespace {

[[noreturn]] void fail_image(const char* reason) {
  throw Error("damaged-file",
              fmt::format("The image cannot be read: {}.", reason != nullptr ? trim(reason) : "it is damaged"));
}

template <typename Sample, typename Load>
Image<Sample> read_with_stb(const std::string& path, Load load) {
  const std::optional<ImageInfo> info = read_image_info(path);
  const assets::File file = assets::open_file(path, "rb");
  if (!info || !file) fail_image("its format is unknown");
  check_image_size(info->width, info->height, sizeof(Sample));
  std::setvbuf(file.get(), nullptr, _IOFBF, BUFSIZ);
  int width = 0;
  int height = 0;
  Sample* samples = load(file.get(), &width, &height, nullptr, 4);
  if (samples == nullptr) fail_image(stbi_failure_reason());
  return {width, height, samples};
}

ByteImage read_tiff(const std::string& path) {
  [[maybe_unused]] static const bool is_quiet = (TIFFSetErrorHandler(nullptr), TIFFSetWarningHandler(nullptr), true);
#ifdef _WIN32
  const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(TIFFOpenW(assets::to_path(path).c_str(), "rm"), TIFFClose);
#else
  const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(TIFFOpen(path.c_str(), "rm"), TIFFClose);
#endif
  std::array<char, 1024> reason{};
  if (!tiff) fail_image(nullptr);
  if (TIFFRGBAImageOK(tiff.get(), reason.data()) == 0) fail_image(reason.data());
  uint32_t width = 0;
  uint32_t height = 0;
  TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width);
  TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height);

  // The library multiplies colours by an alpha channel unless it is told that they already are.
  uint16_t extra_count = 0;
  const uint16_t* extra_kinds = nullptr;
  if (TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &extra_count, &extra_kinds) != 0 && extra_count > 0) {
    const std::vector<uint16_t> as_stored(extra_count, EXTRASAMPLE_ASSOCALPHA);
    TIFFSetField(tiff.get(), TIFFTAG_EXTRASAMPLES, extra_count, as_stored.data());
  }
  static_assert(std::endian::native == std::endian::little);
  ByteImage image(width, height);
  auto* texels = reinterpret_cast<uint32_t*>(image.at(0, 0));
  if (TIFFReadRGBAImageOriented(tiff.get(), width, height, texels, ORIENTATION_TOPLEFT, 1) == 0) fail_image(nullptr);
  return image;
}

FloatImage read_exr(const std::string& path) {
  EXRVersion version{};
  EXRHeader header{};
  const char* reason = nullptr;
  if (ParseEXRVersionFromFile(&version, path.c_str()) != TINYEXR_SUCCESS) fail_image("it is no OpenEXR file");
  const bool has_header = ParseEXRHeaderFromFile(&header, &version, path.c_str(), nullptr) == TINYEXR_SUCCESS;
  const EXRBox2i box = header.data_window;
  FreeEXRHeader(&header);
  if (has_header)
    check_image_size(int64_t{1} + box.max_x - box.min_x, int64_t{1} + box.max_y - box.min_y, sizeof(float));

  float* samples = nullptr;
  int width = 0;
  int height = 0;
  if (LoadEXR(&samples, &width, &height, path.c_str(), &reason) != TINYEXR_SUCCESS) {
    const std::unique_ptr<const char, decltype(&FreeEXRErrorMessage)> owner(reason, FreeEXRErrorMessage);
    fail_image(reason);
  }
  return {width, height, samples};
}

}  // namespace

void check_image_size(int64_t width, int64_t height, size_t sample_size) {
  if (width <= 0 || height <= 0) fail_image("it is empty");
  if (width > max_image_side || height > max_image_side ||
      width * height * 4 * static_cast<int64_t>(sample_size) > max_image_bytes) {
    throw Error("file-too-large", fmt::format("An image of {} by {} is past the limit for conversion.", width, height));
  }
}

template <typename Sample>
Image<Sample>::Image(int64_t width, int64_t height)
    : width_(static_cast<int>(width)), height_(static_cast<int>(height)) {
  check_image_size(width, height, sizeof(Sample));
  samples_.reset(static_cast<Sample*>(std::calloc(width * height * 4, sizeof(Sample))));
  if (!samples_) throw std::bad_alloc();
}

template <typename Sample>
typename Image<Sample>::Samples Image<Sample>::release(size_t count) && {
  Sample* old = samples_.release();
  Samples grown(static_cast<Sample*>(std::realloc(old, count * sizeof(Sample))));
  if (grown) return grown;
  samples_.reset(old);
  throw std::bad_alloc();
}

template class Image<uint8_t>;
template class Image<float>;

std::optional<ImageInfo> read_image_info(const std::string& path) {
  const assets::File file = assets::open_file(path, "rb");
  ImageInfo info;
  int channels = 0;
  if (!file || stbi_info_from_file(file.get(), &info.width, &info.height, &channels) == 0) return std::nullopt;
  info.has_alpha = channels % 2 == 0;
  info.is_grey = channels <= 2;
  return info;
}

ByteImage read_image(const std::string& path) {
  const std::string start = assets::read_start(path, 4).value_or("");
  if (start == "8BPS") return decode_photoshop(assets::read_bytes(path, max_image_bytes));
  if (start.starts_with("II*") || start.starts_with("II+") || start.starts_with("MM")) return read_tiff(path);
  return read_with_stb<uint8_t>(path, stbi_load_from_file);
}

FloatImage read_float_image(const std::string& path) {
  return assets::read_start(path, 2) == "#?" ? read_with_stb<float>(path, stbi_loadf_from_file) : read_exr(path);
}

}  // namespace shaderferry::texture
