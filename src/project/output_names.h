#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "assets/asset.h"

namespace shaderferry::project {

/// Gives each asset a stem, its output path without an extension, so that no two get one file, even where the file
/// system ignores case. Stems are handed out in order before any job runs, and only read afterwards.
class OutputNames {
 public:
  /// Equal for input folders whose assets may compete for a name.
  static std::string folder_key(std::string_view folder);

  /// Assets that come first keep their name; a later one gets a number.
  void assign(const assets::Asset& asset, std::initializer_list<std::string_view> endings);

  const std::string& stem(const assets::Asset& asset) const { return stems_.at(&asset); }

  /// STEM.LABEL, for a further shader or material of the same asset, changed if it is another asset's stem.
  std::string derive(std::string_view stem, std::string_view label) const;

 private:
  std::unordered_map<const assets::Asset*, std::string> stems_;
  std::unordered_set<std::string> taken_stems_;  // in lower case
  std::unordered_set<std::string> taken_files_;
};

}  // namespace shaderferry::project
