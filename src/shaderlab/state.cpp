#include "shaderlab/state.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace shaderferry::shaderlab {
namespace {

using unity::Setting;

// Each list is in the order of Unity's values. An entry's first spelling is that of the C# enum.
constexpr std::string_view switch_words = "Off|False On|True";
constexpr std::string_view cull_words = "Off|False|None Front Back|On|True";
constexpr std::string_view compare_words =
    "Disabled|Off|False Never Less Equal LessEqual|LEqual|On|True Greater NotEqual GreaterEqual|GEqual Always";
constexpr std::string_view blend_op_words = "Add Subtract|Sub ReverseSubtract|RevSub Min Max";
constexpr std::string_view stencil_op_words =
    "Keep Zero Replace IncrementSaturate|IncrSat DecrementSaturate|DecrSat Invert IncrementWrap|IncrWrap "
    "DecrementWrap|DecrWrap";
constexpr std::string_view blend_factor_words =
    "Zero One DstColor SrcColor OneMinusDstColor SrcAlpha OneMinusSrcColor DstAlpha OneMinusDstAlpha "
    "SrcAlphaSaturate OneMinusSrcAlpha";

std::optional<int> accept_choice(Scanner& scanner, std::string_view words) {
  const std::vector<std::string_view> entries = split(words, ' ');
  for (int value = 0; value < static_cast<int>(entries.size()); ++value) {
    for (const std::string_view spelling : split(entries[value], '|')) {
      if (scanner.accept(spelling)) return value;
    }
    if (scanner.accept(std::to_string(value))) return value;
  }
  return std::nullopt;
}

template <typename T>
Setting<T> parse_choice(Scanner& scanner, std::string_view words, std::string_view what, T fallback) {
  if (const auto property = scanner.bracketed()) return {fallback, *property};
  const std::optional<int> value = accept_choice(scanner, words);
  if (!value) scanner.fail_expecting(what);
  return {static_cast<T>(*value)};
}

Setting<unity::BlendFactor> parse_blend_factor(Scanner& scanner, unity::BlendFactor fallback) {
  return parse_choice(scanner, blend_factor_words, "a blend factor, such as One or SrcAlpha", fallback);
}

/// Passes the optional number of a render target, and tells whether the command applies to the picture.
bool is_for_first_target(Scanner& scanner) { return !scanner.is_at_number() || scanner.number() == 0; }

void parse_blend(Scanner& scanner, unity::RenderState& state) {
  const bool applies = is_for_first_target(scanner);
  Setting<unity::BlendFactor> source{unity::BlendFactor::one};
  Setting<unity::BlendFactor> destination{unity::BlendFactor::zero};
  if (!scanner.accept("Off")) {
    source = parse_blend_factor(scanner, source.value);
    destination = parse_blend_factor(scanner, destination.value);
  }
  if (scanner.accept(',')) {  // the factors for alpha, which the picture does not show
    parse_blend_factor(scanner, source.value);
    parse_blend_factor(scanner, destination.value);
  }
  if (!applies) return;
  state.source = source;
  state.destination = destination;
}

void parse_blend_op(Scanner& scanner, State& state) {
  const bool applies = is_for_first_target(scanner);
  Setting<unity::BlendOp> op{unity::BlendOp::add};
  if (const auto property = scanner.bracketed()) {
    op.property = *property;
  } else if (const auto value = accept_choice(scanner, blend_op_words)) {
    op.value = static_cast<unity::BlendOp>(*value);
  } else {
    const Origin origin = scanner.origin();
    const std::string message = fmt::format("Godot has no BlendOp {}, so the pass blends with Add.", scanner.word());
    if (applies) report(state.diagnostics, {Severity::warning, "advanced-blend-op", message, origin});
  }
  if (scanner.accept(',') && !scanner.bracketed()) scanner.word();
  if (applies) state.render.blend_op = op;
}

void parse_color_mask(Scanner& scanner, unity::RenderState& state) {
  Setting<int> mask{0};
  if (const auto property = scanner.bracketed()) {
    mask = {15, *property};
  } else if (!scanner.accept("0") && !scanner.accept("Off")) {
    const std::string letters = to_upper(scanner.peek_word());
    if (letters.find_first_not_of("RGBA") != std::string::npos) scanner.fail_expecting("0 or some of R, G, B and A");
    scanner.word();
    for (const char letter : letters) mask.value |= 1 << std::string_view("ABGR").find(letter);
  }
  if (is_for_first_target(scanner)) state.color_mask = mask;
}

Setting<int> parse_stencil_byte(Scanner& scanner, int fallback) {
  if (const auto property = scanner.bracketed()) return {fallback, *property};
  return {static_cast<int>(std::clamp(scanner.number(), 0.0F, 255.0F))};
}

/// Reads `command`, `command`Front or `command`Back with its value.
template <typename T, typename Parse>
bool parse_faces(Scanner& scanner, const std::string& command, State& state, T unity::Stencil::*field, Parse parse) {
  if (scanner.accept(command)) {
    state.render.stencil.*field = state.back_stencil.*field = parse();
  } else if (scanner.accept(command + "Front")) {
    state.render.stencil.*field = parse();
  } else if (scanner.accept(command + "Back")) {
    state.back_stencil.*field = parse();
  } else {
    return false;
  }
  return true;
}

void parse_stencil(Scanner& scanner, State& state) {
  using unity::Stencil;
  const auto reference = [&] { return parse_stencil_byte(scanner, 0); };
  const auto mask = [&] { return parse_stencil_byte(scanner, 255); };
  const auto comparison = [&] { return parse_comparison(scanner); };
  const auto op = [&] {
    return parse_choice(scanner, stencil_op_words, "a stencil operation", unity::StencilOp::keep);
  };
  scanner.expect('{');
  while (scanner.has_next_item()) {
    const bool is_known = parse_faces(scanner, "Ref", state, &Stencil::reference, reference) ||
                          parse_faces(scanner, "ReadMask", state, &Stencil::read_mask, mask) ||
                          parse_faces(scanner, "WriteMask", state, &Stencil::write_mask, mask) ||
                          parse_faces(scanner, "Comp", state, &Stencil::compare, comparison) ||
                          parse_faces(scanner, "Pass", state, &Stencil::pass, op) ||
                          parse_faces(scanner, "Fail", state, &Stencil::fail, op) ||
                          parse_faces(scanner, "ZFail", state, &Stencil::depth_fail, op);
    if (!is_known) scanner.fail_expecting("a stencil command, such as Ref, Comp or Pass");
  }
}

}  // namespace

