#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <utility>

#include "base/text.h"
#include "cli/command.h"
#include "cli/memory.h"
#include "cli/terminal.h"

int main(int argc, char** argv) {
  using namespace shaderferry::cli;
  prepare_heap();
  prepare_terminal();
  CLI::App program("Converts Unity shaders and materials to Godot 4.", "shaderferry");
  program.set_version_flag("--version", "shaderferry " SHADERFERRY_VERSION);
  program.footer(R"(Examples:
  shaderferry convert MyUnityProject -o MyGodotProject/ported
  shaderferry check MyGodotProject/ported
  shaderferry preview Water.shadergraph
  shaderferry convert --help)");
  program.require_subcommand(0, 1);
  const Command commands[] = {
      add_convert(program),
      add_check(program),
      add_preview(program),
      add_explain(program),
  };
  try {
    program.parse(argc, argv);
    for (const Command& command : commands) {
      if (command.parser->parsed()) return command.run();
    }
    fmt::print(stderr, "{}", program.help());
  } catch (const CLI::ParseError& error) {
    if (program.exit(error) == 0) return success;
  } catch (const std::exception& error) {
    std::string_view prefix = "shaderferry: ";
    for (const std::string_view line : shaderferry::split(error.what(), '\n')) {
      fmt::print(stderr, "{}{}\n", std::exchange(prefix, ""), printable(line));
    }
  }
  return wrong_call;
}
