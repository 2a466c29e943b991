#include "hlsl/macros.h"

#include <fmt/format.h>

#include <algorithm>

namespace shaderferry::hlsl {
namespace {

constexpr size_t max_expanded_tokens = 2'000'000;
constexpr size_t max_macro_depth = 200;

using Arguments = std::vector<std::vector<Token>>;

/// Whether the next name is the operand of `defined`, which may itself come from a macro.
bool ends_with_defined(Tokens tokens) {
  if (!tokens.empty() && tokens.back() == "(") tokens = tokens.first(tokens.size() - 1);
  return !tokens.empty() && tokens.back() == "defined";
}

class Expander {
 public:
  Expander(ir::Module& module, MacroScope scope, size_t spent) : module_(module), scope_(scope), spent_(spent) {}

  void expand(Tokens input, std::vector<Token>& output) {
    const size_t base = frames_.size();
    frames_.push_back({{}, input});
    while (peek(base)) {
      const Macro* macro = pass_plain_tokens(output);
      if (!macro) continue;
      Token token = frames_.back().rest.front();
      advance();
      token.is_final = is_active(macro) || ends_with_defined(output);
      if (token.is_final || (macro->takes_arguments && !(peek(base) && *peek(base) == "("))) {
        output.push_back(token);
        continue;
      }
      if (frames_.size() > max_macro_depth) fail_at(module_, token, "too-complex", "Macros nest more than 200 deep.");
      std::vector<Token> body =
          substitute(*macro, token, macro->takes_arguments ? read_arguments(*macro, token, base) : Arguments());
      frames_.push_back({std::move(body), {}, macro});
      frames_.back().rest = frames_.back().owned;
    }
    frames_.resize(base);
  }

 private:
  struct Frame {
    std::vector<Token> owned;
    Tokens rest;
    const Macro* macro = nullptr;
  };

  const Token* peek(size_t base) {
    while (frames_.back().rest.empty()) {
      if (frames_.size() == base + 1) return nullptr;
      frames_.pop_back();
    }
    return &frames_.back().rest.front();
  }

  void advance() { frames_.back().rest = frames_.back().rest.subspan(1); }

  /// Copies the current frame up to the name of a macro, and gives that macro, if there is one.
  const Macro* pass_plain_tokens(std::vector<Token>& output) {
    Tokens& rest = frames_.back().rest;
    const Macro* macro = nullptr;
    auto end = rest.begin();
    for (; end != rest.end(); ++end) {
      if (end->kind == TokenKind::identifier && !end->is_final) macro = scope_.find(end->text);
      if (macro) break;
    }
    output.insert(output.end(), rest.begin(), end);
    rest = {end, rest.end()};
    return macro;
  }

  bool is_active(const Macro* macro) const {
    return std::any_of(frames_.begin(), frames_.end(), [&](const Frame& frame) { return frame.macro == macro; });
  }

  void spend(size_t tokens, const Token& use) {
    spent_ += tokens;
    if (spent_ > max_expanded_tokens)
      fail_at(module_, use, "too-complex", "Macros expand to more than 2 million tokens.");
  }

  Arguments read_arguments(const Macro& macro, const Token& use, size_t base) {
    Arguments arguments(1);
    advance();
    for (int depth = 0;;) {
      const Token* next = peek(base);
      if (!next) fail_at(module_, use, "syntax", fmt::format("The arguments of the macro {} never end.", use.text));
      advance();
      spend(1, use);
      if (*next == ")" && depth == 0) break;
      depth += *next == "(" ? 1 : *next == ")" ? -1 : 0;
      if (*next == "," && depth == 0 && !(macro.is_variadic && arguments.size() == macro.parameters.size())) {
        arguments.emplace_back();
      } else {
        arguments.back().push_back(*next);
      }
    }
    arguments.resize(std::max(arguments.size(), macro.parameters.size()));
    return arguments;
  }

