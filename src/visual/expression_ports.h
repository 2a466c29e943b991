// The ports of one Expression node. Godot puts a port's value in wherever its name stands as a word, even after a dot,
// so a port's name must differ from every other word in the code.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "ir/builder.h"
#include "visual/wiring.h"

namespace shaderferry::visual {

class ExpressionPorts {
 public:
  ExpressionPorts(ir::Module& module, const std::vector<ir::Stmt*>& code);

  /// Adds an input that stands for `value`, and gives a read of it.
  ir::Expr* input(const ir::Expr* value, std::string_view name, const Wire& wire);
  /// A read of the input that stands for the same, or null.
  ir::Expr* find_input(const ir::Expr* value) const;

  ir::Variable* add_output(std::string_view name, ir::Type type);

  /// Gives a variable that the code writes a stand-in, which is an output if it `is_handed_on`.
  ir::Variable* take_over(const ir::Variable* variable, bool is_handed_on);
  bool is_own(const ir::Variable* variable) const { return stand_ins_.contains(variable); }
  /// A read of a variable, as a read of its stand-in if it has one.
  ir::Expr* renamed(ir::Expr* read) const;

  void describe(SheetNode& node) const;

  std::vector<Wire> wires;  // by input

 private:
  ir::Variable* make_port(std::string_view name, ir::Type type);

  ir::Builder build_;
  std::set<std::string, std::less<>> taken_;
  std::vector<std::pair<const ir::Expr*, ir::Variable*>> inputs_;
  std::vector<ir::Variable*> outputs_;
  std::map<const ir::Variable*, ir::Variable*> stand_ins_;
};

}  // namespace shaderferry::visual
