#pragma once

#include <cstdint>
#include <string_view>

#include "base/diagnostic.h"

namespace shaderferry {

/// Walks through a binary file. A read past its end throws Error.
class ByteReader {
 public:
  ByteReader(std::string_view bytes, bool is_big_endian) : is_big_endian(is_big_endian), bytes_(bytes) {}

  std::string_view take(uint64_t count) {
    if (count > remaining()) throw Error("damaged-file", "The file ends too soon.");
    position_ += count;
    return bytes_.substr(position_ - count, count);
  }

  /// An unsigned number of `size` bytes, at most 8.
  uint64_t number(size_t size) {
    const std::string_view digits = take(size);
    uint64_t value = 0;
    for (size_t i = 0; i < size; ++i)
      value = value << 8 | static_cast<uint8_t>(digits[is_big_endian ? i : size - 1 - i]);
    return value;
  }

  int64_t signed_number(size_t size) {
    const size_t unused_bits = 64 - 8 * size;
    return static_cast<int64_t>(number(size) << unused_bits) >> unused_bits;
  }

  std::string_view zero_ended_text() {
    const std::string_view text = take(bytes_.find('\0', position_) - position_);
    take(1);
    return text;
  }

  void align(size_t unit) { take((unit - position_ % unit) % unit); }
  size_t remaining() const { return bytes_.size() - position_; }

  bool is_big_endian;

 private:
  std::string_view bytes_;
  size_t position_ = 0;
};

}  // namespace shaderferry
