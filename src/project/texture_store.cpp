#include "project/texture_store.h"

#include <fmt/format.h>

#include "base/path.h"
#include "base/text.h"
#include "project/run.h"
#include "project/texture_file.h"

namespace shaderferry::project {
namespace {

bool is_render_texture(const unity::Reference& texture) {
  return texture.file_id == 8400000 || texture.file_id == 8600000;
}

Diagnostic render_texture_warning() {
  return {Severity::warning, "render-texture", "It is a render texture. Assign a ViewportTexture."};
}

bool is_particle_texture(const unity::Reference& texture) {
  return texture.is_built_in() && (texture.file_id == 10300 || texture.file_id == 10307);
}

}  // namespace

const assets::Asset* TextureStore::locate(const unity::Reference& texture, const assets::Asset& user) const {
  if (texture.guid.empty() || texture.is_built_in() || is_render_texture(texture)) return nullptr;
  return index_.find_guid(assets::AssetKind::texture, texture.guid, user);
}

const assets::TextureImport& TextureStore::import_of(const assets::Asset& texture) const {
  return imports_.get(&texture, [&] {
    if (equals_ignoring_case(extension_of(texture.path), ".cubemap")) {
      return assets::read_cubemap_settings(read_legacy_cubemap(texture.path));
    }
    assets::TextureImport import = assets::read_texture_import(assets::read_meta(texture.path));
    if (is_float_image(texture.path)) import.settings.is_srgb = false;
    return import;
  });
}

const assets::TextureImport* TextureStore::find(const unity::Reference& texture, const assets::Asset& user) const {
  static const assets::TextureImport particle{
      .settings = {.sampler = {.wrap_u = unity::Wrap::clamp, .wrap_v = unity::Wrap::clamp}}};
  if (is_particle_texture(texture)) return &particle;
  const assets::Asset* asset = locate(texture, user);
  if (asset == nullptr || asset->is_missing) return nullptr;
  try {
    return &import_of(*asset);
  } catch (const Error&) {
    return nullptr;  // write() reports it, if the port reads this texture
  }
}

TextureStore::TexturesByFolder TextureStore::group_by_output_folder() const {
  TexturesByFolder folders;
  std::vector<const assets::Asset*>* group = nullptr;
  for (const assets::Asset* asset : index_.reachable(assets::AssetKind::texture)) {
    if (asset->is_missing) continue;
    const std::string_view folder = folder_of(asset->mirrored());
    if (group == nullptr || folder != folder_of(group->back()->mirrored()))
      group = &folders[OutputNames::folder_key(folder)];
    group->push_back(asset);
  }
  return folders;
}

/// All textures of a folder are named together, used or not, so that no name depends on which was asked for first.
const std::string& TextureStore::stem_of(const assets::Asset& texture) const {
  const std::string key = OutputNames::folder_key(folder_of(texture.mirrored()));
  const auto name_all = [&] {
    OutputNames names;
    for (const assets::Asset* asset : folders_.get(0, [&] { return group_by_output_folder(); }).at(key)) {
      const std::string extension = to_lower(extension_of(asset->path));
      names.assign(*asset, {extension, extension + (is_float_image(extension) ? ".hdr" : ".png")});
    }
    return names;
  };
  return names_.get(key, name_all).stem(texture);
}

TextureStore::Written TextureStore::write_asset(const assets::Asset& texture) const {
  if (texture.is_missing)
    return {.diagnostics = {{Severity::warning, "missing-texture", "Only its .meta file is there."}}};
  if (equals_ignoring_case(extension_of(texture.path), ".rendertexture"))
    return {.diagnostics = {render_texture_warning()}};
  Written written;
  attempt(written.diagnostics, [&] {
    written.resource =
        write_texture_file(texture.path, import_of(texture), stem_of(texture), output_, written.diagnostics);
  });
  return written;
}

TextureStore::Written TextureStore::write_other(const unity::Reference& texture) const {
  const auto only = [](const char* id, std::string message) {
    return Written{.diagnostics = {{Severity::warning, id, std::move(message)}}};
  };
  if (is_render_texture(texture)) return {.diagnostics = {render_texture_warning()}};
  if (!texture.is_built_in())
    return only("missing-texture", fmt::format("No image file has its GUID, {}.", texture.guid));
  if (!is_particle_texture(texture)) {
    return only("missing-texture", fmt::format("It comes with Unity's editor (file ID {}).", texture.file_id));
  }
  return particle_.get(0, [&] {
    Written disc = only("texture-differs", "It is Unity's own particle. A similar soft disc stands in for it.");
    attempt(disc.diagnostics, [&] { disc.resource = write_particle_texture(output_, disc.diagnostics); });
    return disc;
  });
}

std::optional<std::string> TextureStore::write(const unity::Reference& texture, const assets::Asset& user,
                                               std::string_view property, Diagnostics& diagnostics) const {
  const assets::Asset* asset = locate(texture, user);
  const Written written =
      asset != nullptr ? assets_.get(asset, [&] { return write_asset(*asset); }) : write_other(texture);
  const std::string name = asset != nullptr ? " " + user.input->shown(asset->path) : "";
  for (const Diagnostic& each : written.diagnostics) {
    // A material that lacks one texture is still of use; one whose texture could not be written must be made again.
    const Severity severity = each.id == "write-failed" ? each.severity : std::min(each.severity, Severity::warning);
    const std::string_view state = written.resource ? "" : " is left unset";
    report(diagnostics,
           {severity, each.id, fmt::format("The texture{} of {}{}: {}", name, property, state, each.message)});
  }
  return written.resource;
}

}  // namespace shaderferry::project
