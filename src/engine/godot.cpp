#include "engine/godot.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>

#include "assets/files.h"
#include "base/embedded.h"
#include "base/path.h"
#include "base/text.h"

namespace shaderferry::engine {
namespace {

using nlohmann::json;

constexpr std::pair oldest_version{4, 5};  // the first in which a script can read the log
constexpr std::string_view message_marker = "shaderferry: ";
constexpr std::string_view how_to_get_godot =
    "Get Godot 4.5 or later from godotengine.org/download, then name it with --godot FILE or in the variable GODOT, "
    "or put it on PATH as `godot`. `shaderferry convert` does not need it.";
constexpr std::string_view no_display =
    "Godot needs a display to compile and draw shaders, and found none. On a server, install Xvfb and run "
    "`xvfb-run -a shaderferry ...`.";

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

/// What is wrong with `program`; empty if it will do.
std::string fault_of(const std::string& program, std::chrono::seconds patience, bool& exists) {
  std::pair version{0, 0};
  const auto read_version = [&](std::string_view line) {
    if (version.first == 0) std::sscanf(std::string(line).c_str(), "%d.%d", &version.first, &version.second);
    return false;
  };
  const ProcessEnd end = run_process({program, "--version"}, {patience, read_version});
  exists = end.kind != ProcessEnd::Kind::not_started;
  if (!exists) return fmt::format("cannot run {}: {}.", program, end.reason);
  if (end.kind == ProcessEnd::Kind::hung) return fmt::format("{} hung when asked for its version.", program);
  if (version.second == 0 && version.first == 0)
    return fmt::format("{} does not answer --version as Godot does.", program);
  if (version >= oldest_version) return "";
  return fmt::format("{} is Godot {}.{}, which is too old.", program, version.first, version.second);
}

std::string find_program(const GodotOptions& options) {
  std::string named = options.program.empty() ? environment_variable("GODOT") : options.program;
  if (const std::string inner = join(named, "Contents/MacOS/Godot"); assets::is_file(inner)) named = inner;
  std::string problem = "Godot 4 was not found.";
  for (const std::string& program : named.empty() ? std::vector<std::string>{"godot", "godot4"} : std::vector{named}) {
    bool exists = false;
    const std::string fault = fault_of(program, std::chrono::seconds(options.timeout_seconds), exists);
    if (fault.empty()) return program;
    if (exists || !named.empty()) problem = fault;
  }
  throw GodotError(fmt::format("{} {}", problem, how_to_get_godot));
}

bool is_imported(const std::filesystem::path& file) {
  constexpr std::array extensions = {".import", ".png",  ".jpg", ".jpeg", ".tga",
                                     ".bmp",    ".webp", ".exr", ".hdr",  ".svg"};
  return std::count(extensions.begin(), extensions.end(), to_lower(assets::to_utf8(file.extension()))) > 0;
}

bool has_textures_newer_than(const std::string& project, const std::string& stamp) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_time_type since = fs::last_write_time(assets::to_path(stamp), error);  // the earliest time, if missing
  fs::recursive_directory_iterator walk(assets::to_path(project), fs::directory_options::skip_permission_denied);
  for (const fs::directory_entry& entry : walk) {
    if (assets::to_utf8(entry.path().filename()).starts_with('.')) {
      walk.disable_recursion_pending();
    } else if (is_imported(entry.path()) && entry.last_write_time(error) > since) {
      return true;
    }
  }
  return false;
}

void keep_in_log(std::vector<std::string>& log, std::string_view line) {
  constexpr size_t kept_lines = 12;
  if (trim(line).empty()) return;
  if (log.size() == kept_lines) log.erase(log.begin());
  log.emplace_back(line);
}

void check_renderer(const std::string& wanted, const std::string& running) {
  for (const Renderer& renderer : renderers) {
    if (renderer.name != wanted || wanted == running) continue;
    throw RendererError(
        fmt::format("Godot cannot start its {} renderer on this machine's graphics driver", renderer.title));
  }
}

}  // namespace

