#include "cli/terminal.h"

#include <fmt/format.h>
#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include <algorithm>
#include <cstdlib>
#include <unordered_set>

#include "base/path.h"
#include "base/text.h"
#include "html/report_page.h"
#include "project/report.h"

namespace shaderferry::cli {
namespace {

std::string painted(std::string_view text, Severity severity) {
  static const bool has_color = is_on_terminal() && std::getenv("NO_COLOR") == nullptr;
  constexpr std::array colors = {36, 33, 31};
  return has_color ? fmt::format("\x1b[1;{}m{}\x1b[0m", colors.at(static_cast<size_t>(severity)), text)
                   : std::string(text);
}

size_t character_count(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; });
}

std::string underlined(std::string_view line, const Diagnostic& diagnostic) {
  constexpr size_t context = 80;  // of a very long line, on each side
  const Origin& origin = diagnostic.origin;
  const size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
  const size_t start = origin.column > 0 ? std::min<size_t>(origin.column - 1, line.size()) : indent;
  const size_t first = std::max(std::min(indent, start), start - std::min(start, context));
  const std::string before = printable(line.substr(first, start - first));
  const std::string_view rest = line.substr(start, context);
  const std::string_view marked = origin.column > 0 ? rest.substr(0, std::max(origin.length, 1)) : trim(rest);
  const std::string marks = '^' + std::string(std::max<size_t>(character_count(marked), 1) - 1, '~');
  return fmt::format("{:>6} | {}{}\n       | {}{}\n", origin.line, before, printable(rest),
                     std::string(character_count(before), ' '), painted(marks, diagnostic.severity));
}

std::string rendered(const Diagnostic& diagnostic, const project::AssetResult& asset) {
  const Origin& origin = diagnostic.origin;
  std::string place = origin.file.empty() ? asset.source : origin.file;
  if (!origin.node.empty()) {
    place += fmt::format(": node {}", origin.node);
  } else if (origin.line > 0) {
    place += origin.column > 0 ? fmt::format(":{}:{}", origin.line, origin.column) : fmt::format(":{}", origin.line);
  }
  std::string text = fmt::format("{}: {}: {} [{}]\n", printable(place),
                                 painted(project::name_of(diagnostic.severity), diagnostic.severity),
                                 printable(diagnostic.message), diagnostic.id);
  const auto line = asset.source_lines.find({origin.file, origin.line});
  if (line != asset.source_lines.end()) text += underlined(line->second, diagnostic);
  return text;
}

}  // namespace

bool is_on_terminal() {
  static const bool is_terminal = isatty(fileno(stderr)) != 0;
  return is_terminal;
}

void prepare_terminal() {
#ifdef _WIN32
  SetConsoleOutputCP(CP_UTF8);
  const HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  if (GetConsoleMode(console, &mode)) SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
#endif
}

std::string printable(std::string_view text) {
  std::string result = to_text(std::string(text));
  std::replace_if(
      result.begin(), result.end(), [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return result;
}

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void print_diagnostics(const project::Result& result, Severity least) {
  std::string text;
  std::unordered_set<std::string> shown;
  const auto add = [&](const Diagnostics& diagnostics, const project::AssetResult& asset) {
    for (const Diagnostic& diagnostic : diagnostics) {
      if (diagnostic.severity < least) continue;
      // The materials of a shader, and the users of an include file, all have its diagnostics.
      const std::string message = rendered(diagnostic, asset);
      if (!shown.insert(message.substr(0, message.find('\n'))).second) continue;
      text += message;
      if (!diagnostic.origin.file.empty() && !asset.kind.empty()) {
        text += fmt::format("       used by {}\n", printable(asset.source));
      }
    }
  };
  for (const bool is_material : {false, true}) {
    for (const project::AssetResult& asset : result.assets) {
      if ((asset.kind == "material") == is_material) add(asset.diagnostics, asset);
    }
  }
  add(result.diagnostics, {.source = "shaderferry"});
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void print_summary(const project::Result& result) {
  using enum project::Status;
  std::string text = fmt::format("{}: {} exact, {} approximate, {} failed\n", counted(result.assets.size(), "asset"),
                                 result.count(exact), result.count(approximate), result.count(failed));
  text += fmt::format("{} written", counted(result.files_written, "file"));
  if (result.files_unchanged > 0) text += fmt::format(", {} unchanged", result.files_unchanged);
  if (result.files_kept > 0) text += fmt::format(", {} of yours kept", result.files_kept);
  text += fmt::format("\nReport: {}\n", printable(join(folder_of(result.report), html::page_file)));
  if (result.count(exact) < result.assets.size()) text += "`shaderferry explain ID` says more about a message.\n";
  std::fputs(text.c_str(), stdout);
}

}  // namespace shaderferry::cli
