// Pastes in the functions marked `is_inlined`: the author's entry points, since Godot's stages take no arguments and
// may not return, and the library functions that only rearrange values.
//
//   o.pos = UnityObjectToClipPos(v.vertex);   ->   o.pos = mul(VP, mul(M, float4(v.vertex.xyz, 1)));
//
// An early return becomes an else branch. A function that returns from inside a loop stays a function.
#pragma once

#include "base/hash_map.h"
#include "ir/builder.h"

namespace shaderferry::lower {

class Inliner {
 public:
  explicit Inliner(ir::Module& module) : build_(module) {}

  void inline_calls(ir::Block& block);
  /// Only the calls that need no statements.
  void inline_calls(ir::Expr*& expr) { rewrite(expr, nullptr); }

 private:
  bool prepare(ir::Function* callee);
  void rewrite(ir::Expr*& expr, ir::Block* before);
  ir::Expr* substitute(const ir::Expr* call, bool may_repeat_arguments);
  ir::Expr* paste(const ir::Expr* call, ir::Block& before);

  ir::Builder build_;
  HashMap<ir::Function*, bool> can_inline_;
};

}  // namespace shaderferry::lower
