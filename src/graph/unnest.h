// Up to Shader Graph 8, each node is JSON inside a string, and each of its slots is JSON inside a string of that.
// Parsing the three levels in turn would pass over most of the file three times.
#pragma once

#include <string>
#include <string_view>

namespace shaderferry::graph {

/// The text with each `"JSONnodeData": "{\"a\": 1}"` as `"JSONnodeData": {"a": 1}`, on the same line. It is made in
/// `room`, unless nothing is nested.
std::string_view unnest(std::string_view text, std::string& room);

}  // namespace shaderferry::graph
