// shaderferry-report.html: data/report/page.html, which draws itself from the blocks of JSON that are put into it.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "project/convert.h"

namespace shaderferry::html {

constexpr std::string_view page_file = "shaderferry-report.html";

/// A longer source or port is cut short in the page.
constexpr size_t max_shown_size = size_t{256} << 10;

/// `report` is the JSON report of `result`. `read_resource` gives the text at a res:// path. The page holds every
/// source and port, so it goes to `append` a piece at a time.
void write_report_page(const project::Result& result, std::string_view report,
                       const std::function<std::string(const std::string&)>& read_resource,
                       const std::function<void(std::string_view)>& append);

/// The page with these pictures in place of any it had. They are PNG files in Base64, by material.
std::string with_thumbnails(std::string_view page, const std::map<std::string, std::string>& thumbnails);

/// Gives the assets of an output folder's report their `source_text`, if its page is there and still matches.
void restore_source_texts(const std::string& folder, std::span<project::AssetResult> assets);

}  // namespace shaderferry::html
