"""Materials of Unity's stock shaders. Expected values are worked out here, from the formulas in Unity's shaders."""
import csv
import re

import numpy as np
import pytest

from harness import (FORWARD_PLUS, ROOT, SPHERE, Camera, Canvas, Color, Mesh, Model, Scene, Sun, Texture, assert_pixels,
                     flat, look_at, place, png, rgb, to_linear, to_srgb, unity_uv)
from harness.assets import material, texture
from harness.graphs import guid_of

STANDARD, LIT, SIMPLE_LIT = 46, "933532a4fcc9baf4fa0491de14d08ed7", "8d2bb70cbf9db8d4da26e15b26e74248"
UNLIT, PARTICLES = "650dd9526735d5b46b79224bc6e94025", "0406db5a14f94604a8c57ccfbc9f3b46"
HD_LIT, HD_UNLIT = "6e4ae4064600d784cac1e41a9e6f2e59", "c4edd00ff2db5b24391a4fcb1762e459"

RANDOM = np.random.default_rng(7)
IMAGES = {name: RANDOM.integers(70, 215, (4, 4, 4), dtype=np.uint8) for name in ("color", "mask", "detail")}
IMAGES["normal"] = RANDOM.integers(90, 166, (4, 4, 4), dtype=np.uint8) | np.array([0, 0, 255, 255], np.uint8)
COLOR, MASK, DETAIL, NORMAL = (f"Assets/{name}.png" for name in IMAGES)
FACES = {side: f"Assets/{name}.png" for side, name in
         zip(("_FrontTex", "_BackTex", "_LeftTex", "_RightTex", "_UpTex", "_DownTex"), ["color", "mask", "detail"] * 2)}
CROSS = np.zeros((12, 16, 4), np.uint8)
CROSS[:4, 4:8] = CROSS[4:8, 8:12] = IMAGES["color"]  # the top, and the +X side
TINT = (0.9, 0.8, 0.7, 0.9)
TILED = (2, 0.5), (0.25, 0.125)
U, V = unity_uv()
TILED_UV = U * 2 + 0.25, V * 0.5 + 0.125


def read(name, u=U, v=V):
    """What Unity samples. Only "color" is sRGB."""
    texels = IMAGES[name][3 - np.floor(v * 4).astype(int) % 4, np.floor(u * 4).astype(int) % 4] / 255
    return decoded(texels) if name == "color" else texels


def decoded(color):
    color = np.asarray(color, float)
    return np.concatenate([to_linear(color[..., :3]), color[..., 3:]], axis=-1)


def mix(a, b, t):
    return a + (b - a) * t


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def with_z(xy):
    return np.dstack([xy, np.sqrt(1 - (xy ** 2).sum(-1))])


def stock(name, shader, keywords="", **values):
    files = material(f"Assets/{name}.mat", shader, keywords.split(), **values)
    if isinstance(shader, str):
        files[f"Assets/{name}.mat"] = files[f"Assets/{name}.mat"].replace(guid_of(shader), shader)
    return files


