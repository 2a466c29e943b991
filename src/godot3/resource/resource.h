// A .tres or .tscn file of either version, with its values left as text.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace shaderferry::godot3 {

struct Field {
  std::string name;
  std::string value;
  int line = 0;
  std::string space = "\n";  // before it
};

class Fields : public std::vector<Field> {
 public:
  const Field* find(std::string_view name) const;

  /// The value as written, or `fallback`.
  std::string_view get(std::string_view name, std::string_view fallback = {}) const;

  void set(std::string_view name, std::string value);
  void rename(std::string_view name, std::string new_name);
  void remove(std::string_view name);
};

struct Section {
  std::string tag;  // "ext_resource", "node"...
  Fields attributes;
  Fields properties;
  int line = 0;
  std::string space;  // before it

  std::string attribute(std::string_view name) const;  // without its quotes
};

struct Resource {
  std::vector<Section> sections;  // the first is the header
  std::string final_space;

  bool is_godot3() const { return sections.front().attribute("format") < "3"; }

  /// The class of what a section describes.
  std::string type_of(const Section& section) const;
  void set_type(Section& section, std::string_view type);

  std::string text() const;
};

/// Throws Error.
Resource read_resource(std::string_view text);

/// Between a string and its literal, in which line breaks stand as they are.
std::string quote(std::string_view text);
std::string unquote(std::string_view literal);

/// `ExtResource( 1 )` or `SubResource("a")`.
struct Reference {
  std::string tag;  // of the section that it means
  std::string id;

  auto operator<=>(const Reference&) const = default;
};

Reference reference_to(const Section& section);

std::vector<Reference> find_references(std::string_view value);

/// `value` with `null` for each reference that `is_dropped`.
std::string without_references(std::string_view value, const std::function<bool(const Reference&)>& is_dropped);

}  // namespace shaderferry::godot3
