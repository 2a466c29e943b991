"""Whole graphs: sub graphs, Custom Functions, keywords, the vertex stage, targets and the scene's buffers."""
import numpy as np
import pytest
from harness import (FORWARD_PLUS, QUAD, Camera, Canvas, Color, Load, Model, Node, Omni, Scene, Sun, Texture,
                     assert_pixels, assets, flat, place, rgb, to_linear, to_srgb, unity_uv)
from harness.graphs import (OBJECT, WORLD, Item, U, V, custom_function, dropdown, graph, group, guid_of, keyword, node,
                            note, old_graph, prop, slot, sub_graph, urp, use, with_metas)
from node_cases.common import vector

u, v = unity_uv()
SCREEN = slot("ScreenPosition")
TRANSPARENT = {"m_SurfaceType": 1}


def times(first, second):
    return node("Multiply", 2, first, second)


def by_case(*outputs):
    """The property _Case picks one."""
    index, result = prop("Vector1", "_Case", 0), outputs[0]
    for i, output in enumerate(outputs[1:], 1):
        result = node("Branch", 3, node("Comparison", 2, index, i), output, result)
    return result


def hdrp(material, **system):
    return urp(material, pipeline="HD", datas=[Item("SystemData", system)])


def material_file(shader, keywords=(), **floats):
    return assets.material("M.mat", shader, keywords, **floats)["M.mat"]


AMOUNT, IMAGE = prop("Vector1", "_Amount", 0.9), prop("Texture2D", "_Image")
SHADE = sub_graph(Shaded=("Vector1", dropdown("_Mode", {"Half": times(AMOUNT, 0.5), "Square": times(AMOUNT, AMOUNT)})),
                  Fallback=("Vector1", node("BranchOnInputConnection", 3, AMOUNT, AMOUNT, 0.125)))
LOOKUP = sub_graph(Out=("Vector4", node("SampleTexture2D", 0, None, IMAGE)))
NESTED = sub_graph(
    is_old=True, Out=("Vector1",
                      use("Shade.shadersubgraph", choices={"_Mode": "Square"},
                          _Amount=times(prop("Vector1", "_In", 0), 0.8))))
BOTH = use("Shade.shadersubgraph", _Amount=V)
FUNCTIONS = """
#ifndef FUNCTIONS_INCLUDED
#define FUNCTIONS_INCLUDED
#include "Inner/Scale.hlsl"
float4 _Points[3];
void Total_half(half Start, UnityTexture2D Image, out half Sum, out bool IsLarge) {
    Sum = Start + SAMPLE_TEXTURE2D(Image.tex, Image.samplerstate, float2(0.5, 0.5)).r * SCALE;
    for (int i = 0; i < 3; i++) Sum += _Points[i].x;
    IsLarge = Sum > 0.75;
}
#endif
"""
TOTAL = custom_function("Total", {"Start": ("Vector1", times(U, 0.5)), "Image": ("Texture2DInput", IMAGE)},
                        {"Sum": "Vector1", "IsLarge": "Boolean"}, file="Functions.hlsl")
RAMP = node("Gradient", 0, m_SerializableColorKeys=[dict(x=1, y=0, z=0, w=0), dict(x=0, y=0.5, z=1, w=0.75)])
LIGHTS = """
Light light = GetMainLight(TransformWorldToShadowCoord(Position));
Out = light.color * light.shadowAttenuation * step(0.5, dot(Normal, light.direction));
for (int i = 0; i < GetAdditionalLightsCount(); i++) {
    light = GetAdditionalLight(i, Position);
    Out += light.color * step(0.001, light.distanceAttenuation);
}
"""
POSITION = node("Position", 0, m_Space=OBJECT)
RED = slot("ColorRGB", (1, 0.5, 0))
red = np.array([1, to_linear(0.5), 0])

