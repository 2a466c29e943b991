// Each level of strings doubles the backslashes. So at depth 2, a quote of the innermost JSON follows three of them and
// its line break is two and an `n`. A quote after only one ends the level.
#include "graph/unnest.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

namespace shaderferry::graph {
namespace {

constexpr std::string_view nested_key = "JSONnodeData\"";
constexpr size_t block_size = 64;
constexpr size_t short_run = 32;

static_assert(std::endian::native == std::endian::little);

uint64_t word_at(const void* bytes) {
  uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

/// Up to 7.
size_t backslashes_before(const char* at) {
  const uint64_t others = __builtin_bswap64(word_at(at - 8)) ^ 0x5C5C5C5C5C5C5C5C;
  return static_cast<size_t>(std::countr_zero(others | uint64_t{1} << 63)) / 8;
}

bool is_mark(const char* at) { return (*at == '"') | ((at[-1] == '\\') & (*at != '\\')); }

/// A bit for each character of a block that is a quote, or that follows the last of some backslashes.
uint64_t marks_in(const char* block) {
  std::array<uint8_t, block_size> flags;
#pragma GCC unroll 4
  for (size_t i = 0; i < block_size; ++i) flags[i] = is_mark(block + i);
  constexpr uint64_t gathers_bytes = 0x0102040810204080;
  uint64_t marks = 0;
#pragma GCC unroll 8
  for (size_t i = 0; i < block_size; i += 8) marks |= word_at(&flags[i]) * gathers_bytes >> 56 << i;
  return marks;
}

class Unnester {
 public:
  Unnester(std::string_view text, char* out)
      : end_(text.data() + text.size()), rest_(text.data()), start_(out), out_(out) {
    usual_.fill(UINT8_MAX);
    set_unit(1);
  }

  /// `at` is where marks begin to matter.
  std::string_view run(const char* at) {
    for (; static_cast<size_t>(end_ - at) > block_size + short_run; at += block_size) {
      for (uint64_t marks = marks_in(at); (marks = add_usual(at, marks)) != 0; marks &= marks - 1)
        add(at + std::countr_zero(marks));
    }
    for (; at != end_; ++at) {
      if (is_mark(at)) add(at);
    }
    return {start_, std::copy(rest_, end_, out_)};
  }

 private:
  void set_unit(size_t unit) {
    unit_ = unit;
    usual_['"'] = unit <= 4 ? unit - 1 : UINT8_MAX;
    usual_['n'] = unit <= 4 ? unit / 2 : UINT8_MAX;
  }

  /// A shortcut for this level's own quotes and line breaks, which are nearly all marks. Returns those that are left.
  uint64_t add_usual(const char* block, uint64_t marks) {
    const char* rest = rest_;
    char* out = out_;
    for (; marks != 0; marks &= marks - 1) {
      const char* mark = block + static_cast<size_t>(std::countr_zero(marks));
      const auto letter = static_cast<uint8_t>(*mark);
      const size_t backslashes = backslashes_before(mark);
      const size_t plain = mark - backslashes - rest;
      if (backslashes != usual_[letter] || mark[1] == '{' || plain > short_run) break;
      std::memcpy(out, rest, short_run);
      out[plain] = static_cast<char>(letter == 'n' ? ' ' : letter);
      out += plain + 1;
      rest = mark + 1;
    }
    rest_ = rest;
    out_ = out;
    return marks;
  }

  /// Writes all up to a mark, and follows it into or out of a level.
  void add(const char* mark) {
    const char* first = mark;
    while (first[-1] == '\\') --first;
    const size_t backslashes = mark - first;
    const size_t outer = backslashes % unit_;  // those that belong to the levels around this one
    out_ = std::copy(std::exchange(rest_, mark + 1), first + backslashes / unit_, out_);
    if (*mark != '"') {
      const bool is_space = 2 * outer == unit_ && (*mark == 'n' || *mark == 'r' || *mark == 't');
      if (outer > 0 && !is_space) *out_++ = '\\';
      *out_++ = is_space ? ' ' : *mark;
    } else if (2 * (backslashes + 1) == unit_) {
      set_unit(unit_ / 2);
    } else if (outer + 1 != unit_) {
      *out_++ = '\0';  // which no JSON holds
    } else if (rest_ != end_ && *rest_ == '{' && follows_key()) {
      set_unit(unit_ * 2);
    } else {
      *out_++ = '"';
    }
  }

  bool follows_key() const {
    const auto before_blanks = [](std::string_view text) { return text.substr(0, text.find_last_not_of(" \t\n") + 1); };
    const std::string_view before = before_blanks({start_, out_});
    return before.ends_with(':') && before_blanks(before.substr(0, before.size() - 1)).ends_with(nested_key);
  }

  const char* const end_;
  const char* rest_;
  const char* const start_;
  char* out_;
  size_t unit_ = 1;                 // how many backslashes stand for one at this depth
  std::array<uint8_t, 256> usual_;  // by character, how many stand before it when it is this level's own
};

}  // namespace

std::string_view unnest(std::string_view text, std::string& room) {
  const size_t key = text.find(nested_key);
  if (key == std::string_view::npos) return text;
  room.resize(std::max(room.size(), text.size()));
  // The key leaves room to look back from any mark.
  return Unnester(text, room.data()).run(text.data() + key + nested_key.size());
}

}  // namespace shaderferry::graph
