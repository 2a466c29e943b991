// A node's ports and code, written as one line of text:
//
//     uv UV, float2 Tiling = 1, float2 Offset -> float2 tiled_ = $UV * $Tiling + $Offset
//
// Inputs stand before the arrow, separated by commas, and outputs after it, separated by semicolons.
//
//   5:float Name      The slot ID. Without one, a port has the ID after the previous port's.
//   vector, matrix    The node's dynamic type. `color` is a float3 that is typed in as sRGB, and `uv` is a float2 that
//                     reads the mesh when it is not connected.
//   Name = 1          An input's value in a file that lacks the slot.
//   scaled_, _sample  An output's name in the port. The underscore is where the name of its subject goes.
//   $Name             An input, or another output. Only those that are named are computed.
//   $UV@Texture       The same, after the texture's tiling and offset.
//   {m_Value.x}       A setting of the node, as a number.
//   {m_Unit:a|b}      The alternative that a setting picks. `{m_Unit=1:a|b}` gives the setting a default.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "graph/graph.h"
#include "graph/value.h"

namespace shaderferry::graph {

/// How an input that is not connected reads its slot.
enum class Reading { plain, color, uv };

struct FormulaPort {
  int id = 0;
  Type type;
  Reading reading = Reading::plain;
  std::string_view name;
  std::string_view code;  // an output's expression, or an input's default
};

struct Formula {
  std::vector<FormulaPort> inputs;
  std::vector<FormulaPort> outputs;
  std::shared_ptr<const std::string> text;  // of which the ports hold views
};

/// Throws Error for a setting that has no alternative.
Formula parse_formula(std::string_view text, Json settings);

}  // namespace shaderferry::graph
