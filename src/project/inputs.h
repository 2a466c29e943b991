// From the paths on the command line to folders that can be listed.
#pragma once

#include <string>
#include <vector>

#include "assets/listing.h"
#include "project/output_folder.h"

namespace shaderferry::project {

/// Checks each argument, before anything is written. Throws PathError.
std::vector<assets::Input> find_inputs(const std::vector<std::string>& arguments, const std::string& output_folder,
                                       const assets::ProjectFinder& projects);

/// Replaces the packages by one folder that holds them all, as if they had been imported into one Unity project.
/// Throws PathError for a file that is no package at all.
void unpack_packages(std::vector<assets::Input>& inputs, OutputFolder& output, Diagnostics& diagnostics);

}  // namespace shaderferry::project
