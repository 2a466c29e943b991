#include "lower/varyings.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "ir/builder.h"
#include "ir/headings.h"
#include "ir/questions.h"
#include "ir/walk.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

constexpr int varying_slots = 17;

void forward_into(Module& module, Function& reader, Stage stage) {
  const Builder build(module);
  VariableMap<Variable*> varyings;
  walk(reader.body, [&](Expr* expr) {
    if (!expr->reads(Storage::builtin) || (expr->variable->stages & stage) != 0) return;
    Variable* builtin = expr->variable;
    const bool is_from_fragment = stage == light_stage && (builtin->stages & fragment_stage) != 0;
    if (!is_from_fragment && (stage == vertex_stage || (builtin->stages & vertex_stage) == 0 || !module.vertex)) {
      throw Error("wrong-stage",
                  fmt::format("The {} stage needs Godot's {}, which it does not have.", reader.name, builtin->name),
                  module.origin(reader.location));
    }
    Variable*& varying = varyings[builtin];
    if (!varying) {
      varying = module.make_variable(module.keep(to_lower(builtin->name)), builtin->type, Storage::varying);
      Block& body = (is_from_fragment ? module.fragment : module.vertex)->body;
      body.insert(is_from_fragment ? body.begin() : body.end(), build.store(varying, build.read(builtin)));
    }
    expr->variable = varying;
  });
}

int slots_of(Type type) { return std::max<int>(type.length, 1) * std::max<int>(type.rows, 1); }

}  // namespace

void forward_builtins(Module& module) {
  if (module.light) forward_into(module, *module.light, light_stage);
  forward_into(module, *module.fragment, fragment_stage);
  if (module.vertex) forward_into(module, *module.vertex, vertex_stage);
}

bool pack_varyings(Module& module) {
  struct Written {
    Variable* varying;
    const Function* stage;
  };
  std::vector<Written> all;
  VariableMap<Expr*> packed;
  int slots = 0;
  for (const Function* stage : stage_functions(module)) {
    walk(stage->body, [&](Expr* expr) {
      if (!expr->reads(Storage::varying) || packed.find(expr->variable)) return;
      packed[expr->variable] = nullptr;
      all.push_back({expr->variable, stage});
      slots += slots_of(expr->type);
    });
  }
  if (slots <= varying_slots) return true;

  const Builder build(module);
  std::erase_if(all, [](const Written& each) {
    const Type type = each.varying->type;
    return !type.is_scalar_or_vector() || type.base != Base::real || type.width == 4 || each.varying->is_flat;
  });
  std::stable_sort(all.begin(), all.end(),
                   [](const Written& a, const Written& b) { return a.varying->type.width > b.varying->type.width; });
  std::vector<std::pair<Written, int>> packs;  // with the lanes that are taken
  for (const auto& [varying, stage] : all) {
    const int width = varying->type.width;
    auto pack = std::find_if(packs.begin(), packs.end(), [&, writer = stage](const auto& each) {
      return each.first.stage == writer && each.second + width <= 4;
    });
    if (pack == packs.end()) {
      pack = packs.insert(pack, {{module.make_variable(varying->name, vector_type(4), Storage::varying), stage}, 0});
    } else {
      Variable* shared = pack->first.varying;
      shared->name = module.keep(fmt::format("{}_and_{}", shared->name, varying->name));
      --slots;
    }
    const auto first = static_cast<uint8_t>(std::exchange(pack->second, pack->second + width));
    packed[varying] = build.swizzle(build.read(pack->first.varying),
                                    {first, static_cast<uint8_t>(first + 1), static_cast<uint8_t>(first + 2)}, width);
  }
  for (const Function* function : reachable_functions(module)) {
    walk(function->body, [&](Expr*& expr) {
      if (expr->reads(Storage::varying) && packed[expr->variable]) expr = build.clone(packed[expr->variable]);
      if (expr->op == Op::swizzle) expr = build.swizzle(expr->args[0], expr->lanes, expr->type.width, expr->style);
    });
  }
  return slots <= varying_slots;
}

void start_varyings_whole(Module& module) {
  const Builder build(module);
  for (Function* stage : stage_functions(module)) {
    VariableMap<bool> is_started;
    Block result = module.make_block();
    for (Stmt* stmt : stage->body) {
      walk(stmt, [&](const Expr* expr) {
        for_each_target(expr, [&](const Expr* target) {
          Variable* root = root_variable(target);
          if (root->storage != Storage::varying || std::exchange(is_started[root], true) || target->op == Op::variable)
            return;
          Expr* part = root->type.is_array() ? build.index(build.read(root), build.integer(0)) : build.read(root);
          if (is_same(part, target)) return;
          move_heading(module, stmt, result.emplace_back(build.store(part, build.zero(part->type))));
        });
      });
      result.push_back(stmt);
    }
    stage->body = std::move(result);
  }
}

}  // namespace shaderferry::lower
