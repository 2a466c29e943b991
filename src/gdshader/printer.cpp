#include "gdshader/printer.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "base/hash_map.h"
#include "base/text.h"
#include "gdshader/names.h"
#include "gdshader/spelling.h"
#include "ir/questions.h"
#include "ir/walk.h"

namespace shaderferry::gdshader {

using namespace ir;

namespace {

constexpr size_t line_width = 100;

/// Text that cannot end the comment that holds it, nor join the next line to it.
std::string comment_line(std::string_view text) {
  std::string line(trim(text));
  if (line.find('*') != std::string::npos) line = replace_all(replace_all(line, "*/", "* /"), "/*", "/ *");
  std::replace_if(
      line.begin(), line.end(), [](char c) { return c >= 0 && c < ' '; }, ' ');
  line.erase(line.find_last_not_of("\\ ") + 1);
  return line;
}

class Printer {
 public:
  Printer(const Module& module, const Inventory& inventory, const Shader& shader)
      : module_(module), inventory_(inventory), shader_(shader) {}

  std::string run() {
    constexpr size_t usual_size = 2048;
    text_.reserve(usual_size);
    comment(shader_.comment);
    text_ += fmt::format("shader_type {};\n", name_of(shader_.type));
    if (!shader_.render_modes.empty()) text_ += fmt::format("render_mode {};\n", fmt::join(shader_.render_modes, ", "));
    if (!shader_.stencil_modes.empty())
      text_ += fmt::format("stencil_mode {};\n", fmt::join(shader_.stencil_modes, ", "));
    uniforms();
    definitions(true);
    for (const Function* stage : stage_functions(module_)) {
      if (!stage->body.empty() || stage != module_.vertex) function(*stage);
    }
    return std::move(text_);
  }

  std::string only_definitions() {
    definitions(false);
    return std::move(text_);
  }

  std::string only_uniform(const Uniform& each) {
    uniform(each);
    return std::move(text_);
  }

  std::string only_block(const Block& block) {
    statements(block);
    return std::move(text_);
  }

 private:
  void definitions(bool has_varyings) {
    // After the uniforms: a function above a uniform that shares a parameter's name would read the uniform.
    gap();
    for (const std::string& name : shader_.includes) text_ += fmt::format("#include \"res://shaderferry/{}\"\n", name);
    globals(has_varyings);
    const auto is_helper = [](const Function* function) {
      return function->is_library && !contains(function->body, [](const Expr* expr) { return expr->op == Op::call; });
    };
    std::vector<Function*> ordered = inventory_.functions;
    std::stable_partition(ordered.begin(), ordered.end(), is_helper);
    const std::vector<Function*> stages = stage_functions(module_);
    for (const Function* each : ordered) {
      if (std::find(stages.begin(), stages.end(), each) == stages.end()) function(*each);
    }
  }

  std::string& gap() {
    if (!text_.ends_with("\n\n") && !text_.ends_with("{\n") && !text_.ends_with(":\n")) text_ += '\n';
    return text_;
  }

  std::string& line() { return text_.append(depth_, '\t'); }

  void comment(std::string_view lines) {
    if (lines.empty()) return;
    for (const std::string_view each : split(lines, '\n')) line().append("// ").append(comment_line(each)) += '\n';
  }

  void uniform(const Uniform& uniform) {
    const Parameter& parameter = uniform.parameter;
    const Type type = uniform.variable->type;
    const bool is_global = parameter.scope == unity::PropertyScope::global && !type.is_array() && !uniform.is_engines;
    const std::string label = comment_line(uniform.label);
    if (!label.empty() && label != parameter.name) text_ += concat({"/** ", label, " */\n"});
    text_ += is_global ? "global " : parameter.scope == unity::PropertyScope::instance ? "instance " : "";
    text_.append("uniform ") += declaration_text(type, parameter.name);
    if (!uniform.hints.empty()) text_ += fmt::format(" : {}", fmt::join(uniform.hints, ", "));
    if (type.is_scalar_or_vector() && !is_global) {
      text_.append(" = ").append(type.is_scalar() ? "" : type_text(type) + '(');
      for (int i = 0; i < type.width; ++i)
        text_.append(i == 0 ? "" : ", ") += number_text(type.base, parameter.value[i]);
      if (!type.is_scalar()) text_ += ')';
    }
    text_ += ";\n";
  }

