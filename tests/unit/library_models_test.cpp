// A program that copies library code from models must get what it would have got by parsing that code itself.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "base/embedded.h"
#include "hlsl/unit.h"
#include "ir/dump.h"
#include "ir/walk.h"
#include "memory_sources.h"

namespace shaderferry::hlsl {
namespace {

using Folders = std::vector<std::string>;

class DescribedProgram {
 public:
  DescribedProgram(const Folders& folders, std::string code, bool uses_models)
      : chunk_{std::move(code), "test.shader"}, preprocessor_(module_, sources_, folders, {}) {
    unit_.add(preprocessor_.run({&chunk_, 1}));
    if (uses_models) unit_.use_library_models();
  }

  /// What the parser knows of all that has this name, with the warnings that this adds.
  std::string describe(std::string_view name) {
    std::string text;
    unit_.site.line = 7;
    try {
      if (const Binding* binding = unit_.find_variable(name, Asker::user))
        text += binding->alias ? describe(binding->alias) : describe(*binding->variable);
      for (ir::Function* function : unit_.signatures(name)) {
        unit_.complete(function);
        text += describe(*function);
      }
    } catch (const Error& error) {
      text += error.diagnostic.id;
    }
    for (const Diagnostic& each : std::exchange(module_.diagnostics, {}))
      text += fmt::format("{} {}\n", each.origin.line, each.message);
    return text + fmt::format("{} {}", unit_.has_feature("fog"), unit_.has_feature("3d"));
  }

 private:
  static std::string describe(const ir::Variable& variable) {
    return fmt::format("{} {} {} {} {} {} {} = {}\n", to_string(variable.type), variable.name,
                       static_cast<int>(variable.storage), variable.stages, variable.is_temporary, variable.caveat,
                       variable.location.line, variable.value ? ir::dump(variable.value) : "");
  }

  static std::string describe(const ir::Expr* value) { return ir::dump(value) + to_string(value->type); }

  static std::string describe(const ir::Function& function) {
    std::string text = ir::dump(function) + fmt::format("{} {} {} {}\n", function.is_inlined, function.touches_engine,
                                                        function.may_discard, function.comment);
    ir::walk_statements(function.body, [&](const ir::Stmt* stmt) { text += std::to_string(stmt->location.line); });
    ir::walk(function.body, [&](const ir::Expr* expr) {
      if (expr->op == ir::Op::variable) text += describe(*expr->variable);
      if (expr->op == ir::Op::call) text += ir::dump(*expr->function);
    });
    return text;
  }

  ir::Module module_;
  MemorySources sources_;
  unity::Chunk chunk_;
  Preprocessor preprocessor_;
  Unit unit_{module_, preprocessor_, {}};
};

const Folders built_in = {"common", "engine", "engine/spatial", "builtin"};

std::string described_main(const std::string& code, bool uses_models) {
  return DescribedProgram(built_in, code, uses_models).describe("main");
}

TEST(LibraryModels, GiveWhatParsingGivesForEveryName) {
  for (const Folders& folders : {built_in,
                                 {"common", "engine", "engine/spatial", "srp", "graph", "hdrp"},
                                 {"common", "engine", "engine/canvas_item", "srp", "graph"}}) {
    std::vector<std::string_view> names;
    for (const auto& [name, declarations] : library_view(folders).declarations) names.push_back(name);
    std::string macros;
    for (const std::string_view name : library_view(folders).tested_macros) macros += fmt::format("#define {}\n", name);
    // The second program finds models that were made in another order.
    for (const std::string& code : {std::string(), std::string(), macros}) {
      DescribedProgram parsed(folders, code, false);
      DescribedProgram copied(folders, code, true);
      for (const std::string_view name : names) EXPECT_EQ(copied.describe(name), parsed.describe(name)) << name;
      std::reverse(names.begin(), names.end());
    }
  }
}

TEST(LibraryModels, FollowEachProgramsOwnMacros) {
  const std::string code = "float3 main() { return sf_from_working_space(0.5); }";
  EXPECT_THAT(described_main(code, true), Not(testing::HasSubstr("srgb_to_linear")));
  EXPECT_THAT(described_main("#define UNITY_COLORSPACE_GAMMA\n" + code, true), testing::HasSubstr("srgb_to_linear"));
  EXPECT_THAT(described_main(code, true), Not(testing::HasSubstr("srgb_to_linear")));
}

TEST(LibraryModels, GiveWayToWhatTheUserChanges) {
  for (const std::string code : {
           "float3 main() { return WorldSpaceViewDir(1) + UnityObjectToWorldDir(1); }",
           "float3 main() { unity_ObjectToWorld[0] = 1; return UnityObjectToWorldDir(1); }",
           "float3 main() { _WorldSpaceCameraPos.y = 0; return WorldSpaceViewDir(1); }",
           "float2 shaderferry_light_color; float3 main() { return shaderferry_light_color.x * "
           "sf_scripted__light_color; }",
           "float Luminance(float2 c) { return 2; } float3 main() { return Luminance(float2(1, 2)) + "
           "Luminance(float3(1, 2, 3)); }",
       }) {
    const std::string parsed = described_main(code, false);
    EXPECT_THAT(parsed, testing::StartsWith("float3 main()"));
    EXPECT_EQ(described_main(code, true), parsed);
  }
}

// Models are kept by which macros are defined, so the library must not ask for a macro's value.
TEST(LibraryModels, ConditionsOnlyAskWhetherAMacroIsDefined) {
  for (const EmbeddedFile& file : embedded_files("library/")) {
    if (file.path.starts_with("library/includes/") || file.path.starts_with("library/stock/")) continue;
    const std::vector<Token> tokens = lex(file.text);
    for (size_t i = 0; i + 1 < tokens.size(); ++i) {
      if (tokens[i] != "#" || (tokens[i + 1] != "if" && tokens[i + 1] != "elif")) continue;
      const Tokens line = rest_of_line(tokens, i + 2);
      const auto names = std::ranges::count(line, TokenKind::identifier, &Token::kind);
      EXPECT_EQ(names, 2 * std::count(line.begin(), line.end(), "defined")) << file.path << ":" << tokens[i].line;
    }
  }
}

}  // namespace
}  // namespace shaderferry::hlsl
