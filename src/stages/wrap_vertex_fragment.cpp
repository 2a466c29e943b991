#include <fmt/format.h>

#include <algorithm>

#include "stages/semantics.h"
#include "stages/wrappers.h"

namespace shaderferry::stages {

using namespace ir;

namespace {

/// A call of an entry point, with a local for each parameter and for the result.
struct Invocation {
  std::string declarations;
  std::string call;
  std::vector<Slot> inputs;
  std::vector<Slot> outputs;
};

Invocation invoke(const Function& function, std::string_view name, std::string_view tag) {
  Invocation result;
  std::string arguments;
  for (const Variable* parameter : function.parameters) {
    const std::string local = fmt::format("sf_{}__{}", tag, parameter->name);
    arguments += (arguments.empty() ? "" : ", ") + local;
    result.declarations += declare_zeroed(local, parameter->type);
    if (parameter->direction != Direction::out)
      add_slots(result.inputs, local, parameter->name, parameter->semantic, parameter->type);
    if (parameter->direction != Direction::in)
      add_slots(result.outputs, local, parameter->name, parameter->semantic, parameter->type, parameter->is_flat);
  }
  result.call = fmt::format("{}({});\n", name, arguments);
  if (function.result.is_void()) return result;
  const std::string local = fmt::format("sf_{}_out__result", tag);
  result.call = fmt::format("{} {} = {}", to_string(function.result), local, result.call);
  add_slots(result.outputs, local, "result", function.semantic, function.result);
  return result;
}

const Slot* find_slot(const std::vector<Slot>& slots, std::string_view semantic) {
  const auto found =
      std::find_if(slots.begin(), slots.end(), [&](const Slot& slot) { return slot.semantic == semantic; });
  return found == slots.end() ? nullptr : &*found;
}

class VertexFragmentWrapper {
 public:
  VertexFragmentWrapper(hlsl::Unit& unit, const WrapOptions& options) : unit_(unit), options_(options) {}

  std::string run() {
    if (const hlsl::Pragma* geometry = find_pragma(unit_, "geometry")) {
      hlsl::fail_at(unit_.module, geometry->name, "geometry-stage", diagnostic_summary("geometry-stage"));
    }
    Invocation vertex = invoke_stage("vertex");
    std::string body = vertex.declarations;
    for (const Slot& slot : vertex.inputs) body += fill_from_mesh(slot);
    body += vertex.call;
    if (find_pragma(unit_, "domain")) vertex = through_domain_stage(vertex, body);

    const Invocation fragment = invoke_stage("fragment");
    std::string loads = fragment.declarations;
    for (const Slot& input : fragment.inputs) connect(input, vertex.outputs, body, loads);
    const Slot* position = find_slot(vertex.outputs, "POSITION0");
    if (options_.places_vertex && options_.has_vertex_stage) {
      if (!position) fail("vertex", "The vertex function has no output with the semantic SV_POSITION.");
      body += fmt::format("sf_set_clip_position({});\n", fitted(position->path, position->type.width, vector_type(4)));
    }
    loads += fragment.call + store_outputs(fragment.outputs);
    if (!options_.has_vertex_stage) return fmt::format("{}void sf_fragment() {{\n{}{}}}\n", varyings_, body, loads);
    return fmt::format("{}void sf_vertex() {{\n{}}}\nvoid sf_fragment() {{\n{}}}\n", varyings_, body, loads);
  }

 private:
  [[noreturn]] void fail(std::string_view stage, std::string message) const {
    const hlsl::Pragma* pragma = find_pragma(unit_, stage);
    hlsl::fail_at(unit_.module, pragma ? pragma->name : unit_.site, "no-entry-point", std::move(message));
  }

  Invocation invoke_stage(std::string_view stage) {
    const hlsl::Pragma* pragma = find_pragma(unit_, stage);
    if (!pragma || pragma->words.empty())
      fail(stage == "vertex" ? "fragment" : "vertex", fmt::format("The program has no #pragma {}.", stage));
    return invoke(*entry_point(unit_, *pragma, pragma->words[0]), pragma->words[0], stage);
  }

