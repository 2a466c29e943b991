#include "hlsl/comments.h"

#include <algorithm>

#include "base/characters.h"
#include "base/text.h"

namespace shaderferry::hlsl {
namespace {

bool is_code(std::string_view line) {
  line = trim(line.substr(0, line.find("//", 2)));
  return line.ends_with(';') || line.ends_with('{') || line.ends_with('}') || line.starts_with('#');
}

void append_comment_line(std::string& lines, std::string_view text) {
  const size_t plain = std::find_if_not(text.begin(), text.end(), [](char c) { return is_ascii(c); }) - text.begin();
  std::string line(text.substr(0, plain));
  for (text.remove_prefix(plain); !text.empty();) {
    const size_t length = unicode_space_length(text);
    line += length != 0 ? ' ' : text[0];
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  line.erase(0, line.find_first_not_of("/* \t"));
  line.erase(line.find_last_not_of("/*\\ \t\r") + 1);

  const bool is_rule = line.find_first_not_of("-=_~") == std::string::npos;
  if (is_code(line) || is_rule || line.find("\uFFFD") != std::string::npos) return;
  lines += (lines.empty() ? "" : "\n") + line;
}

}  // namespace

Comments read_comments(std::string_view space, bool keeps_only_last_paragraph) {
  Comments comments;
  int line_ends = 0;  // since the last comment
  bool is_first_line = !keeps_only_last_paragraph;
  for (size_t at = 0; at < space.size();) {
    if (space[at] != '/' && space[at] != '\n') {
      ++at;
      continue;
    }
    if (space[at] == '\n') {
      is_first_line = false;
      if (++line_ends == 2) {
        comments.has_gap = true;
        if (keeps_only_last_paragraph) comments.leading.clear();
      }
      ++at;
      continue;
    }
    const bool is_block = space.substr(at).starts_with("/*");
    const size_t end = std::min(space.find(is_block ? "*/" : "\n", at + 2), space.size());
    const std::vector<std::string_view> lines = split(space.substr(at, end - at), '\n');
    if (std::none_of(lines.begin(), lines.end(), is_code)) {
      for (const std::string_view line : lines)
        append_comment_line(is_first_line ? comments.trailing : comments.leading, line);
    }
    at = end + (is_block ? 2 : 0);
    line_ends = 0;
  }
  std::replace(comments.trailing.begin(), comments.trailing.end(), '\n', ' ');
  return comments;
}

}  // namespace shaderferry::hlsl
