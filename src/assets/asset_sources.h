#pragma once

#include <optional>
#include <string>

#include "assets/asset_index.h"
#include "unity/sources.h"

namespace shaderferry::assets {

/// The other files of a project, as one of its assets sees them.
class AssetSources : public unity::Sources {
 public:
  AssetSources(const AssetIndex& index, const Asset& asset) : index_(index), asset_(asset) {}

  unity::SourcePointer find_include(std::string_view name, std::string_view from) const override;
  unity::SourcePointer find_guid(std::string_view guid) const override;
  unity::SourcePointer find_shader(std::string_view name) const override;

 private:
  std::optional<std::string> locate_include(const std::string& name, std::string_view from) const;
  std::optional<std::string> locate(std::string_view folder, std::string_view name) const;
  unity::SourcePointer source_of(const Asset* asset) const;

  const AssetIndex& index_;
  const Asset& asset_;
};

}  // namespace shaderferry::assets
