// The C preprocessor as Unity runs it: with keywords, and with our library in place of Unity's include files.
#pragma once

#include <deque>
#include <set>
#include <string>

#include "hlsl/library.h"
#include "unity/shader.h"
#include "unity/sources.h"

namespace shaderferry::hlsl {

struct Pragma {
  Token name;
  std::vector<std::string> words;  // as blanks separate them, with `a : b` as one
};

class Preprocessor {
 public:
  Preprocessor(ir::Module& module, const unity::Sources& sources, std::vector<std::string> library_folders,
               std::set<std::string> wanted_keywords);

  /// Each of `definitions` is written as after #define: "NAME value".
  void define(std::string_view definitions);
  void show_library_folder(const std::string& folder);

  /// The tokens of the chunks, which must outlive this object. Macros stay defined for later calls.
  Tokens run(std::span<const unity::Chunk> chunks);
  /// The same for a wrapper of ours, in which the user's macros do not expand.
  Tokens run_generated(const unity::Chunk& chunk);
  /// The tokens of a library declaration: the user's macros count in its conditions, but do not expand.
  Tokens run_library(Tokens tokens);

  const LibraryView& library() const { return *library_; }
  const std::vector<std::string>& library_folders() const { return library_folders_; }
  const std::vector<Pragma>& pragmas() const { return pragmas_; }
  const std::set<std::string, std::less<>>& declared_keywords() const { return declared_keywords_; }
  bool is_defined(std::string_view name) const { return scope().find(name) != nullptr; }
  /// If this number is all that one of the user's macros holds, the macro's name.
  std::string_view name_of_number(const Token& number) const;

 private:
  struct Context {
    std::string_view path;          // from which includes are found
    std::string_view program_path;  // and then from here, where the first include stands
    bool has_pragmas;
    int depth;
  };

  MacroScope scope() const { return {&macros_, &library_->macros}; }
  Tokens add_file(ir::File file, std::string_view text, int first_line = 1);
  void process(Tokens tokens, const Context& context);
  void directive(Tokens line, const Context& context);
  void add_macro(Tokens line);
  void include(Tokens line, const Context& context);
  void declare_keywords(Tokens line);
  void flush();

  ir::Module& module_;
  const unity::Sources& sources_;
  std::vector<std::string> library_folders_;
  const LibraryView* library_;
  std::set<std::string> wanted_keywords_;
  std::set<std::string, std::less<>> declared_keywords_;
  Macros macros_;
  std::unordered_map<const char*, std::string_view> number_names_;
  std::vector<Pragma> pragmas_;
  std::unordered_map<std::string, Tokens> included_;
  std::set<std::string, std::less<>> included_once_;
  std::vector<unity::SourcePointer> files_;
  std::deque<std::vector<Token>> stored_;
  std::vector<Token> waiting_;  // for their macros to be expanded
  std::vector<Token> output_;
  size_t tokens_read_ = 0;
  int include_count_ = 0;
};

}  // namespace shaderferry::hlsl
