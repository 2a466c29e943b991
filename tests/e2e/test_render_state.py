"""Blending, depth, stencil, pass order and shadow casting, against Unity's documented equations."""
import numpy as np
import pytest

from harness import CUBE, FORWARD_PLUS, MOBILE, QUAD, Camera, Model, Scene, Sun, assert_pixels, flat, look_at, place
from shaders import program, shader, surface, unlit

S, A, D = np.array([0.6, 0.3, 0.1]), 0.4, np.array([0.2, 0.5, 0.7])
COLOR = "return float4(0.6, 0.3, 0.1, 0.4);"

BLENDS = {
    "Blend SrcAlpha OneMinusSrcAlpha": S * A + D * (1 - A),
    "Blend One OneMinusSrcAlpha": S + D * (1 - A),
    "Blend SrcAlpha SrcAlpha": S * A + D * A,
    "Blend SrcColor One": S * S + D,
    "Blend DstColor SrcColor": 2 * S * D,
    "Blend OneMinusDstColor One": S * (1 - D) + D,
    "Blend SrcAlpha One BlendOp RevSub": (D - S * A).clip(0),
    "Blend One One BlendOp Max": np.maximum(S, D),
    "ColorMask RB": (S[0], D[1], S[2]),
}


@pytest.fixture(scope="module")
def blends(convert):
    return convert({f"{n}.shader": unlit(COLOR, state=state) for n, state in enumerate(BLENDS)})


@pytest.mark.parametrize("number, state", enumerate(BLENDS))
def test_blend(blends, render, number, state):
    source = f"{number}.shader"
    assert blends.diagnostics(source) == (["blend-from-screen"] if "Max" in state else [])
    wall = Model(flat(D), QUAD, place((0, 0, -1), scale=3))
    assert_pixels(render(blends.material(source), Scene(objects=[wall]), FORWARD_PLUS).clip(0), BLENDS[state], 0.01)


def test_multiplying_is_as_bright_on_mobile(blends, render):
    material = blends.material(f"{list(BLENDS).index('Blend DstColor SrcColor')}.shader")
    wall = Model(flat(D), QUAD, place((0, 0, -1), scale=3))
    assert_pixels(render(material, Scene(objects=[wall], hdr=False), MOBILE)[..., 1:], (2 * S * D)[1:], 0.02)


def test_only_a_blended_shader_mentions_alpha(convert):
    project = convert({"Cut.shader": unlit("clip(i.uv.x - 0.5); " + COLOR)})
    assert "ALPHA" not in project.code() and "discard" in project.code()


def test_passes_draw_in_order_from_every_side(convert, render):
    state = "Blend SrcAlpha OneMinusSrcAlpha Cull Off"
    source = shader(program("return float4(1, 0, 0, 1);", state=state), program("return float4(0, 1, 0, 1);",
                    state="Cull Off", vertex="v.vertex.x *= 0.5;"), tags='"Queue" = "Transparent"')
    material = convert({"Two.shader": source}).material()
    for eye in (0, 0, 1), (0, 0, -1):
        assert_pixels(render(material, Scene(camera=Camera(look_at(eye))))[16, (2, 16)], [(1, 0, 0), (0, 1, 0)])


def test_a_stencil_mask_opens_a_window(convert, render, renderer):
    project = convert({
        "Mask.shader": unlit("return 1;", tags='"Queue" = "Geometry-1"',
                             state="ColorMask 0 ZWrite Off Stencil { Ref 3 Pass Replace }"),
        "Inside.shader": unlit("return 1;", state="Stencil { Ref 3 Comp Equal }"),
        "Counting.shader": unlit("return 1;", state="Stencil { Ref 1 Comp Equal Pass Zero ZFail IncrWrap }"),
    })
    assert [project.diagnostics(f"{name}.shader") for name in ("Mask", "Inside", "Counting")] == [[], [], ["stencil"]]
    window = Model(project.material("Mask.shader"), QUAD, place((0, 0, 0.1), scale=0.4))
    assert_pixels(render(project.material("Inside.shader"), Scene(objects=[window]), renderer)[16, (2, 16)], [[0], [1]])


def test_depth_tests_offset_and_culling(convert, render):
    states = {"ZTest Greater": (1, 0), "ZTest Always": (1, 1), "Cull Front": (0, 0)}
    project = convert({f"{n}.shader": unlit("return 1;", state=state) for n, state in enumerate(states)}
                      | {f"offset{n}.shader": unlit("return 1;", state=f"Offset 0, {n}") for n in (-50, 50)})
    cover = Model(flat(0), QUAD, place((-0.9, 0, 0.1), scale=0.9))
    for number, expected in enumerate(states.values()):
        assert_pixels(render(project.material(f"{number}.shader"), Scene(objects=[cover]))[16, (8, 24), 0], expected)
    for units, expected in (-50, 1), (50, 0):
        assert_pixels(render(project.material(f"offset{units}.shader"), Scene(objects=[Model(flat(0))])), expected)


def test_back_faces_keep_unitys_normal(convert, render):
    body = "return float4(i.normal.z * 0.25 + 0.5, facing * 0.25 + 0.5, 0, 1);"
    material = convert({"Both.shader": unlit(body, state="Cull Off", parameters=", float facing : VFACE")}).material()
    assert_pixels(render(material), (0.75, 0.75, 0))
    assert_pixels(render(material, Scene(camera=Camera(look_at((0, 0, -1))))), (0.75, 0.25, 0))
    assert_pixels(render(material, Scene(transform=place(scale=(-1, 1, 1)))), (0.75, 0.75, 0))


def test_shadows_are_cast_only_where_unity_casts_them(convert, render):
    blended = program(COLOR, state="Blend SrcAlpha OneMinusSrcAlpha ZWrite Off")
    casts = {shader(program(COLOR)): False, shader(program(COLOR), fallback='Fallback "Diffuse"'): True,
             shader(blended): False, shader(blended, fallback='Fallback "Diffuse"'): True}
    project = convert({f"{n}.shader": source for n, source in enumerate(casts)}
                      | {"Floor.shader": surface("o.Albedo = 1;")})
    for number, is_cast in enumerate(casts.values()):
        scene = Scene(lights=[Sun((1, 0, 1), shadows=True, directional_shadow_max_distance=4)],
                      objects=[Model(project.material(f"{number}.shader"), CUBE, place((2, 0, 2), scale=0.5))])
        assert (render(project.material("Floor.shader"), scene)[16, 16, 0] < 0.1) == is_cast


def test_a_blended_shadow_takes_only_its_shape_from_the_fragment(convert, render):
    def caster(body):
        return surface(f"o.Albedo = tex2D(_CameraDepthTexture, IN.uv_MainTex).r; o.Alpha = 0.5; {body}",
                       model="Lambert alpha:fade addshadow", declarations="sampler2D _CameraDepthTexture;")

    project = convert({"Whole.shader": caster(""), "Half.shader": caster("clip(IN.uv_MainTex.y - 0.5);"),
                       "Floor.shader": surface("o.Albedo = 1;")})
    for name, lower_is_dark in (("Whole.shader", True), ("Half.shader", False)):
        scene = Scene(lights=[Sun((1, 0, 1), shadows=True, directional_shadow_max_distance=4)],
                      objects=[Model(project.material(name), QUAD, place((2, 0, 2), scale=0.8))])
        floor = render(project.material("Floor.shader"), scene)
        assert floor[10, 16, 0] < 0.1 and (floor[22, 16, 0] < 0.1) == lower_is_dark
        shadow_pass = project.code(name, -1)
        assert "ALBEDO" not in shadow_pass and "texture" not in shadow_pass
