#pragma once

#include "project/convert.h"
#include "project/output_folder.h"

namespace shaderferry::project {

/// Writes what the ports need of the project as a whole: the files in res://shaderferry/, and the globals and
/// autoloads in project.godot, which is created if there is none. Adds diagnostics to the assets concerned.
void complete_godot_project(OutputFolder& output, Result& result, const Options& options);

}  // namespace shaderferry::project