  void uniforms() {
    gap();
    std::string_view heading;
    std::string group;
    for (const Uniform& each : shader_.uniforms) {
      if (each.group != heading) {
        heading = each.group;
        const std::string words = to_snake_case(heading);
        const std::string name = words.empty() ? "" : legal_name(words);
        if (name != group) gap() += fmt::format("group_uniforms{}{};\n", name.empty() ? "" : " ", name);
        group = name;
      }
      uniform(each);
    }
  }

  void record(const Struct* each) {
    if (!each || !printed_.insert(each).second) return;
    for (const Field& field : each->fields) record(field.type.record);
    gap() += fmt::format("struct {} {{\n", each->name);
    for (const Field& field : each->fields) text_ += "\t" + declaration_text(field.type, field.name) + ";\n";
    text_ += "};\n";
  }

  void globals(bool has_varyings) {
    for (const Struct* each : inventory_.structs) record(each);
    gap();
    for (const Variable* constant : inventory_.constants) {
      comment(constant->comment);
      text_ += "const ";
      declaration(*constant, constant->value);
      text_ += ";\n";
    }
    gap();
    for (const Variable* varying : inventory_.varyings) text_ += has_varyings ? print_varying(*varying) : "";
  }

  void declaration(const Variable& variable, const Expr* value) {
    text_ += declaration_text(variable.type, variable.name);
    if (!value) return;
    text_ += " = ";
    const size_t start = text_.size();
    if (value->op != Op::construct || !value->type.is_array()) return append_expression(text_, value);
    text_ += "{";
    size_t line_start = start;
    for (const Expr* element : value->args) {
      if (text_.size() - line_start > line_width - 30) {
        text_.back() = '\n';
        line_start = text_.size();
        line() += '\t';
      }
      append_expression(text_, element);
      text_ += ", ";
    }
    text_.replace(text_.size() - 2, 2, "}");
  }

  void body(const Block& block) {
    text_ += " {\n";
    ++depth_;
    statements(block);
    --depth_;
    line() += '}';
  }

  void keyword_with(std::string_view keyword, const Expr* condition) {
    append_expression(text_.append(keyword).append(" ("), condition);
    text_ += ')';
  }

  void branch(const Stmt* stmt) {
    keyword_with("if", stmt->expr);
    body(stmt->body);
    if (stmt->other.empty()) return;
    text_ += " else";
    if (stmt->other.size() > 1 || stmt->other[0]->kind != StmtKind::branch || !stmt->other[0]->comment.empty())
      return body(stmt->other);
    text_ += ' ';
    branch(stmt->other[0]);
  }

  void for_loop(const Stmt* loop, const Stmt* counter) {
    text_ += "for (";
    if (counter) declaration(*counter->variable, counter->expr);
    text_ += ';';
    if (loop->expr) {
      // Godot takes a condition that starts with a type's name for a declaration.
      const Expr* first = loop->expr;
      while (is_binary(first->op) || is_access(first->op)) first = first->args[0];
      const bool starts_with_type = first->op == Op::construct;
      append_expression(text_ += starts_with_type ? " (" : " ", loop->expr);
      if (starts_with_type) text_ += ')';
    }
    text_ += ';';
    for (const Stmt* step : loop->other) append_expression(text_ += step == loop->other[0] ? " " : ", ", step->expr);
    text_ += ')';
    body(loop->body);
  }

