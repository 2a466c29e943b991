#include "graph/gradient.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace shaderferry::graph {
namespace {

constexpr int most_keys = 8;

enum class GradientMode { blend, fixed, perceptual };

struct GradientKey {
  std::array<float, 4> value;
  float time = 0;
};

struct Gradient {
  GradientMode mode = GradientMode::blend;
  std::vector<GradientKey> colors;
  std::vector<GradientKey> alphas;
};

Gradient read_gradient(Json stored) {
  Gradient gradient;
  gradient.mode =
      static_cast<GradientMode>(std::clamp(stored["m_SerializableMode"].integer(stored["m_Mode"].integer()), 0, 2));
  // A Gradient node has lists of keys.
  for (const Json key : stored["m_SerializableColorKeys"].items())
    gradient.colors.push_back({stored_numbers(key), key["w"].number()});
  for (const Json key : stored["m_SerializableAlphaKeys"].items())
    gradient.alphas.push_back({{key["x"].number()}, key["y"].number()});
  // A slot or a property has numbered fields, with times from 0 to 65535.
  for (int i = 0; i < most_keys; ++i) {
    const std::array<float, 4> key = stored_numbers(stored[fmt::format("key{}", i)]);
    const auto time = [&](char list) { return stored[fmt::format("{}time{}", list, i)].number() / 65535; };
    if (i < stored["m_NumColorKeys"].integer()) gradient.colors.push_back({key, time('c')});
    if (i < stored["m_NumAlphaKeys"].integer()) gradient.alphas.push_back({{key[3]}, time('a')});
  }
  for (std::vector<GradientKey>* keys : {&gradient.colors, &gradient.alphas}) {
    std::stable_sort(keys->begin(), keys->end(), [](const auto& a, const auto& b) { return a.time < b.time; });
    keys->resize(std::clamp<size_t>(keys->size(), 1, most_keys), {{1, 1, 1, 1}});
  }
  return gradient;
}

/// Statements that leave the value at `time` in `variable`. `wrapper` is a function to pass each key through.
std::string ramp(std::string_view variable, const std::vector<GradientKey>& keys, int width, bool is_fixed,
                 std::string_view wrapper) {
  const auto value = [&](const GradientKey& key) { return fmt::format("{}({})", wrapper, literal(key.value, width)); };
  const bool is_flat =
      std::all_of(keys.begin(), keys.end(), [&](const auto& key) { return value(key) == value(keys[0]); });
  std::string code =
      fmt::format("{}{} {} = {};\n", is_flat ? "inline " : "", vector_type(width).hlsl(), variable, value(keys[0]));
  for (size_t i = 1; i < keys.size() && !is_flat; ++i) {
    const float start = keys[i - 1].time;
    const float length = keys[i].time - start;
    if (is_fixed || length == 0) {
      code += fmt::format("if (time {} {}) {} = {};\n", length == 0 ? ">" : ">=", literal(start + 0.01F * length),
                          variable, value(keys[i]));
    } else {
      code += fmt::format("{0} = lerp({0}, {1}, saturate((time - {2}) / {3}));\n", variable, value(keys[i]),
                          literal(start), literal(length));
    }
  }
  return code;
}

}  // namespace

std::string sample_gradient_formula(Scope& scope, const Node& node) {
  const Value value = scope.input(node, 0, {Kind::gradient});
  const Gradient gradient = read_gradient(value.gradient);
  const bool has_linear_keys = node.version() > 0;
  const bool is_fixed = gradient.mode == GradientMode::fixed;
  const bool is_perceptual = has_linear_keys && gradient.mode == GradientMode::perceptual;
  unity::Chunk function = generated_chunk(scope.graph);
  add_lines(function,
            fmt::format("float4 $(float time) {{\n{}{}return sf_from_{}(float4({}(color), alpha));\n}}",
                        ramp("color", gradient.colors, 3, is_fixed, is_perceptual ? "LinearToOklab" : ""),
                        ramp("alpha", gradient.alphas, 1, is_fixed, ""), has_linear_keys ? "linear" : "srgb",
                        is_perceptual ? "OklabToLinear" : ""),
            &node);
  const std::string label = value.subject.empty() ? "gradient" : value.subject;
  const std::string name = scope.writer.define("Sample " + replace_all(label, "_", " "), std::move(function));
  return fmt::format("1:float Time -> float4 {}_color = {}($Time)", label, name);
}

std::string gradient_constant(const Value& gradient) {
  const auto [mode, colors, alphas] = read_gradient(gradient.gradient);
  std::string code = fmt::format("NewGradient({}, {}, {}", static_cast<int>(mode), colors.size(), alphas.size());
  for (size_t i = 0; i < most_keys; ++i) {
    const GradientKey key = i < colors.size() ? colors[i] : GradientKey();
    code += ", " + literal({key.value[0], key.value[1], key.value[2], key.time}, 4);
  }
  for (size_t i = 0; i < most_keys; ++i) {
    const GradientKey key = i < alphas.size() ? alphas[i] : GradientKey();
    code += ", " + literal({key.value[0], key.time}, 2);
  }
  return code + ")";
}

}  // namespace shaderferry::graph
