"""convert --visual: the same pictures from VisualShaders, which keep the author's layout."""
import json
import re

import numpy as np
import pytest
import test_graph_nodes as nodes
import test_graphs as graphs
from harness import FORWARD_PLUS, Canvas, Color, Omni, Scene, Sun, Texture, assert_pixels, rgb, to_linear, unity_uv
from harness.graphs import Item, U, V, graph, group, node, note, prop, urp
from node_cases.common import SIZE
from node_cases.scenery import PARAMETERS, SCENE

u, v = unity_uv()
PULSE = group("Pulse")
WAVE = node("Sine", 1, node("Multiply", 2, node("Time", 0, m_Group=PULSE), prop("Vector1", "_Speed", 2), m_Group=PULSE),
            m_Group=PULSE)
TINTED = node("Multiply", 2, node("SampleTexture2D", 0, None, prop("Texture2D", "_Map")),
              prop("Color", "_Tint", (1, 0.5, 0, 1)))
EXTRA = {
    "Simple.shadergraph": graph(BaseColor=node("Lerp", 3, TINTED, node("Noise", 2, None, 0), WAVE),
                                notes=[note("Why", 'It says "hello" \\')]),
    "Guarded.shadergraph": graph(BaseColor=node("Branch", 3, node("Comparison", 2, U, 0.5, m_ComparisonType=4),
                                                node("SquareRoot", 1, node("Subtract", 2, U, 0.5)),
                                                node("Multiply", 2, node("Multiply", 2, V, 1.234e-6), 500000))),
    "Stencil.shadergraph": graph(
        urp(
            "Fullscreen", datas=[
                Item("FullscreenData",
                     {"m_EnableStencil": True, "m_StencilCompareFunction": 3, "m_StencilReference": 1})
            ]), BaseColor=node("SceneDepth", 1, graphs.SCREEN)),
}


@pytest.fixture(scope="module")
def project(convert):
    return convert({**graphs.FILES, **EXTRA}, "--visual")


def node_types(project, source):
    return re.findall(r'sub_resource type="VisualShaderNode(\w+)"', project.code(source))


@pytest.mark.parametrize("title", ["Math", "Scenery"])
def test_every_node_draws_what_it_does_as_text(convert, render, title):
    cases = nodes.GRAPHS[title]
    outputs = [case.output for case in cases.values()]
    project = convert({"All.shadergraph": graph(BaseColor=nodes.chosen(outputs, prop("Vector1", "_Case", 0)))},
                      "--visual")
    assert project.asset()["shaders"][0].endswith(".tres")
    renames = project.asset()["renames"]
    textures = {renames[name]: value for name, value in PARAMETERS.items() if name in renames}
    for index, case in enumerate(cases.values()):
        scene = SCENE if title == "Scenery" else Scene(SIZE)
        picture = render(project.material(Case=float(index), **textures), scene, FORWARD_PLUS)
        assert_pixels(picture, case.expected, case.tolerance, case.share)


def test_nodes_that_godot_has_are_its_own(project):
    types = node_types(project, "Simple.shadergraph")
    assert {
        "Input", "FloatParameter", "ColorParameter", "Texture2DParameter", "Texture", "FloatOp", "FloatFunc",
        "VectorOp", "Mix"
    } <= set(types)
    # The noise, and a colour conversion each for the texture, the tint and the output.
    assert types.count("Expression") == 4 and "// Noise" in project.code("Simple.shadergraph")


def test_parameters_lose_their_underscore_and_the_report_says_so(project, render):
    assert project.asset("Simple.shadergraph")["renames"] == {"_Speed": "Speed", "_Map": "Map", "_Tint": "Tint"}
    material = project.material("Simple.shadergraph", Map=Texture(np.full((1, 1, 3), 0.5)), Speed=1.0)
    expected = 0.5 * to_linear((1, 0.5, 0)) * (1 - np.sin(0.5))
    assert_pixels(render(material, Scene(time=0.5), FORWARD_PLUS), expected)


def test_groups_and_notes_are_frames(project):
    code = project.code("Simple.shadergraph")
    titles = [json.loads(title) for title in re.findall(r"^title = (.*)", code, re.M)]
    assert sorted(titles) == ["Pulse", 'Why\nIt says "hello" \\']
    assert max(len(members.split(",")) for members in re.findall(r"attached_nodes = \w+\((.*)\)", code)) >= 3


def test_nan_in_an_unchosen_branch_and_small_numbers_do_no_harm(project, render):
    expected = np.where(u > 0.5, np.sqrt(abs(u - 0.5)), 0.617 * v)
    assert_pixels(render(project.material("Guarded.shadergraph")), expected[..., None])


def test_clipping_varyings_and_functions(project, render):
    assert_pixels(render(project.material("Clip.shadergraph"), graphs.FROM_BEHIND),
                  graphs.red * (1 - u > 0.25)[..., None])
    graphs.test_the_vertex_stage_moves_the_mesh_and_fills_interpolators(project, render)
    graphs.test_a_materials_keywords_outrank_its_numbers(project, render)
    assert_pixels(render(project.material("SubGraphs.shadergraph")), rgb(u * u, v / 2, v))


def test_custom_lighting_uses_the_light_stage(project, render):
    lights = [Sun(color=(0.5, 0.25, 0)), Omni((0, 0, 0.5), color=(0, 0, 0.5))]
    assert_pixels(render(project.material("Toon.shadergraph"), Scene(lights=lights), FORWARD_PLUS), (0.5, 0.25, 0.5))
    assert "nodes/light/" in project.code("Toon.shadergraph")


def test_a_canvas_graph(project, render):
    picture = render(project.material("Canvas.shadergraph"), Canvas(modulate=Color(1, 1, 0)))
    assert_pixels(picture, rgb(u, v, 0), 0.02)


def test_only_what_a_visual_shader_cannot_say_stays_text(project):
    as_text = [asset for asset in project.report["assets"] if not asset["shaders"][0].endswith(".tres")]
    assert [asset["source"] for asset in as_text] == ["Stencil.shadergraph"]
    assert any(each["id"] == "visual-fallback" and "stencil" in each["message"] for each in as_text[0]["diagnostics"])
