// Godot's nodes are larger than Unity's, and a port has more of them. So the author's layout is first enlarged, then
// each node moves left until its wires run forwards, and then down until it is clear of the others.
#include <algorithm>
#include <limits>
#include <map>
#include <span>

#include "base/text.h"
#include "port/godot_text.h"
#include "visual/sheet.h"

namespace shaderferry::visual {
namespace {

using graph::Rect;

constexpr float enlargement = 1.5F;
constexpr float node_gap = 30;
constexpr float wire_length = 60;
constexpr float frame_margin = 40;
constexpr float frame_title_height = 50;
constexpr float row_height = 33;
constexpr float letter_width = 11;
constexpr size_t note_line_length = 60;

float count_of(std::string_view text, char c) { return static_cast<float>(std::count(text.begin(), text.end(), c)); }

/// What the editor needs to draw a node, with a little to spare.
Rect size_of(const SheetNode& node, float wired_inputs) {
  const std::string_view type = node.type;
  const float expansion = node.is_expanded ? 4 * row_height : 0;
  if (type == "Output") return {0, 0, 260, 1000};
  if (type == "GlobalExpression") return {0, 0, 900, 700};
  if (type == "Expression") {
    const float ports = std::max(count_of(node.input_ports, ';'), count_of(node.output_ports, ';'));
    return {0, 0, 620, 230 + 42 * ports + 24 * std::min(count_of(node.fields[0].second, '\n'), 8.0F)};
  }
  if (type.ends_with("Parameter")) {
    const bool is_texture = type.starts_with("Texture") || type.starts_with("Cubemap");
    return {0, 0, type.starts_with("Vec") ? 490.0F : (is_texture ? 400.0F : 330.0F),
            (is_texture || node.fields.size() > 3 ? 400 : 320) + expansion};
  }
  if (type.ends_with("Constant")) return {0, 0, type.starts_with("Vec") ? 420.0F : 220.0F, 130};
  const float rows =
      std::max(wired_inputs + static_cast<float>(node.typed_in.size()), type == "VectorDecompose" ? 4.0F : 1.0F);
  const bool has_vector_text = std::any_of(node.typed_in.begin(), node.typed_in.end(),
                                           [](const auto& each) { return each.second.ends_with(')'); });
  const bool is_wide = has_vector_text || type == "Input" || type == "Texture" || type == "ParameterRef";
  return {0, 0, is_wide ? 340.0F : 240.0F,
          70 + row_height * (rows + static_cast<float>(node.fields.size()) + (type == "Texture" ? 2 : 0)) + expansion};
}

/// From the output backwards, so that each node is placed after all that read it.
void place_along_wires(Sheet& sheet) {
  std::vector<std::vector<Connection>> incoming(sheet.nodes.size());
  std::vector<int> unplaced_readers(sheet.nodes.size());
  for (const Connection& each : sheet.connections) {
    incoming[each.to].push_back(each);
    ++unplaced_readers[each.from];
  }
  std::vector<int> ready;
  for (int i = 0; i < std::ssize(sheet.nodes); ++i) {
    SheetNode& node = sheet.nodes[i];
    const Rect output = sheet.nodes[0].bounds;
    Rect size = size_of(node, static_cast<float>(incoming[i].size()));
    if (node.box != nullptr) {
      size.x = node.box->bounds.x * enlargement;
      size.y = node.box->bounds.y * enlargement;
    } else if (unplaced_readers[i] == 0) {
      size.x = output.x;
      size.y = output.y + (i == 0 ? 0 : 1);
    } else {
      size.x = size.y = std::numeric_limits<float>::max();
    }
    node.bounds = size;
    if (unplaced_readers[i] == 0) ready.push_back(i);
  }
  while (!ready.empty()) {
    const int reader = ready.back();
    ready.pop_back();
    const Rect to = sheet.nodes[reader].bounds;
    for (const Connection& each : incoming[reader]) {
      SheetNode& from = sheet.nodes[each.from];
      from.bounds.x = std::min(from.bounds.x, to.x - from.bounds.width - wire_length);
      if (from.box == nullptr)
        from.bounds.y = std::min(from.bounds.y, to.y + row_height * static_cast<float>(each.to_port));
      if (--unplaced_readers[each.from] == 0) ready.push_back(each.from);
    }
  }
}

/// Moves each rectangle down past those above it.
void separate(std::vector<Rect*> rects) {
  const auto is_higher = [](const Rect* a, const Rect* b) { return a->y < b->y; };
  std::stable_sort(rects.begin(), rects.end(), is_higher);
  std::vector<Rect*> placed;  // from the top down
  for (Rect* rect : rects) {
    for (const Rect* other : placed) {
      const bool is_beside =
          rect->x >= other->x + other->width + node_gap || other->x >= rect->x + rect->width + node_gap;
      if (!is_beside && other->y < rect->y + rect->height + node_gap)
        rect->y = std::max(rect->y, other->y + other->height + node_gap);
    }
    placed.insert(std::upper_bound(placed.begin(), placed.end(), rect, is_higher), rect);
  }
}

SheetNode note_frame(const graph::Box& note) {
  std::vector<std::string_view> lines = wrap_lines(note.title, note_line_length);
  std::string text;
  size_t longest = 0;
  for (const std::string_view line : lines) {
    text.append(text.empty() ? "" : "\n").append(line);
    longest = std::max(longest, line.size());
  }
  return {
      .type = "Frame",
      .fields = {{"title", string_literal(text)},
                 {"autoshrink", "false"},
                 {"tint_color_enabled", "true"},
                 {"tint_color", "Color(0.6, 0.55, 0.2, 0.75)"}},
      .group = note.group,
      .bounds = {note.bounds.x * enlargement, note.bounds.y * enlargement,
                 60 + 1.3F * letter_width * static_cast<float>(longest), 130 + 40 * static_cast<float>(lines.size())}};
}

/// Clears a group's nodes of each other, and gives the frame around them.
SheetNode group_frame(Sheet& sheet, const std::vector<int>& members, const std::string& title) {
  std::vector<Rect*> rects;
  rects.reserve(members.size());
  for (const int member : members) rects.push_back(&sheet.nodes[member].bounds);
  separate(rects);
  float left = rects[0]->x, top = rects[0]->y, right = left, bottom = top;
  for (const Rect* rect : rects) {
    left = std::min(left, rect->x);
    top = std::min(top, rect->y);
    right = std::max(right, rect->x + rect->width);
    bottom = std::max(bottom, rect->y + rect->height);
  }
  const float width = std::max(right - left, 1.3F * letter_width * static_cast<float>(title.size()));
  return {.type = "Frame",
          .fields = {{"title", string_literal(title)}},
          .bounds = {left - frame_margin, top - frame_margin - frame_title_height, width + 2 * frame_margin,
                     bottom - top + 2 * frame_margin + frame_title_height},
          .attached = members};
}

}  // namespace

void lay_out(Sheet& sheet, const graph::Drawing& drawing, bool has_loose_notes) {
  const Rect output = sheet.stage == "vertex" ? drawing.vertex_output : drawing.fragment_output;
  sheet.nodes[0].bounds = {output.x * enlargement, output.y * enlargement};
  place_along_wires(sheet);

  std::map<int, std::vector<int>> groups;
  for (int i = 0; i < std::ssize(sheet.nodes); ++i) groups[sheet.nodes[i].group].push_back(i);
  for (const graph::Box& note : drawing.notes) {
    if (note.group == graph::no_group ? !has_loose_notes : !groups.contains(note.group)) continue;
    groups[note.group].push_back(static_cast<int>(sheet.nodes.size()));
    sheet.nodes.push_back(note_frame(note));
  }
  // A frame then moves as one, among the other frames and the loose nodes.
  std::vector<int> outermost = groups[graph::no_group];
  for (const auto& [group, members] : groups) {
    if (group == graph::no_group) continue;
    outermost.push_back(static_cast<int>(sheet.nodes.size()));
    sheet.nodes.push_back(group_frame(sheet, members, drawing.group_titles[group]));
  }
  std::vector<Rect*> rects;
  std::vector<float> tops;
  tops.reserve(outermost.size());
  for (const int index : outermost) tops.push_back(rects.emplace_back(&sheet.nodes[index].bounds)->y);
  separate(rects);
  for (size_t i = 0; i < outermost.size(); ++i) {
    for (const int member : sheet.nodes[outermost[i]].attached) sheet.nodes[member].bounds.y += rects[i]->y - tops[i];
  }
}

}  // namespace shaderferry::visual
