#pragma once

#include <string>
#include <string_view>

#include "project/convert.h"

namespace shaderferry::project {

constexpr std::string_view report_file = "shaderferry-report.json";

std::string_view name_of(Status status);
std::string_view name_of(Severity severity);

/// The text of shaderferry-report.json, which docs/report.md describes.
std::string report_json(const Result& result);

}  // namespace shaderferry::project
