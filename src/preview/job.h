// The user's options, checked, as the job that data/engine/preview_job.gd reads.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "preview/preview.h"
#include "preview/subject.h"

namespace shaderferry::preview {

/// Throws std::invalid_argument for options that are malformed or do not go together.
nlohmann::json make_job(const Options& options, const Subject& subject);

}  // namespace shaderferry::preview
