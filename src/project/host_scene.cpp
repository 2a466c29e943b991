#include "project/host_scene.h"

#include "project/resource_text.h"

namespace shaderferry::project {

std::optional<std::string> host_scene_text(const Port& port, std::string_view name, std::string_view material) {
  const bool is_effect = port.usage == unity::Usage::image_effect;
  if (!is_effect && port.usage != unity::Usage::decal) return std::nullopt;

  ResourceText scene;
  const std::string reference = scene.add_external("Material", material);
  if (port.type == ShaderType::canvas_item) {
    scene.add_node(name, "CanvasLayer", {});
    scene.add_node("Screen", "ColorRect",
                   {{"material", reference}, {"anchor_right", "1.0"}, {"anchor_bottom", "1.0"}, {"mouse_filter", "2"}});
    return scene.as_scene();
  }
  Fields fields = {{"material_override", reference}, {"cast_shadow", "0"}};
  if (is_effect) {
    // The shader pins the quad to the screen, so it must never be culled, wherever the camera is.
    fields.emplace_back("extra_cull_margin", "16384.0");
    fields.emplace_back("ignore_occlusion_culling", "true");
    fields.emplace_back("mesh", scene.add_internal("QuadMesh", {{"size", "Vector2(2, 2)"}}));
  } else {
    fields.emplace_back("mesh", scene.add_internal("BoxMesh", {}));
  }
  scene.add_node(name, "MeshInstance3D", fields);
  return scene.as_scene();
}

}  // namespace shaderferry::project
