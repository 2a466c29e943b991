#include "visual/expression_ports.h"

#include <fmt/format.h>

#include "base/text.h"
#include "gdshader/names.h"
#include "ir/questions.h"
#include "ir/walk.h"

namespace shaderferry::visual {
namespace {

bool is_swizzle_word(std::string_view name) {
  return name.size() <= 4 && (name.find_first_not_of("xyzw") == std::string_view::npos ||
                              name.find_first_not_of("rgba") == std::string_view::npos);
}

}  // namespace

ExpressionPorts::ExpressionPorts(ir::Module& module, const std::vector<ir::Stmt*>& code) : build_(module) {
  const auto note_local = [&](const ir::Stmt* stmt) {
    if (stmt->kind == ir::StmtKind::declare) taken_.emplace(stmt->variable->name);
  };
  for (ir::Stmt* stmt : code) {
    note_local(stmt);
    ir::walk_statements(stmt->body, note_local);
    ir::walk_statements(stmt->other, note_local);
    ir::walk(stmt, [&](const ir::Expr* expr) {
      if (expr->op == ir::Op::call) taken_.emplace(expr->function->name);
      if (expr->op == ir::Op::member) taken_.emplace(expr->args[0]->type.record->fields[expr->field].name);
      if (expr->op == ir::Op::variable && !expr->variable->is_local()) taken_.emplace(expr->variable->name);
    });
  }
}

ir::Variable* ExpressionPorts::make_port(std::string_view name, ir::Type type) {
  std::string base = to_snake_case(name);
  base = gdshader::legal_name(base.empty() || is_swizzle_word(base) ? base + "_value" : base);
  std::string unique = base;
  for (int number = 2; !taken_.insert(unique).second; ++number) unique = fmt::format("{}_{}", base, number);
  return build_.temporary(build_.module.keep(unique), type);
}

ir::Expr* ExpressionPorts::input(const ir::Expr* value, std::string_view name, const Wire& wire) {
  wires.push_back(wire);
  return build_.read(inputs_.emplace_back(value, make_port(name, value->type)).second);
}

ir::Expr* ExpressionPorts::find_input(const ir::Expr* value) const {
  for (const auto& [known, port] : inputs_) {
    if (ir::is_same(known, value)) return build_.read(port);
  }
  return nullptr;
}

ir::Variable* ExpressionPorts::add_output(std::string_view name, ir::Type type) {
  return outputs_.emplace_back(make_port(name, type));
}

ir::Variable* ExpressionPorts::take_over(const ir::Variable* variable, bool is_handed_on) {
  if (variable->is_local()) taken_.erase(std::string(variable->name));
  return stand_ins_[variable] =
             is_handed_on ? add_output(variable->name, variable->type) : make_port(variable->name, variable->type);
}

ir::Expr* ExpressionPorts::renamed(ir::Expr* read) const {
  const auto found = stand_ins_.find(read->variable);
  return found == stand_ins_.end() ? read : build_.read(found->second);
}

void ExpressionPorts::describe(SheetNode& node) const {
  const auto entry = [](size_t index, const ir::Variable* port) {
    return fmt::format("{},{},{};", index, port_type(port->type), port->name);
  };
  for (size_t i = 0; i < inputs_.size(); ++i) node.input_ports += entry(i, inputs_[i].second);
  for (size_t i = 0; i < outputs_.size(); ++i) node.output_ports += entry(i, outputs_[i]);
}

}  // namespace shaderferry::visual