FILES = with_metas({
    "Shade.shadersubgraph": SHADE,
    "Lookup.shadersubgraph": LOOKUP,
    "Nested.ShaderSubGraph": NESTED,
    "Functions.hlsl": FUNCTIONS,
    "Inner/Scale.hlsl": "#define SCALE 0.25\n",
    "SubGraphs.shadergraph": graph(BaseColor=by_case(
        vector(use("Shade.shadersubgraph", choices={"_Mode": "Square"}, _Amount=U), BOTH, BOTH[2]),
        vector(use("Shade.shadersubgraph", 2, _Amount=0.7), use("Shade.shadersubgraph", _Amount=0.7),
               use("Shade.shadersubgraph")),
        vector(use("Nested.ShaderSubGraph", _In=U),
               use("Lookup.shadersubgraph", _Image=prop("Texture2D", "_A", useTilingAndOffset=True)),
               use("Lookup.shadersubgraph", _Image=prop("Texture2D", "_B"))))),
    "Functions.shadergraph": graph(BaseColor=by_case(
        vector(TOTAL, TOTAL[3], 0),
        custom_function("Mix",
                        {"A": ("Vector2", vector(U, V)), "On": ("Boolean", True), "Ramp": ("GradientInput",
                                                                                           RAMP)}, {"Out": "Vector3"},
                        "$precision2 b = A * On;\nOut = $precision3(b, Ramp.colors[Ramp.colorsLength - 1].w);"))),
    "Toon.shadergraph": graph(BaseColor=custom_function(
        "Lights", {"Position": ("Vector3", node("Position", 0)), "Normal": (
            "Vector3", node("NormalVector", 0))}, {"Out": "Vector3"}, LIGHTS)),
    "Keywords.shadergraph": graph(
        BaseColor=vector(keyword("_GLOW_ON", (U,
                                              0.25), 1), keyword("_SIDE", {"LEFT": 0.1, "MIDDLE": 0.5, "RIGHT": V}, 1),
                         keyword("SHADERGRAPH_PREVIEW", (1, 0.75), m_KeywordDefinition=2))),
    "Keywords.mat": material_file("Keywords.shadergraph", ["_SIDE_RIGHT"], _GLOW=1, _SIDE=0),
    "Vertex.shadergraph": graph(
        Position=node("Add", 2, times(node("ComputeDeform", 0), (0.5, 1, 1)), (0.5, 0, 0)), Normal=POSITION,
        **{"Before#2": vector(node("Split", 1, POSITION), node("Step", 2, 0, node("VertexID", 0)))}, BaseColor=node(
            "Absolute", 1,
            vector(node("CustomInterpolator", 0, customBlockNodeName="Before"), node("Split", 1, POSITION),
                   node("Split", 2, node("CustomInterpolator", 0, customBlockNodeName="Before"))))),
    **{
        f"Blend{mode}.shadergraph": graph(urp(m_AlphaMode=mode, **TRANSPARENT), BaseColor=RED, Alpha=U)
        for mode in range(4)
    },
    "Clip.shadergraph": graph(urp(m_AlphaClip=True, m_RenderFace=1), BaseColor=RED, Alpha=U, AlphaClipThreshold=0.25),
    "Override.shadergraph": graph(urp(m_AllowMaterialOverride=True), BaseColor=RED, Alpha=U, AlphaClipThreshold=0.25),
    "Override.mat": material_file("Override.shadergraph", ["_ALPHATEST_ON"], _SrcBlend=5, _DstBlend=10, _ZWrite=0,
                                  _Cull=0),
    "Old.ShaderGraph": old_graph(
        node("UnlitMaster", 0, prop("Color", "_Tint", (1, 0.5, 0, 1)), slots={7: U, 8: slot("Vector1", 0.25)},
             m_SurfaceType=0, m_TwoSided=True)),
    "HDUnlit.shadergraph": graph(hdrp("Unlit", m_BlendMode=1, **TRANSPARENT), Alpha=0.5, Emission=(0, 0, 0.5),
                                 BaseColor=node("Absolute", 1, node("Position", 0, m_Space=WORLD))),
    "Lit.shadergraph": graph(urp("Lit", {"m_ClearCoat": True}), BaseColor=RED, Metallic=0.25, Smoothness=0.5,
                             Occlusion=1, Emission=(0, 0, 0.25), CoatMask=prop("Vector1", "_Coat",
                                                                               0), CoatSmoothness=0.75),
    "Specular.shadergraph": graph(urp("Lit", {"m_WorkflowMode": 0}), BaseColor=slot("ColorRGB", (0, 0, 0)),
                                  Specular=RED, Smoothness=0.5),
    "Buffers.shadergraph": graph(
        urp(**TRANSPARENT), BaseColor=by_case(
            node("SceneColor", 1, SCREEN), node("HDSceneColor", 2, SCREEN, 0),
            vector(times(node("SceneDepth", 1, SCREEN, m_DepthSamplingMode=2), 0.1),
                   times(node("SceneDepth", 1, SCREEN), 20),
                   times(node("HDSceneDepth", 2, SCREEN, m_DepthSamplingMode=1), 10)),
            vector(times(node("SceneDepthDifference", 0, None, SCREEN, (0, 0, 1), m_DepthSamplingMode=2), 0.1),
                   node("HDSampleBuffer", 2, SCREEN, m_BufferType=3), 0))),
    "Mirror.shadergraph": graph(BaseColor=node("ReflectionProbe", 3, (0, 0, 1), (0, 0, 1), 0)),
    "Sprite.shadergraph": graph(urp("SpriteUnlit"), BaseColor=node("SampleTexture2D", 0, None,
                                                                   prop("Texture2D", "_MainTex")), Alpha=1),
    "LitSprite.shadergraph": old_graph(node("SpriteLitMaster", 0, slot("ColorRGBA", (0.5, 0.25, 0, 1)))),
    "Canvas.shadergraph": graph(urp("Canvas"), BaseColor=vector(U, V, 0), Alpha=1, Emission=(0, 0, 0.25)),
    "Fullscreen.shadergraph": graph(
        urp("Fullscreen"), BaseColor=node("OneMinus", 1, node("UniversalSampleBuffer", 2, SCREEN, m_BufferType=2))),
    "Depths.shadergraph": graph(urp("Fullscreen"), BaseColor=times(node("Absolute", 1, node("Position", 0)), 0.25)),
    "Decal.shadergraph": graph(urp("Decal", {"m_DecalData": {"affectsAlbedo": False}}), Emission=vector(U, V, 1),
                               Alpha=1),
    "LitDecal.shadergraph": graph(urp("Decal"), BaseColor=RED, Alpha=1, Smoothness=0),
})


