#include <fmt/core.h>
#include <CLI/CLI.hpp>

#include <memory>

#include "base/embedded.h"
#include "base/path.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/terminal.h"

namespace shaderferry::cli {
namespace {

constexpr std::string_view pages_folder = "data/diagnostics/";

void list_ids(std::FILE* stream, std::string_view part) {
  for (const EmbeddedFile& page : embedded_files(pages_folder)) {
    const std::string_view id = without_extension(file_name_of(page.path));
    if (id.find(part) != std::string_view::npos) fmt::print(stream, "{:<28} {}\n", id, diagnostic_summary(id));
  }
}

ExitStatus run_explain(const std::string& id) {
  if (id.empty()) {
    list_ids(stdout, "");
  } else if (const auto page = embedded_file(fmt::format("{}{}.md", pages_folder, id))) {
    fmt::print("{}\n\n{}", id, *page);
  } else {
    fmt::print(stderr, "shaderferry: there is no diagnostic '{}'. `shaderferry explain` lists them.\n", printable(id));
    list_ids(stderr, id);
    return wrong_call;
  }
  return success;
}

}  // namespace

Command add_explain(CLI::App& program) {
  const auto id = std::make_shared<std::string>();
  CLI::App* parser = program.add_subcommand("explain", "Says what a diagnostic means and what to do about it");
  parser->add_option("ID", *id, "As shown in brackets after a message. Without it, all are listed")->type_name("");
  parser->footer("Example:\n  shaderferry explain godot-refused");
  return {parser, [id] { return run_explain(to_lower(*id)); }};
}

}  // namespace shaderferry::cli
