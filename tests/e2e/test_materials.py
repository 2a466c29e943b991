"""Materials and their textures, from real files, drawn by Godot after its own import."""
import io
import json

import numpy as np
import pytest
from PIL import Image

from harness import FORWARD_PLUS, Scene, assert_pixels, convert_folder, place, png, rgb, to_linear, unity_uv
from harness.assets import asset, material, open_exr, photoshop, reference, shader, shader_pass, texture

RANDOM = np.random.default_rng(5)
GRID = RANDOM.integers(60, 256, (4, 4, 4), dtype=np.uint8)
GRID[0, 0, 3] = 0  # a mask that must not cost this texel its colour
FACES = RANDOM.integers(60, 256, (6, 2, 2, 3), dtype=np.uint8)
TEXTURED, CUBE, STATES, LAYERS = (f"Assets/{name}.shader" for name in ("Textured", "Cube", "States", "Layers"))


def saved_as(pixels, kind, **options):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, kind, **options)
    return file.getvalue()


def texels(image, u, v):
    """What a point-filtered, repeating sampler reads, in Unity's conventions."""
    height, width = image.shape[:2]
    return image[height - 1 - np.floor(v * height).astype(int) % height, np.floor(u * width).astype(int) % width] / 255


def cross(cells, columns, rows, faces=FACES):
    image = np.zeros((2 * rows, 2 * columns, 3), np.uint8)
    for (column, row), face in zip(cells, faces):
        image[2 * row:2 * row + 2, 2 * column:2 * column + 2] = face
    return png(image)


def panorama():
    """Each texel holds twice its direction's distance from (-1, -1, -1), as Skybox/Panoramic would find it."""
    u, v = unity_uv((128, 64))
    longitude, latitude = (0.5 - u) * 2 * np.pi, (1 - v) * np.pi
    return 1 + rgb(np.cos(longitude) * np.sin(latitude), np.cos(latitude), np.sin(longitude) * np.sin(latitude))


def legacy_cubemap():
    data = np.concatenate([np.full((6, 2, 2, 1), 255, np.uint8), FACES], axis=-1).tobytes().hex()
    return ("%YAML 1.1\n--- !u!89 &8900000\nCubemap:\n  m_Width: 2\n  m_TextureFormat: 5\n  m_ColorSpace: 0\n"
            f"  m_TextureSettings:\n    m_FilterMode: 0\n  _typelessdata: {data}\n")


