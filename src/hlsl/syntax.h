// What the preprocessor and the parser both need to know of C's expressions.
#pragma once

#include <optional>

#include "hlsl/lexer.h"
#include "ir/ir.h"

namespace shaderferry::hlsl {

struct BinaryOperator {
  ir::Op op;
  int precedence;  // higher binds tighter; the lowest is 1
};

std::optional<BinaryOperator> binary_operator(std::string_view text);

struct Number {
  ir::Base base;
  double value;
  bool is_hexadecimal;
};

std::optional<Number> parse_number(std::string_view text);

}  // namespace shaderferry::hlsl
