// Nodes that work on single channels or rows, and so depend on how wide their input is.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "graph/special_nodes.h"

namespace shaderferry::graph {
namespace {

constexpr std::string_view axes = "xyzw";
constexpr std::array channel_settings = {"m_RedChannel", "m_GreenChannel", "m_BlueChannel", "m_AlphaChannel"};

int input_width(Scope& scope, const Node& node, int slot = 0) { return scope.dynamic_width(node, {&slot, 1}); }

/// A vector as wide as the input, with `on` in the channels whose boxes are ticked.
std::string per_channel(Scope& scope, const Node& node, float off, float on) {
  std::array<float, 4> numbers{};
  for (size_t i = 0; i < numbers.size(); ++i) numbers[i] = node.data[channel_settings[i]].flag() ? on : off;
  return literal(numbers, input_width(scope, node));
}

std::string swizzle_mask(const Node& node, int width) {
  std::string mask;
  if (node.version() == 0) {
    for (size_t i = 0; i < channel_settings.size(); ++i) {
      const int channel = node.data[channel_settings[i]].integer(static_cast<int>(i));
      mask += axes[channel >= 0 && channel < width ? channel : 0];
    }
    return mask;
  }
  mask = to_lower(node.data["_maskInput"].text());
  for (char& letter : mask) {
    const size_t channel = std::string_view("xyzwrgba").find(letter);
    if (channel == std::string_view::npos) return {};
    letter = axes[channel % 4];
  }
  return mask;
}

}  // namespace

std::string append_formula(Scope& scope, const Node& node) {
  const int first = std::min(input_width(scope, node, 0), 3);
  const int second = std::min(input_width(scope, node, 1), 4 - first);
  return fmt::format("{0} A, {1} B -> {2} appended_ = {2}($A, $B)", vector_type(first).hlsl(),
                     vector_type(second).hlsl(), vector_type(first + second).hlsl());
}

std::string channel_mask_formula(Scope& scope, const Node& node) {
  const int width = input_width(scope, node);
  const int mask = node.data["m_ChannelMask"].integer(-1);
  // Unity resets a mask that names a channel which the input lacks.
  const bool keeps_all = mask >= 1 << width || (width == 1 && mask != 0);
  std::array<float, 4> kept{};
  for (int i = 0; i < width; ++i) kept[i] = keeps_all || (mask >> i & 1) != 0 ? 1 : 0;
  return "vector In -> vector masked_ = $In * " + literal(kept, width);
}

std::string channel_mixer_formula(Scope& /*scope*/, const Node& node) {
  const auto row = [&](std::string_view name) { return literal(stored_numbers(node.data["m_ChannelMixer"][name]), 3); };
  return fmt::format("float3 In -> float3 mixed_ = float3(dot($In, {}), dot($In, {}), dot($In, {}))", row("outRed"),
                     row("outGreen"), row("outBlue"));
}

std::string color_formula(Scope& /*scope*/, const Node& node) {
  const Json stored = node.data["m_Color"];
  return "-> float4 color = " +
         color_literal(stored_numbers(stored["color"]), 4, node.version() > 0 && stored["mode"].flag());
}

std::string flip_formula(Scope& scope, const Node& node) {
  return "vector In -> vector flipped_ = $In * " + per_channel(scope, node, 1, -1);
}

std::string invert_colors_formula(Scope& scope, const Node& node) {
  return fmt::format("vector In -> vector inverted_ = abs({} - $In)", per_channel(scope, node, 0, 1));
}

std::string matrix_formula(Scope& /*scope*/, const Node& node) {
  const int size = node.data["m_Row3"] ? 4 : (node.data["m_Row2"] ? 3 : 2);
  std::vector<std::string> rows(size);
  for (int i = 0; i < size; ++i) rows[i] = literal(stored_numbers(node.data[fmt::format("m_Row{}", i)]), size);
  return fmt::format("-> float{0}x{0} basis = float{0}x{0}({1})", size, fmt::join(rows, ", "));
}

std::string matrix_split_formula(Scope& scope, const Node& node) {
  const int size = std::max(input_width(scope, node), 2);
  const bool is_by_column = node.data["m_Axis"].flag();
  std::vector<std::string> outputs(4);
  for (int i = 0; i < 4; ++i) {
    const std::string line = fmt::format("{}($In)[{}]", is_by_column ? "transpose" : "", i);
    outputs[i] = fmt::format("float{} _{}{} = {}", size, is_by_column ? "column" : "row", i, i < size ? line : "0.0");
  }
  return fmt::format("matrix In -> {}", fmt::join(outputs, ";"));
}

std::string multiply_formula(Scope& scope, const Node& node) {
  const Type a = scope.source_type(node, 0).value_or(Type());
  const Type b = scope.source_type(node, 1).value_or(Type());
  if (a.kind == Kind::matrix && b.kind == Kind::matrix) return "matrix A, matrix B -> matrix _product = mul($A, $B)";
  if (a.kind == Kind::matrix) return fmt::format("matrix A, float{0} B -> float{0} transformed = mul($A, $B)", a.width);
  if (b.kind == Kind::matrix)
    return fmt::format("float{0} A, matrix B -> float{0} transformed_ = mul($A, $B)", b.width);
  return "vector A, vector B -> vector scaled_ = $A * $B";
}

std::string noise_sine_wave_formula(Scope& scope, const Node& node) {
  // Version 0 works on the first channel, and fills the output with that.
  const std::string width = vector_type(input_width(scope, node)).hlsl();
  const std::string input = node.version() == 0 && width != "float" ? fmt::format("({})$In.x", width) : "$In";
  return fmt::format("vector In, float2 Range -> vector wave = sf_noise_sine_wave({}, $Range)", input);
}

std::string split_formula(Scope& scope, const Node& node) {
  const int width = input_width(scope, node);
  std::string formula = "vector In -> ";
  for (int i = 0; i < 4; ++i) {
    const std::string channel = width == 1 ? "$In" : fmt::format("$In.{}", axes[i]);
    formula += fmt::format("{}float _{} = {}", i == 0 ? "" : ";", axes[i], i < width ? channel : "0.0");
  }
  return formula;
}

std::string swizzle_formula(Scope& scope, const Node& node) {
  const int width = input_width(scope, node);
  const std::string mask = swizzle_mask(node, width);
  if (mask.empty() || mask.size() > 4) throw Error("graph-malformed", "The Swizzle node's mask is not valid.");
  const bool fits = width > 1 && mask.find_first_not_of(axes.substr(0, width)) == std::string::npos;
  return fmt::format("float{0} In -> {1} _{2} = $In.{2}", fits ? width : 4,
                     vector_type(static_cast<int>(mask.size())).hlsl(), mask);
}

}  // namespace shaderferry::graph
