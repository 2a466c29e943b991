#pragma once

#include <map>

#include "unity/sources.h"

namespace shaderferry {

/// A project in memory, in which one name serves as a file's path, its GUID and its shader's name.
class MemorySources : public unity::Sources {
 public:
  MemorySources() = default;
  explicit MemorySources(std::map<std::string, std::string> files) : texts(std::move(files)) {}

  unity::SourcePointer find_include(std::string_view name, std::string_view) const override { return find_guid(name); }
  unity::SourcePointer find_shader(std::string_view name) const override { return find_guid(name); }
  unity::SourcePointer find_guid(std::string_view name) const override {
    const auto found = texts.find(std::string(name));
    if (found == texts.end()) return nullptr;
    return std::make_shared<unity::SourceFile>(unity::SourceFile{found->first, found->second});
  }

  std::map<std::string, std::string> texts;
};

}  // namespace shaderferry
