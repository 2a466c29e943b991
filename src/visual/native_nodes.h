// The operations that Godot has a node for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ir/ir.h"
#include "visual/sheet.h"

namespace shaderferry::visual {

struct NativeInput {
  ir::Expr* value = nullptr;
  ir::Type type;  // of the port
  int port = 0;
};

struct NativeNode {
  std::string_view type;
  Fields fields;
  std::vector<NativeInput> inputs;
  /// It may give infinity or NaN for finite inputs.
  bool is_risky = false;
};

/// The node that computes exactly this legalised expression from its operands, if there is one.
std::optional<NativeNode> find_native_node(ir::Module& module, ir::Expr* expr);

/// Whether it calls the conversion of V or of the mirrored axis. Each undoes itself.
bool is_flip(const ir::Expr* expr);

/// A literal as a port of `type` stores it, unless Godot's five decimals would change it.
std::optional<std::string> typed_in_text(const ir::Expr* literal, ir::Type type);

}  // namespace shaderferry::visual