@pytest.fixture(scope="module")
def project(convert):
    return convert(FILES)


def test_sub_graphs(project, render):
    material = project.material("SubGraphs.shadergraph")
    assert_pixels(render(material), rgb(u * u, v / 2, v))
    assert_pixels(render(material.set(_Case=1.0)), (0.125, 0.35, 0.45))
    stripes = Texture(np.repeat([[[0.2] * 3, [0.8] * 3]], 8, 1))
    picture = render(material.set(_Case=2.0, _A=stripes, _A_ST=(0, 1, 0.75, 0), _B=Texture(np.full((1, 1, 3), 0.4))),
                     Scene(), FORWARD_PLUS)
    assert_pixels(picture, rgb(0.64 * u * u, 0.8, 0.4))


def test_a_sub_graph_is_a_function_of_its_name(project):
    assert "vec4 Lookup(sampler2D image" in project.code("SubGraphs.shadergraph")


def test_custom_functions(project, render):
    material = project.material("Functions.shadergraph", _Points=[(0.125, 0, 0, 0)] * 2 + [(0, 0, 0, 0)])
    assert_pixels(render(material), rgb(0.5 + u / 2, u > 0.5, 0))
    assert_pixels(render(material.set(_Case=1.0)), rgb(u, v, 0.75))


def test_a_custom_function_may_take_a_sampler_by_unitys_name(convert, render):
    body = "Out = SAMPLE_TEXTURE2D(Image, SamplerState_Point_Clamp, float2(1.1, 0.5)).rgb;"
    read = custom_function("Read", {"Image": ("Texture2DInput", IMAGE)}, {"Out": "Vector3"}, body)
    project = convert({"Sampler.shadergraph": graph(BaseColor=read)})
    red_then_green = Texture(np.array([[[255, 0, 0, 255], [0, 255, 0, 255]]], np.uint8))
    assert_pixels(render(project.material(_Image=red_then_green)), (0, 1, 0))


def test_the_2d_light_buffers_read_as_full_light(convert, render):
    multiplying, additive = (node("SampleTexture2D", 4, None, node("LightTexture", 0, m_BlendStyle=style))
                             for style in (0, 1))
    project = convert({"Lit2D.shadergraph": graph(BaseColor=node("Add", 2, times(multiplying, 0.5), additive))})
    assert set(project.diagnostics()) == {"graph-2d-light"}
    assert_pixels(render(project.material()), 0.5)


def test_custom_lighting_follows_godots_lights(project, render):
    material = project.material("Toon.shadergraph")
    lamp = Omni((0, 0, 0.5), color=(0, 0, 0.5))
    assert_pixels(render(material, Scene(lights=[Sun(color=(0.5, 0.25, 0)), lamp]), FORWARD_PLUS), (0.5, 0.25, 0.5))
    assert_pixels(render(material, Scene(lights=[Sun((3, 0, 1))]), FORWARD_PLUS), 0)


