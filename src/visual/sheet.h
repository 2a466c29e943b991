// One stage of a VisualShader: nodes and wires, as Godot stores them.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graph/drawing.h"
#include "ir/type.h"
#include "port/godot_text.h"

namespace shaderferry::visual {

constexpr int no_node = -1;

struct SheetNode {
  std::string_view type;  // the class, without "VisualShaderNode"
  Fields fields;
  std::vector<std::pair<int, std::string>> typed_in;  // the values of inputs that have no wire
  std::string input_ports;                            // of an Expression
  std::string output_ports;
  bool is_expanded = false;  // its output shows a port for each component

  const graph::Box* box = nullptr;  // the author's node, whose place it takes
  int group = graph::no_group;
  graph::Rect bounds;
  std::vector<int> attached;  // to a frame
};

struct Connection {
  int from = 0;
  int from_port = 0;
  int to = 0;
  int to_port = 0;
};

struct Sheet {
  std::string_view stage;
  std::vector<SheetNode> nodes{{.type = "Output"}};
  std::vector<Connection> connections;
};

/// Godot's number for the type of a port, or -1 if no port can carry it.
int port_type(ir::Type type);

/// Places the nodes as the author did, as far as Godot's larger ones allow, and adds frames for groups and notes.
void lay_out(Sheet& sheet, const graph::Drawing& drawing, bool has_loose_notes);

/// The text of a .tres file.
std::string resource_text(const Fields& settings, const std::vector<Sheet>& sheets);

}  // namespace shaderferry::visual
