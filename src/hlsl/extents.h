#pragma once

#include "base/hash_map.h"
#include "ir/ir.h"

namespace shaderferry::hlsl {

/// The passes follow calls, globals and struct members by recursion. The parser's own limit on nesting does not bound
/// that, since a chain may be declared from its far end. Each add() throws TypeError for one that is past the limits.
class Extents {
 public:
  void add(const ir::Function& function);
  void add(const ir::Variable& global);
  void add(const ir::Struct& record);

 private:
  struct Extent {
    int depth = 0;
    int reads = 0;  // of globals, if each were written out where it is read
  };

  Extent of(const void* declared) const;
  Extent of(const ir::Expr& expr) const;
  int depth_of(const ir::Block& block) const;
  void keep(const void* declared, Extent extent);

  HashMap<const void*, Extent> known_;
};

}  // namespace shaderferry::hlsl
