"""Godot 3 itself draws each scene, and the upgraded scene must look the same in Godot 4."""
import numpy as np
import pytest

from godot3 import (FILTER, MIRROR, PROJECT, REPEAT, SceneText, at, draw_in_godot3, draw_in_godot4, flat_stage, pattern,
                    spatial_stage)
from harness import COMPATIBILITY, FORWARD_PLUS, assert_pixels, png

TINT = "Color( 0.9, 0.5, 0.7, 0.8 )"
SUN = "Transform( 0.8, 0, 0.6, 0, 1, 0, -0.6, 0, 0.8, 0, 0, 0 )"


def sprite(code, textures=None, flags=FILTER, **fields):
    scene = flat_stage()
    parameters = {name: scene.texture(pattern(3), bits) for name, bits in (textures or {}).items()}
    material = scene.material(f"shader_type canvas_item;\n{code}", **parameters)
    scene.sprite(pattern(2), flags, material=material, **fields)
    return scene


def two_materials(code):
    scene = flat_stage()
    shader = scene.resource("Shader", code=f'"shader_type canvas_item;\n{code}"')
    for x, flags in (0, 0), (64, FILTER | REPEAT):
        material = scene.material_of(shader, image=scene.texture(pattern(3), flags))
        scene.sprite(pattern(2), material=material, position=f"Vector2( {x}, 32 )")
    return scene


def polygon(code):
    scene = flat_stage()
    scene.node("Polygon2D", polygon="PoolVector2Array( 8, 8, 56, 8, 56, 56, 8, 56 )", color="Color( 0.2, 0.6, 0.9, 1 )",
               material=scene.material(f"shader_type canvas_item;\n{code}"))
    return scene


