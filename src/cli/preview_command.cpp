#include <fmt/core.h>
#include <CLI/CLI.hpp>

#include <memory>

#include "cli/command.h"
#include "cli/godot_options.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "preview/preview.h"

namespace shaderferry::cli {
namespace {

ExitStatus run_preview_command(preview::Options& options) {
  Progress progress(false, "Drawing");
  options.on_progress = [&](size_t done, size_t total) { progress.show(done, total); };
  options.on_diagnostics = [&](const project::Result& result) {
    progress.clear();
    print_diagnostics(result, Severity::warning);
  };
  options.on_line = [&](const std::string& line) {
    progress.clear();
    fmt::print("{}\n", printable(line));
    std::fflush(stdout);
  };
  return preview::run_preview(options) ? success : some_failed;
}

void add_picture_options(CLI::App& parser, preview::Options& options) {
  const auto add = [&](const std::string& flag, auto& target, const std::string& value, const std::string& help) {
    return parser.add_option(flag, target, help)->type_name(value)->allow_extra_args(false);
  };
  add("-o,--output", options.output, "FILE", "A .png, or a .gif to animate. Without it, a live window opens");
  add("--mesh", options.mesh, "SHAPE", "sphere, cube, plane, sprite, or a .gltf or .glb file");
  add("--set", options.settings, "NAME=VALUE",
      "A number, a list such as 1,0,0, a colour or an image file. May be repeated");
  add("--time", options.time, "SECONDS", "The moment to show, or to start at. Default: 0")
      ->check(CLI::Range(0.0, double{preview::max_seconds}).description(""));
  add("--tween", options.tweens, "NAME=FROM:TO", "Animates a parameter instead of time. May be repeated");
  add("--duration", options.duration, "SECONDS", "Of an animation. Default: 2")
      ->check(CLI::Range(0.01, 600.0).description(""));
  add("--frames", options.frames, "N", "Of an animation. Default: 25 a second")
      ->check(CLI::Range(1, preview::max_frames).description(""));
  add("--show", options.port.shown, "NAME", "Draws one variable, or one node of a graph, as colour");
  add("--beside", options.beside, "IMAGE", "Puts a screenshot from Unity, the port and their difference side by side");
  add("--size", options.size, "WxH", "In pixels. Default: 512, and 160 for thumbnails");
  add("--background", options.background, "COLOUR", "A plain colour in place of the checkers");
}

}  // namespace

Command add_preview(CLI::App& program) {
  const auto options = std::make_shared<preview::Options>();
  CLI::App& parser = *program.add_subcommand("preview", "Has Godot draw a picture, an animation or a live window");
  parser
      .add_option("INPUT", options->input,
                  "A Unity shader, graph or material; a .gdshader, .tres or .tscn; or a folder, for thumbnails")
      ->type_name("")
      ->required();
  add_picture_options(parser, *options);
  add_port_options(parser, options->port);
  add_renderer_option(parser, options->renderer, "Default: the project's own");
  add_godot_options(parser, options->godot);
  parser.footer(R"(Examples:
  shaderferry preview Water.shadergraph
  shaderferry preview Rock.mat -o rock.png --mesh cube --set _BaseColor=#c08040
  shaderferry preview Dissolve.shader -o dissolve.gif --tween _Amount=0:1
  shaderferry preview out)");
  return {&parser, [options] { return run_preview_command(*options); }};
}

}  // namespace shaderferry::cli
