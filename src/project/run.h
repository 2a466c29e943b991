// What the jobs of one conversion share. A job turns one asset into files and a report entry, on any thread.
#pragma once

#include <functional>

#include "assets/asset_index.h"
#include "graph/sub_graph_files.h"
#include "project/convert.h"
#include "project/output_folder.h"
#include "project/output_names.h"
#include "project/texture_store.h"

namespace shaderferry::project {

struct Run {
  const Options& options;
  const assets::AssetIndex& index;
  const OutputNames& names;
  OutputFolder& output;
  const TextureStore& textures;
  graph::SubGraphFiles sub_graph_files;

  PortOptions port_options(const assets::Asset& asset) const;
};

/// Null if there is none.
const Diagnostic* first_error(const Diagnostics& diagnostics);

/// Runs `work`, and turns whatever it throws into a diagnostic. Returns whether it finished.
bool attempt(Diagnostics& diagnostics, const std::function<void()>& work);

}  // namespace shaderferry::project
