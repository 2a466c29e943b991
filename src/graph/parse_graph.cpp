// The two file formats. Up to Shader Graph 8 a file is one object, whose lists hold JSON inside strings. From 9 on it
// is a sequence of objects that name each other by ID.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "base/text.h"
#include "graph/graph.h"
#include "unity/shader.h"

namespace shaderferry::graph {
namespace {

Object typed_object(std::string_view full_type, Json data) {
  const bool is_unitys = full_type.starts_with("UnityEditor.") || full_type.starts_with("UnityEngine.");
  const auto last_dot = std::find(full_type.rbegin(), full_type.rend(), '.');
  return {is_unitys ? std::string_view(last_dot.base(), full_type.end()) : std::string_view(), full_type, data};
}

/// Base64 of a GUID's bytes in .NET's order, in which the first three fields are little-endian.
std::string guid_in_base64(std::string_view guid) {
  constexpr std::array<size_t, 16> offsets = {6, 4, 2, 0, 11, 9, 16, 14, 19, 21, 24, 26, 28, 30, 32, 34};
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  if (guid.size() != 36) return std::string(guid);
  std::string text;
  uint32_t bits = 0;
  int count = 0;
  for (const size_t offset : offsets) {
    uint32_t byte = 0;
    std::from_chars(guid.data() + offset, guid.data() + offset + 2, byte, 16);
    bits = bits << 8 | byte;
    for (count += 8; count >= 6; count -= 6) text += digits[bits >> (count - 6) & 63];
  }
  return text + digits[bits << (6 - count) & 63] + "==";
}

/// The earliest files store no reference name. Unity made one from the runtime's string hash, of which there were two.
void derive_names(Input& input) {
  std::array<uint32_t, 2> lanes = {5381, 5381};
  uint32_t older_hash = 0;
  const std::string text = guid_in_base64(input.guid);
  for (size_t i = 0; i < text.size(); ++i) {
    lanes[i % 2] = lanes[i % 2] * 33 ^ static_cast<uint32_t>(text[i]);
    older_hash = older_hash * 31 + static_cast<uint32_t>(text[i]);
  }
  const uint32_t hash = lanes[0] + lanes[1] * 1566083941U;
  const std::string_view kind = input.type.substr(0, input.type.find("ShaderProperty"));
  input.name = fmt::format("{}_{:X}", kind, hash);
  input.former_names = {fmt::format("{}_{:X}", kind, older_hash)};
  if (kind != "Texture2D") return;
  for (const uint32_t each : {hash, older_hash}) input.former_names.push_back(fmt::format("Texture_{:X}", each));
}

class GraphParser {
 public:
  explicit GraphParser(Graph& graph) : graph_(graph) {}

  void parse(std::string_view text) {
    const std::vector<Json> documents = graph_.store.parse(text);
    if (!documents.empty()) graph_.root = documents.front();
    is_nested_ = static_cast<bool>(graph_.root["m_SerializableNodes"]);
    if (!is_nested_ && !graph_.root["m_Nodes"]) throw Error("graph-malformed", "The file is not a Shader Graph.");
    graph_.objects.reserve(documents.size());
    for (const Json document : documents) graph_.objects.emplace(document["m_ObjectId"].text(), document);
    read_groups_and_notes();
    read_inputs();
    read_nodes();
    read_edges();
  }

 private:
  /// The field that is named `nested` in the older format and `referenced` in the newer.
  Json field(Json owner, std::string_view nested, std::string_view referenced) const {
    return owner[is_nested_ ? nested : referenced];
  }

  std::vector<Object> list(Json owner, std::string_view nested, std::string_view referenced) {
    return objects_of(field(owner, nested, referenced).items());
  }

  std::vector<Object> objects_of(const std::vector<Json>& items) {
    if (!items.empty() && items[0]["JSONnodeData"]) return nested_objects(items);
    std::vector<Object> objects;
    objects.reserve(items.size());
    for (const Json item : items) {
      if (const Object object = graph_.object(item); object.data) {
        objects.push_back(object);
      } else if (!item["m_Id"]) {
        objects.push_back({.data = item});
      } else {
        throw Error("graph-malformed",
                    fmt::format("The file lacks its object {}, so it may be cut short.", item["m_Id"].text()));
      }
    }
    return objects;
  }

  static std::vector<Object> nested_objects(const std::vector<Json>& items) {
    std::vector<Object> objects;
    objects.reserve(items.size());
    for (const Json item : items) {
      objects.push_back(typed_object(item["typeInfo"]["fullName"].text(), item["JSONnodeData"]));
      if (!objects.back().data.is_object()) throw Error("graph-malformed", "A list of the graph is damaged.");
    }
    return objects;
  }

  std::string_view id_of(const Object& object) const {
    return field(object.data, "m_GuidSerialized", "m_ObjectId").text();
  }

  int group_of(const Object& object) const {
    const Json id = is_nested_ ? object.data["m_GroupGuidSerialized"] : object.data["m_Group"]["m_Id"];
    const auto found = groups_.find(id.text());
    return found == groups_.end() ? no_group : found->second;
  }

