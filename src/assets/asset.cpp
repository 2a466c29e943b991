#include "assets/asset.h"

#include "assets/files.h"
#include "base/hash_map.h"
#include "base/path.h"
#include "base/text.h"

namespace shaderferry::assets {

std::optional<AssetKind> kind_of(std::string_view path) {
  using enum AssetKind;
  static const HashMap<std::string_view, AssetKind> kinds = {
      {".shader", shader},
      {".shadergraph", graph},
      {".mat", material},
      {".gdshader", godot_resource},
      {".tres", godot_resource},
      {".tscn", godot_resource},
      {".shadersubgraph", code},
      {".hlsl", code},
      {".cginc", code},
      {".cg", code},
      {".png", texture},
      {".jpg", texture},
      {".jpeg", texture},
      {".tga", texture},
      {".bmp", texture},
      {".exr", texture},
      {".hdr", texture},
      {".psd", texture},
      {".tif", texture},
      {".tiff", texture},
      {".gif", texture},
      {".dds", texture},
      {".iff", texture},
      {".pict", texture},
      {".psb", texture},
      {".cubemap", texture},
      {".rendertexture", texture},
      {".unitypackage", package},
  };
  const auto found = kinds.find(to_lower(extension_of(path)));
  if (found == kinds.end()) return std::nullopt;
  return found->second;
}

std::string Input::shown(std::string_view path) const {
  if (const auto rest = path_below(path, folder)) return std::string(*rest);
  const std::string relative = to_utf8(to_path(path).lexically_relative(to_path(folder)));
  return relative.empty() ? std::string(path) : relative;
}

std::string_view Asset::mirrored() const {
  return path_below(path, input->folder).value_or(path_below(path, input->root).value_or(file_name_of(path)));
}

}  // namespace shaderferry::assets
