#include "base/path.h"

#include <algorithm>
#include <cerrno>

namespace shaderferry {

std::string_view folder_of(std::string_view path) {
  const size_t slash = path.rfind('/');
  if (slash == std::string_view::npos) return {};
  return path.substr(0, std::max<size_t>(slash, 1));
}

std::string_view file_name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view extension_of(std::string_view path) {
  const auto last = std::find_if(path.rbegin(), path.rend(), [](char c) { return c == '.' || c == '/'; });
  return last != path.rend() && *last == '.' ? path.substr(path.rend() - last - 1) : path.substr(path.size());
}

std::string_view without_extension(std::string_view path) {
  return path.substr(0, path.size() - extension_of(path).size());
}

std::string join(std::string_view folder, std::string_view name) {
  std::string path;
  path.reserve(folder.size() + name.size() + 1);
  path += folder;
  if (!path.empty() && !name.empty() && path.back() != '/') path += '/';
  return path.append(name);
}

std::optional<std::string_view> path_below(std::string_view path, std::string_view folder) {
  if (!path.starts_with(folder)) return std::nullopt;
  path.remove_prefix(folder.size());
  if (path.empty() || folder.ends_with('/')) return path;
  if (path.front() != '/') return std::nullopt;
  return path.substr(1);
}

std::string resolve_resource(std::string_view path, std::string_view project, std::string_view folder) {
  return path.starts_with(resource_scheme) ? join(project, path.substr(resource_scheme.size())) : join(folder, path);
}

}  // namespace shaderferry
