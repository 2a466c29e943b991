"""The harness against hand-written Godot shaders, so that a failure elsewhere points at the converter."""
import numpy as np
import pytest

from harness import (CUBE, FORWARD_PLUS, Camera, Canvas, Color, GodotError, Load, Mesh, Model, Omni, Scene, Sun,
                     Texture, assert_pixels, flat, place, png, rgb, to_linear, unity_uv)

# Light is linear on every renderer, where ALBEDO is not.
FILES = {
    "project.godot": '[shader_globals]\nwind={"type": "float", "value": 0.25}\n[autoload]\nWind="*res://wind.gd"\n',
    "wind.gd": 'extends Node\nfunc blow(): RenderingServer.global_shader_parameter_set("wind", 0.75)\n',
    "values.gdshader": """shader_type spatial;
        global uniform float wind;
        uniform int show;
        uniform sampler2D image : filter_nearest;
        varying vec3 custom;
        void vertex() { custom = CUSTOM0.xyz; }
        void light() {
            vec3 values[] = {vec3(UV, TIME), vec3(wind), texture(image, UV).rgb, custom,
                             LIGHT_COLOR / PI * ATTENUATION * dot(NORMAL, LIGHT)};
            SPECULAR_LIGHT += values[show];
        }""",
    "sky.gdshader": "shader_type sky; void sky() { COLOR = step(0.0, EYEDIR); }",
    "sprite.gdshader": "shader_type canvas_item; void fragment() { COLOR.b = UV.x; }",
}
CELLS = np.array([[(255, 0, 0), (0, 255, 0)], [(0, 0, 255), (128, 128, 128)]], np.uint8)
CELLS_DRAWN = CELLS.repeat(16, 0).repeat(16, 1) / 255


@pytest.fixture(scope="module")
def project(godot_project):
    return godot_project(FILES)


@pytest.fixture(scope="module")
def values(project):
    return project.material("res://values.gdshader")


def test_quad_fills_the_view_at_any_time(values, render, renderer):
    u, v = unity_uv()
    for time, camera in (0.75, Camera()), (0.25, Camera(orthographic=2)):
        assert_pixels(render(values, Scene(lights=[Sun()], time=time, camera=camera), renderer), rgb(u, 1 - v, time))


def test_globals_come_from_the_project_the_scene_or_an_autoload(values, render):
    blow = 'func run(viewport): viewport.get_node("/root/Wind").blow()'
    for changes, expected in ({"globals": {"wind": 0.5}}, 0.5), ({"script": blow}, 0.75), ({}, 0.25):
        assert_pixels(render(values.set(show=1), Scene(lights=[Sun()], **changes)), expected)


def test_textures_from_arrays_and_imported_files(godot_project, render):
    material = godot_project({**FILES, "cells.png": png(CELLS)}).material("res://values.gdshader", show=2)
    for image in Texture(CELLS), Load("res://cells.png"):
        assert_pixels(render(material.set(image=image), Scene(lights=[Sun()])), CELLS_DRAWN)


def test_further_uv_sets_are_custom_attributes(values, render):
    mesh = Mesh.quad(uvs=[[(0, 0)] * 4, [(0, 0)] * 4, [(0.1, 0.2)] * 4, [(0.3, 0.4)] * 4])
    assert_pixels(render(values.set(show=3), Scene(mesh=mesh, lights=[Sun()])), (0.1, 0.2, 0.3))


def test_lights_and_further_objects(values, render):
    lit = values.set(show=4)
    assert_pixels(render(lit, Scene(lights=[Sun((3, 0, 4), color=(1, 0.5, 0.25))])), (0.8, 0.4, 0.2))
    assert_pixels(render(lit, Scene(size=33, lights=[Omni((0, 0, 2), range=100)]))[16, 16], 0.5)
    pixels = render(lit, Scene(transform=place((1, 0, 0)), background=0.5, lights=[Sun()],
                               objects=[Model(flat((0, 1, 0)), CUBE, place((0.5, 0.5, 0), scale=0.2))]))
    assert_pixels(pixels[(16, 24, 8), (4, 24, 24)], [(0.5, 0.5, 0.5), (1, 1, 1), (0, 1, 0)])


def test_shadows(values, render):
    blocker = Model(flat(0), CUBE, place((2, 0, 2), scale=0.5))
    pixels = render(values.set(show=4), Scene(lights=[Sun((1, 0, 1), shadows=True, directional_shadow_max_distance=4)],
                                              objects=[blocker]))
    assert_pixels(pixels[(16, 2), (16, 16)], [[0], [0.707]], 0.02)


def test_sky(project, render):
    u, v = unity_uv()
    assert_pixels(render(project.material("res://sky.gdshader"), Scene(mesh=None)), rgb(u > 0.5, v > 0.5, 0))


def test_sprite(project, render, renderer):
    pixels = render(project.material("res://sprite.gdshader"),
                    Canvas(texture=Texture(CELLS), modulate=Color(1, 0.5, 1)), renderer)
    assert_pixels(pixels, to_linear(rgb(CELLS_DRAWN[..., 0], CELLS_DRAWN[..., 1] / 2, unity_uv()[0])))


def test_a_misnamed_parameter_is_an_error(values, render):
    with pytest.raises(GodotError, match="no parameter named shown"):
        render(values.set(shown=1))


def test_errors_of_the_parser_and_of_glsl(godot, godot_project, renderer):
    errors = godot.errors(godot_project({
        "good.gdshader": "shader_type canvas_item; void fragment() { COLOR.r = 1.0; }",
        "parser.gdshader": "shader_type spatial;\nvoid fragment() { float x = 1; }",
        "glsl.gdshader": "shader_type spatial; uniform sampler2D t; void vertex() { COLOR = texture(t, UV, 1.0); }",
    }), renderers=[renderer])
    assert {error.split(": ")[1] for error in errors} == {"res://parser.gdshader", "res://glsl.gdshader"}


def test_a_missing_global_is_an_error(godot, godot_project):
    project = godot_project({"a.gdshader": "shader_type spatial; global uniform float x; void vertex() { UV.x = x; }"})
    assert "global parameter 'x'" in godot.errors(project, renderers=[FORWARD_PLUS])[0]
