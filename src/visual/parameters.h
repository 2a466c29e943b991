// Uniforms as parameter nodes.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "gdshader/shader.h"
#include "visual/sheet.h"

namespace shaderferry::visual {

/// One uniform has one parameter node, on whichever sheet reads it first. Its other readers get a reference.
class Parameters {
 public:
  /// Names everything in the module. Godot drops a parameter node's leading underscores, so those are renamed.
  Parameters(ir::Module& module, gdshader::Shader& shader);

  /// Null for a uniform that only text can declare, and for a colour that has its node already, since a reference
  /// splits off the alpha. Code must then name it.
  std::optional<SheetNode> node_for(const ir::Variable* uniform);

  /// Godot declares a parameter only if a wire or a reference uses it. Adds references for those that code names.
  void add_unwired(Sheet& sheet);
  void mark_as_named(const ir::Variable* uniform);

  /// The uniforms that have no node.
  std::string declarations() const;

 private:
  struct Entry {
    const gdshader::Uniform* uniform = nullptr;
    std::optional<SheetNode> node;
    bool is_placed = false;
    bool is_named = false;
  };

  Entry* find(const ir::Variable* uniform);
  static SheetNode reference_to(const Entry& entry);

  std::vector<Entry> entries_;
  std::map<const ir::Variable*, size_t> positions_;
};

}  // namespace shaderferry::visual
