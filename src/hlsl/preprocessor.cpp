#include "hlsl/preprocessor.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/embedded.h"
#include "base/path.h"
#include "base/text.h"
#include "hlsl/conditionals.h"

namespace shaderferry::hlsl {
namespace {

constexpr int max_include_depth = 64;
constexpr int max_includes = 50'000;
constexpr size_t max_tokens_read = 20'000'000;

bool starts_directive(const Token& token) { return token.starts_line && token == "#"; }

std::vector<std::string> words_of(Tokens tokens) {
  std::vector<std::string> words;
  for (const Token& token : tokens) {
    if (token == ";") continue;
    if (words.empty() || (!token.space.empty() && token != ":" && !words.back().ends_with(':'))) words.emplace_back();
    words.back() += token.text;
  }
  return words;
}

std::string text_of(Tokens tokens) {
  std::string text;
  for (const Token& token : tokens) text.append(token.space.empty() || text.empty() ? "" : " ").append(token.text);
  return text;
}

/// Appends the tokens that the conditionals leave to `kept`, and calls `directive` on each other directive among them.
template <typename Scope, typename Directive>
void follow_conditionals(ir::Module& module, Tokens tokens, Scope scope, std::vector<Token>& kept,
                         Directive directive) {
  Conditionals conditionals(module);
  if (!tokens.empty() && tokens.back().kind == TokenKind::end) tokens = tokens.first(tokens.size() - 1);
  for (size_t i = 0; i < tokens.size();) {
    if (starts_directive(tokens[i])) {
      const Tokens line = rest_of_line(tokens, i + 1);
      if (!line.empty() && !conditionals.apply(line, scope()) && conditionals.is_active()) directive(line);
      i += line.size() + 1;
      continue;
    }
    const size_t start = i;
    while (i < tokens.size() && !starts_directive(tokens[i])) ++i;
    if (!conditionals.is_active()) continue;
    Token& first = *kept.insert(kept.end(), &tokens[start], &tokens[i - 1] + 1);
    // A comment on a directive's line is not about the code.
    if (start > 0) first.space.remove_prefix(std::min(first.space.find('\n'), first.space.size()));
  }
  conditionals.finish();
}

}  // namespace

Preprocessor::Preprocessor(ir::Module& module, const unity::Sources& sources, std::vector<std::string> library_folders,
                           std::set<std::string> wanted_keywords)
    : module_(module),
      sources_(sources),
      library_folders_(std::move(library_folders)),
      library_(&library_view(library_folders_)),
      wanted_keywords_(std::move(wanted_keywords)) {}

void Preprocessor::define(std::string_view definitions) {
  const Tokens tokens = stored_.emplace_back(lex(module_.keep(definitions)));
  for (size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (!tokens[i].starts_line) continue;
    macros_[tokens[i].text] = parse_macro(tokens.subspan(i, rest_of_line(tokens, i + 1).size() + 1));
  }
}

void Preprocessor::show_library_folder(const std::string& folder) {
  if (std::find(library_folders_.begin(), library_folders_.end(), folder) != library_folders_.end()) return;
  flush();
  library_folders_.push_back(folder);
  library_ = &library_view(library_folders_);
}

Tokens Preprocessor::add_file(ir::File file, std::string_view text, int first_line) {
  if (module_.files.size() == UINT16_MAX) throw Error("too-complex", "The shader has more than 65,000 parts.");
  module_.files.push_back(std::move(file));
  return stored_.emplace_back(lex(text, first_line, static_cast<uint16_t>(module_.files.size() - 1)));
}

Tokens Preprocessor::run(std::span<const unity::Chunk> chunks) {
  std::vector<Tokens> lexed;
  for (const unity::Chunk& chunk : chunks) {
    const int first_line = chunk.line_nodes.empty() ? chunk.first_line : 1;
    const Tokens tokens = add_file({chunk.file, chunk.line_nodes, chunk.is_generated}, chunk.text, first_line);
    lexed.push_back(tokens);
    // Keywords are defined from the first line on, wherever their pragma stands.
    for (size_t i = 0; i + 2 < tokens.size(); ++i) {
      if (starts_directive(tokens[i]) && tokens[i + 1] == "pragma") declare_keywords(rest_of_line(tokens, i + 2));
    }
  }
  for (size_t i = 0; i < chunks.size(); ++i) process(lexed[i], {chunks[i].file, chunks[i].file, true, 0});
  flush();
  return stored_.emplace_back(std::exchange(output_, {}));
}

Tokens Preprocessor::run_generated(const unity::Chunk& chunk) {
  const Tokens tokens = add_file({.is_ours = true}, chunk.text);
  return tokens.first(tokens.size() - 1);
}

Tokens Preprocessor::run_library(Tokens tokens) {
  const auto is_for_us = [&](const Token& token) {
    return token.kind == TokenKind::identifier ? library_->macros.find(token.text) != nullptr : token == "#";
  };
  if (std::none_of(tokens.begin(), tokens.end(), is_for_us)) return tokens;

  std::vector<Token> kept;
  kept.reserve(tokens.size());
  follow_conditionals(
      module_, tokens, [&] { return scope(); }, kept, [](Tokens) {});
  std::vector<Token>& expanded = stored_.emplace_back();
  expanded.reserve(kept.size());
  expand_macros(module_, {nullptr, &library_->macros}, kept, expanded);
  return expanded;
}

std::string_view Preprocessor::name_of_number(const Token& number) const {
  const auto found = number_names_.find(number.text.data());
  return found == number_names_.end() ? std::string_view() : found->second;
}

void Preprocessor::flush() {
  if (output_.empty()) output_.reserve(waiting_.size());
  expand_macros(module_, scope(), waiting_, output_);
  waiting_.clear();
}

void Preprocessor::process(Tokens tokens, const Context& context) {
  tokens_read_ += tokens.size();
  if (tokens_read_ > max_tokens_read) throw Error("too-complex", "The includes add up to more than 20 million tokens.");
  follow_conditionals(
      module_, tokens, [&] { return scope(); }, waiting_, [&](Tokens line) { directive(line, context); });
}

void Preprocessor::add_macro(Tokens line) {
  const Macro& macro = macros_[line[0].text] = parse_macro(line);
  const bool is_number = !macro.takes_arguments && macro.body.size() == 1 && macro.body[0].kind == TokenKind::number;
  if (is_number && !module_.files[line[0].file].is_ours) number_names_[macro.body[0].text.data()] = macro.name;
}

void Preprocessor::directive(Tokens line, const Context& context) {
  const Token& name = line[0];
  const Tokens rest = line.subspan(1);
  if (name == "error")
    fail_at(module_, name, "error-directive", fmt::format("The shader stops with #error {}", text_of(rest)));
  if (name == "line" || name == "warning") return;
  if (name != "pragma" && name != "define" && name != "undef" && !name.text.starts_with("include") &&
      name != "define_for_platform_compiler") {
    fail_at(module_, name, "syntax", fmt::format("#{} is not a directive.", name.text));
  }
  if (rest.empty()) return;
  if (name != "pragma") flush();
  if (name.text.starts_with("include")) {
    include(line, context);
  } else if (name == "undef") {
    macros_[rest[0].text].is_undefined = true;
  } else if (name != "pragma") {
    add_macro(rest);
  } else if (rest[0] == "once") {
    included_once_.emplace(context.path);
  } else if (rest[0] == "shaderferry" && rest.back() == "graph") {
    show_library_folder("srp");
    show_library_folder("graph");
  } else if (context.has_pragmas) {
    if (context.depth > 0) declare_keywords(rest);
    pragmas_.push_back({rest[0], words_of(rest.subspan(1))});
  }
}

void Preprocessor::declare_keywords(Tokens line) {
  if (line.empty()) return;
  std::string_view kind = line[0].text;
  for (const std::string_view suffix : {"_vertex", "_fragment", "_hull", "_domain", "_geometry", "_local"}) {
    if (kind.ends_with(suffix)) kind.remove_suffix(suffix.size());
  }
  if (kind == "surface") define("UNITY_PASS_FORWARDBASE 1");
  if (kind == "surface" || kind.starts_with("multi_compile_fwdbase")) {
    if (!is_defined("UNITY_PASS_FORWARDADD")) define("DIRECTIONAL 1\nUSING_DIRECTIONAL_LIGHT 1\nLIGHTPROBE_SH 1");
  }
  if (kind != "multi_compile" && kind != "shader_feature" && kind != "dynamic_branch") return;
  std::vector<std::string> names = words_of(line.subspan(1));
  if (names.size() == 1 && kind != "multi_compile") names.insert(names.begin(), "_");
  auto chosen = std::find_if(names.begin(), names.end(), [&](auto& name) { return wanted_keywords_.contains(name); });
  if (chosen == names.end()) chosen = names.begin();
  for (const std::string& name : names) {
    if (name.find_first_not_of('_') == std::string::npos) continue;
    declared_keywords_.insert(name);
    define(name + "_KEYWORD_DECLARED 1" + (&name == &*chosen ? "\n" + name + " 1" : ""));
  }
}

void Preprocessor::include(Tokens line, const Context& context) {
  std::vector<Token> expanded;
  if (line[1].kind == TokenKind::identifier) expand_macros(module_, scope(), line.subspan(1), expanded);
  const Tokens operand = expanded.empty() ? line.subspan(1) : Tokens(expanded);
  const std::string quoted = operand[0].kind == TokenKind::string ? std::string(operand[0].text) : text_of(operand);
  const std::string name(trim(std::string_view(quoted).substr(1, quoted.size() - 2)));
  if (context.depth >= max_include_depth) {
    fail_at(module_, line[1], "too-complex",
            fmt::format("Includes nest more than 64 deep; {} may include itself.", name));
  }
  if (++include_count_ > max_includes)
    fail_at(module_, line[1], "too-complex", "Files are included more than 50,000 times.");
  const auto paste = [&](const std::string& path, std::string_view text, bool is_ours) {
    if (included_once_.contains(path)) return;
    const auto [entry, is_new] = included_.try_emplace(path);
    if (is_new) entry->second = add_file({path, {}, is_ours}, text);
    process(entry->second,
            {entry->first, context.program_path, is_ours || line[0] == "include_with_pragmas", context.depth + 1});
  };

  // A file of the project's own may have the name of one of Unity's. Of copies of Unity's packages, only the parts of
  // the post-processing stack that the library lacks are read.
  const std::string slashed = replace_all(name, "\\", "/");
  const std::vector<std::string> folders = folders_for_include(slashed);
  const auto pasted = pasted_include(slashed);
  const bool is_from_library = context.path.starts_with("library/");
  if (is_from_library) {
    const std::string sibling = join(folder_of(context.path), name);
    if (const auto text = embedded_file(sibling); text && !sibling.starts_with("library/includes/"))
      return paste(sibling, *text, true);
  } else if (folders.empty() || folders[0] == "builtin" ||
             (!pasted && name.starts_with("Packages/com.unity.postprocessing/"))) {
    unity::SourcePointer file = sources_.find_include(name, context.path);
    if (!file && context.depth > 0) file = sources_.find_include(name, context.program_path);
    if (file) {
      files_.push_back(file);
      return paste(file->path, file->text, false);
    }
  }
  if (folders.empty() && !(pasted && is_from_library)) {
    fail_at(module_, line[1], "missing-include", fmt::format("The included file \"{}\" is not in the project.", name));
  }
  for (const std::string& folder : folders) show_library_folder(folder);
  if (!pasted) return;
  const std::string path = "library/includes/" + to_lower(file_name_of(slashed));
  if (!included_.contains(path)) paste(path, *pasted, true);
}

}  // namespace shaderferry::hlsl
