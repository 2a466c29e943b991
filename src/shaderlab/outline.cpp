#include "shaderlab/outline.h"

#include <algorithm>

#include "base/text.h"
#include "hlsl/lexer.h"

namespace shaderferry::shaderlab {

std::vector<Code> code_of(const PassBlock& pass) {
  std::vector<Code> code;
  if (!pass.program) return code;
  for (const Code& include : pass.includes) {
    if (include.language == pass.program->language) code.push_back(include);
  }
  code.push_back(*pass.program);
  return code;
}

Outline::Outline(const std::vector<const PassBlock*>& passes) {
  HashSet<const unity::Chunk*> seen;
  for (const PassBlock* pass : passes) {
    for (const Code& code : code_of(*pass)) {
      if (!seen.insert(code.chunk.get()).second) continue;
      bool is_in_pragma = false;
      std::string_view previous;
      for (const hlsl::Token& token : hlsl::lex(code.chunk->text)) {
        if (token.starts_line) is_in_pragma = false;
        if (is_in_pragma) pragmas_.back().push_back(token.text);
        if (token.kind == hlsl::TokenKind::identifier) names_.insert(token.text);
        if (previous.starts_with("include") && token.kind == hlsl::TokenKind::string) {
          includes_.push_back(to_lower(token.text));
        }
        if (previous == "#" && token == "pragma") {
          is_in_pragma = true;
          pragmas_.emplace_back();
        }
        previous = token.text;
      }
    }
  }
}

std::string_view Outline::first_mentioned(std::initializer_list<std::string_view> names) const {
  const auto* found = std::find_if(names.begin(), names.end(), [&](auto name) { return names_.contains(name); });
  return found == names.end() ? std::string_view() : *found;
}

bool Outline::includes(std::string_view part) const {
  return std::any_of(includes_.begin(), includes_.end(),
                     [&](const std::string& path) { return path.find(part) != std::string::npos; });
}

bool Outline::has_pragma(std::string_view name, std::string_view argument) const {
  return std::any_of(pragmas_.begin(), pragmas_.end(), [&](const std::vector<std::string_view>& words) {
    if (words.empty() || words[0] != name) return false;
    return argument.empty() || std::find(words.begin() + 1, words.end(), argument) != words.end();
  });
}

}  // namespace shaderferry::shaderlab
