// The files of library/ and data/, which the build puts into the program.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace shaderferry {

struct EmbeddedFile {
  std::string_view path;  // as in the source tree: "library/engine/common.hlsl"
  std::string_view text;
};

/// Every file, sorted by path.
std::span<const EmbeddedFile> embedded_files();

/// The files whose path starts with `prefix`.
std::span<const EmbeddedFile> embedded_files(std::string_view prefix);

std::optional<std::string_view> embedded_file(std::string_view path);

}  // namespace shaderferry
