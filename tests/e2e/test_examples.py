"""Each effect of examples/unity against its formula, worked out here in Unity's conventions."""
import shutil
from dataclasses import replace

import numpy as np
import pytest

from harness import (COMPATIBILITY, ROOT, Camera, Canvas, Color, Material, Mesh, Scene, Texture, assert_pixels,
                     convert_folder, place, rgb, to_linear, to_srgb, unity_uv, write_files)

U, V = unity_uv()
FINE_U, FINE_V = unity_uv(64)
RAMP = rgb(FINE_U, FINE_V, 0.5)  # away from its edges, a sample of it is the UV that was asked for
INNER = np.s_[3:-3, 3:-3]
SPRITE = np.dstack([rgb(U, 0.9, V) * 255, np.full_like(U, 255)]).round().astype(np.uint8)
SPRITE_COLOR = to_linear(SPRITE[..., :3] / 255)
ON_SPRITE = Canvas(texture=Texture(SPRITE), transparent=True)


@pytest.fixture(scope="module")
def demo(tmp_path_factory, godot):
    folder = tmp_path_factory.mktemp("demo")
    for name in "project.godot", "demo.tscn", "demo.gd":
        shutil.copy(ROOT / "examples" / "demo" / name, folder)
    project = convert_folder(ROOT / "examples" / "unity", folder)
    assert (folder / "project.godot").read_text() == (ROOT / "examples" / "demo" / "project.godot").read_text()
    godot.import_assets(project)
    return project


def encoded(pixels):
    """For a texture that the example reads as sRGB."""
    return Texture((to_srgb(pixels) * 255).round().astype(np.uint8))


def linear(*color):
    return Color(*to_srgb(color))


def test_only_the_blending_of_sprites_is_approximate(demo):
    for asset in demo.report["assets"]:
        warnings = [each["id"] for each in asset["diagnostics"] if each["severity"] != "note"]
        assert warnings == (["canvas-blending"] if "Sprites" in asset["source"] else [])


def surface_probe(demo, source):
    """The port of a lit graph, showing its base colour, or else its metallic and smoothness, with no lighting."""
    body = demo.code(source).rstrip().removesuffix("}").replace("void fragment", "uniform bool finish;\nvoid fragment")
    probe = "if (finish) { ALBEDO = write_color(vec3(METALLIC, 1.0 - ROUGHNESS, 0.0)); } METALLIC = 0.0; }"
    write_files(demo.folder, {"probe.gdshader": body.replace("spatial;", "spatial; render_mode unshaded;") + probe})
    return Material(demo, "res://probe.gdshader")


@pytest.mark.parametrize("mode, blend", enumerate([
    lambda base, layer: layer,
    lambda base, layer: base * layer,
    lambda base, layer: base + layer,
    lambda base, layer: np.where(base <= 0.5, 2 * base * layer, 1 - 2 * (1 - base) * (1 - layer)),
]), ids=["normal", "multiply", "add", "overlay"])
def test_triplanar(demo, render, mode, blend):
    normal = np.array([0.48, 0.6, 0.64])
    x, y, z = 0.5 + (2 * U - 1) * 0.25, 0.5 + (2 * V - 1) * 0.25, np.full_like(U, 0.3)  # Godot's; Unity's x is -x

    def layer(tiling, power):
        weights = normal ** power / np.sum(normal ** power)
        planes = [(z, y), (-x, z), (-x, y)]
        return sum(weight * rgb(a * tiling % 1, b * tiling % 1, 0.5) for weight, (a, b) in zip(weights, planes))

    expected = np.array([0.2, 0.4, 0.7])
    for noise, opacity in (layer(1.2, 0.5), 0.6), (layer(0.5, 4), 0.3):
        expected = expected + (blend(expected, noise) - expected) * opacity
    material = surface_probe(demo, "Assets/Triplanar/TriplanarNoise.shadergraph").set(
        _BaseColor=linear(0.2, 0.4, 0.7), _BLENDMODE=mode, _Metallic=0.5, _Smoothness=0.8,
        _SmallNoise=Texture(RAMP), _SmallNoiseTiling=1.2, _SmallNoisePower=0.5, _SmallNoiseBlend=0.6,
        _LargeNoise=Texture(RAMP), _LargeNoiseTiling=0.5, _LargeNoisePower=4.0, _LargeNoiseBlend=0.3)
    scene = Scene(mesh=Mesh.quad(normals=[normal] * 4), transform=place((0.5, 0.5, 0.3), scale=0.25),
                  camera=Camera(place((0.5, 0.5, 2)), orthographic=0.5))
    assert_pixels(render(material, scene), expected)
    assert_pixels(render(material.set(finish=True), scene), rgb(expected[..., 0] * 0.5, expected[..., 0] * 0.8, 0))


@pytest.mark.parametrize("time", [0.0, 0.4, 1.2])
def test_glow(demo, render, time):
    glow = 0.2 + (np.sin(time * 4) + 1) * (1 - 0.2) / 2
    pixels = render(demo.material("Assets/Glow/PulsingGlow.shadergraph"), Scene(time=time))
    assert_pixels(pixels, np.array([0, 4, 4]) * glow, 0.02)


def test_glow_casts_a_halo_with_bloom(demo, render):
    material = demo.material("Assets/Glow/PulsingGlow.shadergraph")
    scene = Scene(size=128, time=0.4, transform=place(scale=0.5))
    just_outside = np.s_[64, 30]
    assert_pixels(render(material, scene)[just_outside], 0, 0.001)
    with_bloom = replace(scene, environment={"glow_enabled": True, "glow_blend_mode": 1})
    assert render(material, with_bloom)[just_outside][1] > 0.005