FADE = dict(_SrcBlend=5, _DstBlend=10, _ZWrite=0, queue=3000)
MATERIALS = {
    **stock("standard", STANDARD, "_METALLICGLOSSMAP _NORMALMAP _DETAIL_MULX2 _EMISSION _ALPHATEST_ON",
            _MainTex=[COLOR, *TILED], _Color=TINT, _MetallicGlossMap=MASK, _GlossMapScale=0.8, _Glossiness=0.1,
            _OcclusionMap=MASK, _OcclusionStrength=0.6, _BumpMap=NORMAL, _BumpScale=1.5, _DetailMask=MASK,
            _DetailAlbedoMap=[COLOR, (2, 2), (0, 0)], _EmissionColor=(1.2, 0.8, 0.6, 1), _EmissionMap=DETAIL,
            _Cutoff=0.45),
    **stock("albedo_gloss", STANDARD, "_SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A", _MainTex=COLOR, _GlossMapScale=0.7,
            _Metallic=0.6, _EmissionColor=(1, 1, 1, 1)),
    **stock("glass", STANDARD, "_ALPHAPREMULTIPLY_ON", _Color=(0.8, 0.6, 0.4, 0.3), **FADE | {"_SrcBlend": 1}),
    **stock("lit", LIT, "_METALLICSPECGLOSSMAP _OCCLUSIONMAP _DETAIL_SCALED _EMISSION", _BaseMap=[COLOR, *TILED],
            _BaseColor=TINT, _Color=(0, 0, 0, 1), _MetallicGlossMap=MASK, _Smoothness=0.8, _GlossMapScale=0.1,
            _OcclusionMap=DETAIL, _OcclusionStrength=0.5, _DetailAlbedoMap=[DETAIL, (2, 2), (0, 0)], _DetailMask=MASK,
            _DetailAlbedoMapScale=0.7, _EmissionColor=(0.3, 0.2, 0.1, 1)),
    **stock("lightweight", LIT, "_METALLICSPECGLOSSMAP", _MainTex=COLOR, _Color=TINT, _MetallicGlossMap=MASK,
            _GlossMapScale=0.6, _Glossiness=0.1),
    **stock("simple", SIMPLE_LIT, "_SPECULAR_COLOR", _BaseMap=COLOR, _BaseColor=TINT, _SpecColor=(0.6, 0.5, 0.4, 0.3)),
    **stock("unlit", UNLIT, "_ALPHAMODULATE_ON _EMISSION", _BaseMap=[COLOR, *TILED], _BaseColor=TINT,
            _EmissionColor=(1, 1, 1, 1), **FADE | {"_SrcBlend": 2, "_DstBlend": 0}),
    **stock("hd", HD_LIT, "_MASKMAP _NORMALMAP _DETAIL_MAP", _BaseColorMap=COLOR, _BaseColor=TINT, _MaskMap=MASK,
            _MetallicRemapMin=0.1, _MetallicRemapMax=0.7, _SmoothnessRemapMin=0.2, _SmoothnessRemapMax=0.6,
            _AORemapMin=0.4, _NormalMap=NORMAL, _NormalScale=0.5, _DetailMap=[DETAIL, (2, 2), (0, 0)],
            _DetailAlbedoScale=1.5, _DetailNormalScale=0.3, _EmissiveColor=(0.5, 0.4, 0.3, 1), _AlbedoAffectEmissive=1),
    **stock("hd_triplanar", HD_LIT, "_MAPPING_TRIPLANAR", _BaseColorMap=COLOR, _TexWorldScale=0.5),
    **stock("hd_additive", HD_UNLIT, "_SURFACE_TYPE_TRANSPARENT", _UnlitColorMap=COLOR, _UnlitColor=TINT, _BlendMode=1,
            _SrcBlend=1, _DstBlend=1, _ZWrite=0, _BaseColor=(0, 0, 0, 1)),
    **stock("soft", PARTICLES, "_SOFTPARTICLES_ON _FADING_ON", _BaseMap=COLOR, _BaseColor=TINT, **FADE,
            _SoftParticleFadeParams=(0.1, 0.5, 0, 0), _CameraFadeParams=(0, "Infinity", 0, 0)),
    **stock("additive", 200, _MainTex=[COLOR, *TILED], _TintColor=(0.6, 0.5, 0.4, 0.4)),
    **stock("glowing", 10, _MainTex=COLOR, _Color=TINT, _Illum=[MASK, *TILED]),
    **stock("sprite", 10753, _Color=(0.9, 0.8, 0.7, 1)),
    **stock("sides", 104, **FACES, _Tint=(0.4, 0.5, 0.5, 0.5), _Exposure=0.8, _Rotation=90),
    **stock("panorama", 108, _MainTex=COLOR),
    **stock("frames", 108, "_MAPPING_6_FRAMES_LAYOUT", _MainTex="Assets/cross.png"),
    **stock("parallax", LIT, "_PARALLAXMAP", _BaseMap=COLOR, _ParallaxMap=MASK, _Parallax=0.8),
    **stock("sky", 106, "_SUNDISK_NONE", _AtmosphereThickness=1.2, _SkyTint=(0.4, 0.5, 0.6, 1)),
}
TEXTURES = {name: content for name, settings in [("color", {}), ("mask", {"sRGBTexture": 0}),
                                                 ("detail", {"sRGBTexture": 0}), ("normal", {"textureType": 1})]
            for name, content in texture(f"Assets/{name}.png", png(IMAGES[name]), **settings).items()}

# Shows a surface's values in place of its lit colour. Compatibility reads ALBEDO and EMISSION as sRGB.
VIEWS = ["ALBEDO", "EMISSION", "vec3(METALLIC, ROUGHNESS, AO)", "{normal} * 0.5 + 0.5"]
PROBE = "EMISSION = {}; ALBEDO = vec3(0.0); METALLIC = 0.0;\n}}"
MAPPED = "vec3(NORMAL_MAP.xy * 2.0 - 1.0, sqrt(1.0 - dot(NORMAL_MAP.xy * 2.0 - 1.0, NORMAL_MAP.xy * 2.0 - 1.0)))"
PROBED = ["standard", "albedo_gloss", "lit", "lightweight", "hd", "hd_triplanar", "parallax"]


