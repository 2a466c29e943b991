"""How ports read. Each source in tests/snapshots has its port beside it; UPDATE_SNAPSHOTS=1 rewrites those."""
import os

import pytest

from harness import ROOT

FOLDER = ROOT / "tests" / "snapshots"


@pytest.fixture(scope="module")
def project(convert):
    return convert({path.name: path.read_bytes() for path in FOLDER.glob("*.shader")})


def test_ports_are_their_snapshots(project):
    ports = {path.name: path.read_text() for path in project.folder.glob("*.gdshader")}
    if os.environ.get("UPDATE_SNAPSHOTS"):
        for path in FOLDER.glob("*.gdshader"):
            path.unlink()
        for name, text in ports.items():
            (FOLDER / name).write_text(text)
    assert ports and ports == {path.name: path.read_text() for path in FOLDER.glob("*.gdshader")}


def test_godot_compiles_each_snapshot(project, godot, renderer):
    assert godot.errors(project, renderers=[renderer]) == []