  Token quoted(const std::vector<Token>& argument) {
    std::string text = "\"";
    for (const Token& token : argument) text += token.text;
    return {.text = module_.keep(text + "\""), .kind = TokenKind::string};
  }

  /// Joins the last token of `result` with the first of `more`. What does not make one token stays two, as in Unity.
  void paste(std::vector<Token>& result, Tokens more) {
    const std::vector<Token> joined = lex(module_.keep(std::string(result.back().text).append(more.front().text)));
    result.pop_back();
    result.insert(result.end(), joined.begin(), joined.end() - 1);
    result.insert(result.end(), more.begin() + 1, more.end());
  }

  std::vector<Token> substitute(const Macro& macro, const Token& use, const Arguments& arguments) {
    const auto argument_for = [&](size_t i) -> const std::vector<Token>* {
      if (i >= macro.body.size()) return nullptr;
      const auto found = std::find(macro.parameters.begin(), macro.parameters.end(), macro.body[i].text);
      return found == macro.parameters.end() ? nullptr : &arguments[found - macro.parameters.begin()];
    };
    std::vector<Token> result;
    bool has_left_side = false;
    for (size_t i = 0; i < macro.body.size(); ++i) {
      const bool follows_paste = i > 0 && macro.body[i - 1] == "##";
      const bool precedes_paste = i + 1 < macro.body.size() && macro.body[i + 1] == "##";
      if (macro.body[i] == "##") continue;
      const std::vector<Token>* argument = argument_for(i);
      const Tokens piece = argument ? Tokens(*argument) : macro.body.subspan(i, 1);
      if (macro.body[i] == "#" && argument_for(i + 1)) {
        result.push_back(quoted(*argument_for(++i)));
      } else if (follows_paste && has_left_side && !piece.empty()) {
        paste(result, piece);
      } else if (argument && !follows_paste && !precedes_paste) {
        expand(piece, result);
      } else {
        result.insert(result.end(), piece.begin(), piece.end());
      }
      has_left_side = !result.empty() && (!piece.empty() || (follows_paste && has_left_side));
      spend(piece.size(), use);
    }
    spend(result.size(), use);
    for (Token& token : result) {
      token.space = &token == result.data() ? use.space : std::string_view();
      token.line = use.line;
      token.column = use.column;
      token.file = use.file;
    }
    return result;
  }

  ir::Module& module_;
  MacroScope scope_;
  size_t spent_;
  std::vector<Frame> frames_;
};

}  // namespace

Macro parse_macro(Tokens line) {
  Macro macro{line[0].text};
  size_t at = 1;
  macro.takes_arguments = at < line.size() && line[at] == "(" && line[at].space.empty();
  if (macro.takes_arguments) {
    for (++at; at < line.size() && line[at] != ")"; ++at) {
      macro.is_variadic = line[at] == "...";
      if (line[at] != ",") macro.parameters.push_back(macro.is_variadic ? "__VA_ARGS__" : line[at].text);
    }
    at = std::min(at + 1, line.size());
  }
  macro.body = line.subspan(at);
  return macro;
}

Tokens rest_of_line(Tokens tokens, size_t first) {
  size_t end = first;
  while (end < tokens.size() && !tokens[end].starts_line) ++end;
  return tokens.subspan(first, end - first);
}

void fail_at(const ir::Module& module, const Token& token, std::string id, std::string message) {
  Origin origin = module.origin(location_of(token));
  if (origin.line != 0) origin.length = static_cast<int>(token.text.size());
  throw Error(std::move(id), std::move(message), std::move(origin));
}

const Macro* MacroScope::find(std::string_view name) const {
  if (own) {
    if (const auto found = own->find(name); found != own->end())
      return found->second.is_undefined ? nullptr : &found->second;
  }
  return library->find(name);
}

void expand_macros(ir::Module& module, MacroScope scope, Tokens input, std::vector<Token>& output) {
  Expander(module, scope, output.size()).expand(input, output);
}

}  // namespace shaderferry::hlsl
