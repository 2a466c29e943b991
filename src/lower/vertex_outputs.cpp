#include "lower/vertex_outputs.h"

#include <algorithm>

#include "ir/builder.h"
#include "ir/headings.h"
#include "ir/questions.h"
#include "ir/walk.h"
#include "lower/literals.h"
#include "lower/usage.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

/// Follows a clip position back through variables and conversions, taking off one of Godot's matrices at a time.
class TransformTracer {
 public:
  TransformTracer(const Function& function, Stmt* output)
      : statement(output), value(assigned_value(output)), usages_(find_usages(function)), body_(function.body) {}

  bool strip(std::initializer_list<std::string_view> names) {
    while (unwrap()) continue;
    if (value->op != Op::product || !conversions_.empty() || !value->args[0]->is(Intrinsic::transpose)) return false;
    const Expr* matrix = value->args[0]->args[0];
    if (std::none_of(names.begin(), names.end(), [&](std::string_view name) { return matrix->is_builtin(name); }))
      return false;
    value = value->args[1];
    return true;
  }

  /// Whether the w of what is left is 1.
  bool is_point() {
    const Expr* point = value;
    while (point->op == Op::intrinsic && inverse_conversion(point->intrinsic)) point = point->args[0];
    if (point->op == Op::variable && usages_[point->variable].declaration &&
        (usages_[point->variable].written_lanes & 8) == 0) {
      point = usages_[point->variable].declaration->expr;
    }
    return point && point->op == Op::construct && point->args.size() > 1 && uniform_number(point->args.back()) == 1;
  }

  Stmt* statement;  // the one that holds `value`
  Expr* value;

 private:
  /// The last statement before `statement` that gives the variable, or a part of it, a value.
  Stmt* last_write(const Variable* variable) const {
    for (auto at = std::find(body_.begin(), body_.end(), statement); at != body_.begin();) {
      Stmt* earlier = *--at;
      bool writes = assigned_variable(earlier) == variable;
      walk(earlier, [&](const Expr* expr) {
        for_each_target(expr, [&](const Expr* target) { writes = writes || root_variable(target) == variable; });
      });
      if (writes) return earlier;
    }
    return nullptr;
  }

  bool unwrap() {
    if (value->op == Op::variable) {
      Stmt* source = value->variable->is_local() ? last_write(value->variable) : nullptr;
      if (!source || assigned_variable(source) != value->variable) return false;
      statement = source;
      value = assigned_value(source);
      return true;
    }
    if (value->op == Op::intrinsic && inverse_conversion(value->intrinsic)) {
      if (!conversions_.empty() && inverse_conversion(conversions_.back()) == value->intrinsic) {
        conversions_.pop_back();
      } else {
        conversions_.push_back(value->intrinsic);
      }
    } else {
      // Dropping w and putting 1 in its place changes nothing once the projection is off, if w is 1 at the bottom.
      const bool adds_w = value->op == Op::construct && value->type.width == 4 && value->args[0]->type.width == 3 &&
                          uniform_number(value->args[1]) == 1;
      const bool drops_w = value->op == Op::swizzle && value->type.width == 3 && value->lanes == Lanes{0, 1, 2, 0};
      if (is_projected_ || (!adds_w && !drops_w)) return is_projected_ = false;
    }
    value = value->args[0];
    return true;
  }

  Usages usages_;
  const Block& body_;
  std::vector<Intrinsic> conversions_;
  bool is_projected_ = true;
};

}  // namespace

bool place_vertex(Module& module, Library& library) {
  Stmt* output = module.vertex ? find_output(module.vertex->body, "CLIP_POSITION") : nullptr;
  if (!output) return false;
  Block& body = module.vertex->body;
  TransformTracer tracer(*module.vertex, output);
  const bool is_plain = tracer.strip({"PROJECTION_MATRIX", "SCREEN_MATRIX"}) &&
                        tracer.strip({"VIEW_MATRIX", "CANVAS_MATRIX"}) && tracer.strip({"MODEL_MATRIX"}) &&
                        tracer.is_point() && !has_effects(assigned_value(tracer.statement));
  if (!is_plain) {
    output->expr = library.call("sf_set_any_position", {assigned_value(output)});
    return true;
  }
  const Builder build(module);
  Variable* vertex = build.temporary("vertex", vector_type(3));
  Stmt* snapshot = build.declare(vertex, build.resize(build.clone(tracer.value), 3));
  move_heading(module, tracer.statement, snapshot);
  body.insert(std::find(body.begin(), body.end(), tracer.statement), snapshot);
  output->expr = library.call("sf_set_godot_vertex", {build.read(vertex)});
  return false;
}

void place_normals(Module& module, Library& library, bool is_two_sided) {
  walk_statements(module.fragment->body, [&](Stmt* stmt) {
    const Variable* target = assigned_variable(stmt);
    if (!target || target->storage != Storage::builtin || target->name != "TANGENT_NORMAL") return;
    Expr* normal = assigned_value(stmt);
    if (numbers_of(normal) == Numbers{0, 0, 1, 0}) {
      stmt->expr = library.call("sf_keep_mesh_normal", {});
    } else if (normal->is(Intrinsic::unpack_normal) && normal->args[0]->type.width == 3 && !is_two_sided) {
      stmt->expr = library.call("sf_set_normal_map", {normal->args[0]});
    } else {
      stmt->expr = library.call("sf_set_any_tangent_normal", {normal});
    }
  });
  if (!module.vertex || (!find_output(module.vertex->body, "NORMAL") && !find_output(module.vertex->body, "TANGENT")))
    return;
  const auto needs_frame = [](const Expr* expr) {
    return expr->is_builtin("BINORMAL") || (expr->op == Op::call && (expr->function->name == "set_normal_map" ||
                                                                     expr->function->name == "set_any_tangent_normal"));
  };
  if (!contains(module.fragment->body, needs_frame)) return;
  Block& body = module.vertex->body;
  body.push_back(module.make_stmt(StmtKind::evaluate, library.call("sf_rebuild_binormal", {})));
}

void drop_default_outputs(Module& module) {
  constexpr std::array<std::pair<std::string_view, double>, 4> defaults = {
      {{"AO", 1}, {"METALLIC", 0}, {"ROUGHNESS", 1}, {"CLEARCOAT", 0}}};
  Block& body = module.fragment->body;
  std::optional<Usages> usages;
  for (const auto& [name, value] : defaults) {
    Stmt* output = find_output(body, name);
    if (!output || uniform_number(assigned_value(output)) != value) continue;
    if (!usages) usages = find_usages(*module.fragment);
    if ((*usages)[assigned_variable(output)].writes.size() > 1) continue;
    std::erase(body, output);
    if (name == "CLEARCOAT") std::erase(body, find_output(body, "CLEARCOAT_ROUGHNESS"));
  }
}

}  // namespace shaderferry::lower
