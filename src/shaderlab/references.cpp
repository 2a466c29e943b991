#include "shaderlab/references.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "shaderlab/light_modes.h"
#include "shaderlab/outline.h"

namespace shaderferry::shaderlab {
namespace {

constexpr int max_used_passes = 1024;

// Unity 5 moved its old shaders here, and still finds them by their old names.
constexpr std::string_view legacy_folder = "Legacy Shaders/";

/// Whether a stock shader of this name has a ShadowCaster pass, itself or through its own Fallback.
bool is_stock_shadow_caster(std::string_view name) {
  if (name.starts_with(legacy_folder)) name.remove_prefix(legacy_folder.size());
  const auto starts_with_any = [&](std::initializer_list<std::string_view> prefixes) {
    return std::any_of(prefixes.begin(), prefixes.end(), [&](auto prefix) { return name.starts_with(prefix); });
  };
  return starts_with_any({"Diffuse",
                          "Specular",
                          "VertexLit",
                          "Bumped ",
                          "Parallax ",
                          "Decal",
                          "Standard",
                          "Autodesk Interactive",
                          "Reflective/",
                          "Self-Illumin/",
                          "Lightmapped/",
                          "Transparent/Cutout/",
                          "Nature/",
                          "Mobile/Diffuse",
                          "Mobile/VertexLit",
                          "Mobile/Bumped",
                          "Particles/Standard",
                          "Universal Render Pipeline/Lit",
                          "Universal Render Pipeline/Simple Lit",
                          "Universal Render Pipeline/Complex Lit",
                          "Lightweight Render Pipeline/Lit",
                          "HDRP/"});
}

bool is_shadow_pass_name(std::string_view name) { return to_lower(name).find("shadow") != std::string::npos; }

bool has_shadow_pass(const SubShader& subshader) {
  return std::any_of(subshader.passes.begin(), subshader.passes.end(), [](const PassBlock& pass) {
    if (pass.kind == PassKind::use) return is_shadow_pass_name(pass.name.substr(pass.name.rfind('/') + 1));
    if (pass.kind == PassKind::surface) return Outline({&pass}).has_pragma("surface", "addshadow");
    return pass.light_mode == "shadowcaster";
  });
}

}  // namespace

const Document* References::find(const std::string& name) {
  auto found = documents_.find(name);
  if (found == documents_.end()) {
    unity::SourcePointer file = sources_.find_shader(name);
    if (!file) file = sources_.find_shader(std::string(legacy_folder) + name);
    found = documents_.emplace(name, file ? std::optional(parse_document(*file)) : std::nullopt).first;
  }
  return found->second ? &*found->second : nullptr;
}

void References::append_used_passes(const PassBlock& use, std::vector<PassBlock>& passes, int depth) {
  if (depth > max_reference_depth || ++use_count_ > max_used_passes) {
    throw Error("shaderlab-limit", fmt::format("UsePass \"{}\" leads in a circle, or to too many passes.", use.name),
                use.origin);
  }
  const size_t slash = use.name.rfind('/');
  const std::string shader_name = use.name.substr(0, slash);
  const std::string pass_name = use.name.substr(slash + 1);
  const Document* document = find(shader_name);
  const size_t old_count = passes.size();
  for (size_t i = 0; document && i < document->subshaders.size() && passes.size() == old_count; ++i) {
    for (const PassBlock& pass : document->subshaders[i].passes) {
      if (pass.kind == PassKind::use) {
        if (to_lower(pass.name).ends_with("/" + to_lower(pass_name))) append_used_passes(pass, passes, depth + 1);
      } else if (equals_ignoring_case(pass.name, pass_name)) {
        ++use_count_;
        passes.push_back(pass);
      }
    }
  }
  if (passes.size() > old_count) return;
  if (is_shadow_pass_name(pass_name)) {
    passes.push_back({.name = pass_name, .light_mode = "shadowcaster", .origin = use.origin});
  } else if (!is_auxiliary_pass(to_lower(pass_name))) {
    throw Error("missing-pass",
                document ? fmt::format("The shader \"{}\" has no pass named \"{}\".", shader_name, pass_name)
                         : fmt::format("UsePass needs the shader \"{}\", which is not in the project.", shader_name),
                use.origin);
  }
}

SubShader References::with_used_passes(const SubShader& subshader) {
  SubShader result{.tags = subshader.tags, .origin = subshader.origin};
  for (const PassBlock& pass : subshader.passes) {
    if (pass.kind == PassKind::use) {
      append_used_passes(pass, result.passes, 0);
    } else {
      result.passes.push_back(pass);
    }
  }
  return result;
}

bool References::casts_shadows(const SubShader& subshader, std::string fallback) {
  if (has_shadow_pass(subshader)) return true;
  for (int depth = 0; depth < max_reference_depth && !fallback.empty(); ++depth) {
    if (is_stock_shadow_caster(fallback)) return true;
    const Document* document = nullptr;
    try {
      document = find(fallback);
    } catch (const Error&) {
      return false;  // Unity passes over a Fallback that does not load, and that file gets its own report
    }
    if (!document) return false;
    if (std::any_of(document->subshaders.begin(), document->subshaders.end(), has_shadow_pass)) return true;
    fallback = document->fallback;
  }
  return false;
}

}  // namespace shaderferry::shaderlab
