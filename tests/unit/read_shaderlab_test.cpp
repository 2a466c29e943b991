#include "shaderlab/read_shaderlab.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <map>

#include "base/text.h"
#include "memory_sources.h"

namespace shaderferry::shaderlab {
namespace {

using testing::ElementsAre;
using unity::Usage;

/// `body` is what stands between the Shader's braces.
unity::Shader read_body(const std::string& body, std::map<std::string, std::string> others = {},
                        const std::string& name = "Test") {
  others[name] = body;
  MemorySources sources;
  for (const auto& [each, text] : others) sources.texts[each] = fmt::format("Shader \"{}\" {{ {} }}", each, text);
  return read_shaderlab(*sources.find_shader(name), sources);
}

Diagnostic failure_of(const std::string& body, std::map<std::string, std::string> others = {}) {
  try {
    read_body(body, std::move(others));
  } catch (const Error& error) {
    return error.diagnostic;
  }
  return {.id = "none"};
}

std::vector<unity::Property> properties_of(const std::string& text) {
  return read_body("Properties { " + text + " } SubShader { Pass {} }").properties;
}

unity::RenderState state_of(const std::string& text) {
  return read_body("SubShader { Pass { " + text + " } }").passes[0].state;
}

std::string tagged_pass(const std::string& name, const std::string& light_mode, const std::string& state = "") {
  return fmt::format(R"(Pass {{ Name "{0}" Tags {{ "LightMode" = "{1}" }} {2} CGPROGRAM {0} ENDCG }})", name,
                     light_mode, state);
}

std::vector<std::string> pass_names(const unity::Shader& shader) {
  std::vector<std::string> names;
  names.reserve(shader.passes.size());
  for (const unity::Pass& pass : shader.passes) names.push_back(pass.name);
  return names;
}

std::string program_words(const unity::Program& program) {
  std::string text;
  for (const unity::Chunk& chunk : program.chunks) text += (text.empty() ? "" : " ") + std::string(trim(chunk.text));
  return text;
}

TEST(ShaderLabProperties, ReadsEveryTypeAndDefault) {
  const auto list = properties_of(R"(
      _A ("Amount", range(-1, .5)) = -2.5e-1f  _B ("Tint", COLOR) = (1, .5, 0);  _C ("", Vector, 2) = (1, 2, 3, 4)
      _D ("", 2d) = "BUMP" { TexGen EyeLinear }  _E ("", Cube) = "blue"  _F ("", 2DArray) = "" {}  _G ("", Integer) = 3
      _A ("Again", Float) = 9)");
  ASSERT_EQ(list.size(), 7);
  EXPECT_EQ(list[0].label, "Amount");
  EXPECT_EQ(list[0].range, (std::array{-1.0F, 0.5F}));
  EXPECT_EQ(list[0].value[0], -0.25F);
  EXPECT_THAT(list[1].value, ElementsAre(1, 0.5, 0, 1));
  EXPECT_EQ(list[2].kind, unity::PropertyKind::vector);
  EXPECT_TRUE(list[3].is_normal_map);
  EXPECT_EQ(list[4].default_texture, unity::DefaultTexture::grey);
  EXPECT_EQ(list[5].kind, unity::PropertyKind::texture_2d_array);
  EXPECT_TRUE(list[6].is_whole);
}

TEST(ShaderLabProperties, DerivesKeywordsAndChoicesFromAttributes) {
  const auto list = properties_of(R"(
      [Header(Rim light)] [Toggle] _Rim ("", Float) = 1  [ToggleOff] _Spec ("", Float) = 1
      [MaterialToggle(FANCY)] _F ("", Int) = 0  [Header(Mode)] [KeywordEnum(None, Soft Add)] _Mode ("", Float) = 0
      [Enum(UnityEngine.Rendering.CullMode)] _Cull ("", Float) = 2  [Enum(Two, 2, Five, 5)] _N ("", Float) = 2
      [my.Drawer(a b, c)] [hdr] _Glow ("", Color) = (2, 2, 2, 1))");
  EXPECT_THAT(list[0].keywords, ElementsAre("", "_RIM_ON"));
  EXPECT_THAT(list[1].keywords, ElementsAre("_SPEC_OFF", ""));
  EXPECT_THAT(list[2].keywords, ElementsAre("", "FANCY"));
  EXPECT_THAT(list[3].keywords, ElementsAre("_MODE_NONE", "_MODE_SOFT_ADD"));
  EXPECT_EQ(list[2].group, "Rim light");
  EXPECT_EQ(list[6].group, "Mode");
  EXPECT_EQ(list[4].choices.at(2).label, "Back");
  EXPECT_EQ(list[5].choices.at(1).value, 5);
  EXPECT_TRUE(list[6].is_hdr);
}

TEST(ShaderLabState, ReadsValuesAndProperties) {
  const unity::RenderState state = state_of(R"(
      cull [_Cull] ZWRITE false ZTest Off Blend SrcAlpha [_Dst], One One BlendOp RevSub, Max Blend 1 Zero Zero
      ColorMask RB ColorMask 0 1 Offset -1, [_Units] AlphaToMask On ZClip False)");
  EXPECT_EQ(state.cull.property, "_Cull");
  EXPECT_FALSE(state.depth_write.value);
  EXPECT_EQ(state.depth_test.value, unity::Compare::always);
  EXPECT_EQ(state.source.value, unity::BlendFactor::src_alpha);
  EXPECT_EQ(state.destination.property, "_Dst");
  EXPECT_EQ(state.blend_op.value, unity::BlendOp::reverse_subtract);
  EXPECT_EQ(state.color_mask.value, 8 + 2);
  EXPECT_EQ(state.offset_factor.value, -1);
  EXPECT_EQ(state.offset_units.property, "_Units");
  EXPECT_TRUE(state.alpha_to_mask.value);
}

TEST(ShaderLabState, TakesTheStencilOfTheFacesThatAreDrawn) {
  const std::string stencil = "Stencil { Ref 3 CompFront Equal CompBack NotEqual Pass IncrWrap }";
  EXPECT_EQ(state_of(stencil).stencil.compare.value, unity::Compare::equal);
  const unity::Stencil back = state_of(stencil + " Cull Front").stencil;
  EXPECT_EQ(back.compare.value, unity::Compare::not_equal);
  EXPECT_EQ(back.reference.value, 3);
  EXPECT_EQ(back.pass.value, unity::StencilOp::increment_wrap);
}

TEST(ShaderLabState, IsInheritedByWhatFollows) {
  const unity::Shader shader = read_body(R"(Category { ZWrite Off Tags { "QUEUE" = "Transparent - 5" } SubShader {
      Cull Front CGPROGRAM outline ENDCG Cull Off Pass { ZWrite On } Pass {} } })");
  EXPECT_EQ(shader.queue, 2995);
  EXPECT_EQ(shader.passes.at(0).state.cull.value, unity::Cull::front);
  EXPECT_EQ(shader.passes.at(1).state.cull.value, unity::Cull::off);
  EXPECT_TRUE(shader.passes.at(1).state.depth_write.value);
  EXPECT_FALSE(shader.passes.at(2).state.depth_write.value);
}

