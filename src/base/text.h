// Small string helpers. Case is ASCII case throughout, as in Unity's own formats.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace shaderferry {

/// A file's bytes as the readers want them: valid UTF-8, with no byte order mark and with "\n" ending each line.
/// Bytes that are not UTF-8 become U+FFFD.
std::string to_text(std::string bytes);

/// The parts in a row. It allocates once, and is quicker than formatting.
std::string concat(std::initializer_list<std::string_view> parts);

std::string to_lower(std::string_view text);
std::string to_upper(std::string_view text);
bool equals_ignoring_case(std::string_view a, std::string_view b);
bool is_identifier(std::string_view text);
std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// Breaks text at its line ends, and at spaces so that lines fit in `width` bytes. Blank lines are dropped.
std::vector<std::string_view> wrap_lines(std::string_view text, size_t width);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// The length in bytes of the Unicode space (no-break, ideographic, zero-width...) that `text` starts with, or 0.
size_t unicode_space_length(std::string_view text);

/// The shortest text that reads back as `value`, always with a point or an exponent: "1.0", "0.1", "1e-07".
std::string float_text(float value);

/// "Base Color", "baseColor" and "_BaseColor" all give "base_color". Whatever is not an ASCII letter or digit
/// separates.
std::string to_snake_case(std::string_view label);

}  // namespace shaderferry
