// The parser's statements and scopes.
#include <utility>

#include "hlsl/comments.h"
#include "hlsl/parser.h"
#include "hlsl/type_names.h"
#include "ir/evaluate.h"
#include "ir/headings.h"
#include "ir/questions.h"
#include "ir/variable_map.h"
#include "ir/walk.h"

namespace shaderferry::hlsl {

using namespace ir;

void Parser::declare_local(std::string_view name, Binding binding) {
  locals_[name].push_back(std::move(binding));
  declared_names_.push_back(name);
}

void Parser::close_scope(size_t size) {
  for (; declared_names_.size() > size; declared_names_.pop_back()) locals_[declared_names_.back()].pop_back();
}

const Binding* Parser::find_local(std::string_view name) const {
  const auto found = locals_.find(name);
  return found == locals_.end() || found->second.empty() ? nullptr : &found->second.back();
}

Stmt* Parser::emit(Block& block, StmtKind kind, Expr* expr) {
  return block.emplace_back(module_.make_stmt(kind, expr));
}

void Parser::body(Function& function) {
  function_ = &function;
  if (!function.parameters.empty() && function.parameters[0]->name == "this" && function.parameters[0]->type.record) {
    const auto& fields = function.parameters[0]->type.record->fields;
    for (size_t i = 0; i < fields.size(); ++i) {
      declare_local(fields[i].name,
                    {.alias = typing_.member(typing_.read(function.parameters[0]), static_cast<int>(i))});
    }
  }
  for (Variable* parameter : function.parameters) {
    declare_local(parameter->name, {parameter, nullptr,
                                    parameter->type.is_array() ? unit_.dimensions_of(parameter) : std::vector<int>()});
    parameter->name = printed_name(parameter->name);
  }
  while (peek() != "{") {
    if (peek() == "(") {
      skip_brackets();
    } else {
      take();
    }
  }
  located([&] {
    statement(function.body);
    unit_.extents.add(function);
  });
}

bool Parser::starts_declaration() {
  if (peek() == "struct" || peek() == "typedef" || is_compute_type(peek().text)) return true;
  // Two names in a row can only be a qualifier or a type, and what it applies to.
  if (peek().kind == TokenKind::identifier && peek(1).kind == TokenKind::identifier) return true;
  return peek(1) == "<" && type_named(peek());
}

void Parser::local_declaration(Block& block) {
  const bool is_alias = accept("typedef");
  const Qualifiers marks = qualifiers();
  const Type base = type();
  if (base.is_struct() && tokens_[at_ - 1] == "}") unit_.add_type(base.record->name, base);
  if (peek() == ";") return;
  do {
    Declarator declared = declarator(base);
    if (is_alias) return unit_.add_type(declared.name.text, declared.type);
    being_initialized_ = &declared;
    Expr* value = accept("=") ? initializer(declared.type) : nullptr;
    being_initialized_ = nullptr;
    if (declared.type.length < 0 || declared.type.is_void())
      fail(declared.name, "type-error", "This variable has no size.");
    if (value && declared.type.is_opaque()) {
      declare_local(declared.name.text, {.alias = value});
      continue;
    }
    Variable* variable = module_.make_variable(printed_name(declared.name.text), declared.type);
    // A name such as sf_12__noise stands for a node of a graph, and so is the author's.
    const bool is_ours = declared.name.text.starts_with("sf_") && declared.name.text.find_first_of("123456789") != 3;
    variable->is_temporary = marks.is_inline || function_->is_library || declared.type.is_opaque() || is_ours;
    const bool is_table = marks.is_const && value && declared.type.is_array() && is_literal(value);
    if (is_table || (marks.is_static && !marks.is_const)) {
      variable->storage = is_table ? Storage::constant : Storage::global;
      variable->value = value;
      unit_.extents.add(*variable);
    } else {
      const std::optional<double> fixed = marks.is_const && value ? evaluate(value) : std::nullopt;
      if (fixed) variable->value = typing_.constant(declared.type, *fixed);
      block.push_back(typing_.declare(variable, value));
    }
    declare_local(declared.name.text, {variable, nullptr, declared.dimensions});
  } while (accept(","));
}

void Parser::expression_statements(Block& block) {
  do {
    Expr* expr = assignment();
    if (has_effects(expr) || expr->op == Op::call) emit(block, StmtKind::evaluate, expr);
  } while (accept(","));
}

void Parser::scoped_statement(Block& block) {
  const size_t scope = declared_names_.size();
  const size_t outer_counters = past_counters_.size();
  statement(block);
  past_counters_.resize(outer_counters);
  close_scope(scope);
}

void Parser::branch(Block& block) {
  expect("(");
  Stmt* stmt = emit(block, StmtKind::branch, typing_.convert(expression(), bool_type));
  expect(")");
  scoped_statement(stmt->body);
  if (accept("else")) scoped_statement(stmt->other);
}

Expr* Parser::loop_condition() {
  // It is evaluated again and again, so nothing of it can be hoisted.
  typing_.hoisted = nullptr;
  return typing_.convert(expression(), bool_type);
}

void Parser::loop_body(Stmt* loop) {
  const bool was_in_switch = std::exchange(is_in_switch_, false);
  scoped_statement(loop->body);
  is_in_switch_ = was_in_switch;
}

void Parser::for_loop(Block& block) {
  const size_t scope = declared_names_.size();
  expect("(");
  if (starts_declaration()) {
    local_declaration(block);
  } else if (peek() != ";") {
    expression_statements(block);
  }
  expect(";");
  Stmt* loop = module_.make_stmt(StmtKind::for_loop, peek() == ";" ? nullptr : loop_condition());
  expect(";");
  typing_.hoisted = &loop->other;
  if (peek() != ")") expression_statements(loop->other);
  expect(")");
  loop_body(loop);
  block.push_back(loop);
  for (size_t i = scope; i < declared_names_.size(); ++i) {
    loop->variable = find_local(declared_names_[i])->variable;
    if (loop->variable) past_counters_.emplace_back(declared_names_[i], loop->variable);
  }
  if (loop->variable) loop->variable->is_loop_counter = true;
  close_scope(scope);
}

void Parser::while_loop(Block& block, StmtKind kind) {
  Stmt* loop = emit(block, kind);
  if (kind == StmtKind::do_loop) {
    loop_body(loop);
    expect("while");
  }
  expect("(");
  loop->expr = loop_condition();
  expect(")");
  if (kind == StmtKind::while_loop) loop_body(loop);
}

void Parser::switch_statement(Block& block) {
  expect("(");
  Expr* selector = expression();
  const Type type = selector->type == uint_type ? uint_type : int_type;
  Stmt* stmt = emit(block, StmtKind::choose, typing_.convert(selector, type));
  expect(")");
  expect("{");
  const size_t scope = declared_names_.size();
  const bool was_in_switch = std::exchange(is_in_switch_, true);
  while (!accept("}")) {
    if (accept("default")) {
      emit(stmt->body, StmtKind::label);
      expect(":");
    } else if (accept("case")) {
      const std::optional<double> value = evaluate(conditional());
      if (!value) throw TypeError{"A case needs a constant."};
      emit(stmt->body, StmtKind::label, typing_.constant(type, *value));
      expect(":");
    } else {
      if (stmt->body.empty()) fail(peek(), "syntax", "A switch must start with a case.");
      statement(stmt->body.back()->body);
    }
  }
  is_in_switch_ = was_in_switch;
  close_scope(scope);
  // In Godot each case is a scope of its own, so variables that a later case may use are declared before the switch.
  VariableMap<const Stmt*> last_user;
  for (const Stmt* label : stmt->body) {
    walk(label->body, [&](const Expr* expr) {
      if (expr->op == Op::variable) last_user[expr->variable] = label;
    });
  }
  for (Stmt* label : stmt->body) {
    for (Stmt*& inner : label->body) {
      if (inner->kind != StmtKind::declare) continue;
      Variable* variable = inner->variable;
      if (!last_user[variable] || last_user[variable] == label) continue;
      block.insert(block.end() - 1, typing_.declare(variable, nullptr));
      inner = typing_.store(variable, inner->expr ? inner->expr : typing_.zero(variable->type));
    }
  }
}

void Parser::plain_statement(Block& block) {
  if (accept("if")) return branch(block);
  if (accept("for")) return for_loop(block);
  if (accept("while")) return while_loop(block, StmtKind::while_loop);
  if (accept("switch")) return switch_statement(block);
  if (accept("do")) {
    while_loop(block, StmtKind::do_loop);
  } else if (accept("break")) {
    emit(block, StmtKind::leave);
  } else if (accept("continue")) {
    if (is_in_switch_)
      fail(tokens_[at_ - 1], "unsupported-syntax", "Godot has no `continue` inside a switch; use if and else here.");
    emit(block, StmtKind::next);
  } else if (accept("discard")) {
    emit(block, StmtKind::discard);
  } else if (accept("return")) {
    if (function_->result.is_void() && peek() != ";") expression_statements(block);
    Expr* value = function_->result.is_void() ? nullptr : expression();
    const bool fills = value && value->type.is_scalar();
    emit(block, StmtKind::exit,
         !value  ? nullptr
         : fills ? typing_.cast(value, function_->result)
                 : typing_.convert(value, function_->result));
  } else if (starts_declaration()) {
    local_declaration(block);
  } else if (peek() != ";") {
    expression_statements(block);
  }
  expect(";");
}

void Parser::statement(Block& block) {
  const Nested nested(*this);
  const Token& first = peek();
  const size_t start = block.size();
  while (peek() == "[") skip_brackets();
  if (accept("{")) {
    const size_t scope = declared_names_.size();
    while (!accept("}")) statement(block);
    close_scope(scope);
  } else {
    operators_ = 0;
    typing_.hoisted = &block;
    plain_statement(block);
    for (size_t i = start; i < block.size(); ++i) block[i]->location = location(first);
  }
  if (block.size() == start || function_->is_library) return;
  const Comments before = read_comments(first.space);
  Stmt notes{.follows_gap = before.has_gap, .comment = module_.keep(before.leading)};
  move_comments(module_, &notes, block[start]);
  if (tokens_[at_ - 1] == ";" && block.back()->body.empty()) {
    block.back()->trailing_comment = module_.keep(read_comments(peek().space).trailing);
  }
}

}  // namespace shaderferry::hlsl
