#include "texture/png.h"

#include <libdeflate.h>

#include <memory>

#include "base/byte_reader.h"

namespace shaderferry::texture {
namespace {

constexpr std::string_view signature = "\x89PNG\r\n\x1A\n";

std::string big_endian(size_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

void add_chunk(std::string& file, std::string_view type, std::string_view data) {
  file.reserve(file.size() + data.size() + 64);
  const size_t start = file.append(big_endian(data.size())).size();
  file.append(type).append(data);
  file += big_endian(libdeflate_crc32(0, &file[start], file.size() - start));
}

void add_palette(std::string& file, std::string_view texels) {
  std::string colors;
  std::string alphas;
  for (size_t at = 0; at < texels.size(); at += 4) {
    colors += texels.substr(at, 3);
    alphas += texels[at + 3];
  }
  add_chunk(file, "PLTE", colors);
  if (alphas.find_first_not_of('\xFF') != std::string::npos) add_chunk(file, "tRNS", alphas);
}

/// Returns whether its colour type and methods are known.
bool read_header(std::string_view data, Png& png) {
  ByteReader header(data, true);
  png.width = header.number(4);
  png.height = header.number(4);
  png.bits = static_cast<int>(header.number(1));
  png.color = static_cast<PngColor>(header.number(1));
  const uint64_t methods = header.number(3);  // of packing, filtering and interlacing
  png.is_interlaced = methods == 1;
  return methods <= 1 && png.samples_per_texel() > 0;
}

}  // namespace

size_t Png::samples_per_texel() const {
  switch (color) {
    case PngColor::grey:
    case PngColor::palette: return 1;
    case PngColor::grey_alpha: return 2;
    case PngColor::rgb: return 3;
    case PngColor::rgba: return 4;
  }
  return 0;
}

void Png::pack(std::span<const uint8_t> rows) {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(1), libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  const size_t room = libdeflate_zlib_compress_bound(compressor.get(), rows.size());
  const std::unique_ptr<char[]> packed(new char[room]);
  packed_rows.assign(packed.get(),
                     libdeflate_zlib_compress(compressor.get(), rows.data(), rows.size(), packed.get(), room));
}

bool Png::unpack(std::span<uint8_t> room) const {
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!decompressor) throw std::bad_alloc();
  return libdeflate_zlib_decompress(decompressor.get(), packed_rows.data(), packed_rows.size(), room.data(),
                                    room.size(), nullptr) == LIBDEFLATE_SUCCESS;
}

std::optional<Png> read_png(std::string_view file) {
  if (!file.starts_with(signature)) return std::nullopt;
  ByteReader chunks(file.substr(signature.size()), true);
  Png png;
  bool has_header = false;
  for (std::string_view type; type != "IEND"; chunks.take(4)) {
    const uint64_t size = chunks.number(4);
    type = chunks.take(4);
    const std::string_view data = chunks.take(size);
    if (!has_header) has_header = type == "IHDR" && read_header(data, png);
    if (!has_header || png.color == PngColor::palette || type == "tRNS") return std::nullopt;
    if (type == "IDAT") png.packed_rows += data;
  }
  return png;
}

std::string png_file(const Png& png) {
  std::string file(signature);
  const std::string format = {static_cast<char>(png.bits), static_cast<char>(png.color), 0, 0,
                              static_cast<char>(png.is_interlaced)};
  add_chunk(file, "IHDR", big_endian(png.width) + big_endian(png.height) + format);
  if (png.color == PngColor::palette) add_palette(file, png.palette);
  add_chunk(file, "IDAT", png.packed_rows);
  add_chunk(file, "IEND", "");
  return file;
}

}  // namespace shaderferry::texture
