#pragma once

#include <map>
#include <optional>
#include <string>

#include "assets/asset_index.h"
#include "assets/meta.h"
#include "project/output_folder.h"
#include "project/output_names.h"
#include "unity/material.h"

namespace shaderferry::project {

/// The textures that materials name. Each is read and written once, when it is first asked for, on any thread.
class TextureStore {
 public:
  TextureStore(const assets::AssetIndex& index, OutputFolder& output) : index_(index), output_(output) {}

  /// How Unity imports it, if there is a file to use.
  const assets::TextureImport* find(const unity::Reference& texture, const assets::Asset& user) const;

  /// Its resource path. What is missing or differs is a warning about `property`.
  std::optional<std::string> write(const unity::Reference& texture, const assets::Asset& user,
                                   std::string_view property, Diagnostics& diagnostics) const;

 private:
  using TexturesByFolder = std::map<std::string, std::vector<const assets::Asset*>>;
  struct Written {
    std::optional<std::string> resource;
    Diagnostics diagnostics;
  };

  const assets::Asset* locate(const unity::Reference& texture, const assets::Asset& user) const;
  const assets::TextureImport& import_of(const assets::Asset& texture) const;
  TexturesByFolder group_by_output_folder() const;
  const std::string& stem_of(const assets::Asset& texture) const;
  Written write_asset(const assets::Asset& texture) const;
  Written write_other(const unity::Reference& texture) const;

  const assets::AssetIndex& index_;
  OutputFolder& output_;
  Memo<const assets::Asset*, assets::TextureImport> imports_;
  Memo<const assets::Asset*, Written> assets_;
  Memo<int, Written> particle_;
  Memo<int, TexturesByFolder> folders_;
  Memo<std::string, OutputNames> names_;  // by folder
};

}  // namespace shaderferry::project
