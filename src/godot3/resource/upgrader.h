// Upgrades the files of Godot projects, each in the light of the others.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "godot3/resource/file_set.h"
#include "godot3/resource/survey.h"

namespace shaderferry::godot3 {

struct UpgradedFile {
  std::string bytes;
  std::optional<Resource> resource;
  std::map<std::string, std::string> renames;
  Diagnostics diagnostics;
};

class Upgrader {
 public:
  /// `new_path` gives the res:// path that a file has in the output.
  Upgrader(FileSet& files, const Survey& survey, std::function<std::string(const File&)> new_path)
      : files_(files), survey_(survey), new_path_(std::move(new_path)) {}

  /// Why a file cannot be upgraded: it cannot be read, or a shader in it or of one of its materials fails.
  std::optional<Diagnostic> failure_of(const File& file);

  /// For a shader, an include file or a resource that has no failure.
  UpgradedFile upgrade(const File& file);

 private:
  struct ShaderOutcome {
    Surroundings surroundings;
    UpgradedShader shader;
    std::optional<Diagnostic> failure;
  };

  const ShaderOutcome& upgraded(const Object& shader);
  std::optional<Diagnostic> find_failure(const File& file);
  std::string with_moved_includes(const File& file, std::string_view code, Diagnostics& diagnostics);
  void upgrade_code(const Object& shader, Section& section, UpgradedFile& result);
  void upgrade_material(const Object& material, Section& section, UpgradedFile& result);
  std::optional<Section> own_shader(const Object& material, Diagnostics& diagnostics);
  void upgrade_node(const Object& node, Section& section);
  void relink(const File& file, UpgradedFile& result);

  FileSet& files_;
  const Survey& survey_;
  std::function<std::string(const File&)> new_path_;
  std::map<Object, ShaderOutcome> shaders_;
  std::map<const File*, std::optional<Diagnostic>> failures_;
};

}  // namespace shaderferry::godot3
