#include "hlsl/extents.h"

#include <algorithm>

#include "hlsl/typing.h"

namespace shaderferry::hlsl {
namespace {

constexpr int max_depth = 4000;
constexpr int max_reads = 20'000;

}  // namespace

Extents::Extent Extents::of(const void* declared) const {
  const auto found = known_.find(declared);
  return found == known_.end() ? Extent() : found->second;
}

Extents::Extent Extents::of(const ir::Expr& expr) const {
  Extent extent;
  if (expr.op == ir::Op::call) extent = of(expr.function);
  if (expr.op == ir::Op::variable && !expr.variable->is_local()) extent = of(expr.variable);
  for (const ir::Expr* arg : expr.args) {
    const Extent part = of(*arg);
    extent.depth = std::max(extent.depth, part.depth);
    // A table may name a constant in each of its elements.
    extent.reads =
        expr.type.is_array() ? std::max(extent.reads, part.reads) : std::min(extent.reads + part.reads, max_reads);
  }
  ++extent.depth;
  return extent;
}

int Extents::depth_of(const ir::Block& block) const {
  int depth = 0;
  for (const ir::Stmt* stmt : block) {
    depth = std::max(
        {depth, 1 + depth_of(stmt->body), 1 + depth_of(stmt->other), stmt->expr ? 1 + of(*stmt->expr).depth : 0});
  }
  return depth;
}

void Extents::keep(const void* declared, Extent extent) {
  if (extent.depth > max_depth || extent.reads > max_reads) {
    throw TypeError{"Too many functions, globals or structs lead one to the next.", "too-complex"};
  }
  known_[declared] = extent;
}

void Extents::add(const ir::Function& function) { keep(&function, {depth_of(function.body)}); }

void Extents::add(const ir::Variable& global) {
  const Extent value = global.value ? of(*global.value) : Extent();
  keep(&global, {value.depth + 1, value.reads + 1});
}

void Extents::add(const ir::Struct& record) {
  constexpr int levels = 100;  // so 40 may nest
  int depth = 0;
  for (const ir::Field& field : record.fields) depth = std::max(depth, of(field.type.record).depth);
  keep(&record, {depth + levels});
}

}  // namespace shaderferry::hlsl
