#include "assets/read_material.h"

#include <fmt/format.h>

#include <algorithm>

#include "assets/files.h"
#include "assets/node.h"
#include "base/text.h"

namespace shaderferry::assets {
namespace {

/// Calls `use(name, value)` for the entries of a map in any of its forms: `- _Name: value`, `_Name: value`, or
/// `first` and `second`, where `first` may hold a `name`.
template <typename Use>
void for_each_pair(const Node& map, Use use) {
  for (const Node& entry : map.children) {
    if (const Node* second = entry.find("second"); second != nullptr && entry.find("first") != nullptr) {
      const Node& first = entry["first"];
      use(first.children.empty() ? first.text : first["name"].text, *second);
    } else if (!entry.key.empty()) {
      use(entry.key, entry);
    } else if (entry.children.empty()) {
      throw Error("damaged-file", "A value is incomplete.", {.line = entry.line});
    } else {
      for (const Node& pair : entry.children) use(pair.key, pair);
    }
  }
}

/// A list of words, or a string of them.
void add_words(const Node& node, std::set<std::string>& words) {
  for (const std::string_view word : split(node.text, ' ')) {
    if (!word.empty()) words.emplace(word);
  }
  for (const Node& item : node.children) add_words(item, words);
}

/// Unity writes every part, so one that is absent was lost.
float required_number(const Node& parent, std::string_view key) {
  const Node& part = key.empty() ? parent : parent[key];
  if (part.text.empty()) throw Error("damaged-file", "A value is incomplete.", {.line = parent.line});
  return part.number(0);
}

void read_properties(const Node& saved, unity::Material& material) {
  for_each_pair(saved["m_TexEnvs"], [&](const std::string& name, const Node& slot) {
    const Node& scale = slot["m_Scale"];
    const Node& offset = slot["m_Offset"];
    material.textures[name] = {
        slot["m_Texture"].reference(),
        {scale["x"].number(1), scale["y"].number(1), offset["x"].number(0), offset["y"].number(0)}};
  });
  for (const std::string_view list : {"m_Floats", "m_Ints"}) {
    for_each_pair(saved[list],
                  [&](auto& name, const Node& value) { material.numbers[name] = required_number(value, ""); });
  }
  for_each_pair(saved["m_Colors"], [&](const std::string& name, const Node& color) {
    material.vectors[name] = {required_number(color, "r"), required_number(color, "g"), required_number(color, "b"),
                              required_number(color, "a")};
  });
}

/// A variant stores its keywords in full, and of the rest only what it overrides.
void inherit(unity::Material& variant, unity::Material parent) {
  if (!parent.shader.guid.empty()) variant.shader = parent.shader;
  variant.parent = parent.parent;
  variant.numbers.merge(parent.numbers);
  variant.vectors.merge(parent.vectors);
  variant.textures.merge(parent.textures);
  variant.tags.merge(parent.tags);
  if (!variant.overrides_queue) {
    variant.queue = parent.queue;
    variant.overrides_queue = parent.overrides_queue;
  }
}

unity::Material read_parent(const Asset& parent, const Asset& variant) {
  try {
    return parse_material(read_bytes(parent.path));
  } catch (Error& error) {
    error.diagnostic.origin.file = variant.input->shown(parent.path);
    throw;
  }
}

}  // namespace

unity::Material parse_material(std::string bytes) {
  constexpr int material_class = 21;
  const std::optional<Node> object = is_binary_asset(bytes)
                                         ? find_binary_object(bytes, material_class)
                                         : find_text_object(to_source_text(std::move(bytes)), material_class);
  if (!object) throw Error("damaged-file", "The file holds no Unity material.");
  const Node& root = *object;
  if (root.find("m_Shader") == nullptr || root["m_SavedProperties"].find("m_Colors") == nullptr) {
    throw Error("damaged-file", "The material is incomplete: it lacks its shader or its values.", {.line = root.line});
  }

  unity::Material material{
      .name = root["m_Name"].text, .shader = root["m_Shader"].reference(), .parent = root["m_Parent"].reference()};
  add_words(root["m_ShaderKeywords"], material.keywords);
  add_words(root["m_ValidKeywords"], material.keywords);
  constexpr int64_t last_queue = 5000;
  if (const int64_t queue = root["m_CustomRenderQueue"].integer(-1); queue >= 0) {
    material.queue = static_cast<int>(std::min(queue, last_queue));
  }
  constexpr int64_t queue_flag = 16;
  material.overrides_queue = (root["m_ModifiedSerializedProperties"].integer(0) & queue_flag) != 0;
  material.is_instanced = root["m_EnableInstancingVariants"].integer(0) != 0;
  for_each_pair(root["stringTagMap"], [&](auto& name, const Node& value) { material.tags[name] = value.text; });
  for (const Node& pass : root["disabledShaderPasses"].children) material.disabled_passes.insert(to_lower(pass.text));
  read_properties(root["m_SavedProperties"], material);
  return material;
}

unity::Material read_material(const Asset& asset, const AssetIndex& index, Diagnostics& diagnostics) {
  unity::Material material = parse_material(read_bytes(asset.path));
  std::vector<const Asset*> line = {&asset};
  // A graph's own material, as a parent, has the graph's defaults.
  while (!material.parent.guid.empty() && material.parent.guid != material.shader.guid) {
    const Asset* parent = index.find_guid(AssetKind::material, material.parent.guid, asset);
    if (parent == nullptr || parent->is_missing) {
      const std::string name = parent != nullptr ? parent->shown() : "with the GUID " + material.parent.guid;
      report(diagnostics,
             {Severity::warning, "missing-parent",
              fmt::format("The parent material {} is missing, so only this variant's own values are set.", name)});
      break;
    }
    if (std::find(line.begin(), line.end(), parent) != line.end()) {
      throw Error("parent-cycle", fmt::format("{} is its own parent or ancestor.", parent->shown()));
    }
    if (line.size() > max_parent_depth) {
      throw Error("parent-cycle", fmt::format("The material has more than {} ancestors.", max_parent_depth));
    }
    line.push_back(parent);
    inherit(material, read_parent(*parent, asset));
  }
  return material;
}

}  // namespace shaderferry::assets
