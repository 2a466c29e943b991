#pragma once

#include <string>
#include <string_view>

namespace shaderferry::hlsl {

/// What stands between two tokens. Comments come without their markers, one line after another.
struct Comments {
  std::string trailing;  // on the line of the token before
  std::string leading;
  bool has_gap = false;  // a blank line
};

/// Leaves out lines of disabled HLSL, which would mislead in a port, and lines in an unknown encoding.
Comments read_comments(std::string_view space, bool keeps_only_last_paragraph = false);

}  // namespace shaderferry::hlsl
