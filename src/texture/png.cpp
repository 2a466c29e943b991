#include "texture/png.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "base/byte_reader.h"

namespace shaderferry::texture {
namespace {

constexpr std::string_view signature = "\x89PNG\r\n\x1A\n";

/// The library declares even its input as writable.
uint8_t* as_bytes(const void* data) { return static_cast<uint8_t*>(const_cast<void*>(data)); }

std::string big_endian(size_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

void add_chunk(std::string& file, std::string_view type, std::string_view data) {
  file.reserve(file.size() + data.size() + 64);
  const size_t start = file.append(big_endian(data.size())).size();
  file.append(type).append(data);
  file += big_endian(crc32_gzip_refl(0, as_bytes(&file[start]), file.size() - start));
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
  std::vector<uint8_t> tables(ISAL_DEF_LVL1_DEFAULT);
  const auto stream = std::make_unique<isal_zstream>();
  isal_deflate_init(stream.get());
  stream->gzip_flag = IGZIP_ZLIB;
  stream->level = 1;
  stream->level_buf = tables.data();
  stream->level_buf_size = tables.size();
  packed_rows.clear();
  const auto add = [&](std::span<const uint8_t> piece, bool is_last) {
    stream->next_in = as_bytes(piece.data());
    stream->avail_in = piece.size();
    stream->flush = is_last ? NO_FLUSH : SYNC_FLUSH;
    stream->end_of_stream = is_last ? 1 : 0;
    do {
      std::array<char, size_t{1} << 16> room;
      stream->next_out = as_bytes(room.data());
      stream->avail_out = room.size();
      isal_deflate(stream.get());
      packed_rows.append(room.data(), room.size() - stream->avail_out);
    } while (is_last && stream->internal_state.state != ZSTATE_END);
  };
  // At the start of a long piece, ISA-L 2.30 hashes the stream's address, so that the same picture could differ by run.
  const size_t start = std::min<size_t>(rows.size(), 16);
  add(rows.first(start), false);
  add(rows.subspan(start), true);
}

bool Png::all_rows(const std::function<bool(std::span<const uint8_t>)>& test) const {
  constexpr size_t band_size = size_t{1} << 18;
  constexpr int last_filter = 4;
  const size_t band_rows = std::min(height, band_size / row_size() + 1);
  const auto band = std::make_unique_for_overwrite<uint8_t[]>(band_rows * row_size());
  const auto stream = std::make_unique<inflate_state>();
  isal_inflate_init(stream.get());
  stream->crc_flag = ISAL_ZLIB;
  stream->next_in = as_bytes(packed_rows.data());
  stream->avail_in = packed_rows.size();
  for (size_t y = 0; y < height; y += band_rows) {
    stream->next_out = band.get();
    stream->avail_out = std::min(band_rows, height - y) * row_size();
    if (isal_inflate(stream.get()) != ISAL_DECOMP_OK || stream->avail_out != 0) return false;
    for (const uint8_t* row = band.get(); row != stream->next_out; row += row_size()) {
      if (row[0] > last_filter || !test({row, row_size()})) return false;
    }
  }
  return stream->block_state == ISAL_BLOCK_FINISH;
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
