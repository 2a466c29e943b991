#include "graph/uniforms.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/srgb.h"
#include "base/text.h"
#include "graph/names.h"

namespace shaderferry::graph {
namespace {

using unity::PropertyKind;

// Values of a property's hlslDeclarationOverride.
constexpr int not_declared = 0;
constexpr int declared_global = 1;
constexpr int declared_per_instance = 3;

PropertyKind property_kind(const Type& type) {
  switch (type.kind) {
    case Kind::texture_2d: return PropertyKind::texture_2d;
    case Kind::texture_2d_array: return PropertyKind::texture_2d_array;
    case Kind::texture_3d: return PropertyKind::texture_3d;
    case Kind::cubemap: return PropertyKind::cubemap;
    default: return type.width == 1 ? PropertyKind::number : PropertyKind::vector;
  }
}

std::string texture_guid(Json stored) {
  std::string_view guid = referenced_guid(stored["m_SerializedTexture"].text());
  if (guid.empty()) guid = referenced_guid(stored["m_SerializedCubemap"].text());
  if (guid.empty()) guid = stored["m_Guid"].text();
  return guid.find_first_not_of('0') == std::string_view::npos ? "" : std::string(guid);
}

unity::DefaultTexture default_texture(Json holder, unity::DefaultTexture fallback) {
  using enum unity::DefaultTexture;
  constexpr std::array in_stored_order = {white, black, grey, bump, linear_grey, red};
  const int index = holder["m_DefaultType"].integer();
  return index > 0 && index < std::ssize(in_stored_order) ? in_stored_order[index] : fallback;
}

void read_float_style(Json data, unity::Property& property) {
  const int style = data["m_FloatType"].integer();
  if (style == 1) property.range = {data["m_RangeValues"]["x"].number(), data["m_RangeValues"]["y"].number(1)};
  property.is_whole = style == 2;
  if (property.is_whole) property.value[0] = std::trunc(property.value[0]);
  if (style != 3) return;
  const std::vector<Json> values = data["m_EnumValues"].items();
  for (const Json name : data["m_EnumNames"].items()) {
    const size_t index = property.choices.size();
    property.choices.push_back(
        {std::string(name.text()), index < values.size() ? values[index].integer() : static_cast<int>(index)});
  }
}

unity::Property named_property(const Input& input) {
  return {.name = input.name,
          .former_names = input.former_names,
          .label = std::string(input.label()),
          .group = std::string(input.category),
          .is_hidden = input.data["m_Hidden"].flag()};
}

unity::Property read_property(const Input& input, Type type, int declaration) {
  const Json data = input.data;
  unity::Property property = named_property(input);
  property.kind = input.type == "ColorShaderProperty" ? PropertyKind::color : property_kind(type);
  if (!data["m_GeneratePropertyBlock"].flag(true) && declaration <= declared_global) {
    property.scope = unity::PropertyScope::global;
  }
  if (type.is_texture()) {
    property.default_texture = default_texture(data, unity::DefaultTexture::white);
    property.texture_guid = texture_guid(data["m_Value"]);
    property.is_normal_map = property.default_texture == unity::DefaultTexture::bump;
    property.is_main_texture = data["isMainTexture"].flag();
    return property;
  }
  property.value = stored_numbers(data["m_Value"]);
  std::fill(property.value.begin() + type.width, property.value.end(), 0.0F);
  property.is_toggle = type.kind == Kind::boolean;
  property.is_hdr = data["m_ColorMode"].flag();
  // Nothing converts a global, so it starts at the linear colour that the graph's preview showed.
  if (property.kind == PropertyKind::color && !property.is_hdr && property.scope == unity::PropertyScope::global) {
    std::transform(property.value.begin(), property.value.begin() + 3, property.value.begin(), decode_srgb);
  }
  property.is_hidden =
      property.is_hidden || (declaration == declared_per_instance && !data["m_GeneratePropertyBlock"].flag(true));
  read_float_style(data, property);
  return property;
}

/// The keyword of each entry. A Boolean's Off has none.
std::vector<std::string> entry_keywords(const Input& keyword) {
  if (!keyword.data["m_KeywordType"].flag()) return {"", keyword.name};
  std::vector<std::string> keywords;
  for (const Json entry : keyword.data["m_Entries"].items()) {
    const std::string_view suffix = entry["referenceName"].text();
    keywords.push_back(suffix.empty() ? "" : fmt::format("{}_{}", keyword.name, suffix));
  }
  return keywords;
}

std::string keyword_pragma(const std::vector<std::string>& keywords) {
  std::string pragma = "#pragma multi_compile";
  for (const std::string& keyword : keywords) pragma += " " + (is_identifier(keyword) ? keyword : "_");
  return pragma + "\n";
}

/// Whether the pipeline sets a keyword, rather than a material or a script. Graphs declare URP's lighting keywords to
/// make their Custom Functions see shadows and additional lights.
bool is_set_by_unity(const Input& keyword) {
  constexpr int predefined = 2;
  constexpr std::array<std::string_view, 9> prefixes = {"_MAIN_LIGHT",    "_ADDITIONAL_LIGHT",   "_SHADOWS_SOFT",
                                                        "_FORWARD_PLUS",  "_CLUSTER_LIGHT_LOOP", "LIGHTMAP_",
                                                        "_LIGHT_COOKIES", "SHADOWS_SHADOWMASK",  "SHADERGRAPH_PREVIEW"};
  return keyword.data["m_KeywordDefinition"].integer() == predefined ||
         std::any_of(prefixes.begin(), prefixes.end(),
                     [&](std::string_view each) { return keyword.name.starts_with(each); });
}

bool is_exposed_keyword(const Input& keyword) {
  if (keyword.version() > 0) return keyword.data["m_GeneratePropertyBlock"].flag(true);
  return keyword.data["m_KeywordType"].flag() || keyword.name.ends_with("_ON");
}

}  // namespace

Value Uniforms::declare(unity::Property property, Type type, bool is_declared_elsewhere) {
  if (!is_identifier(property.name)) property.identifier = new_identifier();
  Value value{.code = property.identifier.empty() ? property.name : property.identifier,
              .type = type,
              .subject = subject_of(property.label, subject_of(property.name, "value"))};
  if (is_declared_elsewhere) return value;
  declarations_ +=
      concat({property.follows_keywords && !property.is_toggle ? "int" : type.hlsl(), " ", value.code, ";\n"});
  // Unity has no matrix properties: a script sets them, as it does globals.
  if (type.kind != Kind::matrix) properties_.push_back(std::move(property));
  return value;
}

Value Uniforms::property(const Input& input) {
  const std::optional<Type> type = type_of_class(input.type);
  if (!type) {
    throw Error("graph-unsupported-node",
                fmt::format("The property \"{}\" is a {}, which Godot does not have.", input.label(), input.full_type));
  }
  if (type->kind == Kind::sampler) return sampler(input.data["m_Value"]);
  if (type->kind == Kind::gradient)
    return {.type = *type, .subject = subject_of(input.label(), "gradient"), .gradient = input.data["m_Value"]};
  if (const auto known = values_.find(input.name); known != values_.end()) return known->second;

  const int declaration =
      input.data["overrideHLSLDeclaration"].flag() ? input.data["hlslDeclarationOverride"].integer() : declared_global;
  // Authors declare a texture's size or tiling as a property to get at it.
  bool belongs_to_texture = false;
  for (const std::string_view suffix : {"_TexelSize", "_ST"}) {
    if (!input.name.ends_with(suffix)) continue;
    const auto texture = values_.find(input.name.substr(0, input.name.size() - suffix.size()));
    belongs_to_texture = texture != values_.end() && texture->second.type.is_texture();
  }
  Value value = declare(read_property(input, *type, declaration), belongs_to_texture ? vector_type(4) : *type,
                        belongs_to_texture || declaration == not_declared);
  if (input.data["useTilingAndOffset"].flag()) value.tiling = value.code + "_ST";
  return values_[input.name] = value;
}

void Uniforms::declare_keyword(const Input& keyword, bool is_in_sub_graph) {
  unity::Property property = named_property(keyword);
  property.keywords = entry_keywords(keyword);
  property.follows_keywords = true;
  property.is_toggle = !keyword.data["m_KeywordType"].flag();
  // Only a material's property can turn a keyword on to begin with.
  if (!is_in_sub_graph && is_exposed_keyword(keyword)) property.value[0] = keyword.data["m_Value"].number();
  if (property.is_toggle && keyword.name.size() > 3 && keyword.name.ends_with("_ON")) {
    property.name.resize(keyword.name.size() - 3);
  }
  for (const Json entry : property.is_toggle ? std::vector<Json>() : keyword.data["m_Entries"].items()) {
    property.choices.push_back({std::string(entry["displayName"].text()), static_cast<int>(property.choices.size())});
  }
  if (values_.contains(property.name)) property.name += "_keyword";
  // The keyword is a macro where it is on, so the uniform cannot go by the same name.
  if (property.is_toggle) property.identifier = new_identifier();
  keyword_pragmas_ += keyword_pragma(property.keywords);
  const Type type = property.is_toggle ? Type{Kind::boolean} : vector_type(1);
  values_["#" + keyword.name] = declare(std::move(property), type);
}

std::string Uniforms::keyword_test(const Input& keyword, int index, bool is_in_sub_graph) {
  if (is_set_by_unity(keyword)) {
    const std::vector<std::string> keywords = entry_keywords(keyword);
    if (index >= std::ssize(keywords) || !is_identifier(keywords[index])) return "false";
    Value& test = values_["?" + keywords[index]];
    if (test.code.empty()) {
      test.code = new_identifier();
      declarations_ +=
          fmt::format("#ifdef {0}\n#define {1} true\n#else\n#define {1} false\n#endif\n", keywords[index], test.code);
    }
    return test.code;
  }
  if (!values_.contains("#" + keyword.name)) declare_keyword(keyword, is_in_sub_graph);
  const Value& uniform = values_["#" + keyword.name];
  return uniform.type.kind == Kind::boolean ? uniform.code : fmt::format("{} == {}", uniform.code, index);
}

Value Uniforms::held_texture(Json holder, Type type, unity::DefaultTexture fallback, std::string_view label) {
  unity::Property property{.label = std::string(label), .kind = property_kind(type), .is_hidden = true};
  for (const std::string_view field : {"m_Texture", "m_TextureArray", "m_Cubemap"}) {
    if (holder[field]) property.texture_guid = texture_guid(holder[field]);
  }
  property.default_texture = default_texture(holder, fallback);
  property.is_normal_map = property.default_texture == unity::DefaultTexture::bump;
  Value& value =
      values_[fmt::format("{} {} {}", type.hlsl(), property.texture_guid, static_cast<int>(property.default_texture))];
  if (!value.code.empty()) return value;
  do {
    property.name = fmt::format("_NodeTexture{}", ++held_textures_);
  } while (values_.contains(property.name));
  value = declare(std::move(property), type);
  value.subject = "texture";
  return value;
}

Value Uniforms::sampler(Json settings) {
  constexpr std::array filters = {"linear", "point", "trilinear"};
  constexpr std::array wraps = {"repeat", "clamp", "mirror", "mirroronce"};
  const std::string name = fmt::format("sampler_{}_{}", filters[std::clamp(settings["m_filter"].integer(), 0, 2)],
                                       wraps[std::clamp(settings["m_wrap"].integer(), 0, 3)]);
  const auto [known, is_new] = values_.try_emplace(name, Value{name, {Kind::sampler}});
  if (is_new) declarations_ += fmt::format("SamplerState {};\n", name);
  return known->second;
}

void Uniforms::add_switch(const std::string& name, const std::string& keyword, int enabling_value, bool is_enabled) {
  unity::Property property{.name = name, .is_toggle = true, .is_hidden = true, .keywords = {"", ""}};
  property.keywords[enabling_value] = keyword;
  property.value[0] = static_cast<float>(is_enabled ? enabling_value : 1 - enabling_value);
  if (values_.contains(name)) property.name += "_setting";
  properties_.push_back(std::move(property));
  declarations_ += fmt::format("#pragma shader_feature {}\n", keyword);
}

void Uniforms::mark_as_normal_map(std::string_view identifier) {
  for (unity::Property& property : properties_) {
    if (property.name == identifier || property.identifier == identifier) property.is_normal_map = true;
  }
}

std::string Uniforms::declarations(bool defines_keywords) const {
  return defines_keywords ? keyword_pragmas_ + declarations_ : declarations_;
}

}  // namespace shaderferry::graph
