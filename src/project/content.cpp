#include "project/content.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>

#include "assets/files.h"
#include "base/text.h"

namespace shaderferry::project {
namespace {

constexpr size_t piece_size = size_t{1} << 16;

bool for_each_batch(const Producer& produce, const std::function<bool(std::string_view)>& use) {
  std::string batch;
  bool is_well = true;
  produce([&](std::string_view piece) {
    if (batch.append(piece).size() < piece_size) return;
    is_well = is_well && use(batch);
    batch.clear();
  });
  return is_well && use(batch);
}

}  // namespace

bool Content::for_each_piece(const std::function<bool(std::string_view)>& use) const {
  if (produce != nullptr) return for_each_batch(*produce, use);
  if (file.empty()) return use(bytes);
  const assets::FileReader reader(file);
  std::array<char, piece_size> buffer;
  for (;;) {
    const std::optional<std::string_view> piece = reader.read(buffer);
    if (!piece || !use(*piece)) return false;
    if (piece->size() < buffer.size()) return true;
  }
}

std::optional<uint64_t> Content::hash(bool is_text) const {
  XXH3_state_t state;
  XXH3_64bits_reset(&state);
  const auto add = [&](std::string_view piece) { return XXH3_64bits_update(&state, piece.data(), piece.size()) == 0; };
  const auto add_text = [&](std::string_view piece) {
    return piece.find('\r') == std::string_view::npos ? add(piece) : add(replace_all(piece, "\r", ""));
  };
  if (!(is_text ? for_each_piece(add_text) : for_each_piece(add))) return std::nullopt;
  return XXH3_64bits_digest(&state);
}

uint64_t hash_of(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

std::optional<uint64_t> hash_of_file(const std::string& path) { return Content{.file = path}.hash(false); }

}  // namespace shaderferry::project
