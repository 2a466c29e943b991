#pragma once

#include <vector>

#include "shaderlab/scanner.h"
#include "unity/shader.h"

namespace shaderferry::shaderlab {

struct Properties {
  std::vector<unity::Property> list;
  bool has_sprite_texture = false;  // [PerRendererData] _MainTex, which a SpriteRenderer or a CanvasRenderer fills
};

/// Reads the "{ ... }" after `Properties`.
Properties parse_properties(Scanner& scanner);

}  // namespace shaderferry::shaderlab
