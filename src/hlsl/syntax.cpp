#include "hlsl/syntax.h"

#include <algorithm>
#include <charconv>

#include "base/hash_map.h"

namespace shaderferry::hlsl {

std::optional<BinaryOperator> binary_operator(std::string_view text) {
  if (text.empty() || text[0] == ')' || text[0] == ',' || text[0] == ';') return std::nullopt;  // the most common
  static const auto by_spelling = [] {
    HashMap<std::string_view, BinaryOperator> operators;
    for (auto i = static_cast<int>(ir::Op::add); i <= static_cast<int>(ir::Op::logical_or); ++i) {
      const auto op = static_cast<ir::Op>(i);
      operators.emplace(ir::spelling(op), BinaryOperator{op, ir::precedence(op)});
    }
    return operators;
  }();
  const auto found = by_spelling.find(text);
  return found == by_spelling.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Number> parse_number(std::string_view text) {
  constexpr double largest_float = 3.402823466e38;  // Godot has no literal for infinity
  if (text.ends_with("#INF")) return Number{ir::Base::real, largest_float, false};
  const bool is_hexadecimal = text.starts_with("0x") || text.starts_with("0X");
  const size_t digits = text.find_last_not_of(is_hexadecimal ? "uUlL" : "uUlLfFhH") + 1;
  const std::string_view suffix = text.substr(digits);
  const char* end = text.data() + digits;
  if (!is_hexadecimal && text.find_first_of(".eEfFhH") != std::string_view::npos) {
    double value = 0;
    if (std::from_chars(text.data(), end, value).ptr != end) return std::nullopt;
    return Number{ir::Base::real, std::min(value, largest_float), false};
  }
  uint64_t value = 0;
  const int radix = is_hexadecimal ? 16 : text[0] == '0' && text.find_first_of("89") == std::string_view::npos ? 8 : 10;
  const auto [stop, error] = std::from_chars(text.data() + (is_hexadecimal ? 2 : 0), end, value, radix);
  if (stop != end || error != std::errc()) return std::nullopt;
  if (is_hexadecimal) value &= UINT32_MAX;
  const bool is_unsigned = suffix.find_first_of("uU") != std::string_view::npos || value > INT32_MAX;
  const ir::Base whole = is_unsigned ? ir::Base::unsigned_integer : ir::Base::integer;
  return Number{value > UINT32_MAX ? ir::Base::real : whole, static_cast<double>(value), is_hexadecimal};
}

}  // namespace shaderferry::hlsl
