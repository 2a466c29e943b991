#include "graph/stages.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "graph/scope.h"
#include "graph/spaces.h"

namespace shaderferry::graph {
namespace {

constexpr std::array<std::string_view, 3> vertex_blocks = {"Position", "Normal", "Tangent"};

/// Inputs that change the picture in Unity and that Godot's materials have nothing for.
constexpr std::array<std::string_view, 16> ignored_blocks = {
    "Anisotropy",          "BakedGI",     "DepthOffset",     "Distortion",     "FullscreenEyeDepth",
    "HairStrandDirection", "Haziness",    "IridescenceMask", "IrisNormalTS",   "RefractionIndex",
    "RightTopBack",        "SmoothnessB", "SpriteMask",      "SubsurfaceMask", "TessellationDisplacement",
    "TransmissionMask"};

bool is_vertex_block(const Block& block) {
  return block.interpolator_width > 0 ||
         std::find(vertex_blocks.begin(), vertex_blocks.end(), block.name) != vertex_blocks.end();
}

std::vector<Root> roots_of(const Target& target, bool is_vertex) {
  std::vector<Root> roots;
  for (const Block& block : target.blocks) {
    if (is_vertex_block(block) == is_vertex) roots.push_back({block.input, block.name});
  }
  return roots;
}

class FragmentWriter {
 public:
  explicit FragmentWriter(Scope& scope) : scope_(scope), target_(scope.writer.target) {}

  void write() {
    if (target_.material == Material::decal) scope_.add("clip(0.5 - abs(sf_decal_position_os));");
    const bool is_lit = target_.material == Material::lit || target_.material == Material::sprite_lit ||
                        (target_.material == Material::decal && target_.blending == Blending::alpha);
    color_ = read("BaseColor", 3, color_literal({0.5F, 0.5F, 0.5F}, 3, false), Reading::color);
    read_alpha();
    if (target_.is_tinted) {
      color_ += " * sf_vertex_color.rgb";
      alpha_ += " * sf_vertex_color.a";
    }
    if (target_.blending == Blending::multiply && target_.pipeline == Pipeline::universal && !is_overlay()) {
      color_ = fmt::format("lerp((float3)1.0, {}, {})", color_, alpha_);
    }
    if (is_lit) {
      write_lit();
    } else {
      write_unlit();
    }
    if (!target_.receives_shadows) scope_.add("sf_receive_no_shadows();");
    warn_of_ignored_blocks();
  }

 private:
  bool is_overlay() const { return target_.material != Material::lit && target_.material != Material::unlit; }

  bool is_connected(std::string_view name) {
    const Block* block = target_.block(name);
    return block != nullptr && scope_.source(*block->input.node, block->input.slot);
  }

  std::string read(std::string_view name, int width, const std::string& fallback, Reading reading = Reading::plain) {
    const Block* block = target_.block(name);
    if (block == nullptr) return fallback;
    last_block_ = block->input.node;
    return scope_.input(*last_block_, {.id = block->input.slot, .type = vector_type(width), .reading = reading}).code;
  }

  template <typename... Parts>
  void add(fmt::format_string<Parts...> code, Parts&&... parts) {
    scope_.add(fmt::format(code, std::forward<Parts>(parts)...), last_block_);
  }

  /// `keyword` is without the pipeline's prefix.
  std::string under_keyword(const std::string& keyword, const std::string& code,
                            const std::string& otherwise = "") const {
    return fmt::format("#ifdef {}{}\n{}\n#else\n{}\n#endif", target_.override_prefix, keyword, code, otherwise);
  }

