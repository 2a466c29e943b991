#include "html/report_page.h"

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

#include "assets/files.h"
#include "base/embedded.h"
#include "base/path.h"
#include "base/text.h"

namespace shaderferry::html {
namespace {

using nlohmann::json;

/// The content of the element with an ID. Data never holds a `<`, so none can pass for an element.
std::string_view block(std::string_view page, std::string_view id) {
  const std::string opening = fmt::format(" id=\"{}\">", id);
  const size_t at = page.find(opening);
  if (at == std::string_view::npos) throw std::runtime_error(fmt::format("{} is damaged. Convert again.", page_file));
  const std::string_view rest = page.substr(at + opening.size());
  return rest.substr(0, rest.find("</"));
}

void fill(std::string& page, std::string_view id, std::string_view content) {
  const std::string_view old = block(page, id);
  page.replace(old.data() - page.data(), old.size(), content);
}

/// In JSON a `<` can only be inside a string, where its escape means the same and cannot end the script element.
std::string inert(std::string_view json_text) { return replace_all(json_text, "<", "\\u003c"); }

std::string inert_text(const json& data) { return inert(data.dump(-1, ' ', false, json::error_handler_t::replace)); }

/// The start of a source or a port as inert JSON. These make up nearly all of the page, and dump() is slow on text.
std::string shown(std::string_view whole) {
  // By character: 0 if it stands for itself, and otherwise what follows its backslash.
  static constexpr auto escapes = [] {
    std::array<char, 256> table{};
    std::fill_n(table.begin(), ' ', 'u');
    for (const auto& [c, letter] : {std::pair('<', 'u'), {'\n', 'n'}, {'\t', 't'}, {'"', '"'}, {'\\', '\\'}})
      table[c] = letter;
    return table;
  }();
  constexpr size_t longest_escape = 6;
  const std::string text = to_text(std::string(whole.substr(0, max_shown_size)));
  const std::unique_ptr<char[]> literal(new char[text.size() * longest_escape + 2]);
  char* end = literal.get();
  *end++ = '"';
  for (const unsigned char c : text) {
    const char letter = escapes[c];
    // Without a branch, which would be mispredicted on every line.
    *end = '\\';
    end += letter != 0;
    *end++ = static_cast<char>(letter != 0 ? letter : c);
    if (letter == 'u') end = fmt::format_to(end, FMT_COMPILE("{:04x}"), c);
  }
  *end++ = '"';
  return {literal.get(), end};
}

}  // namespace

void write_report_page(const project::Result& result, std::string_view report,
                       const std::function<std::string(const std::string&)>& read_resource,
                       const std::function<void(std::string_view)>& append) {
  std::set<std::string> files;
  json help = json::object();
  const auto add_help = [&](const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
      if (help.contains(diagnostic.id)) continue;
      help[diagnostic.id] = embedded_file(fmt::format("data/diagnostics/{}.md", diagnostic.id)).value_or("");
    }
  };
  add_help(result.diagnostics);
  for (const project::AssetResult& asset : result.assets) {
    files.insert(asset.shaders.begin(), asset.shaders.end());
    if (!asset.material.empty()) files.insert(asset.material);
    add_help(asset.diagnostics);
  }

  std::string page(embedded_file("data/report/page.html").value());
  fill(page, "style", embedded_file("data/report/page.css").value());
  fill(page, "program", embedded_file("data/report/page.js").value());
  fill(page, "help", inert_text(help));
  std::string_view rest = page;
  const auto go_into = [&](std::string_view id) {
    const size_t length = block(rest, id).data() - rest.data();
    append(rest.substr(0, length));
    rest.remove_prefix(length);
  };
  go_into("report");
  append(inert(report));
  go_into("sources");
  append("[");
  for (const project::AssetResult& asset : result.assets) {
    append(&asset == result.assets.data() ? "" : ",");
    append(shown(asset.source_text));
  }
  append("]");
  go_into("files");
  append("{");
  for (const std::string& path : files) {
    append(fmt::format("{}{}:", path == *files.begin() ? "" : ",", inert_text(path)));
    append(shown(read_resource(path)));
  }
  append("}");
  append(rest);
}

std::string with_thumbnails(std::string_view page, const std::map<std::string, std::string>& thumbnails) {
  std::string result(page);
  fill(result, "thumbnails", inert_text(thumbnails));
  return result;
}

void restore_source_texts(const std::string& folder, std::span<project::AssetResult> assets) {
  const std::string file = join(folder, page_file);
  if (!assets::is_file(file)) return;
  const std::string page = assets::read_bytes(file, size_t{1} << 30);
  const json sources = json::parse(block(page, "sources"), nullptr, false);
  if (!sources.is_array() || sources.size() != assets.size()) return;
  for (size_t i = 0; i < assets.size(); ++i) assets[i].source_text = sources[i];
}

}  // namespace shaderferry::html
