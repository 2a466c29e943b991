#pragma once

#include "project/run.h"

namespace shaderferry::project {

/// Ports a ShaderLab file or a graph, and writes its shaders, its default material and any scene to host it.
/// Throws Error.
void convert_shader(const Run& run, const assets::Asset& asset, const unity::SourceFile& file, AssetResult& result);

}  // namespace shaderferry::project