  /// Without tessellation, each vertex is the first corner of a patch whose corners are all the same.
  Invocation through_domain_stage(const Invocation& vertex, std::string& body) {
    unit_.site = find_pragma(unit_, "domain")->name;
    unit_.apply(std::array{hlsl::Attribute{"approximate", "tessellation"}}, "");
    Invocation domain = invoke_stage("domain");
    body += domain.declarations;
    for (const Slot& input : domain.inputs) {
      if (input.semantic == "DOMAINLOCATION0")
        body += fmt::format("{} = {};\n", input.path, input.type.width == 3 ? "float3(1, 0, 0)" : "0");
      for (int corner = 0; input.type.record && corner < input.type.length; ++corner) {
        std::vector<Slot> members;
        add_slots(members, fmt::format("{}[{}]", input.path, corner), "", "", input.type.element());
        for (const Slot& member : members) {
          if (const Slot* source = find_source(member, vertex.outputs))
            body += fmt::format("{} = {};\n", member.path, fitted(source->path, source->type.width, member.type));
        }
      }
    }
    body += domain.call;
    return domain;
  }

  /// A member of the same name settles it where semantics are missing or used twice.
  static const Slot* find_source(const Slot& input, const std::vector<Slot>& outputs) {
    const auto find = [&](bool by_semantic, bool by_name) {
      const auto found = std::find_if(outputs.begin(), outputs.end(), [&](const Slot& output) {
        return (!by_semantic || output.semantic == input.semantic) && (!by_name || output.name == input.name);
      });
      return found == outputs.end() ? nullptr : &*found;
    };
    if (const Slot* same = find(true, true)) return same;
    const Slot* by_semantic = input.semantic.empty() ? nullptr : find(true, false);
    return by_semantic ? by_semantic : find(false, true);
  }

  void connect(const Slot& input, const std::vector<Slot>& outputs, std::string& stores, std::string& loads) {
    if (const std::string load = fill_from_rasterizer(input); !load.empty()) {
      loads += load;
    } else if (const Slot* output = find_source(input, outputs)) {
      const Varying varying = varying_for(*output, varying_count_++, options_.has_vertex_stage);
      varyings_ += varying.declaration;
      stores += fmt::format("{} = {};\n", varying.name, output->path);
      loads += fmt::format("{} = {};\n", input.path, fitted(varying.name, output->type.width, input.type));
    }
  }

  std::string store_outputs(const std::vector<Slot>& outputs) {
    std::string code;
    for (const Slot& output : outputs) {
      if (output.semantic == "TARGET0" || output.semantic == "COLOR0" ||
          (output.semantic.empty() && outputs.size() == 1)) {
        // A scalar goes to the red channel alone.
        code += fmt::format("sf_output({});\n", fitted(output.path, output.type.width, vector_type(4)));
      } else if (output.semantic.starts_with("DEPTH")) {
        code += fmt::format("sf_set_depth({});\n", output.path);
      } else if (output.semantic.starts_with("TARGET") || output.semantic.starts_with("COLOR")) {
        unit_.site = find_pragma(unit_, "fragment")->name;
        unit_.apply(std::array{hlsl::Attribute{"approximate", "render-targets"}}, output.name);
      }
    }
    return code;
  }

  hlsl::Unit& unit_;
  const WrapOptions& options_;
  std::string varyings_;
  size_t varying_count_ = 0;
};

}  // namespace

const hlsl::Pragma* find_pragma(const hlsl::Unit& unit, std::string_view name) {
  const auto& pragmas = unit.preprocessor.pragmas();
  const auto found =
      std::find_if(pragmas.rbegin(), pragmas.rend(), [&](const hlsl::Pragma& each) { return each.name == name; });
  return found == pragmas.rend() ? nullptr : &*found;
}

Function* entry_point(hlsl::Unit& unit, const hlsl::Pragma& pragma, std::string_view name) {
  unit.site = pragma.name;
  Function* function = unit.find_function(name);
  if (!function)
    hlsl::fail_at(unit.module, pragma.name, "no-entry-point", fmt::format("The function {} is not declared.", name));
  function->is_inlined = true;
  return function;
}

Wrapper wrap_vertex_and_fragment(hlsl::Unit& unit, const WrapOptions& options) {
  Wrapper wrapper{VertexFragmentWrapper(unit, options).run()};
  // Unity compiles the shadow look-up only into a pass that asks for it.
  const auto asks = [](const hlsl::Pragma& pragma) {
    const auto names_shadows = [](const std::string& word) { return word.find("SHADOWS") != std::string::npos; };
    const bool declines = std::find(pragma.words.begin(), pragma.words.end(), "noshadow") != pragma.words.end();
    return (pragma.name.text.starts_with("multi_compile_fwdbase") && !declines) ||
           std::any_of(pragma.words.begin(), pragma.words.end(), names_shadows);
  };
  const auto& pragmas = unit.preprocessor.pragmas();
  wrapper.receives_shadows = std::any_of(pragmas.begin(), pragmas.end(), asks);
  return wrapper;
}

}  // namespace shaderferry::stages