MATTED = np.dstack([np.round(GRID[..., :3] * 0.8 + 255 * 0.2), np.full((4, 4), 204)]).astype(np.uint8)
IMAGES = {
    "srgb.png": (png(GRID), {}),
    "grey.png": (png(GRID[..., 0]), {}),
    "one_bit.png": (saved_as(GRID[..., 0] > 127, "PNG"), {}),
    "grey.tga": (saved_as(GRID[..., 0], "TGA"), {}),
    "linear.png": (png(GRID), {"sRGBTexture": 0}),
    "mirror.png": (png(GRID), {"sRGBTexture": 0, "wrapU": 2, "wrapV": 1}),
    "opaque.png": (png(GRID), {"sRGBTexture": 0, "alphaUsage": 0}),
    "mask.psd": (photoshop(GRID), {"sRGBTexture": 0}),
    "layers.psd": (photoshop(MATTED, layer_count=-1), {"sRGBTexture": 0}),
    "mask.tif": (saved_as(GRID, "TIFF", compression="tiff_lzw"), {"sRGBTexture": 0}),
    "mask.TGA": (saved_as(GRID, "TGA"), {"sRGBTexture": 0}),
    "misnamed.jpg": (png(GRID), {"sRGBTexture": 0}),
    "downloaded.png": (saved_as(GRID, "WEBP", lossless=True, exact=True), {"sRGBTexture": 0}),
}
UNRELATED = np.dstack([GRID[..., 0] // 128 * 100, GRID[..., 1:3], GRID[..., 3] // 128 * 100])
GREYS = np.dstack([GRID[..., 3]] * 4)
# By PIL's name for how the port's image is stored: the author's texels, their import settings, and what Unity makes.
STORED_AS = {
    "RGBA": (UNRELATED, {}, UNRELATED),
    "RGB": (UNRELATED, {"alphaUsage": 0}, np.dstack([UNRELATED[..., :3], np.full((4, 4), 255)])),
    "P": (GREYS[..., :3], {"alphaUsage": 2}, GREYS),
}
NORMALS = np.dstack([GRID[..., :2] // 2 + 64, GRID[..., 2:]])
CUBEMAPS = {
    "strip.png": cross([(i, 0) for i in range(6)], 6, 1),
    "wide.png": cross([(2, 1), (0, 1), (1, 0), (1, 2), (1, 1), (3, 1)], 4, 3),
    "tall.png": cross([(2, 1), (0, 1), (1, 0), (1, 2), (1, 1), (1, 3)], 3, 4, [*FACES[:5], FACES[5, ::-1, ::-1]]),
}
SETTINGS = "ProjectSettings/ProjectSettings.asset"


def project_files():
    files = {
        **shader(TEXTURED, '_Map ("Map", 2D) = "gray" {} _Tint ("Tint", Color) = (1, 1, 1, 1) '
                           '_Part ("Part", Float) = 0 '
                           '[HDR] _Glow ("Glow", Color) = (0, 0, 0, 0) _Shift ("Shift", Vector) = (0, 0, 0, 0)',
                 "show(tex2D(_Map, TRANSFORM_TEX(uv, _Map))) * _Tint + _Glow + _Shift",
                 "sampler2D _Map; float4 _Map_ST, _Tint, _Glow, _Shift; float _Part;\nfloat4 show(float4 c) "
                 "{ return _Part > 1 ? float4(UnpackNormal(c) * 0.5 + 0.5, 1) : _Part > 0 ? c.aaaa : c; }"),
        **shader(CUBE, '_Sky ("Sky", Cube) = "" {} _Ahead ("", Vector) = (0, 0, 1, 0) '
                       '_Right ("", Vector) = (1, 0, 0, 0) '
                       '_Up ("", Vector) = (0, 1, 0, 0)',
                 "texCUBE(_Sky, _Ahead + (uv.x * 2 - 1) * _Right + (uv.y * 2 - 1) * _Up)",
                 "samplerCUBE _Sky; float3 _Ahead, _Right, _Up;"),
        **shader(LAYERS, '_Pages ("", 2DArray) = "" {} _Volume ("", 3D) = "" {}',
                 "float4(UNITY_SAMPLE_TEX2DARRAY(_Pages, float3(uv, 1)).r, tex3D(_Volume, float3(uv, 0.6)).gb, 1)",
                 "UNITY_DECLARE_TEX2DARRAY(_Pages); sampler3D _Volume;"),
        **shader(STATES, '[Enum(UnityEngine.Rendering.CullMode)] _Cull ("Cull", Float) = 2 _Level ("", Float) = 0.25',
                 "float4(RED, _Level, 0, 1)", "#pragma shader_feature _RED\n#ifdef _RED\n#define RED 1\n#else\n"
                 "#define RED 0\n#endif\nfloat _Level;", "Cull [_Cull]"),
        **shader("Assets/Outline.shader", color="float4(0.5, 0, 0, 1)", state='Tags { "LightMode" = "ForwardBase" }',
                 further_passes=shader_pass("float4(0, 0, 0.5, 1)", state="ZTest Always")),
        **shader("Assets/Instanced.shader", '_Level ("", Float) = 0.25', "UNITY_ACCESS_INSTANCED_PROP(Each, _Level)",
                 "#pragma multi_compile_instancing\nUNITY_INSTANCING_BUFFER_START(Each)\n"
                 "UNITY_DEFINE_INSTANCED_PROP(float, _Level)\nUNITY_INSTANCING_BUFFER_END(Each)"),
        **shader("Assets/Preset.shader", '_Map ("", 2D) = "white" {}', "tex2D(_Map, uv)", "sampler2D _Map;",
                 importer=f"ShaderImporter:\n  defaultTextures:\n"
                          f"  - _Map: {reference('Assets/linear.png', 2800000)}\n"),
        **shader("Assets/Broken.shader", color="undeclared"),
        **texture("Assets/normal.png", png(NORMALS), textureType=1),
        **texture("Assets/flipped.png", png(NORMALS), textureType=1, flipGreenChannel=1),
        **texture("Assets/pages.png", png(GRID[..., :3]), sRGBTexture=0, textureShape=4,
                  flipbookRows=2, flipbookColumns=2),
        **texture("Assets/volume.png", png(GRID[..., :3]), sRGBTexture=0, textureShape=8,
                  flipbookRows=2, flipbookColumns=2),
        **texture("Assets/panorama.exr", open_exr(panorama()), textureShape=2, filterMode=1),
        **texture("Assets/pointer.png", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"),
        **texture("Assets/unused.png", png(GRID)),
        **asset("Assets/old.cubemap", legacy_cubemap()),
        "Assets/left out.png.meta": texture("Assets/left out.png", "")["Assets/left out.png.meta"],
    }
    for name, (content, settings) in IMAGES.items():
        files |= texture(f"Assets/{name}", content, **settings)
        files |= material(f"{name}.mat", TEXTURED, _Map=f"Assets/{name}")
    for mode, (pixels, settings, _) in STORED_AS.items():
        files |= texture(f"Assets/{mode}.tif", saved_as(pixels, "TIFF"), sRGBTexture=0, **settings)
        for part in (0, 1):
            files |= material(f"{mode}{part}.mat", TEXTURED, _Map=f"Assets/{mode}.tif", _Part=part)
    for name, content in CUBEMAPS.items():
        files |= texture(f"Assets/{name}", content, textureShape=2, sRGBTexture=0)
    for name in [*CUBEMAPS, "old.cubemap", "panorama.exr"]:
        files |= material(f"{name}.mat", CUBE, _Sky=f"Assets/{name}")
    for name, (used_shader, values) in {
        "Tiled": (TEXTURED, {"_Map": ["Assets/linear.png", (0.5, 0.25), (0.25, 0.5)]}),
        "Mirrored": (TEXTURED, {"_Map": ["Assets/mirror.png", (4, 4), (-1, -1)]}),
        "Colors": (TEXTURED, {"_Tint": (0.5, 0.75, 1, 1), "_Glow": (2, 0.25, 0, 0), "_Shift": (0, 0, 0.5, 0),
                              "_Stale": 3, "_Part": (9, 9, 9, 9), "_Old": "Assets/unused.png"}),
        "Normal": (TEXTURED, {"_Map": "Assets/normal.png", "_Part": 2}),
        "Flipped": (TEXTURED, {"_Map": "Assets/flipped.png", "_Part": 2}),
        "Parent": (TEXTURED, {"_Map": "Assets/linear.png", "_Tint": (0, 0, 0, 0), "_Shift": (0.25, 0, 0, 0)}),
        "Child": (TEXTURED, {"parent": "Parent.mat", "_Tint": (1, 1, 0, 1)}),
        "Grandchild": (TEXTURED, {"parent": "Child.mat", "_Glow": (0, 0, 0.5, 0)}),
        "Hen": (TEXTURED, {"parent": "Egg.mat"}),
        "Egg": (TEXTURED, {"parent": "Hen.mat"}),
        "Pointer": (TEXTURED, {"_Map": "Assets/pointer.png"}),
        "LeftOut": (TEXTURED, {"_Map": "Assets/left out.png"}),
        "Particle": (TEXTURED, {"_Map": [10300, (1, 1), (0, 0)], "_Part": 1}),
        "Layers": (LAYERS, {"_Pages": "Assets/pages.png", "_Volume": "Assets/volume.png"}),
        "Back": (STATES, {"_Cull": 2, "keywords": ["_STALE"]}),
        "Both": (STATES, {"_Cull": 0, "keywords": ["_RED"]}),
        "AlsoBoth": (STATES, {"_Cull": 0, "keywords": ["_RED", "_STALE"], "_Level": 0.5}),
        "Late": (STATES, {"queue": 3500}),
        "NoOutline": ("Assets/Outline.shader", {"disabled": ["Always"]}),
        "Instanced": ("Assets/Instanced.shader", {"_Level": 0.75, "instancing": 1}),
        "Orphan": ("Assets/Elsewhere.shader", {"_MainTex": ["Assets/srgb.png", (0.5, 0.25), (0.25, 0.5)]}),
        "OfBroken": ("Assets/Broken.shader", {"_Color": (1, 1, 1, 1)}),
    }.items():
        files |= material(f"{name}.mat", used_shader, **values)
    return files | {
        f"Gamma/{SETTINGS}": "PlayerSettings:\n  m_ActiveColorSpace: 0\n",
        **shader("Gamma/Assets/Half.shader", '_Map ("", 2D) = "" {} _Tint ("", Color) = (1, 1, 1, 1)',
                 "tex2D(_Map, uv) * _Tint + 0.2", "sampler2D _Map; float4 _Tint;"),
        **material("Gamma/Assets/Half.mat", "Gamma/Assets/Half.shader", _Map="Assets/srgb.png",
                   _Tint=(0.5, 0.5, 0.5, 1)),
    }


@pytest.fixture(scope="module")
def project(convert):
    return convert(project_files())


U, V = unity_uv()
STORED = texels(GRID, U, V)
COLOR, ALPHA = STORED[..., :3], STORED[..., 3:]


@pytest.mark.parametrize("mode", STORED_AS)
def test_a_converted_image_stores_only_the_channels_that_it_needs(project, render, renderer, mode):
    assert Image.open(project.folder / f"Assets/{mode}.tif.png").mode == mode
    wanted = texels(STORED_AS[mode][2], U, V)
    assert_pixels(render(project.material(f"{mode}0.mat"), Scene(), renderer), wanted[..., :3])
    assert_pixels(render(project.material(f"{mode}1.mat"), Scene(), renderer), wanted[..., 3:])


def test_the_meta_decides_whether_a_texture_is_srgb(project, render, renderer):
    assert_pixels(render(project.material("srgb.png.mat"), Scene(), renderer), to_linear(COLOR))
    assert_pixels(render(project.material("grey.png.mat"), Scene(), renderer), to_linear(COLOR[..., :1]))
    assert_pixels(render(project.material("grey.tga.mat"), Scene(), renderer), to_linear(COLOR[..., :1]))
    assert_pixels(render(project.material("one_bit.png.mat"), Scene(), renderer), 1.0 * (COLOR[..., :1] > 0.5))
    assert_pixels(render(project.material("linear.png.mat"), Scene(), renderer), COLOR)


@pytest.mark.parametrize("name", ["linear.png", "mask.psd", "mask.tif", "mask.TGA", "misnamed.jpg", "downloaded.png"])
def test_packed_channels_stay_intact(project, render, name):
    assert project.asset(f"{name}.mat")["status"] == "exact"
    assert_pixels(render(project.material(f"{name}.mat")), COLOR)
    assert_pixels(render(project.material(f"{name}.mat", _Part=1.0)), ALPHA)


def test_transparent_layers_lose_the_white_that_photoshop_flattens_them_on(project, render):
    assert_pixels(render(project.material("layers.psd.mat")), COLOR)


def test_an_alpha_source_of_none_is_opaque(project, render):
    assert_pixels(render(project.material("opaque.png.mat", _Part=1.0)), 1)


def test_tiling_and_offset_pick_the_same_cells(project, render):
    assert_pixels(render(project.material("Tiled.mat")), texels(GRID, U * 0.5 + 0.25, V * 0.25 + 0.5)[..., :3])


def test_each_axis_has_its_own_wrap_mode(project, render):
    u, v = U * 4 - 1, V * 4 - 1
    assert_pixels(render(project.material("Mirrored.mat")), texels(GRID, 1 - abs(u % 2 - 1), v.clip(0, 0.99))[..., :3])


def test_colors_are_decoded_unless_hdr_and_an_empty_slot_is_grey(project, render, renderer):
    expected = to_linear(128 / 255) * to_linear([0.5, 0.75, 1]) + [2, 0.25, 0] + [0, 0, 0.5]
    assert_pixels(render(project.material("Colors.mat"), Scene(), renderer), expected, tolerance=0.015)


def test_stale_entries_are_ignored_and_unused_textures_left_behind(project):
    assert project.asset("Colors.mat")["diagnostics"] == []
    assert "_Stale" not in project.read("Colors.tres")
    assert not (project.folder / "Assets/unused.png").exists()


@pytest.mark.parametrize("name, green", [("Normal.mat", 1), ("Flipped.mat", -1)])
def test_normal_maps_are_linear_and_ignore_blue_and_alpha(project, render, name, green):
    x, y = np.moveaxis(texels(NORMALS, U, V)[..., :2] * 2 - 1, 2, 0)
    assert_pixels(render(project.material(name)), rgb(x, y * green, np.sqrt(1 - x * x - y * y)) * 0.5 + 0.5)


def test_a_gamma_project_does_its_maths_on_srgb_values(project, render, renderer):
    assert_pixels(render(project.material("Gamma/Assets/Half.mat"), Scene(), renderer), to_linear(COLOR * 0.5 + 0.2))


def test_variants_inherit_from_each_ancestor(project, render):
    assert_pixels(render(project.material("Grandchild.mat")), COLOR * [1, 1, 0] + [0.25, 0, 0.5])
    assert project.diagnostics("Hen.mat") == ["parent-cycle"]


VIEWS = [((1, 0, 0), (0, 0, -1), (0, 1, 0)), ((-1, 0, 0), (0, 0, 1), (0, 1, 0)), ((0, 1, 0), (1, 0, 0), (0, 0, -1)),
         ((0, -1, 0), (1, 0, 0), (0, 0, 1)), ((0, 0, 1), (1, 0, 0), (0, 1, 0)), ((0, 0, -1), (-1, 0, 0), (0, 1, 0))]


def looking(project, name, view):
    return project.material(f"{name}.mat", **dict(zip(("_Ahead", "_Right", "_Up"), view)))


@pytest.mark.parametrize("name", [*CUBEMAPS, "old.cubemap"])
def test_each_face_of_a_cubemap_is_upright_seen_from_inside(project, render, name):
    for view, face in zip(VIEWS, FACES):
        assert_pixels(render(looking(project, name, view)), texels(face, U, V))


def test_an_hdr_panorama_becomes_a_cubemap(project, render):
    for view in VIEWS:
        ahead, right, up = np.array(view)
        direction = ahead + (U[..., None] * 2 - 1) * right + (V[..., None] * 2 - 1) * up
        expected = 1 + direction / np.linalg.norm(direction, axis=-1, keepdims=True)
        assert_pixels(render(looking(project, "panorama.exr", view)), expected, tolerance=0.03)


def test_arrays_and_volumes_count_slices_from_the_top_left(project, render):
    expected = np.dstack([texels(GRID[:2, 2:], U, V)[..., :1], texels(GRID[2:, :2], U, V)[..., 1:3]])
    assert_pixels(render(project.material("Layers.mat")), expected)


@pytest.mark.parametrize("source", [CUBE, LAYERS])
def test_empty_slots_of_every_shape_are_grey(project, render, source):
    assert_pixels(render(project.material(source)), to_linear(128 / 255))


def test_materials_share_a_shader_where_keywords_and_state_agree(project, render):
    shaders = {name: project.asset(f"{name}.mat")["shaders"] for name in ("Back", "Both", "AlsoBoth")}
    assert shaders["Back"] == project.asset(STATES)["shaders"] != shaders["Both"] == shaders["AlsoBoth"]
    from_behind = Scene(transform=place(degrees=(0, 180, 0)))
    assert_pixels(render(project.material("Back.mat")), (0, 0.25, 0))
    assert_pixels(render(project.material("Back.mat"), from_behind), 0)
    assert_pixels(render(project.material("AlsoBoth.mat"), from_behind), (1, 0.5, 0))


def test_a_later_queue_draws_later(project):
    def priority(source):
        line = project.read(project.asset(source)["material"]).partition("render_priority = ")[2]
        return int(line.split("\n")[0] or 0)
    assert priority("Late.mat") > priority("Back.mat")


def test_a_material_can_turn_a_pass_off(project, render):
    assert_pixels(render(project.material("Assets/Outline.shader")), (0, 0, 0.5))
    assert_pixels(render(project.material("NoOutline.mat")), (0.5, 0, 0))


def test_an_instanced_property_starts_at_the_materials_value(project, render):
    assert_pixels(render(project.material("Assets/Instanced.shader", _Level=0.5)), 0.5)
    assert_pixels(render(project.material("Instanced.mat")), 0.75)
    assert_pixels(render(project.material("Instanced.mat"), Scene(instance={"_Level": 0.5})), 0.5)


def test_the_default_material_has_the_shaders_default_textures(project, render):
    assert_pixels(render(project.material("Assets/Preset.shader")), COLOR)


def test_the_particle_that_comes_with_unity_is_a_soft_disc(project, render):
    alpha = render(project.material("Particle.mat"))[..., 0]
    assert alpha[16, 16] > 0.9 > alpha[16, 24] > 0.1 > alpha[0, 0]
    assert project.diagnostics("Particle.mat") == ["texture-differs"]


@pytest.mark.parametrize("name, cause, file", [("Pointer.mat", "lfs-pointer", "Assets/pointer.png"),
                                               ("LeftOut.mat", "missing-texture", "Assets/left out.png")])
def test_a_texture_that_is_not_there_is_named(project, name, cause, file):
    [diagnostic] = project.asset(name)["diagnostics"]
    assert (project.asset(name)["status"], diagnostic["id"]) == ("approximate", cause)
    assert file in diagnostic["message"] and "_Map" in diagnostic["message"]


def test_a_material_without_a_shader_fails_and_gets_a_stand_in(project, render):
    orphan, broken = project.asset("Orphan.mat"), project.asset("OfBroken.mat")
    assert (orphan["status"], project.diagnostics("Orphan.mat")) == ("failed", ["missing-shader"])
    assert broken["status"] == "failed" and "Assets/Broken.shader" in json.dumps(broken["diagnostics"])
    lit = Scene(ambient=1.0)
    assert_pixels(render(project.material(broken["stand_in"]), lit), (1, 0, 1), tolerance=0.05)
    cell_centre = render(project.material(orphan["stand_in"]), lit)[15:17, 7:9].mean(axis=(0, 1))
    assert_pixels(cell_centre, to_linear(GRID[1, 1, :3] / 255), tolerance=0.05)


def test_a_rerun_leaves_godots_import_files_alone(project, godot):
    assert godot.errors(project, ["res://Layers.tres", "res://panorama.exr.tres"], [FORWARD_PLUS]) == []
    before = {path: path.stat().st_mtime_ns for path in (project.folder / "Assets").rglob("*")}
    assert "uid=" in project.read("Assets/linear.png.import")
    assert "\n0 files written" in convert_folder(project.input, project.folder).process.stdout
    assert {path: path.stat().st_mtime_ns for path in before} == before
