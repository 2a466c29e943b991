#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "ir/walk.h"
#include "stages/semantics.h"
#include "stages/wrappers.h"

namespace shaderferry::stages {

using namespace ir;
using unity::BlendFactor;

namespace {

/// For `name:value` the value, for `name` alone "", and nothing if the pragma lacks it.
std::optional<std::string> surface_option(const hlsl::Pragma& pragma, std::string_view name) {
  for (size_t i = 2; i < pragma.words.size(); ++i) {
    const std::string& word = pragma.words[i];
    const size_t colon = std::min(word.find(':'), word.size());
    if (word.substr(0, colon) == name) return word.substr(std::min(colon + 1, word.size()));
  }
  return std::nullopt;
}

bool is_premultiplied(const hlsl::Pragma& pragma) {
  const auto mode = surface_option(pragma, "alpha");
  return mode && (*mode == "premul" || ((mode->empty() || *mode == "auto") && pragma.words[1].starts_with("Standard")));
}

class SurfaceWrapper {
 public:
  SurfaceWrapper(hlsl::Unit& unit, const hlsl::Pragma& pragma) : unit_(unit), pragma_(pragma) {}

  Wrapper run() {
    if (pragma_.words.size() < 2) fail("#pragma surface needs a function and a lighting model.");
    Function* surface = entry_point(unit_, pragma_, pragma_.words[0]);
    const auto& parameters = surface->parameters;
    if (parameters.size() != 2 || !parameters[0]->type.is_struct() || !parameters[1]->type.is_struct()) {
      fail("A surface function takes an input struct and an `inout` output struct.");
    }
    input_ = parameters[0]->type;
    output_ = parameters[1]->type;
    output_.record->is_plumbing = true;
    writes_normal_ = writes_normal(surface);
    unit_.find_variable("sf_surface_writes_normal", hlsl::Asker::library)->variable->value =
        Builder(unit_.module).constant(bool_type, writes_normal_);
    if (has("tessellate")) warn("tessellation");

    start_vertex();
    fragment_ = declare_zeroed("sf_in__IN", input_);
    std::vector<Slot> inputs;
    add_slots(inputs, "sf_in__IN", "", "", input_);
    for (const Slot& slot : inputs) fill(slot);
    fragment_ += declare_zeroed("sf_surface", output_);
    if (has_member("Normal"))
      fragment_ +=
          fmt::format("sf_surface.Normal = {};\n", writes_normal_ ? "float3(0, 0, 1)" : "sf_interpolated_normal_ws");
    if (has_member("Occlusion")) fragment_ += "sf_surface.Occlusion = 1;\n";
    fragment_ += fmt::format("{}(sf_in__IN, sf_surface);\n", pragma_.words[0]);
    if (const auto cutoff = surface_option(pragma_, "alphatest")) {
      declare_uniform("float", *cutoff);
      fragment_ += fmt::format("clip(sf_surface.Alpha - {});\n", *cutoff);
    }
    light();
    if (!has("nofog")) fragment_ += "sf_use_fog();\n";
    if (!vertex_.empty()) globals_ += fmt::format("void sf_vertex() {{\n{}{}}}\n", vertex_, vertex_end_);
    wrapper_.code = fmt::format("{}void sf_fragment() {{\n{}}}\n", globals_, fragment_);
    wrapper_.receives_shadows = !has("noshadow") && !has("alpha");
    wrapper_.adds_shadow = has("addshadow");
    return wrapper_;
  }

 private:
  [[noreturn]] void fail(std::string message) const {
    hlsl::fail_at(unit_.module, pragma_.name, "no-entry-point", std::move(message));
  }
  bool has(std::string_view option) const { return surface_option(pragma_, option).has_value(); }

  void warn(std::string_view id) {
    unit_.site = pragma_.name;
    unit_.apply(std::array{hlsl::Attribute{"approximate", id}}, "");
  }

  bool has_member(std::string_view name) const {
    const auto& fields = output_.record->fields;
    return std::any_of(fields.begin(), fields.end(), [&](const Field& field) { return field.name == name; });
  }

  void declare_uniform(std::string_view type, const std::string& name) {
    if (!unit_.declares(name)) globals_ += fmt::format("{} {};\n", type, name);
  }

  bool writes_normal(Function* surface) const {
    const auto is_normal = [&](const Expr* expr) {
      return expr->op == Op::member && expr->args[0]->type == output_ &&
             output_.record->fields[expr->field].name == "Normal";
    };
    bool is_written = false;
    for (const Function* function : reachable_functions(std::array{surface})) {
      walk(function->body, [&](const Expr* expr) {
        for_each_target(expr, [&](const Expr* target) { is_written |= contains(target, is_normal); });
      });
    }
    return is_written;
  }

