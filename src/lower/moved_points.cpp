#include "lower/moved_points.h"

#include <map>
#include <set>

#include "ir/walk.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

/// A variable, a function's result, or one field of every struct of a type.
using Place = const void*;

/// Follows copies between places, in whatever order they happen.
class PointTracer {
 public:
  void read(const Function& function) {
    walk_statements(function.body, [&](Stmt* stmt) {
      if (!stmt->expr) return;
      if (stmt->kind == StmtKind::declare) store(stmt->variable, stmt->expr);
      if (stmt->kind == StmtKind::exit) store(&function, stmt->expr);
      walk(stmt->expr, [&](const Expr* expr) {
        if (expr->op == Op::assign) store(place_of(expr->args[0]), expr->compound == Op::assign ? expr->args[1] : expr);
        if (expr->op == Op::call) pass_arguments(expr, stmt->location);
      });
    });
  }

  std::vector<Location> moved_lookups() const {
    std::set<Place> moved = {&arithmetic_};
    for (std::vector<Place> pending = {&arithmetic_}; !pending.empty();) {
      const auto [first, last] = copies_.equal_range(pending.back());
      pending.pop_back();
      for (auto copy = first; copy != last; ++copy) {
        if (moved.insert(copy->second).second) pending.push_back(copy->second);
      }
    }
    std::vector<Location> locations;
    for (const auto& [point, location] : lookups_) {
      if (moved.contains(point)) locations.push_back(location);
    }
    return locations;
  }

 private:
  Place place_of(const Expr* expr) const {
    switch (expr->op) {
      case Op::variable: return expr->variable;
      case Op::member: return &expr->args[0]->type.record->fields[expr->field];
      case Op::call: return expr->function;
      case Op::index:
      case Op::swizzle:
      case Op::construct: return expr->args.empty() ? nullptr : place_of(expr->args[0]);
      case Op::assign: return expr->compound == Op::assign ? place_of(expr->args[1]) : &arithmetic_;
      case Op::add:
      case Op::subtract:
      case Op::multiply: return &arithmetic_;
      default: return nullptr;
    }
  }

  void store(Place target, const Expr* value) {
    if (const Place source = place_of(value); source && target) copies_.emplace(source, target);
  }

  void pass_arguments(const Expr* call, Location location) {
    for (size_t i = 0; i < call->args.size(); ++i) {
      const Variable* parameter = call->function->parameters[i];
      if (parameter->semantic == "SF_PIXEL") lookups_.emplace_back(place_of(call->args[i]), location);
      if (parameter->direction != Direction::out) store(parameter, call->args[i]);
      if (parameter->direction != Direction::in) copies_.emplace(parameter, place_of(call->args[i]));
    }
  }

  const char arithmetic_ = 0;  // the place that every sum and product comes from
  std::multimap<Place, Place> copies_;
  std::vector<std::pair<Place, Location>> lookups_;
};

}  // namespace

void warn_of_moved_points(Module& module) {
  PointTracer tracer;
  for (const Function* function : reachable_functions(std::array{module.fragment})) {
    if (!function->is_library) tracer.read(*function);
  }
  for (const Location location : tracer.moved_lookups()) {
    report(module.diagnostics, standard_warning("light-elsewhere", module.origin(location)));
  }
}

}  // namespace shaderferry::lower
