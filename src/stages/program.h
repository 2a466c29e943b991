#pragma once

#include "stages/wrappers.h"

namespace shaderferry::stages {

/// One Unity program, preprocessed for a variant and given sf_vertex() and sf_fragment().
class Program {
 public:
  struct Options {
    const unity::Program& source;
    const unity::RenderState& state;
    std::string_view light_mode;
    std::set<std::string> keywords;
    bool runs_vertex_per_pixel = false;
    bool needs_fragment = true;
  };

  Program(ir::Module& module, const lower::Target& target, const unity::Sources& sources, const Options& options);

  /// Parses a function with no parameters, whose body is this HLSL.
  ir::Function* add_function(std::string_view name, const std::string& body);

  hlsl::Unit& unit() { return unit_; }
  const State& state() const { return state_; }
  const Wrapper& wrapper() const { return wrapper_; }
  bool has_vertex_function() const { return unit_.declares("sf_vertex"); }

 private:
  void add_code(std::string code);

  hlsl::Preprocessor preprocessor_;
  hlsl::Unit unit_;
  State state_;
  Wrapper wrapper_;
  std::deque<unity::Chunk> added_;
};

}  // namespace shaderferry::stages
