#include "base/embedded.h"

#include <algorithm>

namespace shaderferry {

std::span<const EmbeddedFile> embedded_files(std::string_view prefix) {
  const auto all = embedded_files();
  const auto first = std::partition_point(all.begin(), all.end(), [&](auto& file) { return file.path < prefix; });
  return {first, std::partition_point(first, all.end(), [&](auto& file) { return file.path.starts_with(prefix); })};
}

std::optional<std::string_view> embedded_file(std::string_view path) {
  const auto found = embedded_files(path);
  if (found.empty() || found.front().path != path) return std::nullopt;
  return found.front().text;
}

}  // namespace shaderferry
