// The files of Godot projects, read on demand, and the references between them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "godot3/resource/resource.h"

namespace shaderferry::godot3 {

struct GodotProject {
  std::string folder;    // what res:// stands for
  std::string settings;  // project.godot; empty if there is none
};

struct File {
  enum class Kind { shader, include, resource, other };

  std::string path;  // absolute
  const GodotProject* project = nullptr;
  Kind kind = Kind::other;
  std::string bytes;  // not read for Kind::other
  std::optional<Resource> resource;
  std::map<Reference, const Section*> sections;
  std::optional<Diagnostic> failure;  // to read it
};

/// What a reference leads to: a section of a text resource, or another file as a whole.
struct Object {
  const File* file = nullptr;
  const Section* section = nullptr;

  std::string type() const { return section ? file->resource->type_of(*section) : std::string(); }
  bool is_shader() const;

  /// The text of a shader.
  std::string code() const;

  auto operator<=>(const Object&) const = default;
};

class FileSet {
 public:
  /// The project is the nearest folder above with a project.godot, or else `fallback_folder`.
  const File& open(const std::string& path, const std::string& fallback_folder);

  /// The file that `from` means by a res:// or relative path. Null if its project has none.
  const File* find(const File& from, std::string_view path);

  /// The object that a property's value refers to. Its file is null if there is none.
  Object follow(const File& from, std::string_view value);

  /// The files that `file` names and that exist.
  std::vector<const File*> dependencies(const File& file);

 private:
  const File& open(const std::string& path, const GodotProject& project);

  std::map<std::string, GodotProject> projects_;
  std::map<std::string, File> files_;
};

/// The string tokens of a shader's #include lines, as views of `code`.
std::vector<std::string_view> find_includes(std::string_view code);

}  // namespace shaderferry::godot3
