#include "hlsl/library.h"

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>

#include "base/embedded.h"
#include "base/path.h"
#include "base/text.h"

namespace shaderferry::hlsl {
namespace {

class LibraryFolder {
 public:
  explicit LibraryFolder(const std::string& name) {
    const std::string prefix = "library/" + name + "/";
    for (const EmbeddedFile& file : embedded_files(prefix)) {
      if (file.path.ends_with(".hlsl") && file.path.find('/', prefix.size()) == std::string_view::npos) add(file);
    }
  }

  void add_to(LibraryView& view) const {
    for (const Macro& macro : macros_) view.macros.add(macro);
    for (const std::string_view name : tested_macros_) {
      if (std::ranges::count(view.tested_macros, name) == 0) view.tested_macros.push_back(name);
    }
    for (auto each = declarations_.rbegin(); each != declarations_.rend(); ++each) {
      auto& overloads = view.declarations[each->name];
      overloads.insert(overloads.begin(), &*each);
    }
  }

 private:
  void note_tested_macros(Tokens condition) {
    for (const Token& token : condition) {
      if (token.kind == TokenKind::identifier && token != "defined") tested_macros_.push_back(token.text);
    }
  }

  void add(const EmbeddedFile& file) {
    const std::vector<Token>& all = tokens_.emplace_back(lex(file.text));
    std::vector<Token>& code = tokens_.emplace_back();
    code.reserve(all.size());
    for (size_t i = 0; i + 1 < all.size(); ++i) {
      if (all[i] == "#" && all[i + 1] == "define") {
        const Tokens line = rest_of_line(all, i + 2);
        macros_.push_back(parse_macro(line));
        i += line.size() + 1;
      } else {
        if (all[i] == "#") note_tested_macros(rest_of_line(all, i + 2));
        code.push_back(all[i]);
      }
    }
    const Declarations found = find_declarations(code, true);
    if (found.broken)
      throw Error("internal-error",
                  std::string(file.path) + " is broken at line " + std::to_string(found.broken->line));
    declarations_.insert(declarations_.end(), found.list.begin(), found.list.end());
  }

  std::deque<std::vector<Token>> tokens_;
  std::vector<Macro> macros_;
  std::vector<std::string_view> tested_macros_;
  std::vector<Declaration> declarations_;
};

}  // namespace

const LibraryView& library_view(const std::vector<std::string>& folders) {
  static std::mutex mutex;
  static std::map<std::string, LibraryFolder> loaded;
  static std::map<std::vector<std::string>, LibraryView> views;
  const std::lock_guard lock(mutex);
  if (const auto found = views.find(folders); found != views.end()) return found->second;
  LibraryView view;
  for (const std::string& name : folders) loaded.try_emplace(name, name).first->second.add_to(view);
  return views.emplace(folders, std::move(view)).first->second;
}

std::vector<std::string> folders_for_include(std::string_view name) {
  const std::string path = to_lower(name);
  const auto is_under = [&](std::string_view folder) { return path.find(folder) != std::string::npos; };
  if (is_under("com.unity.render-pipelines.high-definition") || path.starts_with("hdrp/")) return {"srp", "hdrp"};
  if (is_under("packages/com.unity.") || path.starts_with("lwrp/") || path.starts_with("corerp/")) return {"srp"};
  static const auto builtin_names = split(embedded_file("library/builtin/includes.txt").value_or(""), '\n');
  for (const std::string_view builtin : builtin_names) {
    if (!builtin.empty() && equals_ignoring_case(builtin, file_name_of(name))) return {"builtin"};
  }
  return {};
}

std::optional<std::string_view> pasted_include(std::string_view name) {
  for (const EmbeddedFile& file : embedded_files("library/includes/")) {
    if (equals_ignoring_case(file_name_of(file.path), file_name_of(name))) return file.text;
  }
  return std::nullopt;
}

}  // namespace shaderferry::hlsl
