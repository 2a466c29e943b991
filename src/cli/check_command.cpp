#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <memory>

#include "cli/command.h"
#include "cli/godot_options.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "engine/check.h"

namespace shaderferry::cli {
namespace {

ExitStatus run_check(engine::CheckOptions& options) {
  Progress progress(false, "Checking");
  options.on_progress = [&](size_t done, size_t total) { progress.show(done, total); };
  const engine::CheckResult result = engine::check(options);
  progress.clear();
  print_diagnostics(result.findings, Severity::note);
  const size_t refused = result.findings.count(project::Status::failed);
  fmt::print("Checked {} on {}: {}\n", counted(result.file_count, "file"), fmt::join(result.renderer_titles, ", "),
             refused == 0 ? "no errors" : "errors in the ports of " + counted(refused, "asset"));
  return refused == 0 ? success : some_failed;
}

}  // namespace

Command add_check(CLI::App& program) {
  const auto options = std::make_shared<engine::CheckOptions>();
  CLI::App& parser = *program.add_subcommand("check", "Has Godot compile each converted shader and material");
  parser.add_option("OUT", options->folder, "The folder that `convert` wrote")->type_name("")->required();
  add_renderer_option(parser, options->renderers, "May be repeated. Default: all that the machine can run");
  add_godot_options(parser, options->godot);
  parser.footer(R"(Examples:
  shaderferry check out
  shaderferry check out --renderer gl_compatibility --godot ~/Apps/Godot)");
  return {&parser, [options] { return run_check(*options); }};
}

}  // namespace shaderferry::cli
