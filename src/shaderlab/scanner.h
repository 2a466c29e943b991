// ShaderLab's tokens, read on demand: attributes and programs are free-form text that only the parser can announce.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "unity/shader.h"
#include "unity/sources.h"

namespace shaderferry::shaderlab {

/// Each function first passes blanks and comments. Words match in any case. Those that need something throw Error.
class Scanner {
 public:
  explicit Scanner(const unity::SourceFile& file) : file_(file), text_(file.text) {}

  /// The next character, or '\0' at the end.
  char peek();
  std::string_view peek_word();
  bool is_at_number();

  bool accept(char punctuation);
  bool accept(std::string_view word);
  void expect(char punctuation);

  /// Passes the '}' that closes a block, or tells that another item follows.
  bool has_next_item();

  std::string_view word();
  std::string string();
  float number();

  /// The text between '[' and its ']', trimmed, if a '[' is next.
  std::optional<std::string> bracketed();

  /// Passes a whole "{ ... }".
  void skip_block();

  /// The text up to ENDCG, ENDHLSL or ENDGLSL, once the word that opens it is read.
  unity::Chunk program_text();

  /// Of the next token.
  Origin origin();

  /// "Expected <what>, found <the next token>".
  [[noreturn]] void fail_expecting(std::string_view what);

 private:
  void advance_to(size_t position);
  size_t end_of_comment(size_t position) const;
  size_t end_of_word(size_t position) const;

  const unity::SourceFile& file_;
  std::string_view text_;
  size_t at_ = 0;
  size_t line_start_ = 0;
  int line_ = 1;
};

}  // namespace shaderferry::shaderlab
