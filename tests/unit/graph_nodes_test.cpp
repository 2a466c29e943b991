#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/text.h"
#include "graph/master_nodes.h"
#include "graph/node_table.h"

namespace shaderferry::graph {
namespace {

std::filesystem::path in_source_tree(std::string_view path) {
  return std::filesystem::path(SHADERFERRY_SOURCE_DIR) / path;
}

std::string text_of(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return to_text(text.str());
}

std::string nodes_page() {
  std::string page =
      "# Shader Graph nodes\n\n"
      "What each of Unity's nodes becomes. A node that is not supported fails a graph only if the graph's output "
      "depends on it.\n\n"
      "This page is generated from [the node table](../src/graph/node_table.cpp). To update it, run the unit tests "
      "with `UPDATE_SNAPSHOTS=1`.\n";
  for (const NodeCategory& category : node_categories()) {
    page += fmt::format("\n## {}\n\n| Node | Stored as | Supported |\n|---|---|---|\n", category.title);
    for (const NodeKind& kind : category.kinds) {
      page += fmt::format("| {} | `{}` | {}{}{} |\n", kind.title, fmt::join(split(kind.types, ' '), "`, `"),
                          kind.is_supported() ? "Yes" : "No", kind.remark.empty() ? "" : ". ", kind.remark);
    }
  }
  page += "\n## Master nodes\n\nThese convert as the target that replaced them. Custom Texture does not convert.\n\n";
  for (const MasterNode& master : master_nodes()) page += fmt::format("- {}\n", master.title);
  return page;
}

}  // namespace

TEST(GraphNodes, EachOfUnitysHasABodyOrAReason) {
  const std::string names = text_of(in_source_tree("tests/unit/data/shader_graph_nodes.txt"));
  ASSERT_GT(split(names, '\n').size(), 250U);
  for (const std::string_view type : split(trim(names), '\n')) {
    // The first two are where a graph ends, and the third is a target that is refused.
    if (type == "BlockNode" || type == "SubGraphOutputNode" || type == "ExportTextureMasterNode") continue;
    const NodeKind* kind = find_node_kind(type);
    EXPECT_TRUE(kind != nullptr ? kind->is_supported() || !kind->remark.empty() : find_master_node(type) != nullptr)
        << type;
  }
}

TEST(GraphNodes, TheManualsPageIsCurrent) {
  const std::filesystem::path path = in_source_tree("docs/nodes.md");
  if (std::getenv("UPDATE_SNAPSHOTS") != nullptr) std::ofstream(path, std::ios::binary) << nodes_page();
  EXPECT_EQ(text_of(path), nodes_page());
}

}  // namespace shaderferry::graph
