#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "godot3/resource/resource.h"
#include "godot3/upgrade_shader.h"

namespace shaderferry::godot3 {
namespace {

using testing::HasSubstr;

std::string upgraded_code(std::string_view code) { return upgrade_shader(code, {.is_godot3 = true}).code; }

TEST(Godot3, KeepsCommentsAndLayoutAroundRenames) {
  EXPECT_EQ(upgraded_code("// hint_color, WORLD_MATRIX \\\n"
                          "shader_type spatial;\r\n"
                          "render_mode async_visible, depth_draw_alpha_prepass , cull_front, cull_disabled;\r\n"
                          "uniform sampler2D  a:hint_black_albedo; /* kept */\r\n"
                          "void vertex( ) { VERTEX = (INV_CAMERA_MATRIX*CAMERA_MATRIX)[3].xyz * 2f; }"),
            "// hint_color, WORLD_MATRIX \\\r\n"
            "shader_type spatial;\r\n"
            "render_mode depth_prepass_alpha, cull_disabled;\r\n"
            "uniform sampler2D  a:source_color, hint_default_black; /* kept */\r\n"
            "void vertex( ) { VERTEX = (VIEW_MATRIX*INV_VIEW_MATRIX)[3].xyz * 2.0; }");
}

TEST(Godot3, AddsLinesInTheAuthorsIndentation) {
  EXPECT_EQ(upgraded_code("shader_type canvas_item;\n"
                          "\n"
                          "// Fades upward.\n"
                          "void fragment() { // every pixel\n"
                          "  COLOR = vec4(SCREEN_UV.y);\n"
                          "}\n"),
            "shader_type canvas_item;\n"
            "\n"
            "varying vec4 modulate;\n"
            "\n"
            "void vertex() {\n"
            "  modulate = COLOR;\n"
            "}\n"
            "\n"
            "// Fades upward.\n"
            "void fragment() { // every pixel\n"
            "  vec2 screen_uv = vec2(SCREEN_UV.x, 1.0 - SCREEN_UV.y); // Godot 3 counts from the bottom\n"
            "  COLOR = vec4(screen_uv.y);\n"
            "  COLOR *= modulate; // Godot 4 leaves this to the shader\n"
            "}\n");
}

TEST(Godot3, LeavesTheAuthorsOwnNamesAlone) {
  const std::string code =
      "shader_type spatial;\n"
      "struct Frame { mat4 WORLD_MATRIX; };\n"
      "mat4 pick(mat4 CAMERA_MATRIX, Frame frame) { return CAMERA_MATRIX * frame.WORLD_MATRIX; }\n"
      "void vertex() { POSITION = PROJECTION_MATRIX * MODELVIEW_MATRIX * vec4(VERTEX, 1.0); }\n";
  EXPECT_EQ(upgraded_code(code), code);
}

TEST(Godot3, RenamesALocalThatALaterUniformWouldHide) {
  EXPECT_THAT(upgraded_code("shader_type spatial; float twice(float size) { return size * 2.0; } uniform float size;"),
              HasSubstr("float twice(float size_) { return size_ * 2.0; } uniform float size;"));
}

TEST(Godot3, TellsTheVersionByContentFirst) {
  const auto is_upgraded = [](const std::string& body, bool is_in_godot3) {
    return upgrade_shader("shader_type spatial;\n" + body, {.is_godot3 = is_in_godot3}).was_godot3;
  };
  for (const char* body : {"uniform vec4 c : hint_color;", "const float PI = 3.0;", "void fragment() { return; }",
                           "void fragment() { ALBEDO = texture(SCREEN_TEXTURE, UV).rgb; }"}) {
    EXPECT_TRUE(is_upgraded(body, false)) << body;
  }
  for (const char* body : {"uniform vec4 c : source_color;", "#define A 1", "global uniform float wind;",
                           "uniform sampler2D SCREEN_TEXTURE : hint_screen_texture;\n"
                           "void fragment() { ALBEDO = texture(SCREEN_TEXTURE, UV).rgb * PI; }"}) {
    EXPECT_FALSE(is_upgraded(body, true)) << body;
  }
  EXPECT_TRUE(is_upgraded("void fragment() { ALPHA = SCREEN_UV.y; }", true));
  EXPECT_FALSE(is_upgraded("void fragment() { ALPHA = SCREEN_UV.y; }", false));
}

TEST(Godot3, RefusesNestingPastTheLimit) {
  EXPECT_THROW(upgraded_code("shader_type spatial; void fragment() { ALPHA = " + std::string(100000, '(')), Error);
  EXPECT_THROW(upgraded_code("shader_type spatial; void fragment() " + std::string(100000, '{')), Error);
}

TEST(Godot3, AnUpgradeKeepsEveryCommentAndIsFinal) {
  const std::vector<std::string> statements = {"COLOR . a *= SCREEN_UV . y ;",
                                               "if ( UV . x > 0.5 ) return ;",
                                               "COLOR = texture ( SCREEN_TEXTURE , UV ) ;",
                                               "for ( int i = 0 ; i < 2 ; i ++ ) { return ; }",
                                               "{ float global = dFdy ( FRAGCOORD . y ) ; }",
                                               "NORMALMAP = MODULATE . rgb ;"};
  EXPECT_TRUE(rc::check([&] {
    std::string words = "shader_type canvas_item ; uniform vec4 tint : hint_color ; void fragment ( ) { ";
    for (int count = *rc::gen::inRange(0, 6); count > 0; --count) words += *rc::gen::elementOf(statements) + " ";
    std::string code;
    std::vector<std::string> comments;
    for (const char c : words + "} ") {
      const int kind = c == ' ' ? *rc::gen::inRange(1, 6) : 0;
      if (kind >= 4) comments.push_back("note " + std::to_string(comments.size()) + ".");
      code += kind == 5   ? " /*\n" + comments.back() + " */"
              : kind == 4 ? " // " + comments.back() + "\n"
                          : std::string(1, kind == 3 ? '\n' : c);
    }
    const std::string once = upgraded_code(code);
    for (const std::string& comment : comments) RC_ASSERT(once.find(comment) != std::string::npos);
    RC_ASSERT(!upgrade_shader(once, {.is_godot3 = true}).was_godot3);
  }));
}

TEST(Godot3, AResourceAndAnyStringInItReadBack) {
  EXPECT_TRUE(rc::check([](const std::string& code) {
    const std::string text =
        "[gd_scene format=2]\n\n; note\n[sub_resource type=\"Shader\" id=1]\ncode = " + quote(code) +
        "\nkeys = {\n\"a\": [ SubResource( 2 ) ]\n}\n";
    const Resource resource = read_resource(text);
    RC_ASSERT(resource.text() == text);
    RC_ASSERT(unquote(resource.sections.at(1).properties.get("code")) == code);
  }));
}

}  // namespace
}  // namespace shaderferry::godot3
