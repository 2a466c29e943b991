// The files that shaderferry knows, and where they came from.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace shaderferry::assets {

enum class AssetKind {
  shader,  // ShaderLab, or a Godot 3 shader
  graph,
  material,
  godot_resource,  // .gdshader, .tres, .tscn
  code,            // a sub graph or an include file
  texture,
  package
};

/// The kind that a file's extension announces, in any case.
std::optional<AssetKind> kind_of(std::string_view path);

/// One argument of the command line. Its paths are absolute.
struct Input {
  std::string folder;  // the argument itself, the folder that holds it, or where it was unpacked
  std::string root;    // the Unity project around it, else `folder`
  std::string file;    // the argument, if it is a single asset
  bool is_package = false;

  /// `path` as reports show it: relative to `folder`.
  std::string shown(std::string_view path) const;
};

struct Asset {
  std::string path;  // absolute
  AssetKind kind = AssetKind::shader;
  const Input* input = nullptr;
  bool is_missing = false;  // only its .meta is there

  std::string shown() const { return input->shown(path); }

  /// Where it belongs in the output: as in the input folder or, outside that, as in its Unity project.
  std::string_view mirrored() const;
};

}  // namespace shaderferry::assets
