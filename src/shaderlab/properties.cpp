#include "shaderlab/properties.h"

#include <algorithm>
#include <charconv>
#include <set>

#include "base/text.h"
#include "shaderlab/state.h"

namespace shaderferry::shaderlab {
namespace {

using unity::DefaultTexture;
using unity::Property;
using unity::PropertyKind;

struct Attribute {
  std::string name;  // in lower case
  std::string text;  // between the parentheses
};

Attribute split_attribute(std::string_view source) {
  const size_t open = std::min(source.find('('), source.size());
  Attribute attribute{.name = to_lower(trim(source.substr(0, open)))};
  if (open < source.size()) attribute.text = trim(source.substr(open + 1, source.rfind(')') - open - 1));
  // Unity finds a drawer by its class name, with or without these.
  if (attribute.name.starts_with("material")) attribute.name.erase(0, 8);
  if (attribute.name.ends_with("drawer")) attribute.name.resize(attribute.name.size() - 6);
  return attribute;
}

std::string derived_keyword(const Property& property, std::string_view suffix) {
  return to_upper(replace_all(property.name + "_" + std::string(suffix), " ", "_"));
}

std::string toggle_keyword(const Property& property, const Attribute& attribute, std::string_view suffix) {
  if (attribute.text.empty()) return derived_keyword(property, suffix);
  return attribute.text.find_first_not_of('_') == std::string::npos ? "" : attribute.text;
}

/// [Enum(UnityEngine.Rendering.CullMode)] or [Enum(Off, 0, On, 1)]. Empty for a type of the project's own.
std::vector<unity::EnumEntry> enum_entries(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ',');
  if (parts.size() == 1) return engine_enum(text.substr(text.rfind('.') + 1));
  std::vector<unity::EnumEntry> entries;
  for (size_t i = 0; i + 1 < parts.size(); i += 2) {
    const std::string_view digits = trim(parts[i + 1]);
    int value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc()) return {};
    entries.push_back({std::string(trim(parts[i])), value});
  }
  return entries;
}

void apply_number_attribute(Property& property, const Attribute& attribute) {
  const std::string& name = attribute.name;
  if (name == "intrange") property.is_whole = true;
  if (name == "toggle" || name == "toggleoff" || name == "toggleui") property.is_toggle = true;
  if (name == "toggle") property.keywords = {"", toggle_keyword(property, attribute, "ON")};
  if (name == "toggleoff") property.keywords = {toggle_keyword(property, attribute, "OFF"), ""};
  if (name == "enum") property.choices = enum_entries(attribute.text);
  if (name == "keywordenum") {
    property.choices.clear();
    property.keywords.clear();
    for (const std::string_view label : split(attribute.text, ',')) {
      property.choices.push_back({std::string(trim(label)), static_cast<int>(property.choices.size())});
      property.keywords.push_back(derived_keyword(property, trim(label)));
    }
  }
}

void apply_attribute(Property& property, const Attribute& attribute) {
  const std::string& name = attribute.name;
  if (name == "header") property.group = attribute.text;
  if (name == "hideininspector") property.is_hidden = true;
  if (name == "gamma") property.is_gamma = true;
  if (name == "hdr" && property.kind == PropertyKind::color) property.is_hdr = true;
  if (name == "normal" && property.is_texture()) property.is_normal_map = true;
  if (name == "maintexture" && property.is_texture()) property.is_main_texture = true;
  if (property.kind == PropertyKind::number) apply_number_attribute(property, attribute);
}

void parse_type(Scanner& scanner, Property& property) {
  if (scanner.accept("Range")) {
    scanner.expect('(');
    const float low = scanner.number();
    scanner.expect(',');
    property.range = {low, scanner.number()};
    scanner.expect(')');
  } else if (scanner.accept("Int") || scanner.accept("Integer")) {
    property.is_whole = true;
  } else if (scanner.accept("Color")) {
    property.kind = PropertyKind::color;
  } else if (scanner.accept("Vector")) {
    property.kind = PropertyKind::vector;
    if (scanner.accept(',')) scanner.number();  // how many components the inspector shows
  } else if (scanner.accept("2D") || scanner.accept("Rect") || scanner.accept("Any")) {
    property.kind = PropertyKind::texture_2d;
  } else if (scanner.accept("2DArray")) {
    property.kind = PropertyKind::texture_2d_array;
  } else if (scanner.accept("3D")) {
    property.kind = PropertyKind::texture_3d;
  } else if (scanner.accept("Cube") || scanner.accept("CubeArray")) {
    property.kind = PropertyKind::cubemap;
  } else if (!scanner.accept("Float")) {
    scanner.fail_expecting("a property type, such as Float, Color or 2D");
  }
}

DefaultTexture default_texture(std::string_view text) {
  const std::string name = to_lower(text);
  if (name == "white") return DefaultTexture::white;
  if (name == "black") return DefaultTexture::black;
  if (name == "bump") return DefaultTexture::bump;
  if (name == "red") return DefaultTexture::red;
  return name == "lineargrey" || name == "lineargray" ? DefaultTexture::linear_grey : DefaultTexture::grey;
}

void parse_default(Scanner& scanner, Property& property) {
  if (scanner.peek() == '"') {
    property.default_texture = default_texture(scanner.string());
    property.is_normal_map = property.default_texture == DefaultTexture::bump;
  } else if (scanner.accept('(')) {
    property.value[3] = 1;
    size_t count = 0;
    do {
      property.value[count++] = scanner.number();
    } while (count < 4 && scanner.accept(','));
    scanner.expect(')');
  } else {
    property.value[0] = scanner.number();
  }
  if (scanner.peek() == '{') scanner.skip_block();
}

Property parse_declaration(Scanner& scanner) {
  Property property{.name = std::string(scanner.word())};
  scanner.expect('(');
  property.label = scanner.string();
  scanner.expect(',');
  parse_type(scanner, property);
  scanner.expect(')');
  scanner.expect('=');
  parse_default(scanner, property);
  return property;
}

}  // namespace

Properties parse_properties(Scanner& scanner) {
  Properties properties;
  std::set<std::string> names;
  std::string group;
  scanner.expect('{');
  while (scanner.has_next_item()) {
    std::vector<Attribute> attributes;
    while (const auto text = scanner.bracketed()) attributes.push_back(split_attribute(*text));
    if (scanner.peek() == '}') continue;
    if (names.size() == unity::max_properties)
      throw Error("shaderlab-limit", "The shader has more than 8,192 properties.", scanner.origin());
    Property property = parse_declaration(scanner);
    property.group = group;
    for (const Attribute& attribute : attributes) {
      apply_attribute(property, attribute);
      properties.has_sprite_texture |= attribute.name == "perrendererdata" && property.name == "_MainTex";
    }
    group = property.group;
    if (names.insert(property.name).second) properties.list.push_back(std::move(property));
  }
  std::vector<Property>& list = properties.list;
  if (std::none_of(list.begin(), list.end(), [](const Property& each) { return each.is_main_texture; })) {
    for (Property& each : list) each.is_main_texture = each.name == "_MainTex" && each.is_texture();
  }
  return properties;
}

}  // namespace shaderferry::shaderlab
