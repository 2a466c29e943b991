#include "base/text.h"

#include <fmt/format.h>
#include <simdjson.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>

#include "base/characters.h"

namespace shaderferry {
namespace {

char lower_letter(char c) { return is_upper_letter(c) ? static_cast<char>(c + ('a' - 'A')) : c; }
char upper_letter(char c) { return is_lower_letter(c) ? static_cast<char>(c - ('a' - 'A')) : c; }

}  // namespace

std::string to_text(std::string bytes) {
  if (!simdjson::validate_utf8(bytes)) bytes = utf8::replace_invalid(bytes);
  if (utf8::starts_with_bom(bytes)) bytes.erase(0, 3);
  if (bytes.find('\r') == std::string::npos) return bytes;
  bytes = replace_all(bytes, "\r\n", "\n");
  std::replace(bytes.begin(), bytes.end(), '\r', '\n');
  return bytes;
}

std::string concat(std::initializer_list<std::string_view> parts) {
  size_t size = 0;
  for (const std::string_view part : parts) size += part.size();
  std::string text(size, '\0');
  char* end = text.data();
  for (const std::string_view part : parts) end = std::copy(part.begin(), part.end(), end);
  return text;
}

std::string to_lower(std::string_view text) {
  std::string result(text);
  std::transform(result.begin(), result.end(), result.begin(), lower_letter);
  return result;
}

std::string to_upper(std::string_view text) {
  std::string result(text);
  std::transform(result.begin(), result.end(), result.begin(), upper_letter);
  return result;
}

bool equals_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower_letter(x) == lower_letter(y); });
}

bool is_identifier(std::string_view text) {
  return !text.empty() && !is_digit(text[0]) && std::ranges::all_of(text, [](char c) { return is_word_character(c); });
}

std::string_view trim(std::string_view text) {
  const auto is_blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  constexpr size_t usual_count = 8;
  std::vector<std::string_view> parts;
  parts.reserve(usual_count);
  for (size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1)) {
    parts.push_back(text.substr(0, end));
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> wrap_lines(std::string_view text, size_t width) {
  std::vector<std::string_view> lines;
  for (std::string_view rest : split(text, '\n')) {
    while (!(rest = trim(rest)).empty()) {
      size_t length = rest.size() > width ? rest.rfind(' ', width) : rest.size();
      if (length == std::string_view::npos) length = std::min(rest.find(' '), rest.size());
      lines.push_back(trim(rest.substr(0, length)));
      rest.remove_prefix(length);
    }
  }
  return lines;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  result.reserve(text.size());
  for (size_t at = 0; (at = text.find(from)) != std::string_view::npos; text.remove_prefix(at + from.size())) {
    result.append(text.substr(0, at)).append(to);
  }
  return result.append(text);
}

size_t unicode_space_length(std::string_view text) {
  if (text.empty() || static_cast<unsigned char>(text[0]) < 0xC2) return 0;
  for (const std::string_view space :
       {"\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u200B", "\u202F", "\u3000", "\uFEFF"}) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::string float_text(float value) {
  constexpr float small = 1e6F;  // whole numbers are the most common, and much quicker to print
  if (value >= 0 && value < small && std::trunc(value) == value && !std::signbit(value))
    return std::to_string(static_cast<int>(value)).append(".0");
  std::string text = fmt::to_string(value);
  if (text.find_first_of(".en") == std::string::npos) text += ".0";
  return text;
}

std::string to_snake_case(std::string_view label) {
  const auto is_in_place = [](char c) { return is_word_character(c) && !is_upper_letter(c); };
  if (std::all_of(label.begin(), label.end(), is_in_place) && !label.starts_with('_') && !label.ends_with('_') &&
      label.find("__") == std::string_view::npos) {
    return std::string(label);
  }
  std::string name;
  for (size_t i = 0; i < label.size(); ++i) {
    const char c = label[i];
    const bool is_kept = is_upper_letter(c) || is_lower_letter(c) || is_digit(c);
    const bool ends_acronym = i + 1 < label.size() && is_lower_letter(label[i + 1]);
    const bool starts_word = i > 0 && is_upper_letter(c) && (is_lower_letter(label[i - 1]) || ends_acronym);
    if ((!is_kept || starts_word) && !name.empty() && name.back() != '_') name += '_';
    if (is_kept) name += lower_letter(c);
  }
  if (name.ends_with('_')) name.pop_back();
  return name;
}

}  // namespace shaderferry