unity::RenderState State::resolved() const {
  unity::RenderState state = render;
  if (state.cull.property.empty() && state.cull.value == unity::Cull::front) state.stencil = back_stencil;
  return state;
}

Setting<bool> parse_switch(Scanner& scanner) { return parse_choice(scanner, switch_words, "On or Off", true); }

Setting<unity::Compare> parse_comparison(Scanner& scanner) {
  auto comparison = parse_choice(scanner, compare_words, "a comparison, such as LEqual", unity::Compare::always);
  if (comparison.value == unity::Compare::disabled) comparison.value = unity::Compare::always;
  return comparison;
}

Setting<float> parse_number_setting(Scanner& scanner) {
  if (const auto property = scanner.bracketed()) return {0, *property};
  return {scanner.number()};
}

bool parse_state_command(Scanner& scanner, State& state) {
  unity::RenderState& render = state.render;
  if (scanner.accept("Cull")) {
    render.cull = parse_choice(scanner, cull_words, "Back, Front or Off", unity::Cull::back);
  } else if (scanner.accept("ZWrite")) {
    render.depth_write = parse_switch(scanner);
  } else if (scanner.accept("ZTest")) {
    render.depth_test = parse_comparison(scanner);
    if (!render.depth_test.property.empty()) render.depth_test.value = unity::Compare::less_equal;
  } else if (scanner.accept("Blend")) {
    parse_blend(scanner, render);
  } else if (scanner.accept("BlendOp")) {
    parse_blend_op(scanner, state);
  } else if (scanner.accept("ColorMask")) {
    parse_color_mask(scanner, render);
  } else if (scanner.accept("Offset")) {
    render.offset_factor = parse_number_setting(scanner);
    scanner.expect(',');
    render.offset_units = parse_number_setting(scanner);
  } else if (scanner.accept("AlphaToMask")) {
    render.alpha_to_mask = parse_switch(scanner);
    if (!render.alpha_to_mask.property.empty()) render.alpha_to_mask.value = false;
  } else if (scanner.accept("Stencil")) {
    parse_stencil(scanner, state);
  } else if (scanner.accept("ZClip") || scanner.accept("Conservative")) {
    parse_switch(scanner);
  } else {
    return false;
  }
  return true;
}

std::vector<unity::EnumEntry> engine_enum(std::string_view name) {
  if (name == "ColorWriteMask") return {{"None", 0}, {"Alpha", 1}, {"Blue", 2}, {"Green", 4}, {"Red", 8}, {"All", 15}};
  const std::pair<std::string_view, std::string_view> enums[] = {{"CullMode", cull_words},
                                                                 {"CompareFunction", compare_words},
                                                                 {"BlendOp", blend_op_words},
                                                                 {"StencilOp", stencil_op_words},
                                                                 {"BlendMode", blend_factor_words}};
  std::vector<unity::EnumEntry> entries;
  for (const auto& [type, words] : enums) {
    if (type != name) continue;
    for (const std::string_view entry : split(words, ' ')) {
      entries.push_back({std::string(entry.substr(0, entry.find('|'))), static_cast<int>(entries.size())});
    }
  }
  return entries;
}

}  // namespace shaderferry::shaderlab
