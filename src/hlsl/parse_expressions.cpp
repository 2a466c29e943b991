// The parser's expressions.
#include <fmt/format.h>

#include <algorithm>

#include "hlsl/parser.h"
#include "hlsl/syntax.h"
#include "ir/evaluate.h"
#include "ir/questions.h"
#include "ir/walk.h"

namespace shaderferry::hlsl {

using namespace ir;

void Parser::count_operator() {
  constexpr int max_operators = 2000;
  if (++operators_ > max_operators) fail(peek(), "too-complex", "This expression has more than 2,000 operators.");
}

Expr* Parser::expression() {
  Expr* value = assignment();
  while (accept(",")) {
    if (has_effects(value)) typing_.hoist(module_.make_stmt(StmtKind::evaluate, value));
    value = assignment();
  }
  return value;
}

Expr* Parser::assignment() {
  const Nested nested(*this);
  Expr* target = conditional();
  const std::string_view text = peek().text;
  if (peek().kind != TokenKind::punctuation || !text.ends_with('=')) return target;
  const auto compound = binary_operator(text.substr(0, text.size() - 1));
  take();
  Expr* value = assignment();
  if (!compound && value->type.is_scalar()) value = typing_.cast(value, target->type);
  return typing_.assign_to(target, value, compound ? compound->op : Op::assign);
}

Expr* Parser::conditional() {
  Expr* condition = binary(1);
  if (!accept("?")) return condition;
  Expr* yes = expression();
  expect(":");
  return typing_.choose(condition, yes, assignment());
}

Expr* Parser::binary(int lowest) {
  Expr* left = unary();
  for (;;) {
    const auto found = binary_operator(peek().text);
    if (!found || found->precedence < lowest) return left;
    take();
    count_operator();
    left = typing_.apply(found->op, left, binary(found->precedence + 1));
  }
}

Expr* Parser::step(Expr* target, const Token& op, Style style) {
  Expr* result = typing_.assign_to(target, typing_.integer(1), op == "++" ? Op::add : Op::subtract);
  if (result->op == Op::assign && result->compound != Op::assign) result->style = style;
  return result;
}

Expr* Parser::unary() {
  if (peek().kind != TokenKind::punctuation) return postfix();
  const Nested nested(*this);
  if (accept("+")) return unary();
  if (accept("-")) return typing_.apply(Op::negate, unary());
  if (accept("!")) return typing_.apply(Op::logical_not, unary());
  if (accept("~")) return typing_.apply(Op::bit_not, unary());
  if (peek() == "++" || peek() == "--") {
    const Token& op = take();
    return step(unary(), op, Style::prefix);
  }
  const bool is_qualified = peek(1) == "const" || peek(1) == "unsigned";
  if (peek() != "(" || !(is_qualified || ((peek(2) == ")" || peek(2) == "[") && type_named(peek(1))))) return postfix();
  take();
  qualifiers();
  Type target = type();
  if (accept("[")) target.length = std::max(array_length(), 1);
  expect(")");
  return typing_.cast(unary(), target);
}

std::vector<Expr*> Parser::arguments() {
  std::vector<Expr*> args;
  expect("(");
  while (!accept(")")) {
    args.push_back(assignment());
    if (peek() != ")") expect(",");
  }
  return args;
}

Expr* Parser::subscript() {
  Expr* position = expression();
  expect("]");
  return position->type == uint_type || position->type.is_vector() ? position : typing_.convert(position, int_type);
}

Expr* Parser::member(Expr* value) {
  const Token& name = identifier();
  if (value->type.is_opaque()) {
    // What textures can do is written in library/engine/textures.hlsl.
    std::vector<Expr*> args = peek() == "(" ? arguments() : std::vector<Expr*>();
    args.insert(args.begin(), value);
    Expr* result =
        unit_.resolve_call(module_.keep(fmt::format("sf_member__{}", name.text)), args, typing_, Asker::library);
    if (!result) fail(name, "unknown-name", fmt::format("shaderferry does not know a texture's {}.", name.text));
    return result;
  }
  if (value->type.is_array() && name == "Length") return typing_.integer(value->type.length);
  if (!value->type.is_struct()) return typing_.pick(value, name.text);
  if (peek() == "(") return call(name, unit_.has_method(value->type, name.text) ? value : nullptr);
  const auto& fields = value->type.record->fields;
  for (size_t i = 0; i < fields.size(); ++i) {
    if (name == fields[i].name) return typing_.member(value, static_cast<int>(i));
  }
  fail(name, "unknown-name", fmt::format("{} has no member {}.", value->type.record->name, name.text));
}

Expr* Parser::postfix() {
  Expr* value = primary();
  for (;; count_operator()) {
    if (accept(".")) {
      value = member(value);
    } else if (peek() == "++" || peek() == "--") {
      value = step(value, take(), Style::postfix);
    } else if (!accept("[")) {
      return value;
    } else if (value->type.base == Base::texture && !value->type.is_array()) {
      value = unit_.resolve_call("sf_texel_at", {value, subscript()}, typing_, Asker::library);
    } else if (value->type.is_array() || value->type.is_numeric()) {
      Expr* position = subscript();
      value = typing_.index(value, position->type.is_vector() ? typing_.convert(position, int_type) : position);
    } else {
      throw TypeError{fmt::format("A {} has no elements.", to_string(value->type))};
    }
  }
}

Expr* Parser::number() {
  const Token& token = take();
  const std::optional<Number> parsed = parse_number(token.text);
  if (!parsed) fail(token, "syntax", fmt::format("'{}' is not a number.", token.text));
  Expr* value = typing_.constant({parsed->base}, parsed->value);
  if (parsed->is_hexadecimal) value->style = Style::hexadecimal;
  const std::string_view name = unit_.preprocessor.name_of_number(token);
  return name.empty() ? value : typing_.read(unit_.named_number(name, value));
}

Expr* Parser::named_value(const Token& name) {
  const Binding* binding = find_local(name.text);
  if (!binding && !past_counters_.empty() && !unit_.declares(name.text)) {
    const auto counter = std::find_if(past_counters_.rbegin(), past_counters_.rend(),
                                      [&](const auto& each) { return name == each.first; });
    if (counter != past_counters_.rend()) {
      counter->second->is_loop_counter = false;
      return typing_.read(counter->second);
    }
  }
  if (!binding) binding = unit_.find_variable(name.text, asker());
  // As in `v2f o = (v2f)o;`, which leaves it unset.
  if (!binding && being_initialized_ && name == being_initialized_->name.text && being_initialized_->type.length >= 0 &&
      !being_initialized_->type.is_opaque())
    return typing_.zero(being_initialized_->type);
  if (!binding)
    fail(name, "unknown-name",
         fmt::format("{} is not declared, or is a name of Unity's that shaderferry does not have.", name.text));
  if (binding->alias) return typing_.clone(binding->alias);
  Expr* value = typing_.read(binding->variable);
  if (binding->dimensions.empty() || peek() != "[") return value;
  Expr* flat = nullptr;
  for (const int length : std::vector(binding->dimensions)) {
    expect("[");
    Expr* position = typing_.convert(subscript(), int_type);
    flat =
        flat ? typing_.apply(Op::add, typing_.apply(Op::multiply, flat, typing_.integer(length)), position) : position;
  }
  return typing_.index(value, flat);
}

Expr* Parser::primary() {
  if (peek().kind == TokenKind::number) return number();
  if (accept("(")) {
    Expr* value = expression();
    expect(")");
    return value;
  }
  if (peek().kind != TokenKind::identifier)
    fail(peek(), "syntax", fmt::format("Expected a value but found '{}'.", peek().text));
  if (peek() == "true" || peek() == "false") return typing_.constant(bool_type, take() == "true");
  while (peek(1) == "::") at_ += 2;  // namespaces are flattened
  if (peek(1) != "(") return named_value(identifier());
  if (type_named(peek())) {
    const Type target = type();
    return typing_.assemble(target, arguments());
  }
  const Token& name = identifier();
  const Binding* self = find_local("this");
  const bool is_method =
      self && self->variable && self->variable->type.record && unit_.has_method(self->variable->type, name.text);
  return call(name, is_method ? typing_.read(self->variable) : nullptr);
}

Expr* Parser::call(const Token& name, Expr* object) {
  std::vector<Expr*> args = arguments();
  if (object) args.insert(args.begin(), object);
  if (!is_ours(name)) unit_.site = name;
  try {
    if (Expr* result = unit_.resolve_call(name.text, args, typing_, asker())) return result;
  } catch (const TypeError& error) {
    fail(name, error.id, error.message);
  }
  fail(name, "unknown-name",
       fmt::format("{}() is not declared, or is a function of Unity's that shaderferry does not have.", name.text));
}

}  // namespace shaderferry::hlsl
