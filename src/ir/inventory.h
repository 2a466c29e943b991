// What a module's stages reach, found in one walk. Most passes have work in few shaders, and ask here before they look.
#pragma once

#include <bitset>
#include <vector>

#include "ir/ir.h"

namespace shaderferry::ir {

struct Inventory {
  std::vector<Function*> functions;  // each after all that it calls
  // These are in the order in which those functions first mention them.
  std::vector<Variable*> constants;  // but each after those that it reads
  std::vector<Variable*> uniforms;
  std::vector<Variable*> varyings;
  std::vector<Variable*> builtins;
  std::vector<Struct*> structs;
  std::bitset<256> intrinsics;
  bool has_oblong_matrix = false;  // in an expression

  bool has(Intrinsic which) const { return intrinsics[static_cast<uint8_t>(which)]; }
  bool has_builtin(std::string_view name) const;
};

Inventory take_inventory(const Module& module);

}  // namespace shaderferry::ir
