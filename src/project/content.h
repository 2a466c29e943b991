// What goes into a file, and its hash.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace shaderferry::project {

/// Makes a file that is too large to hold, by passing each piece to its argument. It may be run twice.
using Producer = std::function<void(const std::function<void(std::string_view)>&)>;

/// Bytes in memory, or a file or a producer that gives them a piece at a time.
struct Content {
  std::string_view bytes;
  std::string file;
  const Producer* produce = nullptr;

  /// Returns false if the file cannot be read, or as soon as `use` does.
  bool for_each_piece(const std::function<bool(std::string_view)>& use) const;

  /// With `is_text`, line ends do not count: Git may change them at a checkout.
  std::optional<uint64_t> hash(bool is_text) const;
};

uint64_t hash_of(std::string_view bytes);
std::optional<uint64_t> hash_of_file(const std::string& path);

}  // namespace shaderferry::project
