// Gives a program its own copy of library code, as if the program had parsed it. See library_models.h.
#pragma once

#include <memory>

#include "hlsl/library_models.h"
#include "ir/variable_map.h"

namespace shaderferry::hlsl {

class LibraryCopier {
 public:
  explicit LibraryCopier(Unit& unit) : unit_(unit), models_(LibraryModels::for_program(unit.preprocessor)) {}

  /// A value, or a function's signatures. Each of the two returns false for what the program must parse itself.
  bool copy_declaration(const Declaration& declaration, Unit::Parsed& result);
  bool copy_body(const Unit::Overload& overload);

 private:
  /// Returns false if something that the model reached means something else in this program.
  bool repeat(const Effects& effects);
  bool copy_value(const Declaration& declaration, const Model& model, Binding& result);

  ir::Location copy(ir::Location location) const { return location.line != 0 ? location_of(unit_.site) : location; }
  ir::Variable* copy(const ir::Variable* variable);
  ir::Variable* copy_new(const ir::Variable& variable);
  ir::Expr* copy(const ir::Expr* expr);
  void copy(const ir::Block& block, ir::Block& result);

  Unit& unit_;
  ir::Module& module_ = unit_.module;
  std::shared_ptr<LibraryModels> models_;  // the copies hold views of its names and comments
  ir::VariableMap<ir::Variable*> variables_;
  HashMap<const ir::Function*, ir::Function*> functions_;
};

}  // namespace shaderferry::hlsl
