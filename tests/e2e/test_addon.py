"""The editor add-on, in the real editor. addon_driver/ does what a person would, and reports what it saw."""
import json
import os
import shutil
from pathlib import Path

import pytest

from harness import ROOT, Project, find_program, shaderferry, write_files

SETTINGS = """config_version=5
[editor_plugins]
enabled=PackedStringArray("res://addons/shaderferry/plugin.cfg", "res://addons/driver/plugin.cfg")
"""


def shader(color, tags=""):
    return f"""Shader "Test" {{ SubShader {{ Tags {{ {tags} }} Pass {{ CGPROGRAM
        #pragma vertex vert_img
        #pragma fragment frag
        #include "UnityCG.cginc"
        float _Wind;
        float4 frag(v2f_img i) : SV_Target {{
            return {color};
        }}
    ENDCG }} }} }}"""


@pytest.fixture(scope="module")
def session(tmp_path_factory, godot):
    folder = write_files(tmp_path_factory.mktemp("addon"), {
        "game/project.godot": SETTINGS,
        "slow": '#!/bin/sh\necho $$ > "$0.pid"; echo progress 1 4; exec sleep 1000\n',
        "Unity é/Grass.shader": shader("float4(_Wind, 1, 0, 1)"),
        "Unity é/Sprite.shader": shader("float4(0, 0, 1, 1)", '"CanUseSpriteAtlas" = "True"'),
        "Unity é/Typo.shader": shader("_Wnid")})
    (folder / "slow").chmod(0o755)
    shutil.copytree(ROOT / "addons", folder / "game" / "addons")
    shutil.copytree(Path(__file__).with_name("addon_driver"), folder / "game" / "addons" / "driver")
    log = godot.run(Project(folder / "game"), "--editor", "--max-fps", "10", SHADERFERRY=str(find_program()))
    assert (folder / "seen.json").exists(), log
    return {**json.loads((folder / "seen.json").read_text()), "log": log, "folder": folder}


def test_a_missing_program_is_explained(session):
    assert "which was not found at" in session["missing"]["status"] and session["missing"]["can_locate"]


def test_progress_shows_while_the_editor_runs_on(session):
    assert session["running"] == {"status": "Converted 1 of 4", "can_convert": False}


def test_cancelling_ends_the_program(session):
    assert session["cancelled"].startswith("Cancelled")
    with pytest.raises(ProcessLookupError):
        os.kill(int((session["folder"] / "slow.pid").read_text()), 0)


def test_results_have_thumbnails_and_failures_come_first(session):
    assert session["status"].startswith("2 exact, 0 approximate, 1 failed")
    assert session["rows"] == [["Typo.shader", "failed", []], ["Grass.shader", "exact", [0, 1, 0]],
                               ["Sprite.shader", "exact", [0, 0, 1]]]


def test_rows_open_their_files(session):
    assert session["inspected"] == "res://unity/Grass.material.tres"
    assert session["source_line"] == "return _Wnid;"


def test_the_editor_learns_of_new_globals(session):
    assert session["has_global"] and "_Wind" in (session["folder"] / "game" / "project.godot").read_text()


def test_nothing_is_logged_as_an_error(session):
    before_exit = session["log"].partition("driver: done")[0]
    assert "ERROR" not in before_exit, before_exit


def test_its_version_is_the_programs():
    version = shaderferry("--version").stdout.split()[1]
    assert f'version="{version}"' in (ROOT / "addons" / "shaderferry" / "plugin.cfg").read_text()