  void read_alpha() {
    const bool may_override = !target_.override_prefix.empty();
    const bool blends = target_.blending != Blending::opaque || target_.material == Material::fullscreen;
    if (target_.block("SpriteColor") != nullptr && target_.block("BaseColor") == nullptr) {
      const std::string color = read("SpriteColor", 4, "", Reading::color);
      color_ = color + ".rgb";
      alpha_ = color + ".a";
    } else if (blends || target_.clips || may_override) {
      alpha_ = read("Alpha", 1, "1.0");
    }
    if (target_.clips || may_override) {
      const std::string clip = fmt::format("clip({} - {});", alpha_, read("AlphaClipThreshold", 1, "0.5"));
      if (may_override) add_switch("AlphaClip", "ALPHATEST_ON", 1, target_.clips);
      scope_.add(may_override ? under_keyword("ALPHATEST_ON", clip) : clip, last_block_);
    }
    if (!blends && !may_override) alpha_ = "1.0";
  }

  void add_switch(const std::string& name, const std::string& keyword, int enabling_value, bool is_on) {
    scope_.writer.uniforms.add_switch(target_.override_prefix + name, target_.override_prefix + keyword, enabling_value,
                                      is_on);
  }

  void write_unlit() {
    const bool has_emission = target_.pipeline == Pipeline::high_definition || target_.material == Material::decal ||
                              target_.material == Material::canvas;
    const std::string emission = has_emission ? read("Emission", 3, "") : "";
    if (target_.material == Material::decal) {
      color_ = emission.empty() ? "(float3)0.0" : emission;
    } else if (!emission.empty() && emission != literal({}, 3)) {
      color_ += fmt::format(" + {}{}", emission, target_.is_tinted ? " * sf_vertex_color.rgb" : "");
    }
    if (target_.pipeline == Pipeline::high_definition && target_.material == Material::unlit)
      scope_.add("sf_use_fog();");
    add("sf_output(float4({}, {}));", color_, alpha_);
  }

  std::string normal_statement() {
    if (target_.material == Material::decal) {
      std::string normal = "sf_scene_face_normal_ws";
      if (target_.has_normal && is_connected("NormalTS")) {
        const std::string mapped =
            transformed(target_, read("NormalTS", 3, ""), {Space::tangent, Space::world, Quantity::normal, true});
        normal = fmt::format("lerp({}, {}, {})", normal, mapped, read("NormalAlpha", 1, "1.0"));
      }
      return fmt::format("sf_light_at_scene_surface();\nsf_set_normal_ws({});", normal);
    }
    const std::string_view block = target_.normal_block();
    if (!is_connected(block)) return {};
    const std::string normal = read(block, 3, "");
    if (block == "NormalTS") return fmt::format("sf_set_normal_ts({});", normal);
    const Conversion to_world{block == "NormalOS" ? Space::object : Space::world, Space::world, Quantity::normal};
    return fmt::format("sf_set_normal_ws({});", transformed(target_, normal, to_world));
  }

  /// Every value is read before any is set, since a graph may read the normal that it replaces.
  void write_lit() {
    std::vector<std::string> settings;
    if (target_.material == Material::sprite_lit) {
      settings.push_back(fmt::format("sf_set_albedo({});", color_));
    } else {
      settings = surface_settings();
    }
    if (std::string normal = normal_statement(); !normal.empty()) settings.push_back(std::move(normal));
    const std::string emission = read("Emission", 3, literal({}, 3));
    for (const std::string& setting : settings) add("{}", setting);
    add("sf_output(float4({}, {}));", emission, alpha_);
  }