  void start_vertex() {
    const auto name = surface_option(pragma_, "vertex");
    if (!name) return;
    const Function* function = entry_point(unit_, pragma_, *name);
    if (function->parameters.empty())
      fail("A surface shader's vertex function takes the vertex as its first parameter.");
    const std::string local = fmt::format("sf_vertex__{}", function->parameters[0]->name);
    add_slots(mesh_, local, "", "", function->parameters[0]->type);
    vertex_ = declare_zeroed(local, function->parameters[0]->type);
    for (const Slot& slot : mesh_) vertex_ += fill_from_mesh(slot);
    has_custom_input_ = function->parameters.size() > 1;
    if (has_custom_input_) vertex_ += declare_zeroed("sf_custom", input_);
    vertex_ += fmt::format("{}({}{});\n", *name, local, has_custom_input_ ? ", sf_custom" : "");
    for (const auto& [semantic, setter] :
         {std::pair("POSITION0", "position"), std::pair("NORMAL0", "normal"), std::pair("TANGENT0", "tangent")}) {
      if (const std::string value = mesh_value(semantic); !value.empty())
        vertex_end_ += fmt::format("sf_set_{}_os({}.xyz);\n", setter, value);
    }
  }

  /// The vertex function's version of a mesh attribute, or "".
  std::string mesh_value(std::string_view semantic) const {
    const auto found =
        std::find_if(mesh_.begin(), mesh_.end(), [&](const Slot& slot) { return slot.semantic == semantic; });
    return found == mesh_.end() ? "" : found->path;
  }

  /// `value` of the vertex stage, as the fragment stage reads it.
  std::string interpolated(const Slot& slot, const std::string& value) {
    const Varying varying = varying_for(slot, varying_count_++, true);
    globals_ += varying.declaration;
    vertex_ += fmt::format("{} = {};\n", varying.name, value);
    return varying.name;
  }

  std::string texture_coordinates(const Slot& slot) {
    const bool is_numbered = slot.name.size() > 3 && slot.name[2] >= '2' && slot.name[2] <= '8';
    const int set = is_numbered ? slot.name[2] - '1' : 0;
    const std::string texture = slot.name.substr(is_numbered ? 3 : 2);
    std::string uv = mesh_value(fmt::format("TEXCOORD{}", set));
    Slot carrier = slot;
    carrier.type = vector_type(2);
    uv = uv.empty() ? fmt::format("sf_uv{}.xy", set) : interpolated(carrier, uv + ".xy");
    const unity::Property* property = unit_.find_property(texture);
    // Amplify's `_texcoord` is hidden and untiled, and is there only to get the plain UV.
    if (property && property->is_texture() && !(property->is_hidden && texture.starts_with("_texcoord")))
      uv = fmt::format("{0} * {1}_ST.xy + {1}_ST.zw", uv, texture);
    return fitted(uv, 2, slot.type);
  }

  std::string input_value(const Slot& slot) {
    if (slot.name == "worldPos") return fitted("sf_position_ws", 3, slot.type);
    if (slot.name == "screenPos") return "sf_screen_position";
    if (slot.name == "worldNormal") return "sf_interpolated_normal_ws";
    if (slot.name == "worldRefl")
      return writes_normal_ ? "-sf_view_direction_ws" : "reflect(-sf_view_direction_ws, sf_interpolated_normal_ws)";
    if (slot.name == "viewDir")
      return writes_normal_ ? "normalize(sf_world_to_tangent(sf_view_direction_ws))" : "sf_view_direction_ws";
    const bool names_texture = slot.name.starts_with("uv") && slot.name.size() > 2 &&
                               (slot.name.find('_') <= 3 || unit_.find_property(slot.name.substr(2)));
    if (names_texture) return texture_coordinates(slot);
    if (slot.semantic == "COLOR0")
      return mesh_value("COLOR0").empty() ? "sf_vertex_color" : interpolated(slot, mesh_value("COLOR0"));
    return has_custom_input_ ? interpolated(slot, replace_all(slot.path, "sf_in__IN", "sf_custom")) : "0";
  }

  void fill(const Slot& slot) {
    const std::string load = fill_from_rasterizer(slot);
    fragment_ += load.empty() ? fmt::format("{} = {};\n", slot.path, input_value(slot)) : load;
  }

  std::string final_color(std::string_view color) {
    const auto name = surface_option(pragma_, "finalcolor");
    if (!name) return "";
    entry_point(unit_, pragma_, *name);
    return fmt::format("{}(sf_in__IN, sf_surface, {});\n", *name, color);
  }

  void finish(const std::string& color) {
    const bool keeps_alpha = has("alpha") || has("keepalpha") || has("decal") || has("alphatest");
    fragment_ += fmt::format("sf_output(float4({0}.rgb, {1}));\n", color, keeps_alpha ? color + ".a" : "1");
  }

