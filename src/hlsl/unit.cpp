#include "hlsl/unit.h"

#include <fmt/format.h>

#include <algorithm>

#include "hlsl/library_copier.h"
#include "hlsl/parser.h"
#include "hlsl/type_names.h"
#include "ir/questions.h"
#include "ir/walk.h"

namespace shaderferry::hlsl {

using namespace ir;

namespace {

std::optional<int> call_cost(const Function& function, const std::vector<Expr*>& args) {
  if (args.size() > function.parameters.size()) return std::nullopt;
  int total = 0;
  for (size_t i = 0; i < function.parameters.size(); ++i) {
    const Variable& parameter = *function.parameters[i];
    if (i >= args.size()) {
      if (!parameter.value) return std::nullopt;
      continue;
    }
    auto cost = conversion_cost(args[i]->type, parameter.type);
    if (!cost && parameter.direction == Direction::out) cost = conversion_cost(parameter.type, args[i]->type);
    if (!cost) return std::nullopt;
    total += *cost;
  }
  return total;
}

TypeError ambiguity(std::string_view name) {
  return {fmt::format("{} is declared in two namespaces or classes, which shaderferry cannot tell apart; rename one.",
                      name)};
}

std::string describe_types(const std::vector<Expr*>& args) {
  std::string text;
  for (const Expr* arg : args) text += (text.empty() ? "" : ", ") + to_string(arg->type);
  return text;
}

bool may_discard(const Function& function) {
  bool discards = false;
  walk_statements(function.body, [&](const Stmt* stmt) { discards |= stmt->kind == StmtKind::discard; });
  return discards ||
         contains(function.body, [](const Expr* expr) { return expr->op == Op::call && expr->function->may_discard; });
}

bool touches_engine(const Function& function) {
  return contains(function.body, [](const Expr* expr) {
    if (expr->op == Op::call) return expr->function->touches_engine;
    if (expr->op == Op::intrinsic)
      return expr->is(Intrinsic::ambient) || inverse_conversion(expr->intrinsic).has_value();
    return expr->op == Op::variable && !expr->variable->is_local() && expr->variable->storage != Storage::constant;
  });
}

/// The rule of docs/library.md.
bool is_worth_inlining(const Function& function) {
  constexpr int small = 16;
  const auto is_struct = [](const Variable* parameter) { return parameter->type.is_struct(); };
  const bool is_one_line =
      function.body.size() == 1 && function.body[0]->expr && node_count(function.body[0]->expr) <= small;
  return is_one_line || function.body.empty() || function.touches_engine || function.result.is_struct() ||
         std::any_of(function.parameters.begin(), function.parameters.end(), is_struct);
}

/// If the tokens end in a statement's `name.xy[2] =` or the like, that name.
std::string_view assigned_name(Tokens tokens) {
  constexpr std::array operators = {"=", "+=", "-=", "*=", "/="};
  if (tokens.back().kind != TokenKind::punctuation ||
      std::find(operators.begin(), operators.end(), tokens.back().text) == operators.end()) {
    return {};
  }
  size_t at = tokens.size() - 2;
  while (at > 3 && (tokens[at - 1] == "." || (tokens[at] == "]" && tokens[at - 2] == "[")))
    at -= tokens[at] == "]" ? 3 : 2;
  const bool is_declaration =
      at == 0 || tokens[at - 1] == "," || (tokens[at - 1].kind == TokenKind::identifier && tokens[at - 1] != "else");
  return is_declaration ? std::string_view() : tokens[at].text;
}

}  // namespace

std::string_view printed_name(std::string_view name) {
  if (!name.starts_with("sf_") && !name.starts_with("godot_")) return name;
  const size_t mark = name.find("__");
  return name.substr(mark == std::string_view::npos ? name.find('_') + 1 : mark + 2);
}

Unit::Unit(Module& module, Preprocessor& preprocessor, std::span<const unity::Property> properties)
    : module(module), preprocessor(preprocessor), properties_(properties) {}

Unit::~Unit() = default;

void Unit::use_library_models() { copier_ = std::make_unique<LibraryCopier>(*this); }

void Unit::note(const Effect& effect) {
  const auto is_same = [&](const Effect& old) {
    return old.declaration == effect.declaration && old.callee == effect.callee;
  };
  if (!effect.declaration || std::none_of(effects_->begin(), effects_->end(), is_same)) effects_->push_back(effect);
}

void Unit::add(Tokens tokens) {
  const Declarations& found = added_.emplace_back(find_declarations(tokens, false));
  if (found.broken) {
    fail_at(module, *found.broken, "syntax",
            "The declaration that starts here never ends, or its brackets do not match.");
  }
  for (const Declaration& declaration : found.list) own_[declaration.name].push_back(&declaration);
  for (size_t i = 2; i < tokens.size(); ++i) {
    if (!tokens[i].text.ends_with('=') || module.files[tokens[i].file].is_ours) continue;
    if (const std::string_view name = assigned_name(tokens.first(i + 1)); !name.empty()) assigned_.insert(name);
  }
}

std::vector<const Declaration*> Unit::declarations(std::string_view name, DeclarationKind kind, Asker asker) const {
  std::vector<const Declaration*> result;
  const auto add_from = [&](const auto& table) {
    const auto found = table.find(name);
    if (found == table.end()) return;
    std::copy_if(found->second.begin(), found->second.end(), std::back_inserter(result),
                 [&](const Declaration* each) { return each->kind == kind; });
  };
  if (asker == Asker::user) add_from(own_);
  // Namespaces are flattened, which is right only while no two of them share a name.
  if (kind != DeclarationKind::function && !result.empty() && result.front()->space != result.back()->space)
    throw ambiguity(name);
  add_from(preprocessor.library().declarations);
  if (asker == Asker::library && result.empty() && !find_intrinsic(name)) add_from(own_);
  return result;
}

void Unit::add_this_parameter(Function& method, std::string_view owner) {
  Variable* self = module.make_variable("this", find_type(owner, Asker::user).value_or(Type()), Storage::parameter);
  self->direction = Direction::inout;
  method.parameters.insert(method.parameters.begin(), self);
}

bool Unit::has_method(const Type& type, std::string_view name) const {
  const auto found = declarations(name, DeclarationKind::function, Asker::user);
  return std::any_of(found.begin(), found.end(),
                     [&](const Declaration* each) { return each->owner == type.record->name; });
}

Tokens Unit::prepared(Tokens tokens, bool is_library) { return is_library ? preprocessor.run_library(tokens) : tokens; }

void Unit::add_overload(Overload&& overload, Parsed& result) {
  Function* function = result.functions.emplace_back(overload.function);
  overloads_.emplace(function, std::move(overload));
}

void Unit::parse_signatures(const Declaration& declaration, Parsed& result) {
  Tokens head = declaration.tokens;
  if (declaration.is_library) head = prepared({head.begin(), std::find(head.begin(), head.end(), "{") + 1}, true);
  const bool is_generic = declaration.is_library && std::any_of(head.begin(), head.end(), [](const Token& token) {
                            return generic_base(token.text);
                          });
  try {
    for (int width = 1; width <= (is_generic ? 4 : 1); ++width) {
      Overload overload{nullptr, &declaration, width};
      overload.function = Parser(*this, head, declaration.is_library, width).signature(overload.attributes);
      if (!declaration.owner.empty()) add_this_parameter(*overload.function, declaration.owner);
      add_overload(std::move(overload), result);
    }
  } catch (const Error& error) {
    result.fault = error;
  }
}

const Unit::Parsed& Unit::parsed(const Declaration& declaration) {
  if (effects_ && declaration.kind == DeclarationKind::variable) note({&declaration});
  const auto [entry, is_new] = parsed_.try_emplace(&declaration);
  Parsed& result = entry->second;
  if (!is_new) {
    if (result.is_open && result.fault) throw Error(*result.fault);
    if (result.is_open) throw TypeError{fmt::format("{} is defined in terms of itself.", declaration.name)};
    return result;
  }
  const Token use = site;
  const auto parser = [&] {
    return Parser(*this, prepared(declaration.tokens, declaration.is_library), declaration.is_library);
  };
  Effects* const outer_effects = effects_;
  if (effects_) effects_ = &result.effects;
  try {
    if (copier_ && declaration.is_library && copier_->copy_declaration(declaration, result)) {
      result.is_copy = true;
    } else if (declaration.kind == DeclarationKind::function) {
      parse_signatures(declaration, result);
    } else if (declaration.kind == DeclarationKind::type) {
      result.type = parser().type_declaration();
    } else {
      result.binding = parser().global(declaration.name);
    }
  } catch (const Error& error) {
    result.fault = error;  // a signature that is never called may pass over it, so it must come again
    effects_ = outer_effects;
    throw;
  }
  effects_ = outer_effects;
  site = use;
  result.is_open = false;
  return result;
}

std::vector<Function*> Unit::signatures(std::string_view name, Asker asker) {
  std::vector<Function*> result;
  const Error* fault = nullptr;
  for (const Declaration* declaration : declarations(name, DeclarationKind::function, asker)) {
    const Parsed& each = parsed(*declaration);
    result.insert(result.end(), each.functions.begin(), each.functions.end());
    if (each.fault) fault = &*each.fault;
  }
  // The comment above a library helper's first overload is about them all.
  for (Function* each : result) {
    if (!effects_ && each->is_library && each->comment.empty() && result[0]->is_library)
      each->comment = result[0]->comment;
  }
  if (result.empty() && fault) throw Error(*fault);
  return result;
}

void Unit::parse_body(const Overload& overload) {
  const bool is_library = overload.declaration->is_library;
  Parser(*this, prepared(overload.declaration->tokens, is_library), is_library, overload.generic_width)
      .body(*overload.function);
}

void Unit::complete(Function* function) {
  Overload& overload = overloads_.at(function);
  if (effects_) return note({overload.declaration, function, overload.generic_width});
  if (overload.state == Overload::open)
    throw TypeError{fmt::format("{} calls itself, which no shader can do.", function->name)};
  if (overload.state == Overload::complete) return;
  overload.state = Overload::open;
  apply(overload.attributes, overload.declaration->name);
  const Token use = site;
  if (!overload.model || !copier_->copy_body(overload)) parse_body(overload);
  site = use;
  overload.state = Overload::complete;
  function->may_discard = may_discard(*function);
  if (function->is_library) {
    function->touches_engine = touches_engine(*function);
    function->is_inlined = is_worth_inlining(*function);
  }
  for (const Attribute& attribute : overload.attributes) {
    if (attribute.name == "inline") function->is_inlined = true;
    if (attribute.name == "noinline") function->is_inlined = false;
  }
}

Function* Unit::find_function(std::string_view name) {
  std::vector<Function*> found = signatures(name);
  if (found.empty()) return nullptr;
  // The user's come first.
  std::erase_if(found,
                [is_library = found[0]->is_library](const Function* each) { return each->is_library != is_library; });
  Function* function = *std::max_element(found.begin(), found.end(), [](const Function* a, const Function* b) {
    return a->parameters.size() < b->parameters.size();
  });
  complete(function);
  return function;
}

Expr* Unit::resolve_call(std::string_view name, const std::vector<Expr*>& args, const Typing& typing, Asker asker) {
  const std::vector<Function*> candidates = signatures(name, asker);
  Function* best = nullptr;
  int best_cost = 0;
  for (Function* candidate : candidates) {
    // A function that wraps the library's of the same name does not see itself.
    if (candidates.size() > 1 && overloads_.at(candidate).state == Overload::open) continue;
    const std::optional<int> cost = call_cost(*candidate, args);
    if (best && cost == best_cost && !candidate->is_library &&
        overloads_.at(candidate).declaration->space != overloads_.at(best).declaration->space)
      throw ambiguity(name);
    if (cost && (!best || *cost < best_cost)) std::tie(best, best_cost) = std::pair(candidate, *cost);
  }
  const std::optional<Intrinsic> intrinsic = find_intrinsic(name);
  const bool is_mul = name == "mul" && args.size() == 2;
  if (intrinsic || is_mul) {
    const bool fits_intrinsic = is_mul || info(*intrinsic).signature.size() == args.size() + 1;
    if (!best || overloads_.at(best).state == Overload::open || (best_cost > 0 && fits_intrinsic)) {
      return is_mul ? typing.mul(args[0], args[1]) : typing.call_intrinsic(*intrinsic, args);
    }
  }
  if (candidates.empty()) return nullptr;
  if (!best) throw TypeError{fmt::format("No version of {} takes ({}).", printed_name(name), describe_types(args))};
  complete(best);
  return typing.call_function(best, args);
}

Expr* Unit::call(std::string_view name, std::initializer_list<Expr*> args) {
  try {
    if (Expr* result = resolve_call(name, args, Typing(module), Asker::library)) return result;
    throw TypeError{fmt::format("The library has no {}.", name)};
  } catch (const TypeError& error) {
    throw Error("internal-error", error.message);
  }
}

Expr* Unit::value(std::string_view name) {
  const Binding* binding = find_variable(name, Asker::library);
  if (!binding) throw Error("internal-error", fmt::format("The library has no {}.", name));
  const Builder build(module);
  return binding->alias ? build.clone(binding->alias) : build.read(binding->variable);
}

const Binding* Unit::find_implicit(std::string_view name) {
  if (const auto found = implicit_.find(name); found != implicit_.end()) return &found->second;
  const auto describes_texture = [&](std::string_view suffix) {
    if (!name.ends_with(suffix)) return false;
    const unity::Property* owner = find_property(name.substr(0, name.size() - suffix.size()));
    return owner && owner->is_texture();
  };
  if (describes_texture("_ST") || describes_texture("_TexelSize")) {
    return &(implicit_[name] = uniform(name, vector_type(4), location_of(site)));
  }
  if (preprocessor.declared_keywords().contains(name)) {  // one that is off, in `if (KEYWORD)`
    return &(implicit_[name] = {.alias = Builder(module).constant(bool_type, 0)});
  }
  return nullptr;
}

const Binding* Unit::find_variable(std::string_view name, Asker asker) {
  const auto found = declarations(name, DeclarationKind::variable, asker);
  if (found.empty()) return find_implicit(name);
  const Declaration& first = *found.front();
  const auto is_static = [](const Declaration& each) {
    return std::find(each.tokens.begin(), each.tokens.end(), "static") != each.tokens.end();
  };
  // A graph reads one of Unity's own values through a property of that name that is not exposed.
  const auto is_the_materials = [&] {
    const unity::Property* property = find_property(name);
    return property && property->scope != unity::PropertyScope::global;
  };
  if (found.back()->is_library && !first.is_library && !is_static(first) && !is_the_materials()) {
    const auto library =
        std::find_if(found.begin(), found.end(), [](const Declaration* each) { return each->is_library; });
    const bool has_value = std::find(first.tokens.begin(), first.tokens.end(), "=") != first.tokens.end();
    if (is_static(**library) && !has_value) return &parsed(**library).binding;
  }
  return &parsed(first).binding;
}

std::optional<Type> Unit::find_type(std::string_view name, Asker asker) {
  if (const auto found = local_types_.find(name); found != local_types_.end()) return found->second;
  const auto found = declarations(name, DeclarationKind::type, asker);
  return found.empty() ? std::nullopt : std::optional(parsed(*found.front()).type);
}

Binding Unit::uniform(std::string_view name, Type type, Location location) {
  const auto found = std::find_if(module.uniforms.begin(), module.uniforms.end(),
                                  [&](const Variable* each) { return each->name == name; });
  if (found == module.uniforms.end()) {
    if (module.uniforms.size() == unity::max_properties)
      throw TypeError{"The shader reads more than 8,192 uniforms.", "too-complex"};
    module.uniforms.push_back(module.make_variable(name, type, Storage::uniform));
    module.uniforms.back()->location = location;
    return {module.uniforms.back()};
  }
  if ((*found)->type == type) return {*found};
  const Typing typing(module);
  Expr* value = typing.read(*found);
  if (value->type.is_vector() && type.is_vector()) value = typing.resize(value, type.width);
  return {.alias = typing.convert(value, type)};
}

Variable* Unit::builtin(std::string_view name, Type type, uint8_t stages) {
  for (Variable* each : module.builtins) {
    if (each->stages == stages && each->name == name) return each;
  }
  module.builtins.push_back(module.make_variable(name, type, Storage::builtin));
  module.builtins.back()->stages = stages;
  return module.builtins.back();
}

Struct* Unit::intern(Struct* record) {
  if (effects_) throw Error("internal-error", "Passes change structs, so no model can hold one.");
  const auto is_same_field = [](const Field& a, const Field& b) {
    return a.name == b.name && a.type == b.type && a.semantic == b.semantic;
  };
  for (Struct* each : module.structs) {
    if (each->name == record->name && std::equal(each->fields.begin(), each->fields.end(), record->fields.begin(),
                                                 record->fields.end(), is_same_field)) {
      return each;
    }
  }
  return module.structs.emplace_back(record);
}

Variable* Unit::named_number(std::string_view name, Expr* value) {
  Variable*& variable = named_numbers_[{name, value->number}];
  if (!variable) {
    variable = module.make_variable(name, value->type, Storage::constant);
    variable->value = value;
  }
  return variable;
}

void Unit::apply(std::span<const Attribute> attributes, std::string_view name) {
  for (const auto& [kind, argument] : attributes) {
    if (effects_) {
      note({.attribute = {kind, argument}, .name = name});
      continue;
    }
    if (kind == "feature") features_.insert(argument);
    if (kind != "approximate" && kind != "note" && kind != "unsupported") continue;
    const bool is_internal = name.starts_with("sf_");
    std::string message = diagnostic_summary(argument);
    if (!name.empty() && !is_internal) message = fmt::format("{}: {}", name, message);
    if (kind == "unsupported") fail_at(module, site, std::string(argument), message);
    report(module.diagnostics, {kind == "note" ? Severity::note : Severity::warning, std::string(argument), message,
                                module.origin(location_of(site))});
  }
}

}  // namespace shaderferry::hlsl