def test_keywords_are_uniforms(project, render):
    material = project.material("Keywords.shadergraph")
    assert_pixels(render(material), rgb(u, 0.5, 0.75))
    assert_pixels(render(material.set(_GLOW=False, _SIDE=0)), (0.25, 0.1, 0.75))


def test_a_materials_keywords_outrank_its_numbers(project, render):
    assert_pixels(render(project.material("Keywords.mat")), rgb(0.25, v, 0.75))


def test_the_vertex_stage_moves_the_mesh_and_fills_interpolators(project, render):
    # Unity's +X is to the left, so the quad now covers the left half.
    moved = 1 - 2 * u
    assert_pixels(render(project.material("Vertex.shadergraph")),
                  rgb(abs(2 * moved - 1), moved, 1) * (u < 0.5)[..., None])


@pytest.mark.parametrize("mode, blend",
                         enumerate([
                             lambda alpha, behind: red * alpha + behind * (1 - alpha),
                             lambda alpha, behind: red + behind * (1 - alpha),
                             lambda alpha, behind: red * alpha + behind, lambda alpha, behind: behind *
                             (1 - alpha + red * alpha)
                         ]))
def test_blend_modes(project, render, mode, blend):
    picture = render(project.material(f"Blend{mode}.shadergraph"), Scene(background=0.3), FORWARD_PLUS)
    assert_pixels(picture, blend(u[..., None], 0.3))


FROM_BEHIND = Scene(transform=place(degrees=(0, 180, 0)))


@pytest.mark.parametrize("source", ["Clip.shadergraph", "Old.ShaderGraph"])
def test_clipping_and_back_faces(project, render, source):
    assert_pixels(render(project.material(source), FROM_BEHIND), red * (1 - u > 0.25)[..., None])
    assert "ALPHA" not in project.code(source)


def test_front_faces_can_be_culled(project, render):
    assert_pixels(render(project.material("Clip.shadergraph")), 0)


def test_a_material_overrides_the_surface_options(project, render):
    assert_pixels(render(project.material("Override.shadergraph")), red)
    assert_pixels(render(project.material("Override.mat"), FROM_BEHIND, FORWARD_PLUS),
                  red * ((1 - u) * (1 - u > 0.25))[..., None])


@pytest.mark.parametrize("options", [(), ("--visual",)])
def test_an_hdrp_material_has_its_own_surface_options(convert, render, options):
    def hd_material(**numbers):
        return material_file("HD.shadergraph", [], **numbers)

    project = convert(with_metas({
        "HD.shadergraph": graph(hdrp("Unlit", m_ZWrite=False, m_AlphaTest=True), BaseColor=(1, 0, 0), Alpha=0.25,
                                AlphaClipThreshold=0.5),
        "Solid.mat": hd_material(_AlphaCutoffEnable=0),
        "Glass.mat": hd_material(_AlphaCutoffEnable=0, _SurfaceType=1, _BlendMode=0, _CullMode=0, _ZWrite=0),
    }), *options)
    assert_pixels(render(project.material("HD.shadergraph")), 0)
    assert_pixels(render(project.material("Solid.mat")), (1, 0, 0))
    assert_pixels(render(project.material("Solid.mat"), FROM_BEHIND), 0)
    assert_pixels(render(project.material("Glass.mat"), FROM_BEHIND, FORWARD_PLUS), (0.25, 0, 0))


def test_hdrp_measures_world_space_from_the_camera(project, render):
    picture = render(project.material("HDUnlit.shadergraph"), Scene(background=0.25), FORWARD_PLUS)
    assert_pixels(picture, 0.25 + 0.5 * rgb(abs(2 * u - 1), abs(2 * v - 1), 1.5))


def without_the_graph(project, material, *objects, transform=place(), **scene):
    """The arguments that draw one of Godot's own materials on the quad."""
    quad = Model(material, QUAD, transform)
    return project.material("Clip.shadergraph"), Scene(transform=place((0, 0, 9)), objects=[quad, *objects], **scene)


def standard(**properties):
    return Node("StandardMaterial3D", albedo_color=Color(1, 0.5, 0), roughness=0.5, **properties)