  std::vector<std::string> surface_settings() {
    const bool may_switch = !target_.override_prefix.empty() && target_.pipeline == Pipeline::universal;
    std::string metallic_setup;
    std::string specular_setup;
    // Unity keeps highlights on a transparent surface by fading only the diffuse light, of which a metal has none.
    if (!target_.is_specular || may_switch) {
      const std::string metallic = read("Metallic", 1, "0.0");
      const std::string fade = target_.preserves_specular ? fmt::format(" * lerp({}, 1.0, {})", alpha_, metallic) : "";
      metallic_setup = fmt::format("sf_set_albedo({}{});\nsf_set_metallic({});", color_, fade, metallic);
    }
    if (target_.is_specular || may_switch) {
      specular_setup =
          fmt::format("sf_set_albedo_and_specular({}{}, {});", color_, target_.preserves_specular ? " * " + alpha_ : "",
                      read("Specular", 3, color_literal({0.5F, 0.5F, 0.5F}, 3, false), Reading::color));
    }
    if (may_switch) add_switch("WorkflowMode", "SPECULAR_SETUP", 0, target_.is_specular);
    std::vector<std::string> settings = {may_switch ? under_keyword("SPECULAR_SETUP", specular_setup, metallic_setup)
                                                    : metallic_setup + specular_setup};
    settings.push_back(fmt::format("sf_set_smoothness({});", read("Smoothness", 1, "0.5")));
    if (const std::string occlusion = read("Occlusion", 1, "1.0"); occlusion != "1.0") {
      settings.push_back(fmt::format("sf_set_occlusion({});", occlusion));
    }
    if (const std::string coat = target_.has_clear_coat ? read("CoatMask", 1, "0.0") : "0.0"; coat != "0.0") {
      settings.push_back(fmt::format("sf_set_clear_coat({}, {});", coat, read("CoatSmoothness", 1, "1.0")));
    }
    settings.emplace_back("sf_use_fog();");
    return settings;
  }

  void warn_of_ignored_blocks() {
    for (const std::string_view name : ignored_blocks) {
      if (!is_connected(name) || (name == "SpriteMask" && target_.material != Material::sprite_lit)) continue;
      report(scope_.writer.diagnostics,
             {Severity::warning, "graph-ignored-block",
              fmt::format("Godot's materials have no counterpart to the {} input, so the port leaves it out.", name),
              scope_.graph.origin(*target_.block(name)->input.node)});
    }
  }

  Scope& scope_;
  const Target& target_;
  const Node* last_block_ = nullptr;
  std::string color_;
  std::string alpha_ = "1.0";
};

void write_vertex(Scope& scope) {
  const Target& target = scope.writer.target;
  for (const auto& [block, varying] : scope.writer.interpolators) {
    const Value value = scope.input(*block->input.node, block->input.slot, vector_type(block->interpolator_width));
    scope.add(fmt::format("{} = {};", varying, value.code), block->input.node);
  }
  if (target.material == Material::fullscreen || target.material == Material::decal) return;
  std::vector<std::pair<const Block*, Value>> moved;
  for (const std::string_view name : vertex_blocks) {
    const Block* block = target.block(name);
    if (block == nullptr || !scope.source(*block->input.node, block->input.slot)) continue;
    moved.emplace_back(block, scope.input(*block->input.node, block->input.slot, vector_type(3)));
  }
  // Each of the three may read the others as they were.
  for (size_t i = 1; i < moved.size(); ++i) {
    const std::string name = scope.local_name(fmt::format("new_{}", moved[i].first->name));
    scope.add(fmt::format("float3 {} = {};", name, std::exchange(moved[i].second.code, name)),
              moved[i].first->input.node);
  }
  for (const auto& [block, value] : moved) {
    scope.add(fmt::format("sf_set_{}_os({});", to_lower(block->name), value.code), block->input.node);
  }
}

}  // namespace

unity::Chunk write_stages(Writer& writer) {
  // The fragment stage comes first, as it decides which custom interpolators the vertex stage has to fill.
  Scope fragment(writer, writer.graph, roots_of(writer.target, false));
  FragmentWriter(fragment).write();
  Scope vertex(writer, writer.graph, roots_of(writer.target, true));
  write_vertex(vertex);
  place_notes(std::array{&fragment, &vertex});

  unity::Chunk chunk = generated_chunk(writer.graph);
  for (const auto& [name, scope] : {std::pair("vertex", &vertex), {"fragment", &fragment}}) {
    if (scope->statements.empty()) continue;
    add_lines(chunk, fmt::format("void sf_{}() {{", name));
    add_body(chunk, *scope);
    add_lines(chunk, "}");
  }
  return chunk;
}

}  // namespace shaderferry::graph