  void light_by_godot(const std::string& model) {
    if (is_premultiplied(pragma_)) fragment_ += "sf_surface.Albedo *= sf_surface.Alpha;\n";
    fragment_ += "float4 sf_surface__emission = float4(sf_surface.Emission, sf_surface.Alpha);\n";
    if (has("finalcolor")) {
      // It is exact for a tint: the function's effect on the albedo stands in for its effect on the lit colour.
      warn("final-color");
      fragment_ += "float4 sf_surface__lit = float4(sf_surface.Albedo + sf_surface.Emission, sf_surface.Alpha);\n";
      fragment_ += final_color("sf_surface__lit") + final_color("sf_surface__emission");
      fragment_ += "sf_surface.Albedo = sf_surface__lit.rgb - sf_surface__emission.rgb;\n";
    }
    fragment_ += fmt::format("sf_light_{}(sf_surface.Albedo", to_snake_case(model));
    if (model == "BlinnPhong") {
      declare_uniform("float4", "_SpecColor");
      fragment_ += fmt::format(", sf_surface.Specular, sf_surface.Gloss * {}",
                               unit_.find_property("_SpecColor") ? "_SpecColor.rgb" : "float3(0, 0, 0)");
    } else if (model != "Lambert") {
      fragment_ += fmt::format(", sf_surface.{}, sf_surface.Smoothness, sf_surface.Occlusion",
                               model == "Standard" ? "Metallic" : "Specular");
    }
    fragment_ += ");\n";
    if (writes_normal_) fragment_ += "sf_set_normal_ts(sf_surface.Normal);\n";
    if (has("noambient")) wrapper_.render_modes.emplace_back("ambient_light_disabled");
    finish("sf_surface__emission");
  }

  void light_by_author(const std::string& model) {
    const std::string name = "Lighting" + model;
    const auto& parameters = entry_point(unit_, pragma_, name)->parameters;
    const bool takes_gi = !parameters.empty() && parameters.back()->type.is_struct() && parameters.size() > 1;
    const char* view =
        parameters.size() > (takes_gi ? 2 : 3)
            ? (has("halfasview") ? "normalize(sf_view_direction_ws + sf_light_direction), " : "sf_view_direction_ws, ")
            : "";
    if (writes_normal_) fragment_ += "sf_surface.Normal = normalize(sf_tangent_to_world(sf_surface.Normal));\n";
    std::string glow = has_member("Emission") ? "sf_surface.Emission" : "float3(0, 0, 0)";
    if (takes_gi) {
      entry_point(unit_, pragma_, name + "_GI");
      fragment_ +=
          fmt::format("UnityGI sf_gi = sf_surface_gi();\n{0}_GI(sf_surface, sf_surface_gi_input(), sf_gi);\n", name);
      fragment_ += fmt::format("float4 sf_lit = {}(sf_surface, {}sf_gi);\n", name, view);
    } else {
      fragment_ +=
          fmt::format("float4 sf_lit = {}(sf_surface, sf_light_direction, {}sf_light_attenuation);\n", name, view);
      if (!has("noambient")) glow += " + sf_surface.Albedo * sf_ambient(sf_surface.Normal)";
    }
    wrapper_.applies_to_every_light = !has("noforwardadd");
    // Where the colour goes through nothing more before it is drawn, what does not depend on the light is added once.
    wrapper_.adds_whole_lights =
        !takes_gi && !has("finalcolor") && !has("decal") && !unit_.preprocessor.is_defined("UNITY_COLORSPACE_GAMMA");
    fragment_ +=
        fmt::format(fmt::runtime(wrapper_.adds_whole_lights ? "sf_set_glow({});\n" : "sf_lit.rgb += {};\n"), glow) +
        final_color("sf_lit");
    finish("sf_lit");
  }

  void light() {
    const std::string& model = pragma_.words[1];
    const bool is_stock =
        model == "Standard" || model == "StandardSpecular" || model == "Lambert" || model == "BlinnPhong";
    if (is_stock && !unit_.declares("Lighting" + model)) {
      light_by_godot(model);
    } else {
      light_by_author(model);
    }
  }

  hlsl::Unit& unit_;
  const hlsl::Pragma& pragma_;
  Wrapper wrapper_;
  Type input_;
  Type output_;
  bool writes_normal_ = false;
  bool has_custom_input_ = false;
  std::vector<Slot> mesh_;
  size_t varying_count_ = 0;
  std::string globals_;
  std::string vertex_;
  std::string vertex_end_;
  std::string fragment_;
};

}  // namespace

void apply_surface_state(const hlsl::Pragma& pragma, State& state) {
  const auto decal = surface_option(pragma, "decal");
  if (!decal && !surface_option(pragma, "alpha")) return;
  state.source = decal == "add" || is_premultiplied(pragma) ? BlendFactor::one : BlendFactor::src_alpha;
  state.destination = decal == "add" ? BlendFactor::one : BlendFactor::one_minus_src_alpha;
  state.depth_write = false;
}

Wrapper wrap_surface(hlsl::Unit& unit, const hlsl::Pragma& pragma) { return SurfaceWrapper(unit, pragma).run(); }

}  // namespace shaderferry::stages
