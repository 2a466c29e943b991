// The parser's qualifiers, types and declarators.
#include <fmt/format.h>

#include <algorithm>

#include "hlsl/parser.h"
#include "hlsl/type_names.h"
#include "ir/evaluate.h"

namespace shaderferry::hlsl {
using namespace ir;
namespace {

constexpr int max_array_length = 65536;

}  // namespace

bool Parser::accept_qualifier(Qualifiers& qualifiers) {
  // Several of these are also common names of variables.
  if (peek().kind != TokenKind::identifier || (peek(1).kind != TokenKind::identifier && peek() != "uniform"))
    return false;
  const std::string_view word = peek().text;
  if (builtin_type(word)) return false;  // by far the most common
  constexpr std::array<std::string_view, 15> without_effect = {
      "uniform",       "extern",   "precise", "row_major",   "column_major", "linear", "centroid",        "sample",
      "noperspective", "volatile", "shared",  "groupshared", "snorm",        "unorm",  "globallycoherent"};
  if (word == "static") {
    qualifiers.is_static = true;
  } else if (word == "const") {
    qualifiers.is_const = true;
  } else if (word == "inline") {
    qualifiers.is_inline = true;
  } else if (word == "varying") {
    qualifiers.is_varying = true;
  } else if (word == "nointerpolation") {
    qualifiers.is_flat = true;
  } else if (word == "in" || word == "out" || word == "inout") {
    qualifiers.is_in = qualifiers.is_in || word != "out";
    qualifiers.is_out = qualifiers.is_out || word != "in";
  } else if (std::find(without_effect.begin(), without_effect.end(), word) == without_effect.end()) {
    return false;
  }
  if (word == "noperspective") unit_.apply(std::array{Attribute{"approximate", "no-perspective"}}, word);
  take();
  return true;
}

Parser::Qualifiers Parser::qualifiers() {
  Qualifiers result;
  for (;;) {
    if (peek() == "[") {
      const std::string_view argument = peek(3).kind == TokenKind::string ? peek(3).text : "\"\"";
      result.attributes.push_back({peek(1).text, argument.substr(1, argument.size() - 2)});
      skip_brackets();
    } else if (!accept_qualifier(result)) {
      return result;
    }
  }
}

std::optional<Type> Parser::type_named(const Token& token) {
  if (token.kind != TokenKind::identifier || find_local(token.text)) return std::nullopt;
  return any_type_named(token);
}

std::optional<Type> Parser::any_type_named(const Token& token) {
  if (const auto base = is_library_ ? generic_base(token.text) : std::nullopt)
    return Type{*base}.with_width(generic_width_);
  if (const auto builtin = builtin_type(token.text)) return builtin;
  return unit_.find_type(token.text, asker());
}

Type Parser::type() {
  const Nested nested(*this);
  if (accept("unsigned")) return type().with_base(Base::unsigned_integer);
  if (starts_struct(tokens_.subspan(at_))) {
    take();
    return struct_body(take());
  }
  if (accept("struct") && peek() == "{") return struct_body(Token{"Unnamed"});
  const Token& name = identifier();
  if (is_compute_type(name.text)) {
    fail(name, "compute-buffer", fmt::format("{}: {}", name.text, diagnostic_summary("compute-buffer")));
  }
  if (name == "OutputPatch" || name == "InputPatch") {
    expect("<");
    const Type point = type();
    expect(",");
    const double count = evaluate(primary()).value_or(3);
    expect(">");
    return point.with_length(static_cast<int>(std::clamp(count, 1.0, 32.0)));
  }
  std::optional<Type> result = any_type_named(name);
  if (!result) fail(name, "unknown-name", fmt::format("The type {} is not declared.", name.text));
  if (peek() != "<") return *result;
  if (result->is_opaque()) {
    skip_brackets();
    return *result;
  }
  take();  // vector<float, 3> or matrix<float, 3, 3>
  const auto size = [&] {
    expect(",");
    return static_cast<int>(std::clamp(evaluate(primary()).value_or(4), 1.0, 4.0));
  };
  const Type component = type();
  const int first = size();
  const int second = result->is_matrix() ? size() : 1;
  result = first == 1 || second == 1 ? component.with_width(first * second) : matrix_type(first, second);
  expect(">");
  return *result;
}

bool Parser::skip_method() {
  size_t length = 0;
  while (peek(length).kind == TokenKind::identifier) ++length;
  if (length < 2 || peek(length) != "(") return false;
  at_ += length;
  skip_brackets();
  if (peek() == "{") skip_brackets();
  return true;
}

Type Parser::struct_body(const Token& name) {
  Struct* record = module_.make_struct(printed_name(name.text));
  record->is_plumbing = is_ours(name);
  while (accept(":") || accept(",")) {
    const Type base = type();
    if (!base.is_struct()) fail(name, "type-error", "A struct can only extend another struct or an interface.");
    record->fields.insert(record->fields.end(), base.record->fields.begin(), base.record->fields.end());
  }
  expect("{");
  while (!accept("}")) {
    if (accept(";") || skip_method()) continue;
    const bool is_flat = qualifiers().is_flat;
    const Type base = type();
    do {
      const Declarator field = plain_declarator(base);
      if (field.type.length < 0 || field.type.is_void()) fail(field.name, "type-error", "This member has no size.");
      record->fields.push_back({field.name.text, field.type, field.semantic, is_flat});
    } while (accept(","));
    expect(";");
  }
  const Type result{.base = Base::structure, .record = unit_.intern(record)};
  unit_.extents.add(*result.record);
  if (scalar_count(result) > 16 * max_array_length)
    fail(name, "too-complex", "This struct holds more than a million numbers.");
  return result;
}

Type Parser::type_declaration() {
  return located([&] {
    const bool is_alias = accept("typedef");
    qualifiers();
    const Type base = type();
    return is_alias && peek().kind == TokenKind::identifier ? plain_declarator(base).type : base;
  });
}

int Parser::array_length() {
  if (accept("]")) return -1;
  const Token& start = peek();
  const std::optional<double> length = evaluate(conditional());
  if (!length || *length < 1 || *length > max_array_length) {
    fail(start, "type-error", "An array's length must be a constant from 1 to 65,536.");
  }
  expect("]");
  return static_cast<int>(*length);
}

Parser::Declarator Parser::declarator(Type base) {
  Declarator result{identifier(), base};
  while (accept("[")) {
    result.dimensions.push_back(array_length());
    const int64_t length = int64_t{result.type.is_array() ? result.type.length : 1} * result.dimensions.back();
    if (std::abs(length) > max_array_length)
      fail(result.name, "too-complex", "This array has more than 65,536 elements.");
    result.type.length = static_cast<int>(std::max<int64_t>(length, -1));
  }
  if (result.dimensions.size() < 2) result.dimensions.clear();
  while (accept(":")) {
    const Token& semantic = identifier();
    if (peek() == "(") {
      skip_brackets();
    } else {
      result.semantic = semantic.text;
    }
  }
  return result;
}

Parser::Declarator Parser::plain_declarator(Type base) {
  Declarator result = declarator(base);
  if (!result.dimensions.empty() || (base.is_array() && result.type != base)) {
    fail(result.name, "unsupported-syntax",
         "An array of arrays is supported only as a variable or a parameter; give this one a single dimension.");
  }
  return result;
}

}  // namespace shaderferry::hlsl
