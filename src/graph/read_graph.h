#pragma once

#include "graph/drawing.h"
#include "graph/sub_graph_files.h"
#include "unity/shader.h"
#include "unity/sources.h"

namespace shaderferry::graph {

struct ReadOptions {
  /// The program draws this node's value instead: see show_node().
  std::string_view shown_node;

  /// A material's, in place of an HDRP graph's own.
  std::optional<unity::SurfaceOptions> surface_options;

  /// With a drawing to fill, each of the graph's own nodes keeps a variable, by which it can be found in the IR.
  Drawing* drawing = nullptr;
};

/// Reads a .shadergraph file, in either format, and writes its nodes as a program. Throws Error.
unity::Shader read_graph(const unity::SourceFile& file, const unity::Sources& sources,
                         const SubGraphFiles& sub_graph_files = {}, const ReadOptions& options = {});

}  // namespace shaderferry::graph
