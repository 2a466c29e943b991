// The parser's tokens, types and top-level declarations.
#include <fmt/format.h>

#include <algorithm>

#include "hlsl/comments.h"
#include "hlsl/parser.h"
#include "hlsl/type_names.h"
#include "ir/evaluate.h"
#include "ir/walk.h"

namespace shaderferry::hlsl {

using namespace ir;

namespace {

constexpr int max_nesting = 400;
constexpr int max_array_length = 65536;

const Attribute* find_attribute(const std::vector<Attribute>& attributes, std::string_view name) {
  const auto found = std::find_if(attributes.begin(), attributes.end(), [&](auto& each) { return each.name == name; });
  return found == attributes.end() ? nullptr : &*found;
}

}  // namespace

Parser::Parser(Unit& unit, Tokens tokens, bool is_library, int generic_width)
    : unit_(unit),
      module_(unit.module),
      typing_(unit.module),
      tokens_(tokens),
      is_library_(is_library),
      generic_width_(generic_width) {
  if (!tokens.empty()) end_ = {.line = tokens.back().line, .column = tokens.back().column, .file = tokens.back().file};
}

Parser::Nested::Nested(Parser& parser) : nesting_(parser.unit_.nesting) {
  if (nesting_ >= max_nesting) parser.fail(parser.peek(), "too-complex", "The code nests more than 400 levels deep.");
  ++nesting_;
}

const Token& Parser::take() {
  if (at_ == tokens_.size()) fail(end_, "syntax", "The code ends too early.");
  const Token& token = tokens_[at_++];
  const File& file = module_.files[token.file];
  if (!is_library_ && (!file.is_ours || !file.line_nodes.empty())) unit_.site = token;
  return token;
}

bool Parser::accept(std::string_view text) {
  if (peek() != text) return false;
  take();
  return true;
}

void Parser::expect(std::string_view text) {
  if (!accept(text)) fail(peek(), "syntax", fmt::format("Expected '{}' but found '{}'.", text, peek().text));
}

const Token& Parser::identifier() {
  if (peek().kind != TokenKind::identifier)
    fail(peek(), "syntax", fmt::format("Expected a name but found '{}'.", peek().text));
  return take();
}

void Parser::skip_brackets() {
  const std::string_view open = take().text;
  const std::string_view close = open == "(" ? ")" : open == "[" ? "]" : open == "<" ? ">" : "}";
  for (int depth = 1; depth > 0;) {
    const Token& token = take();
    depth += token == open ? 1 : token == close ? -1 : 0;
  }
}

void Parser::fail(const Token& token, std::string id, std::string message) const {
  if (is_library_) message += fmt::format(" (in shaderferry's library, near `{}`)", token.text);
  const File& file = module_.files[token.file];
  fail_at(module_, is_library_ || (file.is_ours && file.line_nodes.empty()) ? unit_.site : token, std::move(id),
          std::move(message));
}

bool Parser::accept_qualifier(Qualifiers& qualifiers) {
  // Several of these are also common names of variables.
  if (peek().kind != TokenKind::identifier || (peek(1).kind != TokenKind::identifier && peek() != "uniform"))
    return false;
  const std::string_view word = peek().text;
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

void Parser::initializer_parts(std::vector<Expr*>& parts) {
  const Nested nested(*this);
  expect("{");
  while (!accept("}")) {
    operators_ = 0;
    if (peek() == "{") {
      initializer_parts(parts);
    } else {
      parts.push_back(assignment());
    }
    if (peek() != "}") expect(",");
  }
}

Expr* Parser::initializer(Type& type) {
  if (peek() != "{") {
    Expr* value = assignment();
    if (type.length < 0) type.length = value->type.length;
    return value->type.is_scalar() ? typing_.cast(value, type) : typing_.convert(value, type);
  }
  std::vector<Expr*> parts;
  initializer_parts(parts);
  if (type.length < 0) {
    int64_t scalars = 0;
    for (const Expr* part : parts) scalars += scalar_count(part->type);
    type.length = static_cast<int>(std::max<int64_t>(scalars / std::max<int64_t>(scalar_count(type.element()), 1), 1));
  }
  return typing_.assemble(type, parts);
}

Variable* Parser::parameter() {
  const Qualifiers marks = qualifiers();
  const Type base = type();
  const Declarator declared = base.is_array() ? plain_declarator(base) : declarator(base);
  Variable* variable = module_.make_variable(declared.name.text, declared.type, Storage::parameter);
  if (!declared.dimensions.empty()) unit_.dimensions_of(variable) = declared.dimensions;
  if (marks.is_out && !declared.type.is_opaque()) variable->direction = marks.is_in ? Direction::inout : Direction::out;
  variable->semantic = declared.semantic;
  variable->is_flat = marks.is_flat;
  if (accept("=")) variable->value = initializer(variable->type);
  if (variable->type.length < 0 || variable->type.is_void())
    fail(declared.name, "type-error", "This parameter has no size.");
  return variable;
}

Function* Parser::signature(std::vector<Attribute>& attributes) {
  return located([&] {
    const std::string comment = read_comments(peek().space, true).leading;
    attributes = qualifiers().attributes;
    const Type result = type();
    const Token& name = identifier();
    Function* function = module_.make_function(printed_name(name.text), result);
    function->comment = module_.keep(comment);
    function->location = location(name);
    function->is_library = is_library_ || module_.files[name.file].path.starts_with("library/includes/");
    expect("(");
    if (peek() == "void" && peek(1) == ")") take();
    while (!accept(")")) {
      function->parameters.push_back(parameter());
      if (peek() != ")") expect(",");
    }
    if (accept(":")) function->semantic = identifier().text;
    return function;
  });
}

Binding Parser::define_global(const Qualifiers& marks, Declarator declared) {
  const std::string_view name = declared.name.text;
  unit_.apply(marks.attributes, name);
  if (const Attribute* stages = find_attribute(marks.attributes, "builtin")) {
    return {unit_.builtin(printed_name(name), declared.type, stages->argument)};
  }
  const bool has_value = peek() == "=" && peek(1) != "sampler_state";
  const bool is_overwritten = is_library_ && !declared.type.is_opaque() && unit_.is_assigned(name);
  const bool is_fixed =
      marks.is_const && has_value && !is_overwritten && (marks.is_static || !unit_.find_property(name));
  if (!marks.is_static && !marks.is_varying && !is_fixed) {
    if (declared.type.length < 0 && accept("=")) initializer(declared.type);
    if (declared.type.length < 0 || declared.type.is_void())
      fail(declared.name, "type-error", "This variable has no size.");
    Binding binding = unit_.uniform(is_library_ ? printed_name(name) : name, declared.type, location(declared.name));
    if (binding.variable && find_attribute(marks.attributes, "instance")) binding.variable->is_instanced = true;
    if (binding.variable && is_library_ && accept("=")) binding.variable->value = initializer(declared.type);
    binding.dimensions = declared.dimensions;
    return binding;
  }
  Expr* value = accept("=") ? initializer(declared.type) : nullptr;
  if (declared.type.length < 0 || declared.type.is_void())
    fail(declared.name, "type-error", "This variable has no size.");
  if (value && declared.type.is_opaque()) return {.alias = value};
  if (value && is_fixed && is_library_) {
    // These fold away where they are used, so a name for them would only be in the way.
    const bool is_rearranging = value->op == Op::construct || value->type.is_matrix() || is_cheap(value);
    const bool is_alias = (is_rearranging && !value->type.is_array()) || find_attribute(marks.attributes, "inline");
    if (is_alias && !find_attribute(marks.attributes, "noinline") && !find_attribute(marks.attributes, "caveat"))
      return {.alias = value};
  }
  Storage storage = marks.is_varying ? Storage::varying : Storage::global;
  if (is_fixed) storage = evaluate(value) || is_literal(value) ? Storage::constant : Storage::computed;
  Variable* variable = module_.make_variable(printed_name(name), declared.type, storage);
  variable->value = value;
  if (const Attribute* caveat = find_attribute(marks.attributes, "caveat")) variable->caveat = caveat->argument;
  variable->is_flat = marks.is_flat;
  variable->is_temporary = is_ours(declared.name);
  variable->location = location(declared.name);
  if (!is_library_) variable->comment = module_.keep(read_comments(tokens_[0].space, true).leading);
  return {variable, nullptr, declared.dimensions};
}

Binding Parser::global(std::string_view name) {
  return located([&] {
    const Qualifiers marks = qualifiers();
    const Type base = type();
    for (;;) {
      Declarator declared = declarator(base);
      if (declared.name == name) return define_global(marks, std::move(declared));
      while (!accept(",")) {
        if (peek() == "(" || peek() == "{") {
          skip_brackets();
        } else {
          take();
        }
      }
    }
  });
}

}  // namespace shaderferry::hlsl
