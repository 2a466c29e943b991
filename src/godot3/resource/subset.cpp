#include "godot3/resource/subset.h"

#include <fmt/core.h>

#include <cstdlib>
#include <set>

namespace shaderferry::godot3 {

void remove_sections(Resource& resource, const std::function<bool(const Section&)>& is_removed) {
  std::set<Reference> removed;
  std::erase_if(resource.sections, [&](const Section& section) {
    if (is_removed(section)) removed.insert(reference_to(section));
    return is_removed(section);
  });
  if (removed.empty()) return;
  const auto is_dropped = [&](const Reference& reference) { return removed.contains(reference); };
  resource.sections.front().attributes.remove("load_steps");
  for (Section& section : resource.sections) {
    for (Field& field : section.properties) field.value = without_references(field.value, is_dropped);
    if (without_references(section.attributes.get("instance"), is_dropped) == "null") {
      section.attributes.remove("instance");
      section.attributes.set("type", quote("Node"));
    }
  }
}

std::string extract_material(const Resource& resource, const Section& material) {
  // A section refers only to those above it.
  std::set<Reference> needed{reference_to(material)};
  for (auto section = resource.sections.rbegin(); section != resource.sections.rend(); ++section) {
    if (resource.type_of(*section) == "ViewportTexture") needed.erase(reference_to(*section));  // it needs its scene
    if (!needed.contains(reference_to(*section))) continue;
    for (const Field& field : section->properties) {
      for (Reference& reference : find_references(field.value)) needed.insert(std::move(reference));
    }
  }
  Resource result = resource;
  remove_sections(result, [&](const Section& section) {
    return !section.tag.starts_with("gd_") && !needed.contains(reference_to(section));
  });
  Section& header = result.sections.front();
  header.tag = "gd_resource";
  header.attributes =
      Fields{{{"type", quote("ShaderMaterial")}, {"format", std::string(header.attributes.get("format", "2"))}}};
  result.sections.back().tag = "resource";
  result.sections.back().attributes.clear();
  return result.text();
}

}  // namespace shaderferry::godot3
