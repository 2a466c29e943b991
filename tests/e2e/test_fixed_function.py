"""Passes with no program, and passes borrowed from other shaders. Expected values follow the ShaderLab manual."""
import numpy as np
import pytest
from harness import Color, Mesh, Scene, Sun, Texture, assert_pixels, to_linear, to_srgb, unity_uv

FIRST = np.array([0.8, 0.4, 0.2, 0.25])
SECOND = np.array([0.1, 0.5, 0.3, 0.75])
PRIMARY = np.array([0.5, 0.25, 1.0, 0.5])
CONSTANT = np.array([0.2, 0.3, 0.1, 0.6])

COMBINERS = {
    "Default": ("", FIRST * PRIMARY),
    "Double": ("combine texture * primary DOUBLE", 2 * FIRST * PRIMARY),
    "Lerp": ("combine texture lerp (constant) previous", PRIMARY + (FIRST - PRIMARY) * CONSTANT[3]),
    "MultiplyAdd": ("combine one - texture * primary alpha + constant", (1 - FIRST) * PRIMARY[3] + CONSTANT),
    "Signed": ("combine texture +- primary", FIRST + PRIMARY - 0.5),
}


def shader(name, commands):
    return f'''Shader "{name}" {{
        Properties {{ _A ("", 2D) = "white" {{}} _B ("", 2D) = "white" {{}} _Tint ("", Color) = (1, 1, 1, 1)
                      _Cutoff ("", Float) = 0.5 }}
        SubShader {{ {commands} }} }}'''


def numbers(color):
    return str(tuple(color.tolist()))


def encoded(color):
    """An sRGB texture that reads as the linear `color`."""
    return Texture(np.round(255 * np.array([[[*to_srgb(color[:3]), color[3]]]])).astype(np.uint8))


@pytest.fixture(scope="module")
def project(convert):
    passes = {name: f"Color {numbers(PRIMARY)} SetTexture [_A] {{ constantColor {numbers(CONSTANT)} {combine} }}"
              for name, (combine, _) in COMBINERS.items()}
    passes.update({
        "Stages": "SetTexture [_A] { combine texture } Blend SrcAlpha Zero "
                  "SetTexture [_B] { combine previous + texture, previous * texture }",
        "Cutout": 'Name "Leaves" AlphaTest Greater [_Cutoff] SetTexture [_A] { combine texture }',
        "Particle": 'BindChannels { Bind "Color", color Bind "TexCoord", texcoord } SetTexture [_A]',
        "Lit": "Lighting On Material { Diffuse [_Tint] Ambient [_Tint] Emission (0.1, 0, 0, 0) }"
               "SetTexture [_A] { combine texture * primary DOUBLE }",
        "Fogged": "Color (1, 1, 1, 1)",
        "Clear": "Color (1, 1, 1, 1) Fog { Mode Off }",
    })
    files = {f"{name}.shader": shader(name, f"Pass {{ {commands} }}") for name, commands in passes.items()}
    files["Borrower.shader"] = shader("Borrower", 'UsePass "Cutout/LEAVES"')
    return convert(files, "--color-space", "linear")


@pytest.mark.parametrize("name", COMBINERS)
def test_combiner(project, render, name):
    assert project.asset(f"{name}.shader")["status"] == "exact"
    assert_pixels(render(project.material(f"{name}.shader", _A=encoded(FIRST)), Scene()), COMBINERS[name][1][:3])


def test_later_stage_reads_the_earlier_and_combines_alpha_apart(project, render):
    picture = render(project.material("Stages.shader", _A=encoded(FIRST), _B=encoded(SECOND)), Scene())
    assert_pixels(picture, (FIRST + SECOND)[:3] * FIRST[3] * SECOND[3])


@pytest.mark.parametrize("name", ["Cutout", "Borrower"])
def test_alpha_test_follows_the_material_and_its_tiling(project, render, name):
    stripes = Texture(np.array([[[255, 255, 255, 60], [255, 255, 255, 200]]], np.uint8).repeat(16, axis=1))
    picture = render(project.material(f"{name}.shader", _A=stripes, _A_ST=(2.0, 1.0, 0.0, 0.0), _Cutoff=0.6), Scene())
    u, _ = unity_uv()
    assert_pixels(picture, (2 * u % 1 > 0.5)[..., None])


def test_primary_is_the_vertex_colour_without_lighting(project, render):
    mesh = Mesh.quad(colors=[(0.2, 0.6, 1.0, 1.0)] * 4)
    assert_pixels(render(project.material("Particle.shader"), Scene(mesh=mesh)), (0.2, 0.6, 1.0))


def test_lighting_doubled_is_lambert_with_twice_the_emission(project, render):
    tint = np.array([0.5, 0.8, 0.6])
    scene = Scene(lights=[Sun((0.6, 0, 0.8), color=(0.5, 0.5, 0.25))], ambient=0.1)
    picture = render(project.material("Lit.shader", _Tint=Color(*tint)), scene)
    assert_pixels(picture, to_linear(tint) * (0.8 * np.array([0.5, 0.5, 0.25]) + 0.1) + (0.2, 0, 0))


def test_fog_applies_unless_it_is_turned_off(project, render):
    scene = Scene(fog=((0, 0, 1), 50.0))
    assert_pixels(render(project.material("Fogged.shader"), scene), (0, 0, 1))
    assert_pixels(render(project.material("Clear.shader"), scene), (1, 1, 1))