@pytest.fixture(scope="module")
def project(convert):
    project = convert(MATERIALS | TEXTURES | texture("Assets/cross.png", png(CROSS)), "--mirror", "z")
    for path in {project.asset(f"Assets/{name}.mat")["shaders"][0] for name in PROBED}:
        code = project.read(path)
        normal = MAPPED if "NORMAL_MAP" in code else "NORMAL"
        choice = "".join(f"probe == {i} ? {view.format(normal=normal)} : " for i, view in enumerate(VIEWS))
        choice += "vec3(0.0)"
        code = code.replace("void fragment()", "uniform int probe;\nvoid fragment()")
        code = re.sub(r"\}\s*$", PROBE.format(choice), code)
        (project.folder / path.removeprefix("res://")).write_text(code)
    return project


@pytest.fixture(scope="module")
def draw(project, render):
    return lambda name, *arguments, **values: render(project.material(f"Assets/{name}.mat", **values), *arguments)


def assert_surface(draw, name, albedo, emission=0.0, values=None, normal=None, drawn=np.True_):
    for view, expected in enumerate([albedo, emission, values, None if normal is None else normal * 0.5 + 0.5]):
        if expected is not None:
            picture = draw(name, probe=view)
            assert_pixels(picture if view < 2 else to_srgb(picture), expected * drawn[..., None], tolerance=0.015)


def test_standard_with_every_map(draw):
    color, mask = read("color", *TILED_UV) * decoded(TINT), read("mask", *TILED_UV)
    albedo = color[..., :3] * mix(1, read("color", U * 2, V * 2)[..., :3] * 2 ** 2.2, mask[..., 3:])
    emission = read("detail", *TILED_UV)[..., :3] * [1.2 ** 2.2, *to_linear([0.8, 0.6])]
    values = rgb(mask[..., 0], 1 - 0.8 * mask[..., 3], mix(1, mask[..., 1], 0.6))
    normal = with_z((read("normal", *TILED_UV)[..., :2] * 2 - 1) * 1.5)
    is_kept = color[..., 3] >= 0.45
    assert 0 < is_kept.mean() < 1
    assert_surface(draw, "standard", albedo, emission, values, normal, is_kept)


def test_standard_decodes_its_metallic_slider_and_emits_only_with_the_keyword(draw):
    color = read("color")
    assert_surface(draw, "albedo_gloss", color[..., :3], 0.0, rgb(to_linear(0.6), 1 - 0.7 * color[..., 3], 1))


def test_standard_glass_hides_what_it_reflects(draw):
    expected = to_linear([0.8, 0.6, 0.4]) * 0.3 * 0.5 + 0.4 * (1 - mix(0.3, 1, 0.04))
    assert_pixels(draw("glass", Scene(background=0.4, ambient=0.5), FORWARD_PLUS), expected)


def test_urp_lit_tiles_its_detail_on_top_of_the_base(draw):
    u, v = TILED_UV
    mask = read("mask", u, v)
    detail = 2 * read("detail", u * 2, v * 2)[..., :3] * 0.7 - 0.7 + 1
    albedo = (read("color", u, v) * decoded(TINT))[..., :3] * mix(1, detail, mask[..., 3:])
    values = rgb(mask[..., 0], 1 - 0.8 * mask[..., 3], mix(1, read("detail", u, v)[..., 1], 0.5))
    assert_surface(draw, "lit", albedo, np.array([0.3, 0.2, 0.1]), values)


def test_parallax_shifts_along_the_view(draw):
    view = unit(rgb(1 - 2 * U, 1 - 2 * V, 1))
    shift = (read("mask")[..., 1:2] * 0.8 - 0.4) * view[..., :2] / (view[..., 2:] + 0.42)
    assert_pixels(draw("parallax", probe=0), read("color", U + shift[..., 0], V + shift[..., 1])[..., :3], share=0.97)


def test_lightweight_material_keeps_its_values(draw):
    mask = read("mask")
    assert_surface(draw, "lightweight", (read("color") * decoded(TINT))[..., :3], 0.0,
                   rgb(mask[..., 0], 1 - 0.6 * mask[..., 3], 1))


def test_simple_lit_has_blinn_phong_highlights(draw):
    sun, view = unit(np.array([0.3, 0.4, 1])), unit(rgb(1 - 2 * U, 1 - 2 * V, 1))
    highlight = unit(sun + view)[..., 2:] ** 2 ** (10 * 0.3 + 1) * to_linear([0.6, 0.5, 0.4])
    expected = (read("color") * decoded(TINT))[..., :3] * (0.2 + 0.7 * sun[2]) + 0.7 * highlight
    assert_pixels(draw("simple", Scene(lights=[Sun(sun, energy=0.7)], ambient=0.2)), expected, tolerance=0.02)


