// The port's properties, and their declarations in the program.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "graph/graph.h"
#include "graph/value.h"
#include "unity/shader.h"

namespace shaderferry::graph {

class Uniforms {
 public:
  /// Declares a property if it is new, and gives its value. Throws Error for a kind that Godot lacks.
  Value property(const Input& input);

  /// Declares a keyword if it is new, and gives the test for its entry `index`. A Boolean's entry 1 is On.
  std::string keyword_test(const Input& keyword, int index, bool is_in_sub_graph);

  /// The texture that a node or a slot holds itself, which becomes a hidden property.
  Value held_texture(Json holder, Type type, unity::DefaultTexture fallback, std::string_view label);

  /// From the `m_filter` and `m_wrap` of a node or a property.
  Value sampler(Json settings);

  /// A material's switch that only enables a keyword, for code under #ifdef.
  void add_switch(const std::string& name, const std::string& keyword, int enabling_value, bool is_enabled);

  void mark_as_normal_map(std::string_view identifier);

  /// `defines_keywords` makes keywords visible to the preprocessor too, for the author's own code.
  std::string declarations(bool defines_keywords) const;

  std::vector<unity::Property> take_properties() { return std::move(properties_); }

 private:
  Value declare(unity::Property property, Type type, bool is_declared_elsewhere = false);
  std::string new_identifier() { return "input_" + std::to_string(++identifiers_) + "_of_the_graph"; }
  void declare_keyword(const Input& keyword, bool is_in_sub_graph);

  std::vector<unity::Property> properties_;
  std::unordered_map<std::string, Value> values_;  // by reference name, or by what a held texture holds
  std::string declarations_;
  std::string keyword_pragmas_;
  int identifiers_ = 0;
  int held_textures_ = 0;
};

}  // namespace shaderferry::graph
