// What the passes of a shader's upgrade share, and the passes.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "godot3/shader/edits.h"
#include "godot3/shader/syntax.h"
#include "godot3/upgrade_shader.h"

namespace shaderferry::godot3 {

/// Everything about a sampler that the code which reads it depends on.
struct Sampler {
  std::string hints;  // those on which Godot 4 wants all callers of a function to agree, or a built-in's name
  bool is_upside_down = false;
  bool is_mirrored = false;
  bool is_screen = false;
  bool is_depth = false;

  bool operator==(const Sampler&) const = default;
};

/// One copy of a function in the output. A function has several if its callers pass samplers that differ.
struct FunctionUpgrade {
  const Function* function = nullptr;  // null for a processor function that the upgrade adds
  std::string name;
  Edits edits;
  std::map<const Symbol*, Sampler> samplers;  // of its parameters
  std::vector<std::string> prologue;
  std::vector<std::string> epilogue;
  std::set<const Expression*> settled;  // uses of built-ins that are right as they stand
  std::string unused_reason;            // set to turn it into a comment
};

class Upgrade {
 public:
  Upgrade(const Syntax& parsed, const Surroundings& known);

  const Syntax& syntax;
  const Surroundings& surroundings;
  Edits edits;  // outside functions
  std::map<const Symbol*, std::string> new_names;
  std::deque<FunctionUpgrade> functions;
  std::vector<std::string> declarations;
  std::vector<std::string> added_render_modes;
  Diagnostics diagnostics;

  std::string name_of(const Symbol& symbol) const;

  /// `wanted`, or as close a name as is free.
  std::string fresh_name(std::string wanted);

  /// The same, for a local that several functions may each declare.
  std::string local_name(const std::string& wanted);

  /// The processor function of that name. It is added if the author wrote none.
  FunctionUpgrade& processor(std::string_view name);

  bool is_processor(const Function& function) const;

  /// Replaces each `$name` in `code` by the name of that helper function, which the output then holds.
  std::string with_helpers(std::string_view code);

  const std::vector<std::string>& helpers() const { return helpers_; }

  void warn(std::string id, std::string message, int token);
  void note(std::string id, std::string message, int token);

 private:
  std::set<std::string, std::less<>> taken_names_;
  std::map<std::string, std::string> local_names_;
  std::map<std::string_view, std::string> helper_names_;
  std::vector<std::string> helpers_;
};

/// Puts an operation such as "1.0 - " before a value, with the parentheses that either needs.
void prefix_operation(Edits& edits, const Expression& value, const std::string& operation);

void rename_reserved_names(Upgrade& upgrade);
void upgrade_hints(Upgrade& upgrade);
void upgrade_render_modes(Upgrade& upgrade);
void upgrade_samplers(Upgrade& upgrade);  // fills Upgrade::functions
void upgrade_lenient_forms(Upgrade& upgrade);
void upgrade_literals(Upgrade& upgrade);
void upgrade_builtins(Upgrade& upgrade);
void upgrade_canvas_item(Upgrade& upgrade);
void upgrade_spatial(Upgrade& upgrade);
void upgrade_particles(Upgrade& upgrade);
void lower_early_returns(Upgrade& upgrade);

}  // namespace shaderferry::godot3
