// The user's own Godot, which compiles and draws for `check` and `preview` by running the scripts of data/engine/.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <array>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/process.h"
#include "engine/temporary_folder.h"

namespace shaderferry::engine {

struct Renderer {
  std::string_view name;   // on Godot's command line and ours
  std::string_view title;  // in Godot's menus
};

constexpr std::array<Renderer, 3> renderers = {
    {{"forward_plus", "Forward+"}, {"mobile", "Mobile"}, {"gl_compatibility", "Compatibility"}}};

struct GodotOptions {
  std::string program;  // else the variable GODOT, else PATH
  int timeout_seconds = 120;
};

/// Godot is missing, too old or without a display, or it crashed or hung. The message says what to do.
class GodotError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// This machine cannot run the renderer that was asked for.
class RendererError : public GodotError {
 public:
  using GodotError::GodotError;
};

struct Script {
  std::string name;  // in data/engine/
  std::string project;
  std::string renderer;  // empty for the project's own
  std::function<void(const nlohmann::json& message)> on_message;
  /// A script with this runs for as long as the user likes.
  std::function<void()> on_idle;
};

class Godot {
 public:
  /// Finds the program and checks its version. Throws GodotError, as do the other functions.
  explicit Godot(const GodotOptions& options);

  /// Has the editor import the project's textures, unless none has changed since it last did.
  void import_textures(const std::string& project) const;

  void run(const Script& script, const nlohmann::json& job) const;

  /// Runs a script that answers once for each of the job's "items". An item on which Godot crashes or hangs gets an
  /// answer with that among its "errors", and a new Godot takes the rest.
  void run_items(const Script& script, nlohmann::json job) const;

  /// A place for files that last as long as this object.
  const TemporaryFolder& scratch() const { return scratch_; }

 private:
  std::string describe_failure(const ProcessEnd& end, const std::vector<std::string>& log) const;

  std::string program_;
  std::chrono::seconds patience_;
  TemporaryFolder scratch_;
};

/// One of the "errors" of a script's answer, on one line.
std::string error_text(const nlohmann::json& error);

}  // namespace shaderferry::engine
