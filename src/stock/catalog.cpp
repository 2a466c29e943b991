#include "stock/catalog.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "base/embedded.h"
#include "base/text.h"

namespace shaderferry::stock {

bool Entry::has(std::string_view feature) const {
  const std::vector<std::string_view> all = split(features, ' ');
  return std::find(all.begin(), all.end(), feature) != all.end();
}

std::span<const Entry> catalog() {
  static const std::vector<Entry> entries = [] {
    std::vector<Entry> rows;
    for (const std::string_view line : split(trim(embedded_file("library/stock/catalog.tsv").value()), '\n')) {
      std::vector<std::string_view> cells = split(trim(line), '\t');
      cells.resize(7);
      rows.push_back({cells[0], cells[1], cells[2], cells[3], cells[4], cells[5], cells[6]});
    }
    return rows;
  }();
  return std::span(entries).subspan(1);  // past the heading
}

std::string family_path(const Entry& entry) { return fmt::format("library/stock/{}.shader", entry.family); }

std::string shaderlab_text(const Entry& entry) {
  std::string macros;
  for (const std::string_view feature : split(entry.features, ' ')) {
    if (!feature.empty()) macros += fmt::format("#define {} 1\n", feature);
  }
  const std::pair<std::string_view, std::string_view> gaps[] = {{"$NAME", entry.name},
                                                                {"$FEATURES", macros},
                                                                {"$STATE", entry.state},
                                                                {"$SURFACE", entry.surface},
                                                                {"$GAMMA", entry.has("UNIVERSAL") ? "" : "[Gamma]"}};
  std::string text(embedded_file(family_path(entry)).value());
  for (const auto& [gap, filling] : gaps) text = replace_all(text, gap, filling);
  return text;
}

}  // namespace shaderferry::stock
