// A graph or sub graph as its file describes it, the same for both file formats.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "base/hash_map.h"
#include "graph/drawing.h"
#include "graph/json.h"
#include "unity/sources.h"

namespace shaderferry::graph {

struct Node;

/// Something that the file stores with its C# class.
struct Object {
  /// The class without its namespace, such as "AddNode". Empty for a class that is not Unity's.
  std::string_view type;
  std::string_view full_type;
  Json data;

  int version() const { return data["m_SGVersion"].integer(); }
};

struct Slot : Object {
  int id = 0;

  bool is_output() const { return data["m_SlotType"].flag(); }
};

struct Port {
  const Node* node = nullptr;
  int slot = 0;

  explicit operator bool() const { return node != nullptr; }
};

struct Edge {
  int input = 0;
  Port source;
};

struct Node : Object {
  std::string_view id;
  std::vector<Slot> slots;  // in port order
  std::vector<Edge> edges;  // those that come in
  int group = no_group;

  const Slot* slot(int slot_id) const;
  Port source(int input) const;
  Rect bounds() const;
  std::string_view title() const { return data["m_Name"].text(); }
  /// Its title and ID, as diagnostics show them.
  std::string label() const;
};

/// A property, keyword or dropdown.
struct Input : Object {
  std::string name;  // the reference name
  std::vector<std::string> former_names;
  std::string_view guid;
  std::string_view category;

  std::string_view label() const { return data["m_Name"].text(); }
};

struct Note {
  std::string_view title;
  std::string_view text;
  Rect bounds;
  int group = no_group;
};

struct Graph {
  std::string path;
  JsonStore store;
  Json root;
  std::vector<Node> nodes;
  std::vector<Input> inputs;  // in the inspector's order
  std::vector<std::string_view> group_titles;
  std::vector<Note> notes;
  HashMap<std::string_view, Json> objects;  // by ID, in the multi-JSON format
  HashMap<std::string_view, const Node*> nodes_by_id;
  HashMap<std::string_view, const Input*> inputs_by_id;

  /// What a `{m_Id}` reference names.
  Object object(Json reference) const;
  const Node* node(std::string_view id) const;
  /// The input that a Property, Keyword or Dropdown node reads. Throws Error if it is gone.
  const Input& input_of(const Node& node) const;
  /// The file's name without its extension.
  std::string_view name() const;
  Origin origin(const Node& node) const { return {.file = path, .node = node.label()}; }
};

/// Throws Error.
std::unique_ptr<Graph> parse_graph(const unity::SourceFile& file);

/// The components of a stored number, vector or colour, or the first row of a matrix. A number fills all four.
std::array<float, 4> stored_numbers(Json value);

Rect stored_rect(Json value);

/// The GUID in an asset reference, which is JSON inside a string. Empty for none.
std::string_view referenced_guid(std::string_view reference);

}  // namespace shaderferry::graph