def test_a_lit_graph_looks_like_godots_own_material(project, render):
    lit = {"lights": [Sun((0.3, 0.2, 1))], "ambient": 0.1}
    shared = {"metallic": 0.25, "emission_enabled": True, "emission": Color(0, 0, to_srgb(0.25))}
    for coat in 0.0, 1.0:
        expected = standard(clearcoat_enabled=True, clearcoat=coat, clearcoat_roughness=0.25, **shared)
        picture = render(project.material("Lit.shadergraph", _Coat=coat), Scene(**lit))
        assert_pixels(picture, render(*without_the_graph(project, expected, **lit)), share=0.99)


def test_a_specular_colour_with_no_albedo_is_a_metal(project, render):
    lights = [Sun((1, 0.2, 1))]
    metal = render(*without_the_graph(project, standard(metallic=1.0), lights=lights))
    assert_pixels(render(project.material("Specular.shadergraph"), Scene(lights=lights)), metal, 0.05 * metal.max())


WALL = Model(flat((0.2, 0.5, 0.7)), QUAD, place((0, 0, -2), scale=4))


@pytest.mark.parametrize("is_orthographic", [False, True])
def test_scene_color_and_depth(project, render, renderer, is_orthographic):
    scene = Scene(objects=[WALL], camera=Camera(orthographic=2.0 * is_orthographic, near=0.1, far=50.0))
    raw = (50 - 3) / 49.9 if is_orthographic else 0.1 * (50 - 3) / (3 * 49.9)
    expected = [(0.2, 0.5, 0.7), (0.2, 0.5, 0.7), (0.3, 20 / (499 * raw + 1), 10 * raw), (0.2, 0, 0)]
    for case, color in enumerate(expected):
        picture = render(project.material("Buffers.shadergraph", _Case=float(case)), scene, renderer)
        assert_pixels(np.minimum(picture, 1), np.minimum(color, 1), 0.015)


def test_a_reflection_probe_with_no_sky_sees_the_ambient_light(project, render):
    assert_pixels(
        render(project.material("Mirror.shadergraph"), Scene(ambient=(0.2, 0.3, 0.4), background=(0.2, 0.3, 0.4))),
        (0.2, 0.3, 0.4))


def test_a_sprite_is_tinted_once(project, render):
    pixels = np.random.default_rng(1).integers(40, 255, (32, 32, 3), np.uint8)
    picture = render(project.material("Sprite.shadergraph"), Canvas(texture=Texture(pixels), modulate=Color(1, 0.5, 1)))
    assert_pixels(picture, to_linear(pixels / 255) * (1, to_linear(0.5), 1), 0.02)


def test_only_a_lit_sprite_takes_2d_light(project, render):
    dusk = Canvas(overlays=[Node("CanvasModulate", color=Color(0.5, 0.5, 0.5))])
    assert_pixels(render(project.material("LitSprite.shadergraph"), dusk), to_linear((0.25, 0.125, 0)))
    assert_pixels(render(project.material("Canvas.shadergraph"), dusk), rgb(u, v, 0.25), 0.02)


def host(project, source, **properties):
    return Load(project.asset(source)["scene"], **properties)


def test_a_fullscreen_graph_comes_with_its_scene(project, render):
    effect = host(project, "Fullscreen.shadergraph")
    picture = render(*without_the_graph(project, flat((0.2, 0.5, 0.7)), effect, hdr=False))
    assert_pixels(picture, (0.8, 0.5, 0.3), 0.015)


def test_a_fullscreen_graph_sees_the_scenes_positions(project, render):
    effect = host(project, "Depths.shadergraph")
    picture = render(*without_the_graph(project, flat(1), effect, transform=place((0, 0, -1), scale=2)))
    assert_pixels(picture, rgb(abs(u - 0.5), abs(v - 0.5), 0.25))


def test_a_decal_is_projected_down_its_box(project, render):
    # Turned so that its Y points at the camera, which puts its Z down the picture.
    glow, paint = (host(project, f"{name}.shadergraph", rotation_degrees=(90, 0, 0)) for name in ("Decal", "LitDecal"))
    is_inside = ((abs(u - 0.5) < 0.25) & (abs(v - 0.5) < 0.25))[..., None]
    assert_pixels(render(*without_the_graph(project, flat(0), glow)), rgb(1.5 - 2 * u, 1.5 - 2 * v, 1) * is_inside)
    picture = render(*without_the_graph(project, flat(0), paint, lights=[Sun()]), FORWARD_PLUS)
    assert_pixels(picture, red * is_inside, 0.06)