TEST(ShaderLabPrograms, JoinTheIncludesOfTheirLanguageWhereverTheyStand) {
  const unity::Shader shader = read_body(
      "CGINCLUDE outer ENDCG HLSLINCLUDE other ENDHLSL SubShader { CGPROGRAM first ENDCG CGINCLUDE inner ENDCG\n"
      "Pass { CGPROGRAM second // not ENDCG\n ENDCG } } SubShader { CGINCLUDE alien ENDCG } CGINCLUDE late ENDCG");
  EXPECT_EQ(program_words(shader.passes.at(0).program), "outer inner late first");
  EXPECT_EQ(program_words(shader.passes.at(1).program), "outer inner late second // not ENDCG");
  EXPECT_EQ(shader.passes[1].program.chunks.back().first_line, 2);
}

TEST(ShaderLabPasses, AttachEachForwardAddToThePassWithItsFaces) {
  const unity::Shader shader = read_body("SubShader {" + tagged_pass("outline", "ForwardBase", "Cull Front") +
                                         tagged_pass("body", "FORWARDBASE") + tagged_pass("lights", "ForwardAdd") +
                                         tagged_pass("baked", "Meta") + "GrabPass { \"_Behind\" } GrabPass {} }");
  EXPECT_THAT(pass_names(shader), ElementsAre("outline", "body"));
  EXPECT_FALSE(shader.passes[0].additive_program);
  EXPECT_EQ(program_words(shader.passes[1].additive_program.value_or(unity::Program())), "lights");
  EXPECT_THAT(shader.grab_textures, ElementsAre("_Behind", "_GrabTexture"));
  EXPECT_TRUE(shader.diagnostics.empty());
}