  void statement(const Stmt* stmt) {
    switch (stmt->kind) {
      case StmtKind::branch: return branch(stmt);
      case StmtKind::for_loop: return for_loop(stmt, nullptr);
      case StmtKind::while_loop:
      case StmtKind::choose: keyword_with(stmt->is_loop() ? "while" : "switch", stmt->expr); return body(stmt->body);
      case StmtKind::label:
        text_ += stmt->expr ? "case " + number_text(stmt->expr->type.base, stmt->expr->number) + ":\n" : "default:\n";
        ++depth_;
        statements(stmt->body);
        --depth_;
        return text_.pop_back();
      case StmtKind::do_loop:
        text_ += "do";
        body(stmt->body);
        keyword_with(" while", stmt->expr);
        break;
      case StmtKind::declare:
        if (stmt->variable->value && stmt->expr && stmt->expr->op == Op::constant) text_ += "const ";
        declaration(*stmt->variable, stmt->expr);
        break;
      case StmtKind::evaluate: append_expression(text_, stmt->expr); break;
      case StmtKind::leave: text_ += "break"; break;
      case StmtKind::next: text_ += "continue"; break;
      case StmtKind::discard: text_ += "discard"; break;
      case StmtKind::exit:
        text_ += "return";
        if (stmt->expr) append_expression(text_ += ' ', stmt->expr);
    }
    text_ += ';';
    if (!stmt->trailing_comment.empty()) text_ += " // " + comment_line(stmt->trailing_comment);
  }

  void statements(const Block& block) {
    for (size_t i = 0; i < block.size(); ++i) {
      if (block[i]->follows_gap) gap();
      comment(block[i]->comment);
      line();
      if (is_loop_header(block, i)) {
        for_loop(block[i + 1], block[i]);
        ++i;
      } else {
        statement(block[i]);
      }
      text_ += '\n';
    }
  }

  void function(const Function& function) {
    const bool is_one_line = function.is_library && function.body.size() == 1 &&
                             function.body[0]->kind == StmtKind::exit && node_count(function.body[0]->expr) < 16;
    if (!is_one_line || !follows_one_liner_ || !function.comment.empty()) gap();
    follows_one_liner_ = is_one_line;
    if (comments_.insert(function.comment).second) comment(function.comment);
    text_.append(type_text(function.result)).append(" ").append(function.name) += '(';
    for (const Variable* parameter : function.parameters) {
      if (parameter != function.parameters[0]) text_ += ", ";
      text_ += std::array{"", "out ", "inout "}[static_cast<size_t>(parameter->direction)] +
               declaration_text(parameter->type, parameter->name);
    }
    text_ += ')';
    if (is_one_line) {
      append_expression(text_ += " { return ", function.body[0]->expr);
      text_ += "; }";
    } else {
      body(function.body);
    }
    text_ += '\n';
  }

  const Module& module_;
  const Inventory& inventory_;
  const Shader& shader_;
  HashSet<const Struct*> printed_;
  std::unordered_set<std::string_view> comments_;  // overloads share theirs
  std::string text_;
  size_t depth_ = 0;
  bool follows_one_liner_ = false;
};

}  // namespace

std::string print(const Module& module, const Inventory& inventory, const Shader& shader) {
  return Printer(module, inventory, shader).run();
}

std::string print_definitions(const Module& module, const Shader& shader) {
  return Printer(module, take_inventory(module), shader).only_definitions();
}

std::string print_uniform(const Uniform& uniform) { return Printer(Module(), {}, {}).only_uniform(uniform); }

std::string print_block(const Block& block) { return Printer(Module(), {}, {}).only_block(block); }

std::string print_varying(const Variable& varying) {
  const bool is_flat = varying.is_flat || varying.type.is_whole();
  return fmt::format("varying {}{};\n", is_flat ? "flat " : "", declaration_text(varying.type, varying.name));
}

}  // namespace shaderferry::gdshader