def test_urp_unlit_multiplies(draw):
    color = read("color", *TILED_UV) * decoded(TINT)
    assert_pixels(draw("unlit", Scene(background=0.6), FORWARD_PLUS), 0.6 * mix(1, color[..., :3], color[..., 3:]))


def test_hdrp_lit_remaps_its_mask_and_overlays_its_detail(draw):
    base, mask = (read("color") * decoded(TINT))[..., :3], read("mask")
    detail = read("detail", U * 2, V * 2) * 2 - 1
    overlay = mix(np.sqrt(base), detail[..., :1] >= 0, np.minimum(np.abs(detail[..., :1]) * 1.5, 1) ** 2) ** 2
    albedo = mix(base, overlay, mask[..., 2:3])
    smoothness = mix(0.2, 0.6, mask[..., 3])
    smoothness = mix(smoothness, mix(smoothness, detail[..., 2] >= 0, np.abs(detail[..., 2])), mask[..., 2])
    coarse, fine = with_z(read("normal")[..., :2] * 2 - 1), with_z(detail[..., [3, 1]])
    slope = 0.5 * coarse[..., :2] / coarse[..., 2:] + 0.3 * fine[..., :2] / fine[..., 2:] * mask[..., 2:3]
    values = rgb(mix(0.1, 0.7, mask[..., 0]), 1 - smoothness, mix(0.4, 1, mask[..., 1]))
    assert_surface(draw, "hd", albedo, albedo * [0.5, 0.4, 0.3], values, unit(np.dstack([slope, np.ones_like(U)])))


def test_hdrp_triplanar_follows_the_world(draw):
    assert_surface(draw, "hd_triplanar", read("color", U - 0.5, V - 0.5)[..., :3])


def test_hdrp_additive_is_faded_by_alpha(draw):
    color = read("color") * decoded(TINT)
    assert_pixels(draw("hd_additive", Scene(background=0.2), FORWARD_PLUS), 0.2 + color[..., :3] * color[..., 3:])


TINTED_QUAD = Mesh.quad(colors=[(1, 0.6, 0.8, 0.8)] * 4)


def test_soft_particle_fades_near_a_wall(draw):
    color = read("color") * decoded(TINT) * (1, 0.6, 0.8, 0.8)
    wall = Model(flat(0.5), matrix=place((0, 0, -1.1), scale=4))
    expected = mix(0.5, color[..., :3], color[..., 3:] * (1.1 - 0.1) * 0.5)
    assert_pixels(draw("soft", Scene(mesh=TINTED_QUAD, objects=[wall]), FORWARD_PLUS), expected)


def test_legacy_additive_doubles_its_tint(draw):
    color = 2 * read("color", *TILED_UV) * decoded((0.6, 0.5, 0.4, 0.4)) * (1, 0.6, 0.8, 0.8)
    assert_pixels(draw("additive", Scene(mesh=TINTED_QUAD, background=0.1), FORWARD_PLUS),
                  0.1 + color[..., :3] * color[..., 3:])


def test_legacy_self_illumination(draw):
    albedo = (read("color") * decoded(TINT))[..., :3]
    assert_pixels(draw("glowing", Scene(ambient=0.3)), albedo * (0.3 + read("mask", *TILED_UV)[..., 3:]))


def test_sprite_is_tinted_by_its_material_and_its_node(draw):
    picture = draw("sprite", Canvas(texture=Texture(IMAGES["color"][..., :3]), modulate=Color(1, 0.5, 1)))
    assert_pixels(picture, read("color")[..., :3] * to_linear([0.9, 0.8, 0.7]) * to_linear([1, 0.5, 1]))


def sky_seen(toward):
    """`toward` is in Unity's axes."""
    return Scene(mesh=None, camera=Camera(look_at((0, 0, 0), np.multiply(toward, (1, 1, -1)))))


# Turned by 90 degrees, the box shows its +X side toward +Z. Its top has turned under a camera that looks up from +Z.
@pytest.mark.parametrize("toward, expected", [((0, 0, 1), read("detail")), ((-1, 0, 0), read("color")),
                                              ((0, 1, 1e-6), read("mask", 1 - V, U))])
def test_six_sided_sky(draw, toward, expected):
    gain = to_linear([0.4, 0.5, 0.5]) * 2 ** 2.2 * to_linear(0.8)
    assert_pixels(draw("sides", sky_seen(toward)), expected[..., :3] * gain)