TEST(ShaderLabPasses, AreOneForEachLightModeInUrp) {
  const unity::Shader shader = read_body(
      R"(SubShader { Tags { "RenderPipeline" = "UniversalPipeline" })" + tagged_pass("lit", "UniversalForward") +
      tagged_pass("hull", "SRPDefaultUnlit") + tagged_pass("again", "UniversalForward") +
      tagged_pass("flat", "Universal2D") + tagged_pass("glow", "MyGlow") + "}");
  EXPECT_THAT(pass_names(shader), ElementsAre("hull", "lit"));
  EXPECT_EQ(shader.diagnostics.at(0).id, "custom-light-mode");
}

TEST(ShaderLabSubShaders, PassOverGlslAndPreferUrpToHdrp) {
  const std::string glsl = "SubShader { Pass { GLSLPROGRAM ENDGLSL } }";
  const std::string hdrp =
      R"(SubShader { Tags { "RenderPipeline" = "HDRenderPipeline" })" + tagged_pass("hd", "Forward") + "}";
  const std::string urp = "SubShader {" + tagged_pass("urp", "UniversalForward") + "}";
  EXPECT_THAT(pass_names(read_body(glsl + hdrp + urp)), ElementsAre("urp"));
  EXPECT_THAT(pass_names(read_body(glsl + hdrp)), ElementsAre("hd"));
  EXPECT_EQ(failure_of(glsl + "Fallback \"Diffuse\"").id, "glsl-program");
  EXPECT_EQ(failure_of("SubShader {" + tagged_pass("g", "Deferred") + "}").id, "no-visible-pass");
}

TEST(ShaderLabReferences, BringPassesWithTheirOwnFileAndState) {
  const std::string library = "SubShader { Cull Front " + tagged_pass("Hull", "Always") + "}";
  const unity::Shader shader =
      read_body(R"(SubShader { UsePass "Toon/Lib/HULL" UsePass "Missing/META" UsePass "Missing/Universal2D" })",
                {{"Toon/Lib", library}});
  EXPECT_EQ(shader.passes.at(0).state.cull.value, unity::Cull::front);
  EXPECT_EQ(shader.passes[0].program.chunks.at(0).file, "Toon/Lib");
  EXPECT_THAT(pass_names(read_body(R"(Fallback "Lib")", {{"Lib", library}})), ElementsAre("Hull"));
  EXPECT_EQ(failure_of(R"(SubShader { UsePass "Missing/BASE" } SubShader { Pass {} })").id, "missing-pass");
}

TEST(ShaderLabReferences, RefuseCircles) {
  EXPECT_EQ(failure_of(R"(SubShader { UsePass "Test/A" UsePass "Test/A" })").id, "shaderlab-limit");
  EXPECT_EQ(failure_of(R"(Fallback "Other")", {{"Other", R"(Fallback "Test")"}}).id, "shaderlab-limit");
  EXPECT_FALSE(read_body(R"(SubShader { Pass {} } Fallback "Test")").casts_shadows);
}

TEST(ShaderLabShadows, NeedACasterPassSomewhere) {
  const std::string plain = "SubShader { Pass {} }";
  EXPECT_FALSE(read_body(plain).casts_shadows);
  EXPECT_FALSE(read_body(plain + R"(Fallback "Transparent/VertexLit")").casts_shadows);
  EXPECT_TRUE(read_body(plain + R"(Fallback "Legacy Shaders/Diffuse")").casts_shadows);
  EXPECT_TRUE(read_body(plain + R"(Fallback "Mine")", {{"Mine", plain + R"(Fallback "VertexLit")"}}).casts_shadows);
  EXPECT_TRUE(read_body(R"(SubShader { Pass {} UsePass "VertexLit/SHADOWCASTER" })").casts_shadows);
  EXPECT_TRUE(read_body("SubShader { CGPROGRAM\n#pragma surface s Lambert addshadow\nENDCG }").casts_shadows);
  EXPECT_FALSE(read_body("SubShader { CGPROGRAM\n#pragma surface s Lambert // addshadow\nENDCG }").casts_shadows);
}

