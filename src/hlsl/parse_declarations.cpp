// The parser's initial values, signatures and globals.

#include <algorithm>

#include "hlsl/comments.h"
#include "hlsl/parser.h"
#include "hlsl/type_names.h"
#include "ir/evaluate.h"
#include "ir/questions.h"

namespace shaderferry::hlsl {

using namespace ir;

namespace {

const Attribute* find_attribute(const std::vector<Attribute>& attributes, std::string_view name) {
  const auto found = std::find_if(attributes.begin(), attributes.end(), [&](auto& each) { return each.name == name; });
  return found == attributes.end() ? nullptr : &*found;
}

uint8_t stages_named(std::string_view words) {
  uint8_t stages = 0;
  for (const auto& [word, stage] : {std::pair<std::string_view, int>{"vertex", vertex_stage},
                                    {"fragment", fragment_stage},
                                    {"light", light_stage},
                                    {"anywhere", vertex_stage | fragment_stage | light_stage | any_function},
                                    {"interpolated", interpolated},
                                    {"unity", unity_light}}) {
    if (words.find(word) != std::string_view::npos) stages |= stage;
  }
  return stages;
}

}  // namespace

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
    return {unit_.builtin(printed_name(name), declared.type, stages_named(stages->argument))};
  }
  // A plain sampler may stand for a sampler2D, as in `SAMPLER(_CameraOpaqueTexture)`.
  if (declared.type.base == Base::sampler && !is_sampler_state_name(name)) declared.type = {Base::texture};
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
  unit_.extents.add(*variable);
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
