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

void Module::refuse_size() { throw Error("too-complex", "The shader grows past 3 million operations."); }

void Module::add_room(size_t size) {
  constexpr size_t usual_size = size_t{1} << 13;
  size = std::max(size, usual_size);
  room_ = {static_cast<std::byte*>(arena_.allocate(size)), size};
}

template <typename T, typename... Arguments>
T* Module::make(Arguments&&... arguments) {
  static_assert(alignof(T) == alignof(Expr));
  return new (allocate_node(sizeof(T))) T{std::forward<Arguments>(arguments)...};
}

Stmt* Module::make_stmt(StmtKind kind, Expr* expr) {
  return make<Stmt>(kind, false, expr, nullptr, make_block(), make_block());
}

Variable* Module::make_variable(std::string_view name, Type type, Storage storage) {
  return make_variable({name, type, storage});
}

Variable* Module::make_variable(const Variable& model) {
  auto* variable = make<Variable>(model);
  variable->id = variable_count_++;
  return variable;
}

Function* Module::make_function(std::string_view name, Type result) {
  return make<Function>(name, result, List<Variable*>(&arena_), make_block());
}

Struct* Module::make_struct(std::string_view name) { return make<Struct>(name, List<Field>(&arena_)); }

std::string_view Module::keep(std::string_view text) {
  if (text.empty()) return {};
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
