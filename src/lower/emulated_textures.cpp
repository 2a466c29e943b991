#include "lower/emulated_textures.h"

#include <algorithm>
#include <utility>

#include "ir/builder.h"
#include "ir/walk.h"
#include "lower/passes.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

bool is_emulated_texture(const Expr* expr) {
  return expr->reads(Storage::uniform) && expr->type.base == Base::texture &&
         expr->variable->name.starts_with("emulated_");
}

/// Null for an operation that reads nothing.
Expr* emulate_read(const Expr* read, const Builder& build, Library& library) {
  if (read->is(Intrinsic::texture_size)) return library.call("sf_emulated_size", {read->args[0]});
  if (read->intrinsic < Intrinsic::sample || read->intrinsic > Intrinsic::load) return nullptr;
  Expr* coordinates = read->is(Intrinsic::load) ? library.call("sf_pixel_center_uv", {read->args[1]}) : read->args[2];
  Expr* level = read->is(Intrinsic::sample_level) ? read->args[3] : build.constant(float_type, 0);
  return library.call("sf_read__" + std::string(read->args[0]->variable->name), {coordinates, level});
}

}  // namespace

void replace_emulated_textures(Module& module, Library& library) {
  const Builder build(module);
  const auto is_declared = [](const Variable* uniform) { return uniform->name.starts_with("emulated_"); };
  for (bool has_work = std::any_of(module.uniforms.begin(), module.uniforms.end(), is_declared);
       std::exchange(has_work, false);) {
    for (const Function* function : reachable_functions(module)) {
      walk(function->body, [&](Expr*& expr) {
        if (std::none_of(expr->args.begin(), expr->args.end(), is_emulated_texture)) return;
        if (expr->op == Op::call) {
          has_work |= !std::exchange(expr->function->is_inlined, true);
        } else if (Expr* texel = expr->op == Op::intrinsic ? emulate_read(expr, build, library) : nullptr) {
          expr = texel;
          has_work = true;
        }
      });
    }
    if (has_work) resolve_calls(module);
  }
}

}  // namespace shaderferry::lower
