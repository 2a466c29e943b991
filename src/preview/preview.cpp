#include "preview/preview.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "assets/files.h"
#include "base/path.h"
#include "engine/temporary_folder.h"
#include "html/report_page.h"
#include "preview/gif.h"
#include "preview/job.h"
#include "preview/subject.h"

namespace shaderferry::preview {
namespace {

using nlohmann::json;
using Clock = std::chrono::steady_clock;

constexpr size_t max_output_size = size_t{1} << 30;

project::Options port_options_for(const Options& options, const std::string& folder) {
  project::Options port = options.port;
  port.output = folder;
  if (!port.type && !options.mesh.empty()) {
    port.type = options.mesh == "sprite" ? ShaderType::canvas_item : ShaderType::spatial;
  }
  return port;
}

/// What the live window says about the last conversion.
std::string status_text(const project::Result& result) {
  std::string text;
  for (const project::AssetResult& asset : result.assets) {
    for (const Diagnostic& diagnostic : asset.diagnostics) {
      if (diagnostic.severity == Severity::note) continue;
      if (diagnostic.origin.line > 0) text += fmt::format("Line {}: ", diagnostic.origin.line);
      text += diagnostic.message + '\n';
    }
  }
  return text;
}

class Session {
 public:
  explicit Session(const Options& options)
      : options_(options),
        port_(port_options_for(options, scratch_.path("project"))),
        subject_(open_subject(options.input, port_)),
        job_(make_job(options, subject_)) {
    job_["output"] = scratch_.path();
  }

  bool run() {
    if (subject_.conversion) {
      options_.on_diagnostics(*subject_.conversion);
      has_failures_ = subject_.conversion->has_failures();
    }
    if (subject_.items.empty()) {
      options_.on_line("There is nothing to show: no shader or material was converted.");
      return false;
    }
    const engine::Godot godot(options_.godot);
    godot.import_textures(subject_.project);
    if (!subject_.is_single) {
      draw_many(godot);
    } else if (options_.output.empty()) {
      show_live(godot);
    } else {
      draw_one(godot);
    }
    return !has_failures_;
  }

 private:
  engine::Script script(std::string name, std::function<void(const json&)> on_message) const {
    return {std::move(name), subject_.project, options_.renderer, std::move(on_message)};
  }

  void show_progress(size_t done, size_t total) const {
    if (options_.on_progress) options_.on_progress(done, total);
  }

  /// Returns whether the answer is free of errors.
  bool accept(const json& answer, const std::string& label) {
    if (answer["errors"].empty()) return true;
    const Diagnostic diagnostic{Severity::error, "godot-refused", engine::error_text(answer["errors"].front())};
    options_.on_diagnostics({.assets = {{.source = label, .diagnostics = {diagnostic}}}});
    has_failures_ = true;
    return false;
  }

  void deliver(std::string_view bytes) {
    engine::write_file(options_.output, bytes);
    options_.on_line("Wrote " + options_.output);
  }

  std::string read_drawn(std::string_view name) const {
    return assets::read_bytes(scratch_.path(name), max_output_size);
  }

  void draw_one(const engine::Godot& godot) {
    bool is_drawn = false;
    const auto on_message = [&](const json& message) {
      if (message.contains("frame")) show_progress(message["frame"].get<size_t>() + 1, job_["frames"]);
      if (message.contains("errors")) is_drawn = accept(message, subject_.items[0].label);
      if (!is_drawn || !message.contains("comparison")) return;
      options_.on_line(
          fmt::format("{:.1f}% of the pixels are within 4/255 of the screenshot. The mean difference is {:.1f}/255.",
                      message["comparison"]["close"].get<double>() * 100, message["comparison"]["mean"].get<double>()));
    };
    godot.run(script("pictures.gd", on_message), job_);
    if (!is_drawn) return;
    const auto read_frame = [&](int frame) { return read_drawn(fmt::format("{}.rgb", frame)); };
    deliver(job_["is_animation"]
                ? encode_gif({job_["width"], job_["height"], job_["frames"], options_.duration, read_frame})
                : read_drawn("picture.png"));
  }

  void draw_many(const engine::Godot& godot) {
    const std::string page = subject_.converted_folder.empty() ? "" : join(subject_.converted_folder, html::page_file);
    if (!page.empty() && !assets::is_file(page)) throw project::PathError(page + " is missing. Convert again.");
    std::map<std::string, std::string> thumbnails;
    json cells = json::array();
    size_t done = 0;
    const auto on_answer = [&](const json& answer) {
      const std::string label = answer["item"]["label"];
      show_progress(++done, subject_.items.size());
      if (!accept(answer, label)) return;
      thumbnails[answer["item"]["resource"]] = answer["thumbnail"];
      cells.push_back({{"label", file_name_of(label)}, {"thumbnail", answer["thumbnail"]}});
    };
    godot.run_items(script("pictures.gd", on_answer), job_);

    if (!page.empty()) {
      engine::write_file(page, html::with_thumbnails(assets::read_bytes(page, max_output_size), thumbnails));
      options_.on_line(fmt::format("Added {} of {} thumbnails to {}", cells.size(), done, page));
    }
    if (options_.output.empty() || cells.empty()) return;
    job_["cells"] = std::move(cells);
    godot.run(script("sheet.gd", [](const json&) {}), job_);
    deliver(read_drawn("picture.png"));
  }

  void show_live(const engine::Godot& godot) {
    job_["status"] = scratch_.write("status.txt", subject_.conversion ? status_text(*subject_.conversion) : "");
    engine::Script live = script("live.gd", [&](const json& message) {
      if (!message.contains("errors") || !accept(message, subject_.items[0].label)) return;
      const std::vector<std::string> names = message["parameters"];
      options_.on_line(fmt::format("Showing {}, with {}", subject_.items[0].label,
                                   names.empty() ? "no parameters" : fmt::to_string(fmt::join(names, ", "))));
    });
    live.on_idle = [&] { follow_source(godot); };
    godot.run(live, job_);
    has_failures_ = false;
  }

  /// Converting again is the one way to notice a change in any file that the source depends on. It takes a few
  /// milliseconds, and in a large project it is held to a tenth of the time.
  void follow_source(const engine::Godot& godot) {
    const Clock::time_point start = Clock::now();
    if (!subject_.conversion || start < next_look_) return;
    if (!assets::is_file(options_.input)) return;  // some editors remove a file for a moment as they save it
    project::Result result = open_subject(options_.input, port_).conversion.value();
    next_look_ = start + (Clock::now() - start) * 10;
    const std::string status = status_text(result);
    if (result.files_written == 0 && status == status_text(*subject_.conversion)) return;
    options_.on_diagnostics(result);
    subject_.conversion = std::move(result);
    godot.import_textures(subject_.project);
    // The window reloads when this file changes, and does not show trailing spaces.
    scratch_.write("status.txt", status + std::string(++revision_, ' '));
  }

  const Options& options_;
  engine::TemporaryFolder scratch_;
  project::Options port_;
  Subject subject_;
  json job_;
  bool has_failures_ = false;
  Clock::time_point next_look_;
  size_t revision_ = 0;
};

}  // namespace

bool run_preview(const Options& options) { return Session(options).run(); }

}  // namespace shaderferry::preview
