#include "shaderlab/document.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace shaderferry::shaderlab {
namespace {

constexpr int max_category_depth = 16;
constexpr size_t max_blocks = 1024;

/// What a block hands down to the blocks that follow inside it.
struct Scope {
  Tags tags;
  State state;
  FixedFunction fixed_function;
};

struct Include {
  Code code;
  std::optional<size_t> subshader;  // in which it stands
};

class DocumentParser {
 public:
  explicit DocumentParser(const unity::SourceFile& file) : scanner_(file) {}

  Document parse() {
    document_.origin = scanner_.origin();
    if (!scanner_.accept("Shader")) scanner_.fail_expecting("'Shader \"name\"'");
    document_.name = scanner_.string();
    shader_or_category({}, 0);
    share_includes();
    return std::move(document_);
  }

 private:
  void count_block() {
    if (++block_count_ <= max_blocks) return;
    throw Error("shaderlab-limit",
                fmt::format("The file has more than {} SubShaders, passes and programs.", max_blocks),
                scanner_.origin());
  }

  /// `suffix` is "PROGRAM" or "INCLUDE".
  std::optional<Code> accept_code(const std::string& suffix) {
    const std::pair<std::string, Language> languages[] = {
        {"CG", Language::cg}, {"HLSL", Language::hlsl}, {"GLSL", Language::glsl}};
    for (const auto& [prefix, language] : languages) {
      if (!scanner_.accept(prefix + suffix)) continue;
      Code code{language, std::make_shared<const unity::Chunk>(scanner_.program_text())};
      count_block();
      return code;
    }
    return std::nullopt;
  }

  void tags(Tags& tags) {
    scanner_.expect('{');
    while (scanner_.has_next_item()) {
      const std::string key = to_lower(trim(scanner_.string()));
      scanner_.expect('=');
      tags[key] = to_lower(trim(scanner_.string()));
    }
  }

  /// Reads a command that may stand in any block, if one is next.
  bool scope_command(Scope& scope) {
    if (scanner_.accept("Tags")) {
      tags(scope.tags);
    } else if (scanner_.accept("LOD")) {
      scanner_.number();
    } else if (scanner_.accept("Name")) {
      scanner_.string();
    } else if (scanner_.accept("PackageRequirements")) {
      scanner_.skip_block();
    } else if (const std::optional<Code> include = accept_code("INCLUDE")) {
      includes_.push_back({*include, open_subshader_});
    } else {
      return parse_state_command(scanner_, scope.state) || parse_fixed_function_command(scanner_, scope.fixed_function);
    }
    return true;
  }

  static void inherit(PassBlock& pass, Scope scope) {
    pass.light_mode = scope.tags["lightmode"];
    pass.state = std::move(scope.state);
    pass.fixed_function = std::move(scope.fixed_function);
  }

  void pass(PassBlock& pass, Scope scope) {
    scanner_.expect('{');
    while (scanner_.has_next_item()) {
      if (scanner_.accept("Name")) {
        pass.name = scanner_.string();
      } else if (const std::optional<Code> program = accept_code("PROGRAM")) {
        if (!pass.program || pass.program->language == Language::glsl) pass.program = program;
      } else if (!scope_command(scope)) {
        scanner_.fail_expecting("a render state, Tags or a program");
      }
    }
    inherit(pass, std::move(scope));
  }

  void grab_pass(PassBlock& pass) {
    pass.kind = PassKind::grab;
    pass.name = "_GrabTexture";
    scanner_.expect('{');
    for (Scope unused; scanner_.has_next_item();) {
      if (scanner_.peek() == '"') {
        if (std::string name = scanner_.string(); !name.empty()) pass.name = std::move(name);
      } else if (!scope_command(unused)) {
        scanner_.fail_expecting("the name of the texture that GrabPass fills");
      }
    }
  }

  void subshader(Scope scope, const Origin& origin) {
    SubShader subshader{.origin = origin};
    open_subshader_ = document_.subshaders.size();
    count_block();
    scanner_.expect('{');
    while (scanner_.has_next_item()) {
      if (scope_command(scope) || fallback()) continue;
      PassBlock block{.origin = scanner_.origin()};
      count_block();
      if (scanner_.accept("Pass")) {
        pass(block, scope);
      } else if (scanner_.accept("GrabPass")) {
        grab_pass(block);
      } else if (scanner_.accept("UsePass")) {
        block.kind = PassKind::use;
        block.name = scanner_.string();
      } else if ((block.program = accept_code("PROGRAM"))) {
        inherit(block, scope);
        block.kind = PassKind::surface;
        block.name = "FORWARD";
        block.light_mode = "forwardbase";
      } else {
        scanner_.fail_expecting("a Pass, a render state, Tags or a program");
      }
      subshader.passes.push_back(std::move(block));
    }
    open_subshader_.reset();
    subshader.tags = std::move(scope.tags);
    document_.subshaders.push_back(std::move(subshader));
  }

  bool fallback() {
    if (!scanner_.accept("Fallback")) return false;
    document_.fallback = scanner_.accept("Off") ? "" : scanner_.string();
    return true;
  }

  bool editor_command() {
    if (scanner_.accept("CustomEditor")) {
      scanner_.string();
    } else if (scanner_.accept("CustomEditorForRenderPipeline") || scanner_.accept("Dependency")) {
      scanner_.string();
      scanner_.accept('=');
      scanner_.string();
    } else {
      return false;
    }
    return true;
  }

  /// An include block joins every program of the file, wherever it stands. Those of other SubShaders would only
  /// repeat a SubShader's own, so they are left out if it has any.
  void share_includes() {
    for (size_t index = 0; index < document_.subshaders.size(); ++index) {
      const auto is_own = [&](const Include& include) { return include.subshader == index; };
      const bool has_own = std::any_of(includes_.begin(), includes_.end(), is_own);
      for (const Include& include : includes_) {
        if (has_own && include.subshader && !is_own(include)) continue;
        for (PassBlock& pass : document_.subshaders[index].passes) pass.includes.push_back(include.code);
      }
    }
  }

  void shader_or_category(Scope scope, int depth) {
    if (depth > max_category_depth) {
      throw Error("shaderlab-limit", fmt::format("Categories are nested more than {} deep.", max_category_depth),
                  scanner_.origin());
    }
    scanner_.expect('{');
    while (scanner_.has_next_item()) {
      const Origin origin = scanner_.origin();
      if (scanner_.accept("Properties")) {
        document_.properties = parse_properties(scanner_);
      } else if (scanner_.accept("SubShader")) {
        subshader(scope, origin);
      } else if (scanner_.accept("Category")) {
        shader_or_category(scope, depth + 1);
      } else if (!fallback() && !editor_command() && !scope_command(scope)) {
        scanner_.fail_expecting("Properties, a SubShader or a Fallback");
      }
    }
  }

  Scanner scanner_;
  Document document_;
  std::vector<Include> includes_;
  std::optional<size_t> open_subshader_;
  size_t block_count_ = 0;
};

}  // namespace

std::string SubShader::tag(const std::string& key) const {
  const auto found = tags.find(key);
  return found == tags.end() ? "" : found->second;
}

Document parse_document(const unity::SourceFile& file) { return DocumentParser(file).parse(); }

}  // namespace shaderferry::shaderlab