def test_a_gamma_project_keeps_its_colours(convert, render):
    stored = {"r": 0.25, "g": 0.25, "b": 0.25, "a": 1}
    parts = [node("Color", 0, m_SGVersion=1, m_Color={"color": stored, "mode": mode}) for mode in (0, 1)]
    glow = prop("Color", "_Glow", (0.25, 0, 0, 1), m_ColorMode=1, m_SGVersion=3)
    project = convert({"G.shadergraph": graph(BaseColor=vector(times(parts[0], 2), parts[1], glow))}, "--color-space",
                      "gamma")
    assert_pixels(render(project.material()), (to_linear(0.5), 0.25, 0.25))


def test_an_unexposed_property_with_one_of_unitys_names_is_that_value(convert, render):
    size = prop("Vector4", "_ScreenParams", (0, 0, 0, 0), m_GeneratePropertyBlock=False)
    project = convert({"G.shadergraph": graph(BaseColor=node("Split", 1, times(size, 0.01)))})
    assert_pixels(render(project.material()), 0.32)


def test_a_global_colour_starts_as_the_graph_shows_it(convert, render):
    tint = prop("Color", "_Tint", (1, 0.5, 0, 1), m_GeneratePropertyBlock=False)
    assert_pixels(render(convert({"G.shadergraph": graph(BaseColor=tint)}).material()), red)


def test_the_port_reads_like_the_graph(convert):
    wave = node("Sine", 1, times(node("Time", 0), prop("Vector1", "_Speed", 2)), m_Group=group("Pulse"))
    code = convert({
        "G.shadergraph": graph(BaseColor=vector(times(wave, U), wave, 0),
                               notes=[note("Why", "Beats once a second \\\n*/ not code", -500, 150)])
    }).code()
    assert "float pulse = sin(TIME * _Speed);" in code
    assert "// Pulse\n" in code and "// Why\n" in code and "not code\n\tfloat pulse" in code


def test_a_failure_names_its_node(convert):
    project = convert({
        "Unknown.shadergraph": graph(BaseColor=node("Project.HexagonNode", 0)),
        "Missing.shadergraph": graph(BaseColor=use("Gone.shadersubgraph")),
        "Broken.shadergraph": graph(BaseColor=custom_function("Bad", {}, {"Out": "Vector1"}, "Out = undeclared;")),
        "Unused.shadergraph": graph(BaseColor=(1, 0, 0), Alpha=node("Project.HexagonNode", 0))
    })
    first = {asset["source"].split(".")[0]: (asset["diagnostics"] or [None])[0] for asset in project.report["assets"]}
    assert first["Unknown"]["id"] == "graph-unknown-node" and "Project.HexagonNode" in first["Unknown"]["node"]
    assert first["Missing"]["id"] == "graph-missing-sub-graph" and guid_of(
        "Gone.shadersubgraph") in first["Missing"]["message"]
    assert "undeclared" in first["Broken"]["message"] and first["Broken"]["node"].startswith("CustomFunction")
    assert project.asset("Unused.shadergraph")["status"] == "exact"


def test_each_transparent_graph_of_a_run_casts_its_own_shadow(convert, render):
    """Unity's shadow pass culls as the graph does, and runs its vertex stage."""
    project = convert({
        "Floor.shadergraph": graph(urp("Lit"), BaseColor=slot("ColorRGB", (1, 1, 1))),
        "Front.shadergraph": graph(urp(m_RenderFace=2, **TRANSPARENT), BaseColor=RED, Alpha=0.5),
        "Both.shadergraph": graph(urp(m_RenderFace=0, **TRANSPARENT), BaseColor=RED, Alpha=0.5),
        "Moved.shadergraph": graph(urp(m_RenderFace=0, **TRANSPARENT), BaseColor=RED, Alpha=0.5,
                                   Position=node("Add", 2, POSITION, (0, 3, 0)))})
    for name, turn, is_dark in (("Front", 0, True), ("Front", 180, False), ("Both", 180, True), ("Moved", 0, False)):
        caster = Model(project.material(f"{name}.shadergraph"), QUAD, place((2, 0, 2), (0, turn, 0), scale=0.8))
        scene = Scene(lights=[Sun((1, 0, 1), shadows=True, directional_shadow_max_distance=4)], objects=[caster])
        assert (render(project.material("Floor.shadergraph"), scene)[16, 16, 0] < 0.1) == is_dark, (name, turn)
