"""Every node, drawn by Godot. A graph holds many cases, and a property picks the one that is drawn."""
import re

import numpy as np
import pytest
from harness import COMPATIBILITY, FORWARD_PLUS, ROOT, Scene, assert_pixels
from harness.graphs import graph, node, prop, reachable
from node_cases.arithmetic import MATH
from node_cases.colors import COLOR
from node_cases.common import SIZE
from node_cases.procedural import PROCEDURAL
from node_cases.scenery import PARAMETERS, SCENE, SCENERY

GRAPHS = {"Math": MATH, "Color": COLOR, "Procedural": PROCEDURAL, "Scenery": SCENERY}
CASES = [(title, index, name) for title, cases in GRAPHS.items() for index, name in enumerate(cases)]


def chosen(outputs, index, first=0):
    """A tree of Branch nodes. Each case first passes a node that makes it a Vector 3, so none narrows the others."""
    if len(outputs) == 1:
        return node("LinearBlendSkinning", 3, outputs[0])
    half = len(outputs) // 2
    return node("Branch", 3, node("Comparison", 2, index, first + half, m_ComparisonType=2),
                chosen(outputs[:half], index, first), chosen(outputs[half:], index, first + half))


@pytest.fixture(scope="module")
def project(convert):
    return convert({
        f"{title}.shadergraph":
        graph(BaseColor=chosen([case.output for case in cases.values()], prop("Vector1", "_Case", 0)))
        for title, cases in GRAPHS.items()
    })


@pytest.mark.parametrize("title, index, name", CASES, ids=[name for _, _, name in CASES])
def test_node(project, render, title, index, name):
    case, is_scenery = GRAPHS[title][name], title == "Scenery"
    material = project.material(f"{title}.shadergraph", _Case=float(index), **(PARAMETERS if is_scenery else {}))
    picture = render(material, SCENE if is_scenery else Scene(SIZE), FORWARD_PLUS)
    expected = np.broadcast_to(case.expected, picture.shape)
    assert_pixels(picture[case.where], expected[case.where], case.tolerance, case.share)


def test_all_compile_on_compatibility(project, godot):
    assert godot.errors(project, None, [COMPATIBILITY]) == []


def test_every_supported_node_is_drawn_by_some_test():
    drawn = {
        each.kind
        for cases in GRAPHS.values() for each in reachable([case.output.node for case in cases.values()])
    }
    other_tests = (ROOT / "tests/e2e/test_graphs.py").read_text()
    drawn |= {f"{kind}Node" for kind in re.findall(r'node\("(\w+)"', other_tests)}
    drawn |= {"LinearBlendSkinningNode", "CustomFunctionNode", "DropdownNode", "KeywordNode"}
    rows = re.findall(r"^\| [^|]+ \| `([A-Z]\w+)`[^|]*\| Yes", (ROOT / "docs/nodes.md").read_text(), re.M)
    assert len(rows) > 150 and set(rows) - drawn == set()
