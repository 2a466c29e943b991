#include <CLI/CLI.hpp>

#include <memory>

#include "cli/command.h"
#include "cli/progress.h"
#include "cli/terminal.h"

namespace shaderferry::cli {
namespace {

template <typename Target, typename Value>
void add_choice(CLI::App& parser, const std::string& flag, Target& target, const std::map<std::string, Value>& choices,
                const std::string& help) {
  const auto set = [&target, choices](const std::string& name) { target = choices.at(name); };
  const CLI::Validator is_choice = CLI::IsMember(choices);
  parser.add_option_function<std::string>(flag, set, help)
      ->check(is_choice.description(""))
      ->type_name(is_choice.get_description());
}

struct ConvertCall {
  project::Options options;
  bool is_verbose = false;
  bool is_quiet = false;
  bool prints_progress = false;
};

ExitStatus run_convert(ConvertCall& call) {
  Progress progress(call.prints_progress, "Converting");
  if (!call.is_quiet || call.prints_progress) {
    call.options.on_progress = [&](size_t done, size_t total) { progress.show(done, total); };
  }
  const project::Result result = project::convert(call.options);
  progress.clear();
  print_diagnostics(result, call.is_verbose ? Severity::note : call.is_quiet ? Severity::error : Severity::warning);
  if (!call.is_quiet) print_summary(result);
  return result.has_failures() ? some_failed : success;
}

}  // namespace

void add_port_options(CLI::App& parser, project::Options& options) {
  add_choice(parser, "--type", options.type,
             std::map<std::string, ShaderType>{
                 {"spatial", ShaderType::spatial}, {"canvas_item", ShaderType::canvas_item}, {"sky", ShaderType::sky}},
             "The Godot shader type. Default: chosen from the source");
  add_choice(parser, "--color-space", options.color_space,
             std::map<std::string, ColorSpace>{{"linear", ColorSpace::linear}, {"gamma", ColorSpace::gamma}},
             "What the Unity project used. Default: from ProjectSettings.asset, else linear");
  add_choice(parser, "--mirror", options.mirror,
             std::map<std::string, Mirror>{{"x", Mirror::x}, {"z", Mirror::z}, {"none", Mirror::none}},
             "The axis by which the Godot scene differs from Unity's. Default: x, as for the same FBX or glTF file");
  parser.add_option("--keyword", options.keywords, "Enables a keyword in every shader and material. May be repeated")
      ->type_name("NAME")
      ->allow_extra_args(false);
}

Command add_convert(CLI::App& program) {
  const auto call = std::make_shared<ConvertCall>();
  project::Options& options = call->options;
  CLI::App& parser = *program.add_subcommand("convert", "Converts shaders, graphs, materials, projects and packages");
  parser.add_option("INPUT", options.inputs, "Files, folders, Unity projects or .unitypackage files")
      ->type_name("")
      ->required();
  parser.add_option("-o,--output", options.output, "A folder in a Godot project, or one that becomes a project")
      ->type_name("OUT")
      ->required();
  add_port_options(parser, options);
  parser.add_option("--switch", options.switches, "Lets scripts turn a keyword on and off. May be repeated")
      ->type_name("NAME")
      ->allow_extra_args(false);
  parser.add_flag("--helper", options.wants_helper, "Adds the ShaderFerry autoload even if no port calls for it");
  parser.add_option("-j,--jobs", options.threads, "The number of threads. Default: all cores")
      ->check(CLI::Range(1, 1024).description(""))
      ->type_name("N");
  parser.add_flag("--visual", options.is_visual, "Graphs become VisualShader resources, not text shaders");
  parser.add_flag("--force", options.force, "Replaces files that were edited, or that shaderferry did not write");
  parser.add_flag("-v,--verbose", call->is_verbose, "Also prints notes");
  parser.add_flag("-q,--quiet", call->is_quiet, "Prints errors only");
  parser.add_flag("--progress", call->prints_progress, "Prints lines of `progress DONE TOTAL`, for another program");
  parser.footer(R"(Examples:
  shaderferry convert Water.shadergraph -o out
  shaderferry convert MyUnityProject -o MyGodotProject/ported
  shaderferry convert Forest.unitypackage -o out --color-space gamma)");
  return {&parser, [call] { return run_convert(*call); }};
}

}  // namespace shaderferry::cli
