#include "gdshader/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "base/characters.h"
#include "base/embedded.h"
#include "base/hash_map.h"
#include "base/text.h"
#include "ir/questions.h"
#include "ir/walk.h"

namespace shaderferry::gdshader {

using namespace ir;

namespace {

using NameSet = HashSet<std::string_view>;

/// The words of one section of data/godot-names.txt.
NameSet words_under(std::string_view heading) {
  NameSet words;
  bool is_inside = false;
  for (const std::string_view line : split(*embedded_file("data/godot-names.txt"), '\n')) {
    if (line.starts_with('#')) {
      is_inside = line.substr(2).starts_with(heading);
    } else if (is_inside) {
      for (const std::string_view word : split(line, ' ')) words.insert(word);
    }
  }
  return words;
}

bool is_godots(std::string_view name) {
  static const NameSet words = words_under("");
  return words.contains(name);
}

bool is_godot_function(std::string_view name) {
  static const NameSet words = words_under("Functions");
  return words.contains(name);
}

std::string ascii_name(std::string_view name) {
  const size_t plain = std::ranges::find_if_not(name, [](char c) { return is_word_character(c); }) - name.begin();
  std::string result(name.substr(0, plain));
  for (const char c : name.substr(plain)) {
    if (is_ascii(c)) {
      result += is_word_character(c) ? c : '_';
    } else {
      result += fmt::format("{:02x}", static_cast<uint8_t>(c));
    }
  }
  if (result.find_first_not_of('_') == std::string::npos) return "value";
  if (is_digit(result[0])) result.insert(0, "n");
  return result;
}

bool is_legal(std::string_view name) { return legal_name(name) == name; }

class Namer {
 public:
  Namer(Module& module, const Inventory& inventory)
      : module_(module), inventory_(inventory), stages_(stage_functions(module)) {}

  void run(Shader& shader) {
    // Uniforms whose names are legal come first, so that no other can take one.
    std::vector<Uniform*> others;
    const auto name = [&](Uniform& each) {
      each.parameter.name = each.variable->name = take(each.parameter.unity_name);
    };
    for (Uniform& each : shader.uniforms) is_legal(each.parameter.unity_name) ? name(each) : others.push_back(&each);
    for (Uniform* each : others) name(*each);
    for (Variable* constant : inventory_.constants) constant->name = take(constant->name);
    name_functions();
    for (Struct* record : inventory_.structs) name_struct(record);
    if (!inventory_.varyings.empty()) name_varyings();
    for (Function* function : inventory_.functions) name_locals(*function);
  }

 private:
  void name_varyings() {
    NameSet locals;
    for (const Function* function : inventory_.functions) add_local_names(*function, locals, true);
    // A varying that was the author's local, on its way to light(), keeps that name.
    NameSet shared;
    for (const Variable* varying : inventory_.varyings) {
      if (!varying->is_temporary) shared.insert(varying->name);
    }
    for (Variable* varying : inventory_.varyings) {
      const std::string_view name = varying->name;
      const bool is_in_use = locals.contains(name) || (varying->is_temporary && shared.contains(name)) ||
                             taken_.contains(name) || is_stage_name(name) || !is_legal(name);
      varying->name = take(is_in_use ? "v_" + std::string(name) : name);
    }
  }

  static bool is_stage_name(std::string_view name) {
    return name == "vertex" || name == "fragment" || name == "light" || name == "sky";
  }

  std::string_view take(std::string_view wanted, const NameSet& avoided = {}) {
    const std::string base = legal_name(wanted);
    std::string name = base;
    if (taken_.contains(name) || avoided.contains(name)) {
      int& number = next_numbers_.try_emplace(base, 2).first->second;
      do {
        name = fmt::format("{}{}{}", base, base.ends_with('_') ? "" : "_", number++);
      } while (taken_.contains(name) || avoided.contains(name));
    }
    return *taken_.insert(module_.keep(name)).first;
  }

  void name_struct(Struct* record) {
    if (!record || !named_.insert(record).second) return;
    record->name = take(record->name);
    for (Field& field : record->fields) {
      name_struct(field.type.record);
      if (!is_godot_function(field.name)) field.name = module_.keep(legal_name(field.name));
    }
  }

  void name_functions() {
    std::unordered_map<std::string_view, std::vector<const Function*>> overloads;
    for (Function* function : inventory_.functions) {
      if (std::find(stages_.begin(), stages_.end(), function) != stages_.end()) continue;
      std::vector<const Function*>& others = overloads[function->name];
      const auto has_same_parameters = [&](const Function* other) {
        return std::equal(function->parameters.begin(), function->parameters.end(), other->parameters.begin(),
                          other->parameters.end(), [](const Variable* a, const Variable* b) {
                            return a->type == b->type || (a->type.is_whole() != b->type.is_whole() &&
                                                          a->type.is_scalar() && b->type.is_scalar());
                          });
      };
      // Godot tracks sampler arguments by function name, so a function that takes one gets a name of its own.
      const bool takes_texture = std::any_of(function->parameters.begin(), function->parameters.end(),
                                             [](const Variable* each) { return each->type.is_opaque(); });
      const bool can_share =
          !others.empty() && !takes_texture && std::none_of(others.begin(), others.end(), has_same_parameters);
      function->name = can_share
                           ? others[0]->name
                           : take(is_stage_name(function->name) ? std::string(function->name) + "_" : function->name);
      if (!takes_texture) others.push_back(function);
    }
  }

  static void add_local_names(const Function& function, NameSet& names, bool with_temporaries) {
    for (const Variable* parameter : function.parameters) {
      if (with_temporaries || !parameter->is_temporary) names.insert(parameter->name);
    }
    walk_statements(function.body, [&](const Stmt* stmt) {
      if (stmt->kind == StmtKind::declare && (with_temporaries || !stmt->variable->is_temporary))
        names.insert(stmt->variable->name);
    });
  }

  void name_local(Variable* variable) {
    variable->name = variable->is_temporary ? take(variable->name, authors_) : take(variable->name);
  }

  void name_block(const Block& block) {
    for (size_t i = 0; i < block.size(); ++i) {
      if (block[i]->kind == StmtKind::declare) name_local(block[i]->variable);
      if (!block[i]->body.empty()) name_block(block[i]->body);
      if (!block[i]->other.empty()) name_block(block[i]->other);
      if (i > 0 && is_loop_header(block, i - 1)) taken_.erase(block[i - 1]->variable->name);
    }
    for (size_t i = 0; i < block.size(); ++i) {
      if (block[i]->kind == StmtKind::declare && !is_loop_header(block, i)) taken_.erase(block[i]->variable->name);
    }
  }

  void name_locals(const Function& function) {
    authors_.clear();
    next_numbers_.clear();
    add_local_names(function, authors_, false);
    for (Variable* parameter : function.parameters) name_local(parameter);
    name_block(function.body);
    for (const Variable* parameter : function.parameters) taken_.erase(parameter->name);
  }

  Module& module_;
  const Inventory& inventory_;
  std::vector<Function*> stages_;
  NameSet taken_{128};
  NameSet authors_;  // of the function being named
  std::unordered_map<std::string, int> next_numbers_;
  HashSet<const Struct*> named_;
};

}  // namespace

std::string legal_name(std::string_view name) {
  std::string result = ascii_name(name);
  if (result.starts_with("hint_") || result.starts_with("dus_")) return "n_" + result;
  if (is_godots(result)) result += '_';
  return result;
}

void assign_names(Module& module, const Inventory& inventory, Shader& shader) { Namer(module, inventory).run(shader); }

}  // namespace shaderferry::gdshader