TEST(ShaderLabUsage, GoesByTheMarksOfUnitysTemplates) {
  const auto usage = [](const std::string& commands, const std::string& code) {
    return read_body("SubShader { " + commands + " Pass { CGPROGRAM\n" + code + "\nENDCG } }").usage;
  };
  EXPECT_EQ(usage(R"(Tags { "CanUseSpriteAtlas" = "True" })", ""), Usage::sprite);
  EXPECT_EQ(usage(R"(Tags { "CanUseSpriteAtlas" = "True" })", "_LightColor0"), Usage::mesh);
  EXPECT_EQ(usage("ZTest [unity_GUIZTestMode]", ""), Usage::ui);
  EXPECT_EQ(usage(R"(Tags { "PreviewType" = "Skybox" } ZWrite Off)", "_LightColor0"), Usage::sky);
  EXPECT_EQ(usage(R"(Tags { "PreviewType" = "Skybox" })", ""), Usage::mesh);
  EXPECT_EQ(usage("ZTest Always", "_MainTex"), Usage::image_effect);
  EXPECT_EQ(usage("ZTest Always", "_MainTex NORMAL"), Usage::mesh);
  EXPECT_EQ(usage(R"(Tags { "Queue" = "Overlay" } ZTest Always)", "_MainTex"), Usage::mesh);
  EXPECT_EQ(usage("", "#include \"Packages/com.unity.render-pipelines.core/Runtime/Utilities/Blit.hlsl\""),
            Usage::image_effect);
  EXPECT_EQ(usage("", "// _BlitTexture"), Usage::mesh);
}

TEST(ShaderLabErrors, PointAtTheToken) {
  const Diagnostic error = failure_of("SubShader {\n  Pass { Cull Sideways } }");
  EXPECT_EQ(error.message, "Expected Back, Front or Off, found 'Sideways'.");
  EXPECT_EQ(error.origin, (Origin{"Test", 2, 15, 8}));
  EXPECT_EQ(failure_of("SubShader { Pass { CGPROGRAM } }").id, "shaderlab-syntax");
}

TEST(ShaderLabErrors, RefuseEndlessNestingAndRepetition) {
  std::string categories;
  std::string passes;
  for (int i = 0; i < 100000; ++i) {
    categories += "Category {";
    passes += "Pass {}";
  }
  EXPECT_EQ(failure_of(categories).id, "shaderlab-limit");
  EXPECT_EQ(failure_of("SubShader {" + passes + "}").id, "shaderlab-limit");
}

const std::vector<std::string_view> sample_tokens = split(
    R"(Properties { [Toggle] _A ( "a" , Range ( 0 , 1 ) ) = 0.5 _T ( "t" , 2D ) = "white" { } } SubShader { Tags { )"
    R"("Queue" = "Geometry+1" } Blend One [_A] Pass { Stencil { Ref 2 } Material { Diffuse ( 1 , 1 , 1 ) } Lighting On )"
    R"(SetTexture [_T] { Combine texture * primary Double , one - texture } } Pass { CGPROGRAM x ENDCG } } Fallback Off)",
    ' ');

TEST(ShaderLabProperty, SpacingAndCommentsChangeNothing) {
  EXPECT_TRUE(rc::check([] {
    std::string body;
    for (const std::string_view token : sample_tokens) {
      body += std::string(token) + *rc::gen::element<std::string>(" ", "\n", "\t", "\u00A0", " /* } */ ", " // {\n");
    }
    const unity::Shader shader = read_body(body);
    RC_ASSERT(shader.queue == 2001);
    RC_ASSERT(shader.properties.size() == 2U);
    RC_ASSERT(shader.passes.size() == 2U);
    RC_ASSERT(shader.passes[0].state.stencil.reference.value == 2);
    RC_ASSERT(shader.passes[1].state.destination.property == "_A");
  }));
}

TEST(ShaderLabProperty, DamageGivesAShaderOrAnErrorWithALine) {
  EXPECT_TRUE(rc::check([] {
    std::vector<std::string_view> tokens = sample_tokens;
    for (int count = *rc::gen::inRange(1, 4); count > 0; --count) {
      tokens[*rc::gen::resize(100, rc::gen::inRange<size_t>(0, tokens.size()))] = *rc::gen::elementOf(sample_tokens);
    }
    std::string body;
    for (const std::string_view token : tokens) body += std::string(token) + " ";
    try {
      RC_ASSERT(!read_body(body).passes.empty());
    } catch (const Error& error) {
      RC_ASSERT(error.diagnostic.origin.line == 1);
    }
  }));
}

}  // namespace
}  // namespace shaderferry::shaderlab
