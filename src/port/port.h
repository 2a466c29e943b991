// The compiler's entry point: one variant of a Unity shader in, Godot shaders out.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "unity/shader.h"
#include "unity/sources.h"
#include "unity/variant.h"

namespace shaderferry {

namespace ir {
class Module;
}
namespace gdshader {
struct Shader;
}

enum class ShaderType { spatial, canvas_item, sky };
enum class ColorSpace { linear, gamma };
enum class Mirror { x, z, none };

/// As Godot spells it.
inline std::string_view name_of(ShaderType type) {
  return std::array{"spatial", "canvas_item", "sky"}.at(static_cast<size_t>(type));
}

struct PortOptions {
  std::optional<ShaderType> type;
  ColorSpace color_space = ColorSpace::linear;
  Mirror mirror = Mirror::x;
  std::set<std::string> keywords;  // enabled on top of the variant's
  std::string shown_variable;      // for debugging: drawn as colour in place of the picture
  /// Names and writes each pass as a resource, in place of the printer.
  std::function<std::string(ir::Module&, gdshader::Shader&)> write_resource;
};

/// A uniform of a port. The shader converts values itself, so a material holds Unity's stored numbers unchanged:
/// a Color where `is_color` is set, and otherwise the leading components in `type`.
struct Parameter {
  std::string unity_name;  // "_MainTex_ST" is the tiling and offset of "_MainTex"
  std::string name;
  std::string type;  // Godot's: "float", "int", "bool", "vec4", "mat4", "sampler2D"...
  int array_length = 0;
  /// Godot has no global arrays: a global with an `array_length` is declared as a plain uniform, for a script to set.
  unity::PropertyScope scope = unity::PropertyScope::material;
  bool is_color = false;
  std::array<float, 4> value{};                                          // the default
  unity::DefaultTexture default_texture = unity::DefaultTexture::white;  // Godot has no hint for grey or red
  /// Declared as instanced. As in Unity, it stays a plain property until a material turns instancing on, which it does
  /// by giving it a value in Variant::instance_defaults.
  bool can_be_instanced = false;
};

struct PortedPass {
  std::string name;  // the author's, if any
  std::string code;
  std::vector<Parameter> parameters;
  int render_priority = 0;
  bool is_resource = false;  // `code` is a .tres file
};

struct Port {
  ShaderType type = ShaderType::spatial;
  std::string type_reason;
  /// What the port draws on. An image effect or a decal needs a scene that hosts it: a ColorRect over the viewport for
  /// canvas_item, a 2 by 2 QuadMesh for a spatial image effect, a unit BoxMesh for a decal.
  unity::Usage usage = unity::Usage::mesh;
  std::vector<PortedPass> passes;
  /// The passes are alternatives among which a script picked, as in Graphics.Blit, and not a next_pass chain.
  bool are_passes_alternatives = false;
  std::map<std::string, std::string> renames;
  std::set<std::string> declared_keywords;
  /// The files of data/runtime/ that must be in res://shaderferry/. "lighting.gd" is an autoload.
  std::set<std::string> runtime_files;
  Diagnostics diagnostics;  // the shader's own too
};

/// Throws Error if there can be no port.
Port port_shader(const unity::Shader& shader, const unity::Variant& variant, const PortOptions& options,
                 const unity::Sources& sources);

}  // namespace shaderferry