def test_panorama_has_plus_x_in_its_middle(draw):
    ray = unit(rgb(1, 2 * V - 1, 1 - 2 * U))
    u, v = 0.5 - np.arctan2(ray[..., 2], ray[..., 0]) / (2 * np.pi), 1 - np.arccos(ray[..., 1]) / np.pi
    expected = read("color", u, v)[..., :3] * to_linear(0.5) * 2 ** 2.2
    assert_pixels(draw("panorama", sky_seen((1, 0, 0))), expected, share=0.95)


@pytest.mark.parametrize("toward", [(1, 0, 0), (0, 1, 1e-6)])
def test_six_frames_in_a_cross(draw, toward):
    assert_pixels(draw("frames", sky_seen(toward)), read("color")[..., :3] * to_linear(0.5) * 2 ** 2.2)


def test_procedural_sky_scatters_as_unitys_does(draw):
    def scale(cosine):
        return 0.25 * np.exp(np.polyval([5.25, -6.8, 3.83, 0.459, -0.00287], 1 - cosine))

    sun, ray = unit(np.array([0.5, 0.6, -0.3])), unit(rgb(2 * U - 1, 2 * V - 1, 1))[:15]
    wavelength = mix(np.array([0.5, 0.42, 0.325]), [0.8, 0.72, 0.625], 1 - to_linear([0.4, 0.5, 0.6]) ** (1 / 2.2))
    rayleigh, up = 0.0025 * 1.2 ** 2.5 / wavelength ** 4, ray[..., 1:2]
    stride, light = (np.sqrt(1.025 ** 2 + up ** 2 - 1) - up) / 2, 0
    for point in ([0, 1.0001, 0] + ray * stride * step for step in (0.5, 1.5)):
        height = np.linalg.norm(point, axis=-1, keepdims=True)
        depth = np.exp((1 - height) / 0.025 / 0.25)
        toward_sun, along_ray = (point @ sun)[..., None] / height, (point * ray).sum(-1, keepdims=True) / height
        scatter = np.exp(-0.0001 / 0.025 / 0.25) * scale(up) + depth * (scale(toward_sun) - scale(along_ray))
        light += np.exp(-scatter.clip(0, 50) * 4 * np.pi * (rayleigh + 0.001)) * depth * stride / 0.025
    expected = 1.3 * light * rayleigh * 20 * (0.75 + 0.75 * (ray @ sun)[..., None] ** 2)
    scene = sky_seen((0, 0, 1))
    scene.lights = [Sun(sun * (1, 1, -1))]
    assert_pixels(draw("sky", scene)[:15], expected, tolerance=0.02)


PLAIN = TEXTURES | stock("plain", LIT, "_NORMALMAP _OCCLUSIONMAP _EMISSION _ALPHATEST_ON", _BaseMap=[COLOR, *TILED],
                         _BaseColor=TINT, _Metallic=0.3, _Smoothness=0.6, _BumpMap=NORMAL, _OcclusionMap=MASK,
                         _EmissionMap=COLOR, _EmissionColor=(0.2, 1.5, 0.4, 1), _Cutoff=0.45, queue=2450)


def test_standard_material_3d_looks_like_the_shader(convert, render):
    built_in, ported = convert(PLAIN), convert(PLAIN, "--keyword", "_EMISSION")
    assert "StandardMaterial3D" in built_in.read(built_in.asset()["material"]) and ported.asset()["shaders"]
    scene = Scene(mesh=SPHERE, lights=[Sun((1, 1, 1))], ambient=0.3, background=0.1)
    assert_pixels(render(built_in.material(), scene, FORWARD_PLUS), render(ported.material(), scene, FORWARD_PLUS),
                  tolerance=0.02)


def test_every_stock_shader_has_a_port_or_says_what_to_use(convert, godot):
    with open(ROOT / "library/stock/catalog.tsv") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    files = {}
    for row in rows:
        files |= stock(row["reference"], row["reference"] if len(row["reference"]) == 32 else int(row["reference"]))
    project = convert(files, "--keyword", "_EMISSION")
    for row in rows:
        entry = project.asset(f"Assets/{row['reference']}.mat")
        assert (entry["status"] == "failed") == (not row["family"]), entry
        assert not row["diagnostic"] or row["diagnostic"] in [each["id"] for each in entry["diagnostics"]]
    by_code = {project.read(path): path for entry in project.report["assets"] for path in entry["shaders"]}
    assert godot.errors(project, list(by_code.values()), [FORWARD_PLUS]) == []
