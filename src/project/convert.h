// A whole conversion: files and folders in, a Godot project and its report out.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "port/port.h"

namespace shaderferry::project {

constexpr size_t max_switches = 6;

struct Options {
  std::vector<std::string> inputs;  // paths are UTF-8
  std::string output;
  std::optional<ShaderType> type;
  std::optional<ColorSpace> color_space;
  Mirror mirror = Mirror::x;
  std::set<std::string> keywords;
  std::set<std::string> switches;  // keywords that scripts turn on and off
  bool wants_helper = false;       // the script for scripts, even where no port calls for it
  std::string shown;               // for debugging: the node or variable to draw as colour
  int threads = 0;                 // all cores
  bool is_visual = false;          // graphs become VisualShaders
  bool force = false;
  /// Called after each asset, from any thread but never from two at once.
  std::function<void(size_t done, size_t total)> on_progress;
};

enum class Status { exact, approximate, failed };

/// An entry of the report. Its resources are res:// paths.
struct AssetResult {
  std::string source;
  std::string kind;           // "shader", "graph", "material"...
  std::string shader_name;    // as Unity's menus show it
  std::string shader_source;  // of a material: the `source` of its shader
  std::optional<ShaderType> type;
  std::string type_reason;
  std::vector<std::string> shaders;
  std::string material;
  std::vector<std::string> pass_materials;  // where a script picks among the passes: the second and later ones
  std::string stand_in;                     // for a material that failed
  std::string scene;
  std::map<std::string, std::string> renames;
  std::vector<Parameter> parameters;
  std::set<std::string> keywords;       // those that the shader declares
  std::set<std::string> switches;       // those that a script can switch on this material
  std::set<std::string> runtime_files;  // as in Port
  Diagnostics diagnostics;
  std::map<std::pair<std::string, int>, std::string> source_lines;  // by the file and line of a diagnostic
  std::string source_text;  // for the report page; of a graph, the HLSL that it stands for

  Status status() const;
};

struct Result {
  std::string godot_project;  // the folder that res:// stands for
  std::string report;         // the path of shaderferry-report.json
  std::vector<AssetResult> assets;
  Diagnostics diagnostics;  // about the run as a whole
  size_t files_written = 0;
  size_t files_unchanged = 0;
  size_t files_kept = 0;

  size_t count(Status status) const;
  bool has_failures() const;
};

/// An input or output path that cannot be used at all.
class PathError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// With links resolved, and no slash at the end. Throws PathError.
std::string absolute_path(const std::string& path);

/// The output does not depend on the number of threads. Throws PathError.
Result convert(const Options& options);

}  // namespace shaderferry::project
