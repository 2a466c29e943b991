#include "graph/target.h"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>

#include "base/text.h"
#include "graph/master_nodes.h"

namespace shaderferry::graph {
namespace {

using unity::BlendFactor;

constexpr int cutout_queue = 2450;
constexpr int transparent_queue = 3000;

/// An enum that has Unity's values, from 0 to `last`.
template <typename Enum>
Enum stored_enum(Json value, Enum fallback, Enum last) {
  const int number = value.integer(static_cast<int>(fallback));
  return number >= 0 && number <= static_cast<int>(last) ? static_cast<Enum>(number) : fallback;
}

unity::Cull stored_cull(Json value) { return stored_enum(value, unity::Cull::back, unity::Cull::back); }

unity::Compare stored_compare(Json value, unity::Compare fallback = unity::Compare::less_equal) {
  const unity::Compare compare = stored_enum(value, fallback, unity::Compare::always);
  return compare == unity::Compare::disabled ? unity::Compare::always : compare;
}

Blending nth_blending(std::initializer_list<Blending> modes, int index) {
  return index >= 0 && index < std::ssize(modes) ? modes.begin()[index] : Blending::alpha;
}

Blending alpha_mode(Json data) {
  return nth_blending({Blending::alpha, Blending::premultiply, Blending::additive, Blending::multiply},
                      data["m_AlphaMode"].integer());
}

/// Where Premultiply means that the shader multiplies by alpha, a lit surface keeps its highlights and an unlit one is
/// blended as usual.
void multiply_in_shader(Target& target) {
  if (target.blending != Blending::premultiply) return;
  target.blending = Blending::alpha;
  target.preserves_specular = target.material == Material::lit;
}

void set_blend_factors(Target& target) {
  const BlendFactor source = target.preserves_specular ? BlendFactor::one : BlendFactor::src_alpha;
  const auto set = [&](BlendFactor from, BlendFactor to) {
    target.state.source.value = from;
    target.state.destination.value = to;
  };
  switch (target.blending) {
    case Blending::opaque: break;
    case Blending::alpha: set(source, BlendFactor::one_minus_src_alpha); break;
    case Blending::premultiply: set(BlendFactor::one, BlendFactor::one_minus_src_alpha); break;
    case Blending::additive: set(source, BlendFactor::one); break;
    case Blending::multiply: set(BlendFactor::dst_color, BlendFactor::zero); break;
  }
}

void let_materials_override(Target& target) {
  const bool is_built_in = target.pipeline == Pipeline::built_in;
  const std::string& prefix = target.override_prefix = is_built_in ? "_BUILTIN_" : "_";
  target.state.source.property = prefix + "SrcBlend";
  target.state.destination.property = prefix + "DstBlend";
  target.state.cull.property = prefix + (is_built_in ? "CullMode" : "Cull");
  target.state.depth_write.property = prefix + "ZWrite";
  target.state.depth_test.property = prefix + "ZTest";
}

/// Sprites, UI and decals are always blended, whatever the surface type says.
void draw_as_overlay(Target& target, Blending blending) {
  target.blending = blending;
  target.state.cull.value = unity::Cull::off;
  target.state.depth_write.value = false;
  target.casts_shadows = false;
  target.surface_options.reset();
}

void read_decal(Target& target, bool affects_color, bool affects_normal) {
  draw_as_overlay(target, affects_color ? Blending::alpha : Blending::additive);
  // The box's far faces, drawn over everything, cover the decal even with the camera inside the box.
  target.state.cull.value = unity::Cull::front;
  target.state.depth_test.value = unity::Compare::always;
  target.has_normal = affects_normal;
  target.clips = false;
  target.diagnostics.push_back(standard_warning("graph-decal"));
}

void read_fullscreen(Target& target, Json data) {
  constexpr int custom = 5;
  const int mode = data["m_BlendMode"].integer();
  draw_as_overlay(target, nth_blending({Blending::opaque, Blending::alpha, Blending::premultiply, Blending::additive,
                                        Blending::multiply, Blending::opaque},
                                       mode));
  target.clips = false;
  target.state.depth_test.value = stored_compare(data["m_DepthTestMode"], unity::Compare::always);
  if (mode == custom) {
    constexpr BlendFactor last = BlendFactor::one_minus_src_alpha;
    target.state.source.value = stored_enum(data["m_SrcColorBlendMode"], BlendFactor::zero, last);
    target.state.destination.value = stored_enum(data["m_DstColorBlendMode"], BlendFactor::one, last);
    target.state.blend_op.value = stored_enum(data["m_ColorBlendOperation"], unity::BlendOp::add, unity::BlendOp::max);
  }
  if (data["m_EnableStencil"].flag()) {
    target.state.stencil.reference.value = data["m_StencilReference"].integer();
    target.state.stencil.read_mask.value = data["m_StencilReadMask"].integer(255);
    target.state.stencil.write_mask.value = data["m_StencilWriteMask"].integer(255);
    target.state.stencil.compare.value = stored_compare(data["m_StencilCompareFunction"], unity::Compare::always);
    target.state.stencil.pass.value =
        stored_enum(data["m_StencilPassOperation"], unity::StencilOp::keep, unity::StencilOp::decrement_wrap);
  }
}

/// HDRP's surface options have nearly the same fields in a master node and in a target's SystemData.
unity::SurfaceOptions stored_surface_options(Json data, int blend) {
  unity::SurfaceOptions options{.is_transparent = data["m_SurfaceType"].flag(), .clips = data["m_AlphaTest"].flag()};
  const bool is_two_sided = data["m_DoubleSidedMode"].flag() || data["m_DoubleSided"].flag();
  const Json transparent_cull =
      data["m_TransparentCullMode"] ? data["m_TransparentCullMode"] : data["m_transparentCullMode"];
  options.cull = is_two_sided ? unity::Cull::off
                              : stored_cull(options.is_transparent ? transparent_cull : data["m_OpaqueCullMode"]);
  if (!options.is_transparent) return options;
  options.blend = blend;
  options.depth_write = data["m_ZWrite"].flag();
  options.depth_test = stored_compare(data["m_ZTest"]);
  return options;
}

void read_hd_surface(Target& target, Json data, int blend) {
  using unity::SurfaceOptions;
  const SurfaceOptions options = target.surface_options.value_or(stored_surface_options(data, blend));
  // Before HDRP 6.9 a graph had no setting for depth, and its materials had none at all.
  if (data["m_ZWrite"]) target.surface_options = options;
  target.clips = options.clips;
  target.state.cull.value = options.cull;
  if (!options.is_transparent) return;
  target.blending = options.blend == SurfaceOptions::additive        ? Blending::additive
                    : options.blend == SurfaceOptions::premultiplied ? Blending::premultiply
                                                                     : Blending::alpha;
  target.state.depth_write.value = options.depth_write;
  target.state.depth_test.value = options.depth_test;
  target.queue = transparent_queue + std::clamp(data["m_SortPriority"].integer(), -100, 100);
}

bool is_hd_specular(Json data) {
  constexpr int specular_color = 4;
  const Json mask = data["m_MaterialTypeMask"];
  return (mask ? mask.integer() == 1 << specular_color : data["m_MaterialType"].integer() == specular_color) ||
         data["m_BaseParametrization"].flag();
}

void draw_visual_effect(Target& target, Json data) {
  target.material = data["m_Lit"].flag() ? Material::lit : Material::unlit;
  target.clips = data["m_AlphaTest"].flag();
  draw_as_overlay(target, Blending::alpha);
  target.diagnostics.push_back(standard_warning("graph-visual-effect"));
}

void read_master_node(Target& target, const Node& node, const MasterNode& master) {
  const Json data = node.data;
  target.pipeline = master.pipeline;
  target.material = master.material;
  target.blocks = master_blocks(master, node);
  target.normal_space = data["m_NormalDropOffSpace"].integer();
  for (Block& block : target.blocks) {
    if (block.name == "NormalTS") block.name = target.normal_block();
  }
  if (master.type == "VfxMasterNode") {
    draw_visual_effect(target, data);
  } else if (master.material == Material::decal) {
    read_decal(target, data["m_AffectsAlbedo"].flag(true), data["m_AffectsNormal"].flag(true));
  } else if (master.pipeline == Pipeline::high_definition) {
    using enum unity::SurfaceOptions::Blend;
    const Blending mode = alpha_mode(data);
    read_hd_surface(target, data,
                    mode == Blending::additive      ? additive
                    : mode == Blending::premultiply ? premultiplied
                                                    : alpha);
    target.is_specular = is_hd_specular(data) || master.type == "FabricMasterNode";
    target.has_clear_coat = data["m_Coat"].flag(true);
    target.preserves_specular = data["m_BlendPreserveSpecular"].flag();
  } else if (master.material == Material::sprite_unlit || master.material == Material::sprite_lit) {
    draw_as_overlay(target, Blending::alpha);
    target.is_tinted = true;
  } else {
    // The earliest files have no surface type, and an alpha mode whose first value is Opaque.
    const Blending earliest =
        nth_blending({Blending::opaque, Blending::alpha, Blending::additive}, data["m_AlphaMode"].integer());
    const Blending later = data["m_SurfaceType"].flag() ? alpha_mode(data) : Blending::opaque;
    target.blending = data["m_SurfaceType"] ? later : earliest;
    multiply_in_shader(target);
    target.state.depth_write.value = target.blending == Blending::opaque;
    if (data["m_TwoSided"].flag()) target.state.cull.value = unity::Cull::off;
    target.is_specular = data["m_Model"].integer(1) == 0;
    if (const Block* threshold = target.block("AlphaClipThreshold")) {
      const int slot = threshold->input.slot;
      target.clips = node.source(slot) || node.slot(slot)->data["m_Value"].number() > 0;
    }
  }
}

Material material_of(const Object& sub_target) {
  // A longer name stands before the one that it ends with.
  static constexpr std::pair<std::string_view, Material> endings[] = {
      {"SpriteUnlit", Material::sprite_unlit},
      {"SpriteCustomLit", Material::sprite_unlit},
      {"SpriteLit", Material::sprite_lit},
      {"Unlit", Material::unlit},
      {"Canvas", Material::canvas},
      {"Fullscreen", Material::fullscreen},
      {"Decal", Material::decal},
      {"Lit", Material::lit},
      {"Fabric", Material::lit},
      {"Hair", Material::lit},
      {"Eye", Material::lit},
      {"SixWay", Material::lit},
  };
  const std::string_view name = sub_target.type.substr(0, sub_target.type.rfind("SubTarget"));
  for (const auto& [ending, material] : endings) {
    if (name.ends_with(ending)) return material;
  }
  throw Error("graph-unsupported-target",
              fmt::format("The graph's material type, {}, has no counterpart in Godot.", sub_target.full_type));
}

Json target_data(const Graph& graph, const Object& target, std::string_view type) {
  for (const Json reference : target.data["m_Datas"].items()) {
    if (const Object object = graph.object(reference); object.type == type) return object.data;
  }
  return {};
}

void read_hd_target(Target& target, const Graph& graph, const Object& object, const Object& sub_target) {
  const Json system = target_data(graph, object, "SystemData");
  const Json lighting = target_data(graph, object, "LightingData");
  const Json lit = target_data(graph, object, sub_target.type == "HDLitSubTarget" ? "HDLitData" : "StackLitData");
  read_hd_surface(target, system, system["m_BlendMode"].integer());
  target.normal_space = lighting["m_NormalDropOffSpace"].integer();
  target.preserves_specular = lighting["m_BlendPreserveSpecular"].flag();
  target.is_specular = is_hd_specular(lit) || sub_target.type == "FabricSubTarget";
  target.has_clear_coat = lit["m_ClearCoat"].flag() || lit["m_Coat"].flag();
}

/// URP and the built-in pipeline.
void read_forward_target(Target& target, const Object& object, const Object& sub_target) {
  const Json data = object.data;
  const bool is_built_in = target.pipeline == Pipeline::built_in;
  target.blending = data["m_SurfaceType"].flag() ? alpha_mode(data) : Blending::opaque;
  target.clips = data["m_AlphaClip"].flag();
  target.state.cull.value =
      data["m_TwoSided"].flag() && !data["m_RenderFace"] ? unity::Cull::off : stored_cull(data["m_RenderFace"]);
  const int depth_write = data["m_ZWriteControl"].integer();
  target.state.depth_write.value = depth_write == 0 ? target.blending == Blending::opaque : depth_write == 1;
  target.state.depth_test.value = stored_compare(data["m_ZTestMode"]);
  target.casts_shadows = data["m_CastShadows"].flag(true);
  target.receives_shadows = data["m_ReceiveShadows"].flag(true);
  target.is_specular = sub_target.data["m_WorkflowMode"].integer(1) == 0;
  target.normal_space = sub_target.data["m_NormalDropOffSpace"].integer();
  target.has_clear_coat = sub_target.data["m_ClearCoat"].flag();
  if (is_built_in || sub_target.version() == 0) {
    multiply_in_shader(target);
  } else {
    target.preserves_specular = sub_target.data["m_BlendModePreserveSpecular"].flag();
  }
  const bool is_mesh = target.material == Material::lit || target.material == Material::unlit;
  if (is_mesh && (data["m_AllowMaterialOverride"].flag() || (is_built_in && object.version() < 2))) {
    let_materials_override(target);
  }
}

void read_sub_target(Target& target, const Graph& graph, const Object& object) {
  const Object sub_target = graph.object(object.data["m_ActiveSubTarget"]);
  target.material = material_of(sub_target);
  if (target.pipeline == Pipeline::high_definition) {
    read_hd_target(target, graph, object, sub_target);
  } else {
    read_forward_target(target, object, sub_target);
  }
  if (target.material == Material::sprite_unlit || target.material == Material::sprite_lit) {
    draw_as_overlay(target, alpha_mode(object.data));
    target.is_tinted = !object.data["m_DisableTint"].flag();
  } else if (target.material == Material::canvas) {
    const Json canvas = target_data(graph, object, "CanvasData");
    draw_as_overlay(target, Blending::alpha);
    target.clips = target.clips || canvas["m_AlphaClip"].flag();
    target.is_tinted = !canvas["m_DisableTint"].flag() && !object.data["m_DisableTint"].flag();
  } else if (target.material == Material::fullscreen) {
    read_fullscreen(target, target_data(graph, object, "FullscreenData"));
  } else if (target.material == Material::decal) {
    const Json urp = sub_target.data["m_DecalData"];
    const Json hdrp = target_data(graph, object, "DecalData");
    read_decal(target, urp["affectsAlbedo"].flag(hdrp["m_AffectsAlbedo"].flag(true)),
               urp["affectsNormal"].flag(hdrp["m_AffectsNormal"].flag(true)));
  }
}

void read_blocks(Target& target, const Graph& graph) {
  for (const std::string_view context : {"m_VertexContext", "m_FragmentContext"}) {
    for (const Json reference : graph.root[context]["m_Blocks"].items()) {
      const Node* node = graph.node(reference["m_Id"].text());
      if (node == nullptr) continue;
      // "SurfaceDescription.BaseColor", or for a custom interpolator "VertexDescription.Name#3".
      const std::string_view descriptor = node->data["m_SerializedDescriptor"].text();
      const std::vector<std::string_view> parts = split(descriptor.substr(descriptor.find('.') + 1), '#');
      const int width = parts.size() > 1 && !parts[1].empty() ? std::clamp(parts[1][0] - '0', 1, 4) : 0;
      target.blocks.push_back({parts[0], {node, 0}, width});
    }
  }
}

bool read_active_target(Target& target, const Graph& graph) {
  static constexpr std::pair<std::string_view, Pipeline> preferred[] = {{"UniversalTarget", Pipeline::universal},
                                                                        {"BuiltInTarget", Pipeline::built_in},
                                                                        {"HDTarget", Pipeline::high_definition},
                                                                        {"VFXTarget", Pipeline::universal}};
  for (const auto& [type, pipeline] : preferred) {
    for (const Json reference : graph.root["m_ActiveTargets"].items()) {
      const Object object = graph.object(reference);
      if (object.type != type) continue;
      target.pipeline = pipeline;
      read_blocks(target, graph);
      if (type == "VFXTarget") {
        draw_visual_effect(target, object.data);
      } else {
        read_sub_target(target, graph, object);
      }
      return true;
    }
  }
  return false;
}

bool read_active_master_node(Target& target, const Graph& graph) {
  const Node* node = graph.node(graph.root["m_ActiveOutputNodeGuidSerialized"].text());
  if (node == nullptr) node = graph.node(graph.root["m_OutputNode"]["m_Id"].text());
  for (auto each = graph.nodes.begin(); node == nullptr && each != graph.nodes.end(); ++each) {
    if (each->full_type.find("MasterNode") != std::string_view::npos) node = &*each;
  }
  if (node == nullptr) return false;
  const MasterNode* master = find_master_node(node->type);
  if (master == nullptr) {
    throw Error("graph-unsupported-target",
                fmt::format("The graph's output, {}, has no counterpart in Godot.", node->full_type),
                graph.origin(*node));
  }
  read_master_node(target, *node, *master);
  return true;
}

}  // namespace

const Block* Target::block(std::string_view name) const {
  const auto found = std::find_if(blocks.begin(), blocks.end(),
                                  [&](const Block& each) { return each.name == name && each.interpolator_width == 0; });
  return found == blocks.end() ? nullptr : &*found;
}

std::string_view Target::normal_block() const {
  return normal_space == 1 ? "NormalOS" : (normal_space == 2 ? "NormalWS" : "NormalTS");
}

Target read_target(const Graph& graph, const std::optional<unity::SurfaceOptions>& of_material) {
  Target target{.surface_options = of_material};
  if (!read_active_target(target, graph) && !read_active_master_node(target, graph)) {
    throw Error("graph-unsupported-target",
                "The graph has no active target that draws a mesh. Add one under Graph Settings in Unity.");
  }
  const bool is_blended = target.blending == Blending::alpha || target.blending == Blending::additive;
  target.preserves_specular = target.preserves_specular && target.material == Material::lit && is_blended;
  set_blend_factors(target);
  if (target.queue == Target().queue && target.clips) target.queue = cutout_queue;
  if (target.queue <= cutout_queue && target.blending != Blending::opaque) target.queue = transparent_queue;
  return target;
}

}  // namespace shaderferry::graph
