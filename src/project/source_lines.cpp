#include "project/source_lines.h"

#include "assets/files.h"
#include "base/path.h"
#include "base/text.h"

namespace shaderferry::project {

void quote_source_lines(const assets::Asset& asset, AssetResult& result) {
  std::map<std::string, std::set<int>> wanted;
  for (Diagnostic& diagnostic : result.diagnostics) {
    Origin& origin = diagnostic.origin;
    if (origin.file == result.source) origin.file.clear();
    if (origin.line > 0 && origin.node.empty()) wanted[origin.file].insert(origin.line);
  }
  for (const auto& [file, numbers] : wanted) {
    const std::string path = file.empty() ? asset.path : join(asset.input->folder, file);
    const std::string text = to_text(assets::read_start(path, assets::max_text_size).value_or(""));
    const std::vector<std::string_view> lines = split(text, '\n');
    for (const int number : numbers) {
      constexpr size_t max_length = 4096;
      if (text.empty() || static_cast<size_t>(number) > lines.size()) continue;
      result.source_lines[{file, number}] = lines[number - 1].substr(0, max_length);
    }
  }
}

}  // namespace shaderferry::project