def rings(centre, age, frequency, speed, damping):
    distance, front = np.hypot(U - centre[0], V - centre[1]), max(age, 0) * speed
    return np.sin((distance - front) * frequency) * np.exp(-damping * max(age, 0)) * (distance <= front), distance


def test_ripple(demo, render):
    material = demo.material("Assets/Ripples/Ripple.shadergraph", _Surface=encoded(RAMP), _Centre=(0.4, 0.6),
                             _Amplitude=0.3, _Damping=1.0)
    wave, distance = rings((0.4, 0.6), 1.2, 60, 0.25, 1)
    push = wave * 0.3 * (1 - np.clip(distance / 0.5, 0, 1)) / distance
    expected = rgb(U + (U - 0.4) * push, V + (V - 0.6) * push, 0.5)
    assert_pixels(render(material.set(_ImpactTime=0.8), Scene(time=2))[INNER], expected[INNER])
    assert_pixels(render(material, Scene(time=2)), rgb(U, V, 0.5))


def test_many_ripples(demo, render):
    impacts = [(0.3, 0.3, 1.0, 0), (0.6, 0.7, 0.7, 0), (0.5, 0.5, 5.0, 0), (0.8, 0.2, 1.5, 0)]
    height = sum(rings(impact, 2 - impact[2], 60, 0.25, 1)[0] for impact in impacts[:3])
    material = demo.material("Assets/Ripples/ManyRipples.shadergraph", _Surface=encoded(RAMP), _Damping=1.0,
                             _Impacts=impacts)
    expected = rgb(U + height * 0.02, V + height * 0.02, 0.5) + height[..., None] * 0.25
    assert_pixels(render(material, Scene(time=2, globals={"_ImpactCount": 3.0}))[INNER], np.maximum(expected, 0)[INNER])


def test_splat(demo, render):
    names = ["RedPart", "GreenPart", "BluePart", "BlackPart", "RedDetail", "GreenDetail", "BlueDetail",
             "SideShade", "TopShade", "FrontShade"]
    colors = dict(zip(names, np.random.default_rng(1).uniform(0.2, 0.5, (len(names), 3))),
                  LowBurn=np.array([0.7, 0.8, 0.9]), HighBurn=np.array([1.0, 0.9, 0.8]))
    normal = np.array([-0.48, 0.6, 0.64])
    mesh = Mesh.quad(normals=[normal] * 4, uvs=[[(0, 0), (1, 0), (1, 1), (0, 1)], [(1, 1), (0, 1), (0, 0), (1, 0)]])
    parts, details = rgb(U / 2, V / 3, 0.1), rgb(1 - U, 1 - V, 0.5)
    color = sum(colors[name] * parts[..., [i]] for i, name in enumerate(names[:3]))
    color += colors["BlackPart"] * (1 - parts.sum(-1, keepdims=True))
    for i, name in enumerate(names[4:7]):
        color += (colors[name] - color) * details[..., [i]]
    color += sum(colors[name] * weight for name, weight in zip(names[7:], abs(normal) / abs(normal).sum()))
    gradient = colors["LowBurn"] + (colors["HighBurn"] - colors["LowBurn"]) * (2 * V - 1)[..., None]
    material = demo.material("Assets/Splat/Splat.shader", _PartMap=encoded(parts), _DetailMap=encoded(RAMP),
                             **{f"_{name}": linear(*value) for name, value in colors.items()})
    assert_pixels(render(material, Scene(mesh=mesh)), np.clip(1 - (1 - color) / gradient, 0, 1))


def test_dissolve(demo, render):
    brightness = (U + V + 0.5) / 3
    material = demo.material("Assets/Sprites/Dissolve.shadergraph", _Noise=Texture(RAMP), _DissolveStrength=0.547)
    pixels = render(material, ON_SPRITE)
    is_kept = brightness <= 0.547
    burnt = np.maximum(SPRITE_COLOR - np.multiply.outer(abs(brightness - 0.547) <= 0.025, (0, 0.4, 0.4)), 0)
    assert_pixels(pixels[..., 3:], is_kept[..., None])
    assert_pixels(pixels[is_kept][:, :3], burnt[is_kept])


def test_wipe(demo, render):
    height, width = 0.1, 0.4
    share = np.clip(((1 - V) + 0.5 - (1 - height - width / 2)) / width, 0, 1)
    material = demo.material("Assets/Sprites/Wipe.shader", _DisappearHeight=height, _DisappearWidth=width)
    pixels = render(material, ON_SPRITE)
    assert_pixels(pixels[..., 3:], (share * share * (3 - 2 * share))[..., None])


def test_hit_flash(demo, render):
    material = demo.material("Assets/Sprites/HitFlash.shader", _HitStage=0.3, _HitColor=linear(1, 0.1, 0.2))
    assert_pixels(render(material, ON_SPRITE)[..., :3], SPRITE_COLOR * 0.7 + np.array([1, 0.1, 0.2]) * 0.3)


@pytest.mark.parametrize("anger", [-0.61, 0.43])
def test_eyebrows(demo, render, anger):
    pixels = render(demo.material("Assets/Sprites/Eyebrows.shader", _Anger=anger), ON_SPRITE)
    assert_pixels(pixels[..., 3:], (-anger * abs(U - 0.5) - (1 - V) + abs(anger) <= 0)[..., None])


def test_demo_runs_without_errors(demo, godot, renderer):
    log = godot.run(demo, "--resolution", "160x70", "--fixed-fps", "2", "--quit-after", "8", renderer=renderer)
    assert {COMPATIBILITY: "Compatibility", "forward_plus": "Forward+", "mobile": "Mobile"}[renderer] in log
    assert "ERROR" not in log and "global parameter" not in log, log
