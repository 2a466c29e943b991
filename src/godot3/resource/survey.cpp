#include "godot3/resource/survey.h"

#include <algorithm>
#include <cstdlib>

#include "assets/asset.h"
#include "assets/files.h"
#include "assets/godot_project.h"
#include "base/path.h"
#include "base/text.h"

namespace shaderferry::godot3 {
namespace {

constexpr int flag_mipmaps = 1, flag_repeat = 2, flag_filter = 4, flag_anisotropic = 8, flag_mirrored = 32;

TextureFlags from_bits(int bits) {
  return {.is_filtered = (bits & flag_filter) != 0,
          .has_mipmaps = (bits & flag_mipmaps) != 0,
          .is_anisotropic = (bits & flag_anisotropic) != 0,
          .repeats = (bits & flag_repeat) != 0,
          .is_mirrored = (bits & flag_mirrored) != 0};
}

/// From `flags/NAME=value` in an .import file, or `"flags/NAME": value` among a project's importer defaults.
TextureFlags from_import_settings(std::string_view text) {
  const auto first_letter = [&](const std::string& name, char fallback) {
    const size_t at = text.find("flags/" + name);
    const size_t value = text.find_first_not_of("\":= ", text.find_first_of("\"=", at));
    return value == std::string_view::npos ? fallback : text[value];
  };
  const char repeat = first_letter("repeat", '0');
  return {.is_filtered = first_letter("filter", 't') == 't',
          .has_mipmaps = first_letter("mipmaps", 'f') == 't',
          .is_anisotropic = first_letter("anisotropic", 'f') == 't',
          .repeats = repeat != '0' && repeat != 'f',
          .is_mirrored = repeat == '2'};
}

std::string node_path(const Section& node) {
  const std::string parent = node.attribute("parent");
  return parent.empty() ? "." : join(parent == "." ? "" : parent, node.attribute("name"));
}

bool is_tinted(const Section& node, std::string_view property) {
  const std::string_view color = node.properties.get(property, "Color( 1, 1, 1, 1 )");
  return replace_all(color, " ", "") != "Color(1,1,1,1)";
}

}  // namespace

std::string_view parameter_name(std::string_view property) {
  constexpr std::string_view prefix = "shader_param/";
  return property.starts_with(prefix) ? property.substr(prefix.size()) : std::string_view();
}

Survey::Survey(FileSet& files, const std::vector<const File*>& resources) : files_(files) {
  std::vector<Object> objects;
  for (const File* file : resources) {
    if (!file->resource || !file->resource->is_godot3()) continue;
    for (const Section& section : file->resource->sections) objects.push_back({file, &section});
  }
  for (const Object& object : objects) {
    if (object.type() != "Viewport") continue;
    const bool flips = object.section->properties.get("render_target_v_flip") == "true";
    viewports_[node_path(*object.section)][object.file] = flips;
    if (object.section->properties.get("transparent_bg") == "true")
      transparent_viewports_.emplace(object.file, node_path(*object.section));
  }
  for (const Object& object : objects) {
    if (object.section->tag == "node") add_node(object);
    if (object.type() == "ShaderMaterial") add_material(object);
  }
}

bool Survey::is_3d(const Object& shader) const {
  const auto [entry, is_new] = is_3d_.try_emplace(shader);
  if (is_new) entry->second = shader.is_shader() && find_shader_type(shader.code()) == "spatial";
  return entry->second;
}

std::optional<TextureFlags> Survey::flags_of(const Object& texture, bool is_3d) const {
  if (!texture.file) return std::nullopt;
  constexpr int default_bits = flag_mipmaps | flag_repeat | flag_filter;
  if (!texture.section) {
    if (const auto settings = assets::read_start(texture.file->path + ".import", assets::max_text_size)) {
      return from_import_settings(*settings);
    }
    // Godot 3 imports a texture anew when a spatial shader first draws it.
    return is_3d ? from_bits(default_bits) : from_import_settings(texture.file->project->settings);
  }
  const std::string type = texture.type();
  const auto stored = [&](int fallback) {
    const std::string bits(texture.section->properties.get("flags"));
    return from_bits(bits.empty() ? fallback : static_cast<int>(std::strtol(bits.c_str(), nullptr, 10)));
  };
  if (type == "GradientTexture" || type == "CurveTexture") return from_bits(flag_filter);
  if (type == "NoiseTexture" || type == "ImageTexture" || type == "GradientTexture2D") return stored(default_bits);
  if (type != "ViewportTexture") return std::nullopt;

  TextureFlags flags = stored(0);
  flags.has_mipmaps = false;
  flags.is_upside_down = true;
  const std::string_view path = texture.section->properties.get("viewport_path");
  const auto scenes = viewports_.find(unquote(path.substr(std::min(path.find('"'), path.size()))));
  if (scenes != viewports_.end()) {
    const auto own = scenes->second.find(texture.file);
    const auto flips = [](const auto& scene) { return scene.second; };
    flags.is_upside_down =
        own == scenes->second.end() ? std::none_of(scenes->second.begin(), scenes->second.end(), flips) : !own->second;
  }
  return flags;
}

std::optional<TextureFlags> Survey::take_flags(const Object& texture, bool is_3d) {
  const std::optional<TextureFlags> flags = flags_of(texture, is_3d);
  if (flags && flags->has_mipmaps && assets::kind_of(texture.file->path) == assets::AssetKind::texture) {
    mipmapped_.insert(texture.file);
  }
  return flags;
}

void Survey::add_material(const Object& material) {
  const Object shader = files_.follow(*material.file, material.section->properties.get("shader"));
  for (const Field& field : material.section->properties) {
    const std::string uniform(parameter_name(field.name));
    if (uniform.empty()) continue;
    if (const auto flags = take_flags(files_.follow(*material.file, field.value), is_3d(shader))) {
      ++uses_[shader].flag_counts[uniform][*flags];
    }
  }
}

void Survey::add_node(const Object& node) {
  const Section& section = *node.section;
  const Object material = files_.follow(*node.file, section.properties.get("material"));
  if (material.type() != "ShaderMaterial") return;
  take_flags(files_.follow(*node.file, section.properties.get("texture")), false);
  Use& use = uses_[files_.follow(*material.file, material.section->properties.get("shader"))];
  for (std::string above = section.attribute("parent"); !above.empty(); above = folder_of(above)) {
    use.is_in_transparent_viewport |= transparent_viewports_.contains({node.file, above});
    if (above == "/") break;
  }
  const std::string type = node.type();
  use.has_modulate |= is_tinted(section, "modulate") || is_tinted(section, "self_modulate");
  use.has_vertex_color |= is_tinted(section, "color") || is_tinted(section, "default_color") ||
                          is_tinted(section, "custom_colors/font_color") || section.properties.find("vertex_colors") ||
                          section.properties.find("gradient") || type.ends_with("Particles2D") ||
                          (type == "Line2D" && !section.properties.find("default_color"));
}

Surroundings Survey::surroundings(const Object& shader) const {
  const File& file = *shader.file;
  Surroundings known;
  if (shader.section) {
    const Field* code = shader.section->properties.find("code");
    known.is_godot3 = file.resource->is_godot3();
    known.first_line = code ? code->line : shader.section->line;
  } else {
    known.is_godot3 =
        equals_ignoring_case(extension_of(file.path), ".shader") || assets::is_godot3_project(file.project->settings);
  }
  const auto use = uses_.find(shader);
  if (use == uses_.end()) return known;
  known.has_modulate = use->second.has_modulate;
  known.has_vertex_color = use->second.has_vertex_color;
  known.is_in_transparent_viewport = use->second.is_in_transparent_viewport;
  for (const auto& [uniform, counts] : use->second.flag_counts) {
    const auto is_rarer = [](const auto& a, const auto& b) { return a.second < b.second; };
    known.textures[uniform] = std::max_element(counts.begin(), counts.end(), is_rarer)->first;
  }
  return known;
}

}  // namespace shaderferry::godot3
