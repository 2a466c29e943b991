#include "hlsl/library_copier.h"

namespace shaderferry::hlsl {

using namespace ir;

bool LibraryCopier::copy_declaration(const Declaration& declaration, Unit::Parsed& result) {
  Model* model = declaration.kind != DeclarationKind::type ? models_->find(declaration) : nullptr;
  if (!model) return false;
  if (declaration.kind == DeclarationKind::variable) return copy_value(declaration, *model, result.binding);
  if (!repeat(model->effects)) return false;
  int width = 0;
  for (OverloadModel& overload : model->overloads) {
    const Function& original = *overload.function;
    Function* function = module_.make_function(original.name, original.result);
    function->semantic = original.semantic;
    function->comment = original.comment;
    function->location = copy(original.location);
    function->is_library = true;
    function->parameters.reserve(original.parameters.size());
    for (const Variable* parameter : original.parameters) function->parameters.push_back(copy_new(*parameter));
    unit_.add_overload({function, &declaration, ++width, overload.attributes, &overload}, result);
  }
  return true;
}

bool LibraryCopier::copy_value(const Declaration& declaration, const Model& model, Binding& result) {
  if (unit_.is_assigned(declaration.name) || !repeat(model.effects)) return false;
  Variable* variable = model.binding.variable ? copy(model.binding.variable) : nullptr;
  result = {variable, copy(model.binding.alias), model.binding.dimensions};
  return result.variable || result.alias;
}

bool LibraryCopier::copy_body(const Unit::Overload& overload) {
  OverloadModel& model = *overload.model;
  if (!models_->complete(model) || !repeat(model.effects)) return false;
  Function& function = *overload.function;
  for (size_t i = 0; i < function.parameters.size(); ++i)
    variables_[model.function->parameters[i]] = function.parameters[i];
  copy(model.function->body, function.body);
  unit_.extents.add(function);
  return true;
}

bool LibraryCopier::repeat(const Effects& effects) {
  for (const Effect& effect : effects) {
    if (!effect.declaration) {
      unit_.apply({&effect.attribute, 1}, effect.name);
      continue;
    }
    const Unit::Parsed& reached = unit_.parsed(*effect.declaration);
    if (!reached.is_copy) return false;
    if (!effect.callee) continue;
    Function* callee = reached.functions[effect.generic_width - 1];
    // A call from inside a function goes to another overload, which the model could not know.
    if (unit_.overloads_.at(callee).state == Unit::Overload::open) return false;
    unit_.complete(callee);
    functions_[effect.callee] = callee;
  }
  return true;
}

Variable* LibraryCopier::copy_new(const Variable& variable) {
  Variable* result = module_.make_variable(variable);
  result->location = copy(variable.location);
  result->value = copy(variable.value);
  if (!result->is_local()) unit_.extents.add(*result);
  return result;
}

/// Null for a uniform that the user has declared with another type.
Variable* LibraryCopier::copy(const Variable* variable) {
  Variable*& result = variables_[variable];
  if (result) return result;
  if (variable->storage == Storage::builtin)
    return result = unit_.builtin(variable->name, variable->type, variable->stages);
  if (variable->storage != Storage::uniform) return result = copy_new(*variable);
  result = unit_.uniform(variable->name, variable->type, copy(variable->location)).variable;
  if (result && variable->is_instanced) result->is_instanced = true;
  if (result && variable->value) result->value = copy(variable->value);
  return result;
}

Expr* LibraryCopier::copy(const Expr* expr) {
  if (!expr) return nullptr;
  Expr* result = module_.make_expr(*expr, expr->args);
  for (Expr*& arg : result->args) arg = copy(arg);
  if (expr->op == Op::variable) result->variable = copy(expr->variable);
  if (expr->op == Op::call) result->function = functions_.at(expr->function);
  return result;
}

void LibraryCopier::copy(const Block& block, Block& result) {
  result.reserve(block.size());
  for (const Stmt* stmt : block) {
    Stmt* own = result.emplace_back(module_.make_stmt(stmt->kind, copy(stmt->expr)));
    if (stmt->variable) own->variable = copy(stmt->variable);
    own->location = copy(stmt->location);
    if (!stmt->body.empty()) copy(stmt->body, own->body);
    if (!stmt->other.empty()) copy(stmt->other, own->other);
  }
}

}  // namespace shaderferry::hlsl
