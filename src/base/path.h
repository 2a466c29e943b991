// Paths as text: UTF-8, with forward slashes on every platform.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace shaderferry {

constexpr std::string_view resource_scheme = "res://";

/// "a/b/c.d.e" has the folder "a/b", the file name "c.d.e" and the extension ".e".
std::string_view folder_of(std::string_view path);
std::string_view file_name_of(std::string_view path);
std::string_view extension_of(std::string_view path);
std::string_view without_extension(std::string_view path);

/// `folder`/`name`, where either may be empty.
std::string join(std::string_view folder, std::string_view name);

/// The rest of `path` if it is `folder` or lies below it.
std::optional<std::string_view> path_below(std::string_view path, std::string_view folder);

/// Where a res:// path lies in the Godot project `project`. Any other path starts from `folder`.
std::string resolve_resource(std::string_view path, std::string_view project, std::string_view folder);

}  // namespace shaderferry
