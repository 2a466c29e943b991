// A stage's statements as data flow. A graph has no order and no variables, so each read is tied to the step that
// made the value.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "ir/ir.h"

namespace shaderferry::visual {

struct Step;

/// By variable ID, which keeps the output the same from run to run.
struct ById {
  bool operator()(const ir::Variable* a, const ir::Variable* b) const { return a->id < b->id; }
};
using Makers = std::map<ir::Variable*, const Step*, ById>;

struct Step {
  std::vector<ir::Stmt*> statements;
  /// Set if the step does nothing but give one variable a value.
  ir::Expr* value = nullptr;
  /// For each variable from outside that it reads, the step that wrote it last, or null if none has.
  Makers reads;
  /// The variables that it hands on.
  std::vector<ir::Variable*> writes;
  /// Variables from outside that it writes for its own use only.
  std::vector<ir::Variable*> scratch;
  /// It discards, or writes something that no wire can reach, so it has to run even if nothing reads it.
  bool has_effect = false;
};

struct Flow {
  std::vector<Step> steps;
  Makers last_writes;  // of built-ins and varyings
};

/// `is_wired` tells whether a built-in or a varying can be written through a port. Throws Error if the stage depends
/// on an order that a graph cannot keep.
Flow find_flow(const ir::Function& stage, const std::function<bool(const ir::Variable&)>& is_wired);

}  // namespace shaderferry::visual
