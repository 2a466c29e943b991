// The library is parsed on demand, so a fault in it would otherwise stay hidden until a user's shader reached it.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "hlsl/library.h"
#include "hlsl/unit.h"
#include "memory_sources.h"

namespace shaderferry::hlsl {
namespace {

struct LibraryPart {
  std::string name;
  std::vector<std::string> folders;
  std::string code;
};

// Between them, these take each side of the library's conditions.
const std::vector<std::string> keyword_sets = {
    "",
    "UNITY_COLORSPACE_GAMMA\nUNITY_PASS_FORWARDADD\n_ALPHATEST_ON\n_ALPHAPREMULTIPLY_ON\n_ALPHAMODULATE_ON\n_"
    "NORMALMAP\n"
    "_EMISSION\n_SPECULAR_SETUP\n_SPECGLOSSMAP\n_METALLICGLOSSMAP\n_METALLICSPECGLOSSMAP\n_OCCLUSIONMAP\n_PARALLAXMAP\n"
    "_DETAIL_MULX2\n_CLEARCOATMAP\n_SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A\n_SPECULARHIGHLIGHTS_OFF\nSF_IMAGE_EFFECT\n"};

std::string urp_includes(std::initializer_list<std::string_view> names) {
  std::string code;
  for (const std::string_view name : names) {
    code += fmt::format("#include \"Packages/com.unity.render-pipelines.universal/{}.hlsl\"\n", name);
  }
  return code;
}

void check_declaration(Unit& unit, const Declaration& declaration) {
  const Asker asker = declaration.is_library ? Asker::library : Asker::user;
  try {
    if (declaration.kind == DeclarationKind::function) {
      const std::vector<ir::Function*> overloads = unit.signatures(declaration.name, asker);
      EXPECT_FALSE(overloads.empty()) << declaration.name;
      for (ir::Function* function : overloads) unit.complete(function);
    } else if (declaration.kind == DeclarationKind::variable) {
      EXPECT_TRUE(unit.find_variable(declaration.name, asker)) << declaration.name;
    } else {
      EXPECT_TRUE(unit.find_type(declaration.name, asker)) << declaration.name;
    }
  } catch (const Error& error) {
    ADD_FAILURE() << declaration.name << ": " << error.what();
  } catch (const TypeError& error) {
    ADD_FAILURE() << declaration.name << ": " << error.message;
  }
}

class UnityLibrary : public testing::TestWithParam<LibraryPart> {};

TEST_P(UnityLibrary, EveryDeclarationCompiles) {
  for (const std::string& keywords : keyword_sets) {
    ir::Module module;
    const MemorySources project;
    Preprocessor preprocessor(module, project, {"common", "engine", "engine/spatial"}, {});
    for (const std::string& folder : GetParam().folders) preprocessor.show_library_folder(folder);
    preprocessor.define("SF_SPATIAL 1\n" + keywords);
    const std::array chunks = {unity::Chunk{.text = GetParam().code}};
    const Tokens tokens = preprocessor.run(chunks);
    const std::array properties = {unity::Property{.name = "_BaseMap", .kind = unity::PropertyKind::texture_2d}};
    Unit unit(module, preprocessor, properties);
    unit.add(tokens);

    std::vector<Declaration> declarations = find_declarations(tokens, false).list;
    for (const auto& [name, overloads] : library_view(GetParam().folders).declarations) {
      for (const Declaration* each : overloads) declarations.push_back(*each);
    }
    ASSERT_FALSE(declarations.empty());
    for (const Declaration& declaration : declarations) check_declaration(unit, declaration);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Pipelines, UnityLibrary,
    testing::Values(LibraryPart{"BuiltIn", {"common", "builtin"}}, LibraryPart{"Scriptable", {"common", "srp"}},
                    LibraryPart{"Hdrp", {"srp", "hdrp"}}, LibraryPart{"Sprites", {}, "#include \"UnitySprites.cginc\""},
                    LibraryPart{"Standard", {}, "#include \"UnityStandardCoreForward.cginc\""},
                    LibraryPart{"Terrain", {}, "#include \"TerrainSplatmapCommon.cginc\""},
                    LibraryPart{
                        "HdrpUnlit",
                        {},
                        "#include \"HDRP/ShaderPassForwardUnlit.hlsl\"\n#include \"HDRP/CustomPassRenderers.hlsl\"\n"
                        "void GetSurfaceAndBuiltinData(FragInputs i, float3 v, PositionInputs p, out SurfaceData s, "
                        "out BuiltinData b) {}"},
                    LibraryPart{"PostProcessing", {}, urp_includes({"StdLib"})},
                    LibraryPart{"UrpLit", {}, urp_includes({"LitInput", "UnlitForwardPass"})},
                    LibraryPart{"UrpSimpleLit",
                                {},
                                "#define InitializeStandardLitSurfaceData InitializeSimpleLitSurfaceData\n"
                                "#define ApplyPerPixelDisplacement(view, uv)\n" +
                                    urp_includes({"SimpleLitInput", "SimpleLitForwardPass"})}),
    [](const testing::TestParamInfo<LibraryPart>& info) { return info.param.name; });

}  // namespace
}  // namespace shaderferry::hlsl
