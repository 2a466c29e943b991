#include "shaderlab/scanner.h"

#include <fmt/format.h>

#include <algorithm>
#include <locale>
#include <sstream>

#include "base/characters.h"
#include "base/text.h"

namespace shaderferry::shaderlab {

void Scanner::advance_to(size_t position) {
  for (position = std::min(position, text_.size()); at_ < position; ++at_) {
    if (text_[at_] != '\n') continue;
    ++line_;
    line_start_ = at_ + 1;
  }
}

/// `position` itself if no comment starts there.
size_t Scanner::end_of_comment(size_t position) const {
  const std::string_view rest = text_.substr(position);
  if (rest.starts_with("//")) return std::min(text_.find('\n', position), text_.size());
  if (!rest.starts_with("/*")) return position;
  const size_t end = text_.find("*/", position + 2);
  return end == std::string_view::npos ? text_.size() : end + 2;
}

size_t Scanner::end_of_word(size_t position) const {
  for (; position < text_.size(); ++position) {
    const char c = text_[position];
    const bool is_foreign = !is_ascii(c) && !unicode_space_length(text_.substr(position));
    if (!is_word_character(c) && !is_foreign) break;
  }
  return position;
}

char Scanner::peek() {
  while (at_ < text_.size()) {
    const char c = text_[at_];
    size_t end = end_of_comment(at_) + unicode_space_length(text_.substr(at_));
    if (static_cast<unsigned char>(c) <= ' ') end = at_ + 1;
    // Unity's upgrader leaves "#warning" lines outside programs.
    if (c == '#') end = text_.find('\n', at_);
    if (end == at_) return c;
    advance_to(end);
  }
  return '\0';
}

std::string_view Scanner::peek_word() {
  peek();
  return text_.substr(at_, end_of_word(at_) - at_);
}

bool Scanner::is_at_number() {
  const char c = peek();
  return is_digit(c) || c == '.' || c == '-' || c == '+';
}

bool Scanner::accept(char punctuation) {
  if (peek() != punctuation) return false;
  ++at_;
  return true;
}

bool Scanner::accept(std::string_view word) {
  if (!equals_ignoring_case(peek_word(), word)) return false;
  at_ += word.size();
  return true;
}

void Scanner::expect(char punctuation) {
  if (!accept(punctuation)) fail_expecting(fmt::format("'{}'", punctuation));
}

bool Scanner::has_next_item() {
  while (accept(';') || accept(',')) continue;
  if (peek() == '\0') fail_expecting("'}'");
  return !accept('}');
}

std::string_view Scanner::word() {
  const std::string_view word = peek_word();
  if (word.empty()) fail_expecting("a name");
  at_ += word.size();
  return word;
}

std::string Scanner::string() {
  if (peek() != '"') fail_expecting("text in double quotes");
  const size_t start = at_ + 1;
  const size_t end = text_.find('"', start);
  if (end == std::string_view::npos) throw Error("shaderlab-syntax", "This text has no closing quote.", origin());
  advance_to(end + 1);
  return std::string(text_.substr(start, end - start));
}

float Scanner::number() {
  const bool is_negative = accept('-');
  if (!is_negative) accept('+');
  peek();
  size_t end = at_;
  const auto is_at = [&](std::string_view set) {
    return end < text_.size() && set.find(text_[end]) != std::string_view::npos;
  };
  while (is_at("0123456789.")) ++end;
  if (end > at_ && is_at("eE")) {
    for (++end; is_at("+-0123456789");) ++end;
  }
  std::istringstream digits{std::string(text_.substr(at_, end - at_))};
  digits.imbue(std::locale::classic());
  double value = 0;
  if (!(digits >> value)) fail_expecting("a number");
  at_ = end + (is_at("fF") && end_of_word(end) == end + 1 ? 1 : 0);
  constexpr double largest = 3.4028234e38;
  return static_cast<float>(std::min(value, largest)) * (is_negative ? -1.0F : 1.0F);
}

std::optional<std::string> Scanner::bracketed() {
  if (peek() != '[') return std::nullopt;
  const size_t end = text_.find(']', at_);
  if (end == std::string_view::npos) throw Error("shaderlab-syntax", "This '[' has no ']'.", origin());
  std::string inside;
  for (size_t i = at_ + 1; i < end;) {
    const size_t space = unicode_space_length(text_.substr(i));
    inside += space ? ' ' : text_[i];
    i += std::max<size_t>(space, 1);
  }
  advance_to(end + 1);
  return std::string(trim(inside));
}

void Scanner::skip_block() {
  expect('{');
  for (size_t depth = 1; depth > 0;) {
    if (!has_next_item()) {
      --depth;
    } else if (peek() == '"') {
      string();
    } else if (text_[at_++] == '{') {
      ++depth;
    }
  }
}

unity::Chunk Scanner::program_text() {
  for (size_t end = at_; end < text_.size();) {
    const std::string_view word = text_.substr(end, end_of_word(end) - end);
    if (word == "ENDCG" || word == "ENDHLSL" || word == "ENDGLSL") {
      unity::Chunk chunk{.text = std::string(text_.substr(at_, end - at_)), .file = file_.path, .first_line = line_};
      advance_to(end + word.size());
      return chunk;
    }
    const size_t space = unicode_space_length(text_.substr(end));
    end = std::max({end + 1, end + word.size(), end + space, end_of_comment(end)});
  }
  throw Error("shaderlab-syntax", "This program has no ENDCG or ENDHLSL.", {.file = file_.path, .line = line_});
}

Origin Scanner::origin() {
  const auto length = static_cast<int>(std::max<size_t>(peek_word().size(), 1));
  return {.file = file_.path, .line = line_, .column = static_cast<int>(at_ - line_start_ + 1), .length = length};
}

void Scanner::fail_expecting(std::string_view what) {
  const Origin where = origin();
  const std::string found =
      at_ == text_.size() ? "the end of the file" : fmt::format("'{}'", text_.substr(at_, where.length));
  throw Error("shaderlab-syntax", fmt::format("Expected {}, found {}.", what, found), where);
}

}  // namespace shaderferry::shaderlab