Godot::Godot(const GodotOptions& options) : program_(find_program(options)), patience_(options.timeout_seconds) {
#ifdef __linux__
  if (environment_variable("DISPLAY").empty() && environment_variable("WAYLAND_DISPLAY").empty()) {
    throw GodotError(std::string(no_display));
  }
#endif
  for (const EmbeddedFile& file : embedded_files("data/engine/")) scratch_.write(file.path, file.text);
}

void Godot::import_textures(const std::string& project) const {
  const std::string stamp = join(project, ".godot/shaderferry-imported");
  if (!has_textures_newer_than(project, stamp)) return;
  std::vector<std::string> log;
  const auto on_line = [&](std::string_view line) {
    keep_in_log(log, line);
    return true;
  };
  const ProcessEnd end = run_process({program_, "--headless", "--path", project, "--import"}, {patience_, on_line});
  if (!end.is_success()) throw GodotError("while importing textures, " + describe_failure(end, log));
  write_file(stamp, "");
}

void Godot::run(const Script& script, const json& job) const {
  std::vector<std::string> command = {program_, "--path", script.project, "--audio-driver", "Dummy", "--windowed"};
  const auto add = [&](std::initializer_list<std::string> words) { command.insert(command.end(), words); };
  if (!script.renderer.empty()) add({"--rendering-method", script.renderer});
  if (!script.on_idle) add({"--resolution", "64x64", "--fixed-fps", "50"});
  add({"-s", scratch_.path("data/engine/" + script.name), "--"});
  add({scratch_.write("job.json", job.dump(-1, ' ', false, json::error_handler_t::replace))});

  std::vector<std::string> log;
  bool is_finished = false;
  bool lacks_display = false;
  const auto on_line = [&](std::string_view line) {
    const json message =
        line.starts_with(message_marker) ? json::parse(line.substr(message_marker.size()), nullptr, false) : json();
    if (!message.is_object()) {
      lacks_display = lacks_display || line.find("Unable to create DisplayServer") != std::string_view::npos;
      keep_in_log(log, line);
      return false;
    }
    log.clear();
    if (message.contains("refusal")) throw std::runtime_error(message["refusal"].get<std::string>());
    if (message.contains("renderer")) check_renderer(script.renderer, message["renderer"]);
    is_finished = message.contains("finished");
    if (!is_finished) script.on_message(message);
    return true;
  };
  const ProcessEnd end =
      run_process(command, {script.on_idle ? std::chrono::seconds(0) : patience_, on_line, script.on_idle});
  if (lacks_display) throw GodotError(std::string(no_display));
  if (!is_finished) throw GodotError(describe_failure(end, log));
}

void Godot::run_items(const Script& script, json job) const {
  json& items = job["items"];
  while (!items.empty()) {
    bool has_started = false;
    size_t answered = 0;
    Script counting = script;
    counting.on_message = [&](const json& message) {
      has_started = true;
      if (!message.contains("errors")) return;
      script.on_message(message);
      ++answered;
    };
    try {
      run(counting, job);
      return;
    } catch (const GodotError& error) {
      if (!has_started) throw;
      if (answered == items.size()) return;
      counting.on_message({{"item", items[answered]}, {"errors", json::array({{{"message", error.what()}}})}});
    }
    items.erase(items.begin(), items.begin() + static_cast<ptrdiff_t>(answered));
  }
}

std::string Godot::describe_failure(const ProcessEnd& end, const std::vector<std::string>& log) const {
  std::string text = fmt::format("Godot stopped early, with status {}.", end.status);
  if (end.kind == ProcessEnd::Kind::crashed) text = "Godot crashed.";
  if (end.kind == ProcessEnd::Kind::hung) {
    text = fmt::format("Godot hung for {} seconds and was stopped. If it is only slow, raise --timeout.",
                       patience_.count());
  }
  return log.empty() ? text : fmt::format("{} Its last words were:\n  {}", text, fmt::join(log, "\n  "));
}

std::string error_text(const json& error) {
  std::string message(trim(error.at("message").get<std::string>()));
  if (error.value("file", "").empty()) return message;
  return fmt::format("{}:{}: {}", error["file"].get<std::string>(), error.value("line", 0), message);
}

}  // namespace shaderferry::engine
