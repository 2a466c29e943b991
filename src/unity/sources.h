// How the readers reach the other files of a Unity project.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace shaderferry::unity {

struct SourceFile {
  std::string path;  // with forward slashes, relative to the input; diagnostics show it
  std::string text;  // from to_text()
};

using SourcePointer = std::shared_ptr<const SourceFile>;

/// Safe to call from several threads. Each look-up gives null if there is no such file, and throws Error for a file
/// that cannot be read as text.
class Sources {
 public:
  virtual ~Sources() = default;

  /// The file that `#include "name"` means in the file `from`.
  virtual SourcePointer find_include(std::string_view name, std::string_view from) const = 0;

  /// A sub graph or a Custom Function's file.
  virtual SourcePointer find_guid(std::string_view guid) const = 0;

  /// The ShaderLab file that declares `Shader "name"`, for UsePass and Fallback.
  virtual SourcePointer find_shader(std::string_view name) const = 0;
};

}  // namespace shaderferry::unity