def lit_sprite(code):
    scene = SceneText("Node2D")
    scene.sprite(pattern(2, opaque=True) // [3, 3, 3, 1], material=scene.material(f"shader_type canvas_item;\n{code}"))
    scene.node("Light2D", texture=scene.texture(np.full((8, 8, 4), 255)),
               position="Vector2( 24, 40 )", texture_scale=16.0)
    return scene


def seen_through_viewport(code):
    scene = flat_stage()
    scene.node("Viewport", name="Inner", size="Vector2( 64, 64 )", usage=0, render_target_update_mode=3)
    scene.sprite(pattern(5, opaque=True), parent="Inner")
    view = scene.resource("ViewportTexture", viewport_path='NodePath("Inner")')
    material = scene.material(f"shader_type canvas_item;\n{code}", view=view)
    scene.resources[-1] += "resource_local_to_scene = true\n"
    scene.sprite(pattern(2), material=material)
    return scene


def particles(code):
    scene = flat_stage()
    scene.node("Particles2D", amount=4, explosiveness=1.0, lifetime=1.0, preprocess=1.72, fixed_fps=10,
               fract_delta="false", interpolate="false", local_coords="true", speed_scale=1.0,
               texture=scene.texture(np.full((8, 8, 4), 255)),
               process_material=scene.material(f"shader_type particles;\n{code}"))
    return scene


def model(code, is_lit=False, **parameters):
    scene = spatial_stage()
    material = scene.material(f"shader_type spatial;\n{code}", **parameters)
    scene.node("MeshInstance", mesh=scene.resource("QuadMesh", size="Vector2( 2, 2 )"), transform=at(0.1, 0.2, 0.3),
               **{"material/0": material})
    if is_lit:
        scene.node("DirectionalLight", transform=SUN, light_color="Color( 1, 0.9, 0.8, 1 )")
    return scene


FLAT = {
    "eyebrow": sprite("""
        uniform float slope = 0.9;
        void fragment() {
            COLOR = texture(TEXTURE, UV);
            vec2 UV2 = vec2(UV.x - 0.5, UV.y);
            COLOR.a = COLOR.a * step(slope * abs(UV2.x) - UV2.y + 0.2, 0.0);
        }""", modulate=TINT),
    "tinted": sprite("""
        uniform vec4 tint : hint_color = vec4(1.0, 0.4, 0.2, 1.0);
        void fragment() { COLOR *= texture(TEXTURE, UV) * tint; }""", modulate=TINT),
    "partial_color": sprite("void fragment() { COLOR.rb = UV; }", self_modulate=TINT),
    "color_in_vertex": sprite("void vertex() { COLOR.g = UV.y; }", modulate=TINT),
    "modulate": sprite("void fragment() { COLOR = vec4(MODULATE.bgr * UV.y, 1.0); }", modulate=TINT),
    "vertex_color": polygon("void fragment() { COLOR.rgb = COLOR.gbr; }"),
    "replaced_vertex_color": polygon("void fragment() { COLOR = vec4(1.0, 0.5, 0.0, 1.0); }"),
    "screen_effect": sprite("""
        vec3 tap(sampler2D image, vec2 uv) { return texture(image, uv + vec2(0.0, 0.1)).rgb; }
        void fragment() {
            vec3 rows = texelFetch(SCREEN_TEXTURE, ivec2(FRAGCOORD.xy) / 2, 0).rgb;
            vec3 mixed = tap(SCREEN_TEXTURE, SCREEN_UV * 0.8) + tap(TEXTURE, UV) + rows;
            mixed += textureLod(SCREEN_TEXTURE, SCREEN_UV, 0.0).bgr;
            COLOR = vec4(mixed * 0.2 + vec3(SCREEN_UV.y * 0.2, 8.0 * -dFdy(UV.y), 0.0), 1.0);
        }"""),
    "sampler_flags": sprite("""
        uniform sampler2D blocks;
        uniform sampler2D tiles : hint_albedo;
        uniform sampler2D global;
        float red(sampler2D image, vec2 uv) { return texture(image, uv * 2.0 - 0.5).r; }
        void fragment() {
            COLOR = vec4(red(blocks, UV), red(tiles, UV), red(global, UV) * red(TEXTURE, UV), 1.0);
        }""", {"blocks": 0, "tiles": FILTER | REPEAT, "global": FILTER | MIRROR}, flags=REPEAT),
    "mixed_flags": two_materials("uniform sampler2D image; void fragment() { COLOR = texture(image, UV * 2.0); }"),
    "returns_and_names": sprite("""
        const float PI = 3.14159265359;
        const float TAU = 6.0;
        float fma(float E, float level) { return E * level; }
        uniform float level = 0.1;
        void fragment() { COLOR = vec4(fma(UV.x, 0.9) + level, PI / TAU, 0.0, 1.0); }
        void light() {
            LIGHT_HEIGHT = 2.0;
        }"""),
    "lenient_forms": sprite("""
        varying vec2 place;
        void locate(vec2 uv, out vec2 result) { result = uv.yx; }
        void vertex() { locate(UV, place); }
        void fragment() {
            float sum = 0.0;
            int i;
            if (place.x > 0.5) for (i = 1; i < 3; i++) { sum += length(place) * 0.1 * float(i); }
            COLOR = vec4(place, sum, 1.0);
        }"""),
    "noise": sprite("""
        render_mode blend_disabled;
        const float SPREAD = 43758.5453;
        void fragment() { COLOR = vec4(fract(sin(floor(UV * 8.0)) * SPREAD), 0.0, UV.x); }"""),
    "own_transform": sprite("""
        render_mode skip_vertex_transform;
        varying vec2 clip;
        void vertex() {
            VERTEX = (WORLD_MATRIX * EXTRA_MATRIX * vec4(VERTEX * 0.75, 0.0, 1.0)).xy;
            clip = (PROJECTION_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
        }
        void fragment() { COLOR = vec4(clip * 0.5 + 0.5, 0.0, 1.0); }"""),
    "canvas_light": lit_sprite("""
        void light() {
            for (int ring = 1; ring < 4; ring++) {
                if (length(LIGHT_VEC - vec2(6.0, -9.0)) < float(ring) * 10.0) {
                    LIGHT.rgb *= 2.0 / float(ring);
                    return;
                }
            }
            LIGHT = vec4(0.0, LIGHT_COLOR.g, 0.0, 1.0);
        }"""),
    "viewport_texture": seen_through_viewport("""
        uniform sampler2D view;
        void fragment() { COLOR = vec4(texture(view, SCREEN_UV).rg, texture(view, UV).b, 1.0); }"""),
    "particles": particles("""
        void vertex() {
            if (RESTART) {
                TRANSFORM[3].xy += vec2(8.0, 8.0 + float(INDEX * 14));
                VELOCITY.x += 20.0 + float(INDEX % 2) * 30.0;
            }
            CUSTOM.x += DELTA;
            VELOCITY *= step(CUSTOM.x, 0.45); // it has stopped by the time of the picture
            COLOR = vec4(min(CUSTOM.x, 0.5), 1.0, 0.0, 1.0);
        }"""),
}

SPATIAL = {
    "depth_fade": model("""
        render_mode unshaded, depth_draw_never;
        uniform vec4 tint : hint_color;
        void fragment() {
            float raw = texture(DEPTH_TEXTURE, SCREEN_UV + vec2(0.0, 0.125)).r;
            float gap = PROJECTION_MATRIX[3][2] / (raw * 2.0 - 1.0 + PROJECTION_MATRIX[2][2]) + VERTEX.z;
            vec4 view = INV_PROJECTION_MATRIX * vec4(vec3(SCREEN_UV, raw) * 2.0 - 1.0, 1.0);
            vec3 world = (CAMERA_MATRIX * (view / view.w)).xyz;
            ALBEDO = tint.rgb * vec3(gap * 0.3, world.y * 0.2 + 0.5, FRAGCOORD.z);
            ALBEDO += texture(SCREEN_TEXTURE, SCREEN_UV * 0.5 + 0.25).rgb * 0.2;
        }""", tint="Color( 1, 0.8, 0.9, 1 )"),
    "clip_space": model("""
        render_mode unshaded, blend_add, blend_mix;
        varying vec3 world;
        void vertex() {
            world = (WORLD_MATRIX * vec4(VERTEX, 1.0)).xyz;
            POSITION = PROJECTION_MATRIX * INV_CAMERA_MATRIX * vec4(world, 1.0);
            POSITION.y += 0.5;
        }
        void fragment() {
            ALBEDO = world * 0.4 + 0.5;
            ALPHA = 1.0; // Godot 3's depth pre-pass ignores POSITION
            DEPTH = FRAGCOORD.z + UV.x * 0.15;
        }"""),
    "custom_light": model("""
        render_mode ambient_light_disabled;
        void fragment() { ALBEDO = vec3(UV, 0.0); }
        void light() {
            DIFFUSE_LIGHT = max(DIFFUSE_LIGHT, ATTENUATION.g * LIGHT_COLOR * (ALBEDO + 0.2) * dot(NORMAL, LIGHT) * 0.2);
        }""", is_lit=True),
    "tinted_light": model("""
        render_mode ambient_light_disabled;
        void vertex() { MODELVIEW_MATRIX = INV_CAMERA_MATRIX * mat4(CAMERA_MATRIX[0], CAMERA_MATRIX[1],
                                                                    CAMERA_MATRIX[2], WORLD_MATRIX[3]); }
        void fragment() { ALBEDO = vec3(UV, 0.5); }
        void light() { DIFFUSE_LIGHT += pow(dot(NORMAL, LIGHT), 6.0) * ALBEDO * ATTENUATION; }""", is_lit=True),
    "untinted_light": model("""
        render_mode ambient_light_disabled, specular_disabled;
        void fragment() { ALBEDO = vec3(UV, 0.0); }
        void light() { DIFFUSE_LIGHT += ATTENUATION * LIGHT_COLOR * 0.1; }""", is_lit=True),
}

FILES = {f"{name}.tscn": str(scene) for name, scene in (FLAT | SPATIAL).items()}


@pytest.fixture(scope="module")
def originals(godot, tmp_path_factory):
    pictures, log = draw_in_godot3(godot, tmp_path_factory.mktemp("godot3"), FILES, list(FILES))
    assert "SHADER ERROR" not in log and "SCRIPT ERROR" not in log, log
    return pictures


@pytest.fixture(scope="module")
def upgraded(convert):
    return convert({**FILES, "project.godot": PROJECT})


# Compatibility does a spatial shader's colour maths on sRGB values, so it is no fair match for Godot 3's GLES3.
@pytest.mark.parametrize("name, renderer", [(name, COMPATIBILITY) for name in FLAT] + [
    (name, FORWARD_PLUS) for name in [*SPATIAL, "screen_effect", "canvas_light"]])
def test_looks_as_in_godot_3(godot, originals, upgraded, name, renderer):
    scene = f"{name}.tscn"
    assert_pixels(draw_in_godot4(godot, upgraded, scene, renderer), originals[scene], tolerance=4 / 255, share=0.99)


def test_every_port_compiles_on_the_other_renderers(godot, upgraded):
    materials = [upgraded.asset(f"{name}.tscn")["material"] for name in FLAT]
    assert godot.errors(upgraded, materials, [FORWARD_PLUS]) == []


WAVE = """shader_type canvas_item;
uniform float instance = 0.5;
uniform sampler2D mask;
void fragment() { COLOR = texture(mask, UV) * instance; }
"""
WAVE_MATERIAL = """[gd_resource type="ShaderMaterial" load_steps=3 format=2]

[ext_resource path="res://wave.shader" type="Shader" id=1]
[ext_resource path="res://art/mask.png" type="Texture" id=2]

[resource]
shader = ExtResource( 1 )
shader_param/instance = 0.25
shader_param/mask = ExtResource( 2 )
"""
WAVE_PROJECT = {
    "game/project.godot": PROJECT, "game/wave.shader": WAVE, "game/wave.tres": WAVE_MATERIAL,
    "game/art/mask.png": png(pattern(1)),
    "game/art/mask.png.import": "[params]\n\nflags/repeat=1\nflags/filter=false\nflags/mipmaps=true\n",
    "game/player.gd": 'extends Node\n\nfunc hit() -> void:\n\t$Sprite.material.set_shader_param("instance", 1.0)\n',
}


def test_material_keeps_its_values_and_takes_its_files_along(convert):
    project = convert(WAVE_PROJECT)
    assert "uniform sampler2D mask : filter_nearest_mipmap, repeat_enable;" in project.code("game/wave.shader")
    assert project.asset("game/wave.shader")["renames"] == {"instance": "instance_"}
    assert project.read(project.asset("game/wave.tres")["material"]) == (
        WAVE_MATERIAL.replace("res://", "res://game/").replace(".shader", ".gdshader")
        .replace("shader_param/", "shader_parameter/").replace("instance", "instance_"))
    assert (project.folder / "game/art/mask.png").read_bytes() == WAVE_PROJECT["game/art/mask.png"]
    assert "mipmaps/generate=true" in project.read("res://game/art/mask.png.import")


def test_report_names_the_script_calls(convert):
    [call] = convert(WAVE_PROJECT).report["diagnostics"]
    assert (call["id"], call["file"], call["line"]) == ("godot3-script-call", "game/player.gd", 4)
    assert "set_shader_parameter" in call["message"] and "instance_" in call["message"]


def test_godot_4_shader_comes_out_byte_for_byte_and_keeps_its_name(convert):
    code = b"\xef\xbb\xbfshader_type canvas_item;\r\nvoid fragment() {  COLOR.a *= SCREEN_UV.y;\t}  // \xe9"
    project = convert({"fade.gdshader": code, "fade.shader": code})
    assert (project.folder / "fade.gdshader").read_bytes() == code
    assert "screen_uv.y" in project.code("fade.shader")


def test_broken_shader_fails_at_its_line_and_so_does_its_material(convert):
    project = convert({**WAVE_PROJECT, "game/wave.shader": WAVE.replace("mask;", "mask")})
    [error] = project.asset("game/wave.shader")["diagnostics"]
    assert (error["id"], error["line"]) == ("godot-syntax", 4)
    assert project.asset("game/wave.tres")["status"] == "failed"
    assert not (project.folder / "game/wave.tres").exists()
