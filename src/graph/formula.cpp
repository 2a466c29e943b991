#include "graph/formula.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "base/characters.h"
#include "base/text.h"

namespace shaderferry::graph {
namespace {

int to_integer(std::string_view text) {
  int value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

/// What `{field}` stands for.
std::string setting_text(std::string_view field, Json settings) {
  const size_t colon = field.find(':');
  const std::vector<std::string_view> name_and_default = split(field.substr(0, colon), '=');
  Json setting = settings;
  for (const std::string_view key : split(name_and_default[0], '.')) setting = setting[key];
  const int fallback = name_and_default.size() > 1 ? to_integer(name_and_default[1]) : 0;
  if (colon == std::string_view::npos) return literal(setting.number(static_cast<float>(fallback)));

  const std::vector<std::string_view> alternatives = split(field.substr(colon + 1), '|');
  const int choice = setting.integer(fallback);
  if (choice < 0 || choice >= std::ssize(alternatives)) {
    throw Error("graph-unsupported-node",
                fmt::format("The node's setting {} has the unknown value {}.", name_and_default[0], choice));
  }
  return std::string(alternatives[choice]);
}

/// Innermost first, so that alternatives can hold settings.
std::string with_settings(std::string text, Json settings) {
  for (size_t close = 0; (close = text.find('}')) != std::string::npos;) {
    const size_t open = text.rfind('{', close);
    text.replace(open, close - open + 1, setting_text(text.substr(open + 1, close - open - 1), settings));
  }
  return text;
}

Type named_type(std::string_view name) {
  static constexpr std::pair<std::string_view, Type> types[] = {
      {"vector", vector_type(0)},        {"float", vector_type(1)},
      {"float2", vector_type(2)},        {"float3", vector_type(3)},
      {"float4", vector_type(4)},        {"uv", vector_type(2)},
      {"color", vector_type(3)},         {"bool", {Kind::boolean}},
      {"matrix", {Kind::matrix, 0}},     {"float2x2", {Kind::matrix, 2}},
      {"float3x3", {Kind::matrix, 3}},   {"float4x4", {Kind::matrix, 4}},
      {"Texture2D", {Kind::texture_2d}}, {"Texture2DArray", {Kind::texture_2d_array}},
      {"Texture3D", {Kind::texture_3d}}, {"TextureCube", {Kind::cubemap}},
      {"SamplerState", {Kind::sampler}},
  };
  for (const auto& [each, type] : types) {
    if (each == name) return type;
  }
  throw std::logic_error(fmt::format("a node's formula has the unknown type {}", name));
}

/// Removes and gives all before `separator`, which goes too. With no separator that is the whole text.
std::string_view take_until(std::string_view& text, char separator) {
  const size_t length = std::find(text.begin(), text.end(), separator) - text.begin();
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(std::min(length + 1, text.size()));
  return taken;
}

void parse_ports(std::string_view list, char separator, int& next_id, std::vector<FormulaPort>& ports) {
  constexpr size_t usual_count = 4;
  ports.reserve(usual_count);
  for (list = trim(list); !list.empty();) {
    std::string_view part = take_until(list, separator);
    std::string_view head = trim(take_until(part, '='));
    if (is_digit(head[0]) || head[0] == '-') next_id = to_integer(take_until(head, ':'));
    const std::string_view type = take_until(head, ' ');
    ports.push_back({.id = next_id,
                     .type = named_type(type),
                     .reading = type == "color" ? Reading::color : (type == "uv" ? Reading::uv : Reading::plain),
                     .name = head,
                     .code = trim(part)});
    next_id = static_cast<int>(static_cast<unsigned>(next_id) + 1);
  }
}

Formula parse_expanded(std::string_view text) {
  Formula formula{.text = std::make_shared<std::string>(text)};
  const std::string_view expanded = *formula.text;
  const size_t arrow = expanded.find("->");
  int next_id = 0;
  parse_ports(expanded.substr(0, arrow), ',', next_id, formula.inputs);
  parse_ports(expanded.substr(arrow + 2), ';', next_id, formula.outputs);
  return formula;
}

}  // namespace

Formula parse_formula(std::string_view text, Json settings) {
  const std::string expanded =
      text.find('}') != std::string_view::npos ? with_settings(std::string(text), settings) : "";
  if (!expanded.empty()) text = expanded;
  // A few dozen formulas make up most nodes.
  constexpr size_t most_kept = 1024;
  thread_local HashMap<std::string_view, Formula> parsed;
  if (const auto known = parsed.find(text); known != parsed.end()) return known->second;
  if (parsed.size() == most_kept) parsed.clear();
  const Formula formula = parse_expanded(text);
  return parsed[*formula.text] = formula;
}

}  // namespace shaderferry::graph
