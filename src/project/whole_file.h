// Writing a file so that it is never seen in part, even if the run is killed or the disk is full.
#pragma once

#include <string>

#include "project/content.h"

namespace shaderferry::project {

/// Both throw Error, and then leave what was there.
void replace_whole(const std::string& file, const Content& content);
/// The same, and quicker for a file that is not there yet.
void create_whole(const std::string& file, const Content& content);

}  // namespace shaderferry::project