  void read_groups_and_notes() {
    for (const Object& group : list(graph_.root, "m_Groups", "m_GroupDatas")) {
      groups_.emplace(id_of(group), static_cast<int>(graph_.group_titles.size()));
      const std::string_view title = trim(group.data["m_Title"].text());
      graph_.group_titles.push_back(title == "New Group" ? "" : title);
    }
    for (const Object& note : list(graph_.root, "m_StickyNotes", "m_StickyNoteDatas")) {
      std::string_view title = trim(note.data["m_Title"].text());
      std::string_view text = trim(note.data["m_Content"].text());
      // What the editor puts into a new note says nothing.
      if (title == "New Note") title = {};
      if (text == "Write something here") text = {};
      if (title.empty() && text.empty()) continue;
      graph_.notes.push_back({title, text, stored_rect(note.data["m_Position"]), group_of(note)});
    }
  }

  static Input read_input(const Object& object) {
    Input input{object};
    if (input.type == "FloatShaderProperty") input.type = "Vector1ShaderProperty";
    if (input.type == "TextureShaderProperty") input.type = "Texture2DShaderProperty";
    input.guid = object.data["m_Guid"]["m_GuidSerialized"].text();
    input.name = trim(object.data["m_OverrideReferenceName"].text());
    if (input.name.empty()) input.name = object.data["m_DefaultReferenceName"].text();
    if (input.name.empty()) derive_names(input);
    return input;
  }

  void read_inputs() {
    for (const auto& [nested, referenced] : {std::pair("m_SerializedProperties", "m_Properties"),
                                             {"m_SerializedKeywords", "m_Keywords"},
                                             {"m_Dropdowns", "m_Dropdowns"}}) {
      for (const Object& object : list(graph_.root, nested, referenced)) graph_.inputs.push_back(read_input(object));
    }
    if (graph_.inputs.size() > unity::max_properties)
      throw Error("too-complex", "The graph has more than 8,192 properties.");
    sort_by_category();
    for (const Input& input : graph_.inputs) {
      graph_.inputs_by_id.emplace(is_nested_ ? input.guid : id_of(input), &input);
    }
  }

  void sort_by_category() {
    struct Place {
      size_t order = 0;
      std::string_view category;
    };
    std::unordered_map<std::string_view, Place> places;
    for (const Json reference : graph_.root["m_CategoryData"].items()) {
      const Json category = graph_.object(reference).data;
      for (const Json child : category["m_ChildObjectList"].items()) {
        places.emplace(child["m_Id"].text(), Place{places.size() + 1, category["m_Name"].text()});
      }
    }
    if (places.empty()) return;
    for (Input& input : graph_.inputs) input.category = places[id_of(input)].category;
    std::stable_sort(graph_.inputs.begin(), graph_.inputs.end(),
                     [&](const Input& a, const Input& b) { return places[id_of(a)].order < places[id_of(b)].order; });
  }

  void read_nodes() {
    const std::vector<Object> objects = list(graph_.root, "m_SerializableNodes", "m_Nodes");
    graph_.nodes.reserve(objects.size());
    graph_.nodes_by_id.reserve(objects.size());
    std::vector<Json> slot_items;  // of all nodes
    for (const Object& object : objects) {
      Node& node = graph_.nodes.emplace_back(Node{object, id_of(object)});
      node.group = groups_.empty() ? no_group : group_of(object);
      node.slots.resize(field(object.data, "m_SerializableSlots", "m_Slots").add_items_to(slot_items));
      graph_.nodes_by_id.emplace(node.id, &node);
    }
    const std::vector<Object> slots = objects_of(slot_items);
    auto next = slots.begin();
    for (Node& node : graph_.nodes) {
      for (Slot& slot : node.slots) {
        slot = {*next, next->data["m_Id"].integer()};
        ++next;
      }
    }
  }

  Port edge_end(Json end) const {
    const Json id = is_nested_ ? end["m_NodeGUIDSerialized"] : end["m_Node"]["m_Id"];
    return {graph_.node(id.text()), end["m_SlotId"].integer()};
  }

  void read_edges() {
    for (const Object& edge : list(graph_.root, "m_SerializableEdges", "m_Edges")) {
      const Port from = edge_end(edge.data["m_OutputSlot"]);
      const Port to = edge_end(edge.data["m_InputSlot"]);
      // Unity drops an edge whose node is gone.
      if (from && to) graph_.nodes[to.node - graph_.nodes.data()].edges.push_back({to.slot, from});
    }
  }

  Graph& graph_;
  bool is_nested_ = false;
  std::unordered_map<std::string_view, int> groups_;
};

}  // namespace

Object Graph::object(Json reference) const {
  const std::string_view id = reference["m_Id"].text();
  const auto found = objects.find(id);
  return id.empty() || found == objects.end() ? Object() : typed_object(found->second["m_Type"].text(), found->second);
}

std::unique_ptr<Graph> parse_graph(const unity::SourceFile& file) {
  auto graph = std::make_unique<Graph>();
  graph->path = file.path;
  try {
    GraphParser(*graph).parse(file.text);
  } catch (Error& error) {
    error.diagnostic.origin.file = file.path;
    throw;
  }
  return graph;
}

}  // namespace shaderferry::graph
