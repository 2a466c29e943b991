#include "ir/ir.h"

#include <algorithm>

namespace shaderferry::ir {

std::string_view spelling(Op op) {
  constexpr std::array<std::string_view, 23> from_assign = {"=",  "-", "!",  "~",  "*",  "+",  "-", "*",
                                                            "/",  "%", "<<", ">>", "&",  "|",  "^", "<",
                                                            "<=", ">", ">=", "==", "!=", "&&", "||"};
  return from_assign.at(static_cast<size_t>(op) - static_cast<size_t>(Op::assign));
}

int precedence(Op op) {
  constexpr std::array from_product = {10, 9, 9, 10, 10, 10, 8, 8, 5, 3, 4, 7, 7, 7, 7, 6, 6, 2, 1};
  return from_product.at(static_cast<size_t>(op) - static_cast<size_t>(Op::product));
}

template <typename T, typename... Arguments>
T* Module::make(Arguments&&... arguments) {
  constexpr size_t max_nodes = 3'000'000;
  if (++node_count_ > max_nodes) throw Error("too-complex", "The shader grows past 3 million operations.");
  return new (arena_.allocate(sizeof(T), alignof(T))) T{std::forward<Arguments>(arguments)...};
}

Expr* Module::make_expr(Op op, Type type, std::span<Expr* const> args) {
  Expr* expr = make<Expr>();
  expr->op = op;
  expr->type = type;
  if (!args.empty()) {
    expr->args = {std::pmr::polymorphic_allocator<Expr*>(&arena_).allocate(args.size()), args.size()};
    std::copy(args.begin(), args.end(), expr->args.begin());
  }
  return expr;
}

Stmt* Module::make_stmt(StmtKind kind, Expr* expr) {
  return make<Stmt>(kind, false, expr, nullptr, make_block(), make_block());
}

Variable* Module::make_variable(std::string_view name, Type type, Storage storage) {
  auto* variable = make<Variable>(name, type, storage);
  variable->id = variable_count_++;
  return variable;
}

Function* Module::make_function(std::string_view name, Type result) {
  return make<Function>(name, result, List<Variable*>(&arena_), make_block());
}

Struct* Module::make_struct(std::string_view name) { return make<Struct>(name, List<Field>(&arena_)); }

std::string_view Module::keep(std::string_view text) {
  auto* copy = static_cast<char*>(arena_.allocate(text.size() + 1, 1));
  std::copy(text.begin(), text.end(), copy);
  return {copy, text.size()};
}

Origin Module::origin(Location location) const {
  const File& file = files[location.file];
  if (location.line - 1 < file.line_nodes.size())
    return {.file = file.path, .node = file.line_nodes[location.line - 1]};
  if (file.is_ours) return {};
  return {file.path, static_cast<int>(location.line), location.column};
}

}  // namespace shaderferry::ir
